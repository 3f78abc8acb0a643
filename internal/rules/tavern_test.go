package rules_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/cli"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/web"
	"example.com/riposte/report"
)

// This file holds that a new system gets the whole product from its folder and its line. The conformance suite has it too.

const tavernSheet = `
rules: tavern
catalog:
  weapons: {ladle: {damage: 1d6, price: 1}}
house_rules:
  - name: bruises
    marks: {bruised: {max: 2}}
    effects: [{when: foe_hits, raise: bruised}, {add: {attack: -bruised}}]
fighters:
  - {name: Cook, hp: 14, brawn: 3, nimbleness: 1, weapon: ladle, armor: apron, traits: [haymaker], position: [0, 0]}
  - {name: Bard, hp: 10, nimbleness: 3, weapon: bottle, position: [1, 0]}
`

const tavernMap = `map={rows: ["....", "...."]}`

func TestV1_TheNimblerGoesFirst(t *testing.T) { rulestest.FromSheet(t, tavernSheet).StrikesFirst(0) }

func TestV2_PaddingSoftensAHit(t *testing.T) {
	m := rulestest.New(t, "tavern", "hp: 9, weapon: stool, armor: greatcoat")
	m.Attack("duck", "7, 5", 3, "hit")
	m.Attack("duck", "6", 0)
}

func TestV3_ABlockIsMadeOnceARound(t *testing.T) {
	m := rulestest.FromSheet(t, tavernSheet)
	m.Offers("duck 3/10, block 3/7")
	f := m.With("Bard.tactics.defense=block", having("Cook", "{add: {attacks: 1}}")).Play(2, "1, 1")
	rulestest.Equal(t, "the second defense", f.System.Defense.Word(f.Attack.Defense), "duck")
}

func TestANewSystemGetsEveryCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("RIPOSTE_DB", "fights.db")
	for name, text := range map[string]string{
		"inn.yaml":   tavernSheet,
		"guard.yaml": "rules: tavern\nfighters: [{name: Guard, hp: 9, weapon: darts, position: [3, 1]}]",
		"alien.yaml": "rules: tavern\ncatalog: {shields: {lid: 1}}\nfighters: [{hp: 9, weapon: stool, weapons: [bottle]}]",
		"crowd.csv":  "name,hp,brawn,weapon\nSmith,12,4,stool\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const few = "|--trials|200|--seed|1"
	for _, step := range []struct{ line, want string }{
		{"rules", "Tavern brawl"},
		{"rules|tavern", "greatcoat"},
		{"rules|tavern|--trait|haymaker", "up_to: 2"},
		{"rules|tavern|--schema", `"nimbleness"`},
		{"import|crowd.csv", "rules: tavern"},
		{"odds|inn.yaml|--turn|--exact", "haymaker"},
		{"attack|inn.yaml|--dice|12,4", "Bard now has bruised 1"},
		{"duel|inn.yaml", "haymaker"},
		{"simulate|inn.yaml|--set|" + tavernMap + "|--show|1" + few, "Cook attacks Bard"},
		{"simulate|inn.yaml|--set|Bard.count=3" + few, "Bard"},
		{"compare|inn.yaml|--vary|Cook.weapon|--vary|Bard.armor", "greatcoat"},
		{"compare|inn.yaml|--vary|options.target_number=6..8|--metric|damage", "target_number"},
		{"best|inn.yaml|--for|Bard", "brawn"},
		{"best|inn.yaml|--for|Bard|--vary|Bard.weapon|--vary|Bard.armor|--budget|5", "stool"},
		{"balance|inn.yaml|--vary|Bard.hp=10..30:5|--win|50", "Bard"},
		{"day|inn.yaml|inn.yaml|--heal|2" + few, "Cook"},
		{"odds|inn.yaml|--set|Cook.brawn=+1", "riposte: --set Cook.brawn=+1: brawn takes no sign"},
		{"odds|alien.yaml", `riposte: alien.yaml:2: catalog: unknown key "shields"`},

		{"fight|start|inn.yaml|--first|Cook|--seed|1|--set|" + tavernMap, "apron"},
		{"fight|odds|Bard", "block"},
		{"fight|suggest", "Bard"},
		{"fight|attack|Bard|--defense|block|--dice|12,4", "Bard takes 4 damage"},
		{"fight|show", "has blocked, bruised: 1"},
		{"fight|next", "Bard's turn"},
		{"fight|set|Bard.weapon=stool", "stool"},
		{"fight|mark|Cook|bruised|2", "bruised"},
		{"fight|damage|Cook|3", "11 of 14"},
		{"fight|heal|Cook|1", "12 of 14"},
		{"fight|move|Bard|1,1", "Bard walks to 1,1"},
		{"fight|add|guard.yaml", "Guard joins"},
		{"fight|auto", "Bard attacks"},
		{"fight|undo", "Undone: auto"},
		{"fight|forecast" + few, "Guard"},
		{"fight|stance|low", "riposte: tavern has no stance"},
		{"fight|repair|Cook|armor", "riposte: tavern has no"},
		{"fight|export|-o|fight.json", ""},
		{"fight|import|fight.json|--name|copy", "12/14"},
		{"fight|export|--sheet", "wounds: 2"},
		{"fight|end", "The fight is over"},
	} {
		var out bytes.Buffer
		status := cli.Run(t.Context(), strings.Split(step.line, "|"), nil, &out, &out)
		wantStatus := 0
		if strings.HasPrefix(step.want, "riposte: ") {
			wantStatus = 2
		}
		if status != wantStatus || !strings.Contains(out.String(), step.want) {
			t.Errorf("%s: exit status %d, want %d and %q in:\n%s", step.line, status, wantStatus, step.want, &out)
		}
	}
}

// served returns the API's answer to a request.
func served[T any](t *testing.T, method, path, body string) (answer T) {
	t.Helper()
	reply := httptest.NewRecorder()
	web.New(web.Config{}).ServeHTTP(reply, httptest.NewRequest(method, "http://localhost/api/v1"+path, strings.NewReader(body)))
	if err := json.Unmarshal(reply.Body.Bytes(), &answer); err != nil || reply.Code != http.StatusOK {
		t.Fatalf("%s %s: status %d, %v: %s", method, path, reply.Code, err, reply.Body)
	}
	return answer
}

func TestANewSystemGetsThePagesForms(t *testing.T) {
	systems := served[rules.List](t, "GET", "/rules", "").Systems
	tavern := systems[len(systems)-1]
	isBrawn := func(k report.Key) bool { return k.Name == "brawn" && slices.Equal(k.Range, []int{0, 20}) }
	if !slices.ContainsFunc(tavern.Fighter, isBrawn) || len(tavern.Catalog) != 2 || len(tavern.Library) != 1 {
		t.Errorf("the forms are made from %+v", tavern)
	}
	const edit = `{"path": ["fighters", "1", "armor", "padding"], "value": "3"}`
	edited := served[map[string]any](t, "POST", "/sheet", fmt.Sprintf(`{"sheet": %q, "edits": [%s]}`, tavernSheet, edit))
	if fmt.Sprint(edited["problems"]) != "[]" || !strings.Contains(fmt.Sprint(edited["outline"]), "armor:map[padding:3]") {
		t.Errorf("after an edit, got %v", edited)
	}
}
