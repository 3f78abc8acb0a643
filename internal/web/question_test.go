package web

import "testing"

func TestT15_AnotherDeviceAnswersAWaitingQuestion(t *testing.T) {
	c := newClient(t, "")
	const fight = "/api/v1/fights/duel"
	const sheet = `{"rules": "d20-parry", "fighters": [{"name": "A", "hp": 20, "weapon": "dagger", "traits": ["luck 1", "burning hands"]},
		{"name": "B", "hp": 20, "weapon": "dagger"}]}`
	c.expect(200, `"turn":"A"`, "POST /api/v1/fights", `{"name": "duel", "first": "A", "sheet": `+sheet+`}`)
	c.expect(200, `"name":"burning hands"`, "GET "+fight+"/actions", "")
	c.expect(200, `"action":"burning hands"`, "POST "+fight+"/odds", `{"action": "burning hands", "targets": ["B"]}`)
	c.expect(422, "(A4)", "POST "+fight+"/act", `{"action": "fireball", "targets": ["B"]}`)

	c.expect(200, `"kind":"choice"`, "POST "+fight+"/attack", `{"name": "B", "dice": [2]}`)
	c.expect(200, `"options":["no","yes"]`, "GET "+fight, "")
	c.expect(422, "a question comes first", "POST "+fight+"/next", "")
	const answer = `{"answer": "yes", "dice": [15, 3], "revision": 2}`
	c.expect(200, `"damage":3`, "POST "+fight+"/answer?change_id=1", answer)
	c.expect(200, `"damage":3`, "POST "+fight+"/answer?change_id=1", answer)
	c.expect(409, "moved on", "POST "+fight+"/answer", answer)
	c.expect(200, `"luck":0`, "GET "+fight, "")
	c.expect(200, `"can_undo":false`, "POST "+fight+"/undo", "")
}
