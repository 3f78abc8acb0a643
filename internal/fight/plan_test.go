package fight_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/fight"
)

// passage has a guard who wins where only one of the mob can get at him, and loses in the open.
const passage = `
rules: d20-parry
map: {grid: square, rows: ["############", "#####......#", "#..........#", "#####......#", "#####......#", "############"]}
fighters:
  - {name: Guard, position: [6, 2], hp: 30, str: 16, base_attack: 5, weapon: longsword, armor: chain shirt}
  - {name: Thug, side: Mob, count: 5, position: [10, 3], hp: 7, base_attack: 2, weapon: club, speed: 3, tactics: {wits: dull}}
`

func TestG11_AFightKeepsThePlanThatItBeginsWith(t *testing.T) {
	g := newGame(t, passage, fight.StartOptions{Seed: new(uint64(1)), First: "Guard"}).copied()
	if s := must(g.service.Suggest(t.Context(), "")); !strings.Contains(s.Plan, "hold") {
		t.Errorf("the suggestion is %+v", s)
	}
	if at := g.do(fight.Command{Verb: "auto"}).fighter("Guard").Position; at[0] > 4 {
		t.Errorf("he goes to %v, and not into the passage", at)
	}
	if !g.do(fight.Command{Verb: "plan"}).logs("The plan for Guard") || g.logs("The plan for Mob") {
		t.Errorf("the log is %v", g.Log)
	}
}

func TestG11_TheSheetOverrulesAPlanThatIsKept(t *testing.T) {
	g := newGame(t, passage, fight.StartOptions{Seed: new(uint64(1)), First: "Guard"})
	g.do(fight.Command{Verb: "set", Set: []string{"Guard.tactics.ground=[7,1]"}}).do(fight.Command{Verb: "auto"})
	if at := g.fighter("Guard").Position; !slices.Equal(at, []int{7, 1}) {
		t.Errorf("he goes to %v", at)
	}
}

func TestG11_OrdersThatNoLongerFitArePassedOver(t *testing.T) {
	g := newGame(t, passage, fight.StartOptions{Seed: new(uint64(1)), First: "Guard", Quick: true})
	const orders = `"planned_in":1,"orders":{"Nobody":{},"Guard":{"ground":[0,99],"target":"x","foes":["Gone"],` +
		`"choices":[{"decision":"stance","options":[-4,900],"if":"?"},{"decision":"stance"}],"actions":[{"name":"x","urged":true}]}},`
	file := strings.Replace(exported(t, g.service, ""), `"state":{`, `"state":{`+orders, 1)
	if !json.Valid([]byte(file)) {
		t.Fatal(file)
	}
	g.View = must(g.service.Import(t.Context(), strings.NewReader(file), "odd"))
	if s := must(g.service.Suggest(t.Context(), "odd")); s.Target == "" || !g.do(fight.Command{Verb: "auto"}).logs("Guard attacks") {
		t.Errorf("the suggestion is %+v, and the log %v", s, g.Log)
	}
}
