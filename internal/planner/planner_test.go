package planner_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/wits"
	"example.com/riposte/report"
)

const passage = `rules: conan
map: {grid: square, rows: ["....###.....", "....###.....", "............", "....###.....", "....###....."]}
fighters:
- {name: Guard, side: Few, position: [3, 1], hp: 40, base_attack: 5, str: 16, weapon: broadsword, shield: large shield}
- {name: Archer, side: Few, position: [1, 2], hp: 14, base_attack: 4, dex: 16, weapon: hunting bow}
- {name: Thug, side: Many, count: 5, position: [10, 2], speed: 3, hp: 18, base_attack: 4, str: 16, weapon: club}`

func encounter(t *testing.T, sheet string, set ...string) *arena.Encounter {
	t.Helper()
	c, err := rulestest.Load(sheet, set...)
	if err != nil {
		t.Fatal(err)
	}
	e, err := c.ForFight()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func find(t *testing.T, e *arena.Encounter, workers int) wits.Orders {
	return planner.Find(t.Context(), e, wits.NewSharedCache(e), planner.Options{Work: planner.Quick, Workers: workers, First: arena.Nobody}).Orders
}

func play(t *testing.T, e *arena.Encounter, orders wits.Orders) *report.Outcome {
	cache := wits.NewSharedCache(e)
	return sim.Run(t.Context(), e, sim.Options{
		Trials: 1000, Workers: 2, MaxRounds: 200, Seed: 1, First: arena.Nobody,
		Policy: func(f *arena.Fight) arena.Policy { return wits.ByTactics(t.Context(), f, cache).Following(orders) },
	})
}

// pasted returns the changes that write all sides' plans into the sheet.
func pasted(t *testing.T, e *arena.Encounter, orders wits.Orders) (set []string) {
	for side := range e.Sides {
		var fighters map[string]map[string]json.RawMessage
		if err := json.Unmarshal([]byte(planner.Brief(e, nil, orders, side).Tactics().JSON()), &fighters); err != nil {
			t.Fatal(err)
		}
		for name, tactics := range fighters {
			for key, value := range tactics {
				set = append(set, fmt.Sprintf("%s.tactics.%s=%s", name, key, value))
			}
		}
	}
	return set
}

func TestG11_APlanGainsAndItsTacticsScoreTheSame(t *testing.T) {
	const stunners = `{rules: d20-parry, fighters: [
  {name: A, side: A, count: 3, hp: 18, base_attack: 4, weapon: longsword, traits: [{name: stun, choice: {up_to: 1, each: attack},
    marks: {stunned: {until: my_turn_ends, effects: [{set: {attacks: 0}}]}},
    effects: [{add: {damage: -chosen}}, {when: i_hit, if: chosen, raise: foe.stunned}]}]},
  {name: B, hp: 70, str: 20, base_attack: 8, weapon: greataxe, tactics: {wits: dull}}]}`
	for _, c := range []struct {
		name, sheet, words string
		set                []string
	}{
		{"a passage", passage, "Guard holds", []string{"Thug.tactics.wits=dull"}},
		{"under fire", passage + "\n- {name: Slinger, side: Many, position: [11, 0], speed: 3, hp: 5, weapon: sling}", "under fire", []string{"Many.tactics.wits=dull"}},
		{"a choice that deals no damage", stunners, "always use stun 1", nil},
	} {
		e := encounter(t, c.sheet, c.set...)
		orders := find(t, e, 2)
		planned, plain := play(t, e, orders).Sides[0].Win, play(t, e, nil).Sides[0].Win
		if words := planner.Brief(e, nil, orders, 0).Words(); planned < plain+0.05 || !strings.Contains(words, c.words) {
			t.Errorf("%s: %q wins %v, and no plan %v", c.name, words, planned, plain)
		}
		set := append(c.set, pasted(t, e, orders)...)
		if got := play(t, encounter(t, c.sheet, set...), nil).Sides[0].Win; math.Abs(got-planned) > 0.03 {
			t.Errorf("%s: the plan wins %v, and as tactics %v: %v", c.name, planned, got, set)
		}
	}
}

func TestG11_APlanDoesNotDependOnTheWorkers(t *testing.T) {
	e := encounter(t, passage)
	if one, three := find(t, e, 1), find(t, e, 3); !reflect.DeepEqual(one, three) {
		t.Errorf("one worker plans %v, and three %v", one, three)
	}
}

func TestG11_APlanLeavesAloneWhatTheSheetSets(t *testing.T) {
	e := encounter(t, passage, "Few.tactics.ground=advance", "Few.tactics.target=nearest", "Few.tactics.wits=sharp", "Many.tactics.wits=dull")
	if set := pasted(t, e, find(t, e, 2)); len(set) > 0 {
		t.Errorf("got %v", set)
	}
}

func TestG11_NoSidePlansForAStandoff(t *testing.T) {
	for _, holder := range []string{"Few", "Many"} {
		e := encounter(t, passage, holder+".tactics.ground=hold", "Archer.weapon=club")
		if o := play(t, e, find(t, e, 2)); o.Draw > 0.1 {
			t.Errorf("%s hold, and %v are draws", holder, o.Draw)
		}
	}
}

func TestG11_APlanGoesOverToALikeFight(t *testing.T) {
	from, to := encounter(t, passage), encounter(t, passage, "Thug.count=7", "Archer.tactics.ground=hold")
	orders := find(t, from, 2)
	got := planner.Transfer(from, orders, to)
	if got[0].Ground != orders[0].Ground || got[1].Ground != (wits.Order{}).Ground || len(got) != 9 {
		t.Errorf("from %v, got %v", orders, got)
	}
}
