package planner_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/sheet/sheettest"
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

// In the pass, to hold the narrow way is far better than any other plan.
const pass = `rules: conan
map: {grid: square, rows: ["....###.....", "....###.....", "............", "....###.....", "########....", "..######...."]}
fighters:
- {name: Guard, side: Few, position: [3, 2], class: soldier, level: 6, hp: 45, str: 16, weapon: broadsword, shield: large shield, armor: mail shirt}
- {name: Archer, side: Few, position: [1, 2], hp: 14, base_attack: 4, dex: 16, weapon: hunting bow}
- {name: Thug, side: Many, count: 7, position: [10, 2], hp: 16, base_attack: 3, str: 16, weapon: battleaxe, tactics: {wits: dull}}`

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
	const bombers = `{rules: d20-parry, fighters: [
  {name: A, side: A, count: 2, hp: 30, base_attack: 4, weapon: longsword, traits: [{name: light fuse, action: {target: me, uses: 1},
    marks: {fuse: {max: 3}},
    effects: [{when: i_act, raise: fuse}, {when: my_turn, if: fuse, raise: fuse}, {if: fuse == 3, add: {damage: 30}}]}]},
  {name: B, hp: 90, str: 16, base_attack: 5, weapon: greataxe, tactics: {wits: dull}}]}`
	for _, c := range []struct {
		name, sheet, words string
		set                []string
	}{
		{"a passage", pass, "Guard holds", nil},
		{"under fire", passage + "\n- {name: Slinger, side: Many, position: [11, 0], speed: 3, hp: 5, weapon: sling}", "Guard comes out", []string{"Many.tactics.wits=dull"}},
		{"a choice that deals no damage", stunners, "always use stun 1", nil},
		{"an action that pays late", bombers, "use light fuse at every chance", nil},
	} {
		e := sheettest.Encounter(t, c.sheet, c.set...)
		orders := find(t, e, 2)
		planned, plain := play(t, e, orders).Sides[0].Win, play(t, e, nil).Sides[0].Win
		if words := planner.Brief(e, nil, orders, 0).Words(); planned < plain+0.05 || !strings.Contains(words, c.words) {
			t.Errorf("%s: %q wins %v, and no plan %v", c.name, words, planned, plain)
		}
		set := append(c.set, pasted(t, e, orders)...)
		if got := play(t, sheettest.Encounter(t, c.sheet, set...), nil).Sides[0].Win; math.Abs(got-planned) > 0.03 {
			t.Errorf("%s: the plan wins %v, and as tactics %v: %v", c.name, planned, got, set)
		}
	}
}

func TestG11_APlanSaysThatNobodyRunsInOnlyIfNobodyDoes(t *testing.T) {
	for weapon, want := range map[string]bool{"hunting bow": true, "club": false} {
		e := sheettest.Encounter(t, passage, "Archer.weapon="+weapon)
		orders := make(wits.Orders, len(e.Profiles))
		orders[0].Ground = engine.Ground{Way: engine.Wary}
		if words := planner.Brief(e, nil, orders, 0).Words(); strings.Contains(words, "Nobody runs in") != want {
			t.Errorf("beside a friend with a %s: %q", weapon, words)
		}
	}
}

func TestG11_APlanDoesNotDependOnTheWorkers(t *testing.T) {
	e := sheettest.Encounter(t, passage)
	if one, three := find(t, e, 1), find(t, e, 3); !reflect.DeepEqual(one, three) {
		t.Errorf("one worker plans %v, and three %v", one, three)
	}
}

func TestG11_APlanLeavesAloneWhatTheSheetSets(t *testing.T) {
	e := sheettest.Encounter(t, passage, "Few.tactics.ground=advance", "Few.tactics.target=nearest", "Few.tactics.wits=sharp", "Many.tactics.wits=dull")
	if set := pasted(t, e, find(t, e, 2)); len(set) > 0 {
		t.Errorf("got %v", set)
	}
}

func TestG11_NoSidePlansForAStandoff(t *testing.T) {
	for _, holder := range []string{"Few", "Many"} {
		e := sheettest.Encounter(t, passage, holder+".tactics.ground=hold", "Archer.weapon=club")
		if o := play(t, e, find(t, e, 2)); o.Draw > 0.1 {
			t.Errorf("%s hold, and %v are draws", holder, o.Draw)
		}
	}
}

func TestG11_AnAnswerDropsOrdersThatWereMeantForAnotherPlan(t *testing.T) {
	e := sheettest.Encounter(t, `{rules: d20-parry, fighters: [
  {name: A, side: A, count: 3, hp: 20, base_attack: 5, weapon: longsword},
  {name: Wall, side: B, hp: 60, natural_armor: 8, weapon: dagger}, {name: Axe, side: B, hp: 12, str: 24, base_attack: 8, weapon: greataxe}]}`)
	start := make(wits.Orders, len(e.Profiles))
	for who := range 3 {
		start[who].Target = engine.Instruction{Given: true, Value: combat.Choice(engine.ByName), Fighters: []int{3}}
	}
	o := planner.Options{Work: planner.Quick / 3, Workers: 2, First: arena.Nobody, Start: start, Except: []int{1}}
	if words := planner.Brief(e, nil, planner.Find(t.Context(), e, wits.NewSharedCache(e), o).Orders, 0).Words(); words != "All attack." {
		t.Error(words)
	}
}

func TestG11_APlanGoesOverToALikeFight(t *testing.T) {
	from, to := sheettest.Encounter(t, passage), sheettest.Encounter(t, passage, "Thug.count=7", "Archer.tactics.ground=hold")
	orders := find(t, from, 2)
	got := planner.Transfer(from, orders, to)
	if got[0].Ground != orders[0].Ground || got[1].Ground != (wits.Order{}).Ground || len(got) != 9 {
		t.Errorf("from %v, got %v", orders, got)
	}
}

func TestG11_OrdersWithThresholdsPlayAsTheirTactics(t *testing.T) {
	const sheet = `{rules: d20-parry, fighters: [
  {name: Priest, side: A, hp: 30, level: 5, weapon: heavy mace, traits: [cure light wounds 3, magic missile 2]},
  {name: Guard, side: A, hp: 30, base_attack: 4, weapon: longsword, traits: [{name: brace, pools: {grit: 2},
    choice: {up_to: "min(grit, 1)", each: foe_would_wound}, effects: [{when: foe_would_wound, if: chosen, absorb: 20, spend: grit}]}]},
  {name: B, side: B, count: 3, hp: 25, str: 16, base_attack: 4, weapon: longsword, tactics: {wits: dull}}]}`
	e := sheettest.Encounter(t, sheet)
	orders := make(wits.Orders, len(e.Profiles))
	orders[0].Actions = []wits.ActionOrder{
		{Name: "cure light wounds", Urged: true, When: wits.Condition{Fact: wits.WorstAllyAtMost, Limit: 55}, Forbidden: true},
		{Name: "magic missile", Urged: true},
	}
	orders[1].Constants = []wits.Constant{{
		Decision: "brace", Choices: []combat.Choice{1}, When: wits.Condition{Fact: wits.DamageAtLeast, Limit: 11}, Key: "brace", Value: "1",
	}}
	ordered, free := play(t, e, orders), play(t, e, nil)
	written := play(t, sheettest.Encounter(t, sheet, pasted(t, e, orders)...), nil)
	apart := func(o *report.Outcome) float64 { return math.Abs(float64(o.Attacks)/float64(ordered.Attacks) - 1) }
	if apart(written) > 0.02 || apart(free) < 0.08 {
		t.Errorf("attacks: %d by the orders, %d by their tactics, and %d with neither", ordered.Attacks, written.Attacks, free.Attacks)
	}
}

func TestG11_ASearchLeavesImposedWitsAlone(t *testing.T) {
	e := sheettest.Encounter(t, passage, "Thug.tactics.wits=dull")
	start := make(wits.Orders, len(e.Profiles))
	for who := 2; who < len(start); who++ {
		start[who] = wits.Order{Wits: engine.Instruction{Given: true, Value: combat.Choice(engine.Sharp)}, Imposed: true}
	}
	o := planner.Options{Work: planner.Quick / 3, Workers: 2, First: arena.Nobody, Start: start}
	plans := planner.Find(t.Context(), e, wits.NewSharedCache(e), o)
	for _, orders := range append(plans.Rivals, plans.Orders) {
		if got := orders[2]; !got.Imposed || got.Wits.Wits() != engine.Sharp {
			t.Errorf("got %+v", got)
		}
	}
}

func TestG11_APlanTellsEachHabitOnce(t *testing.T) {
	e := sheettest.Encounter(t, passage)
	orders := make(wits.Orders, len(e.Profiles))
	orders[0].Constants = []wits.Constant{{Words: "always dodge"}}
	orders[1].Constants = []wits.Constant{{Words: "always dodge"}, {Words: "never use luck"}}
	if words, want := planner.Brief(e, nil, orders, 0).Words(), "All advance. All will always dodge; Archer will never use luck."; words != want {
		t.Errorf("got %q", words)
	}
}

func TestG11_AShortSearchFindsWhomFoesWithNoPlanShouldGoFor(t *testing.T) {
	e := sheettest.Encounter(t, `{rules: d20-parry, map: {rows: ["###########", "#...#.....#", "#.........#", "#...#.....#", "###########"]}, fighters: [
  {name: Guard, side: Party, position: [3, 2], class: fighter, level: 4, str: 17, con: 14, weapon: longsword, armor: breastplate, shield: heavy shield},
  {name: Priest, side: Party, position: [2, 1], class: cleric, level: 4, str: 14, casting: 3, weapon: heavy mace, armor: chainmail, traits: [cure moderate wounds 2]},
  {name: Mage, side: Party, position: [1, 2], class: wizard, level: 4, dex: 14, casting: 4, weapon: light crossbow, traits: [scorching ray 2, magic missile 3]},
  {include: Ghoul, side: Ghouls, count: 5, position: [8, 2], tactics: {wits: sharp}}]}`)
	start := make(wits.Orders, len(e.Profiles))
	start[0].Ground = engine.Ground{Way: engine.HoldCell, Cell: grid.Cell{Col: 4, Row: 2}}
	start[1].Ground.Way, start[2].Ground.Way = engine.Slow, engine.Slow
	o := planner.Options{Work: planner.Quick, Workers: 2, First: arena.Nobody, Start: start}
	plans := planner.Find(t.Context(), e, wits.NewSharedCache(e), o)
	for _, way := range []engine.Targeting{engine.Weakest, engine.Nearest, engine.Spread} {
		if !slices.ContainsFunc(plans.Rivals, func(o wits.Orders) bool { return o[3].Target.Targeting() == way }) {
			t.Errorf("%s was not tried", engine.Targetings[way])
		}
	}
	if won := play(t, e, plans.Orders).Sides[0].Win; won > 0.45 {
		t.Errorf("the party wins %v, and about 0.37 after a thorough search", won)
	}
}

func TestG11_NobodyIsSentToACellThatWallsCutOff(t *testing.T) {
	e := sheettest.Encounter(t, pass+"\n- {name: Prisoner, side: Few, position: [0, 5], hp: 10, weapon: dagger}")
	orders, prisoner := find(t, e, 2), len(e.Profiles)-1
	if orders[0].Ground.Way != engine.HoldCell || orders[prisoner].Ground.Way == engine.HoldCell {
		t.Error(planner.Brief(e, nil, orders, 0).Words())
	}
	orders[prisoner].Ground = orders[0].Ground
	if got := planner.Transfer(e, orders, e)[prisoner].Ground; got.Way == engine.HoldCell {
		t.Errorf("in a like fight, the prisoner has %v", got)
	}
	if got := planner.Transfer(e, orders, sheettest.Encounter(t, pass, "Guard.speed=0"))[0].Ground; got.Way != engine.Hold {
		t.Errorf("at a speed of 0, the guard has %v", got)
	}
}

func TestG11_AnOrderForAnActionGivesWayOnlyToABanOnThatAction(t *testing.T) {
	const sheet = `{rules: d20-parry, fighters: [
  {name: Mage, hp: 20, level: 5, casting: 4, traits: [fireball, magic missile 3]}, {name: B, count: 2, hp: 25}]}`
	orders := wits.Orders{{Actions: []wits.ActionOrder{{Name: "fireball", Urged: true}}}, {}, {}}
	for forbid, want := range map[string]int{"[parry]": 1, "[magic missile]": 1, "[fireball]": 0, "[{if: hp < 5, use: fireball}]": 0} {
		e := sheettest.Encounter(t, sheet, "Mage.tactics.forbid="+forbid)
		if got := planner.Transfer(e, orders, e)[0].Actions; len(got) != want {
			t.Errorf("beside forbid: %s, got %v", forbid, got)
		}
	}
}

func TestG11_NamesakesWithOtherMeansGetTheirOwnOrders(t *testing.T) {
	e := sheettest.Encounter(t, `{rules: d20-parry, fighters: [
  {name: Hero 1, side: A, hp: 30, base_attack: 4, weapon: longsword},
  {name: Hero 2, side: A, hp: 40, base_attack: 4, weapon: longsword, traits: [{name: light fuse, action: {target: me, uses: 1},
    marks: {fuse: {max: 3}},
    effects: [{when: i_act, raise: fuse}, {when: my_turn, if: fuse, raise: fuse}, {if: fuse == 3, add: {damage: 30}}]}]},
  {name: B, hp: 90, str: 16, base_attack: 5, weapon: greataxe, tactics: {wits: dull}}]}`)
	if words := planner.Brief(e, nil, find(t, e, 2), 0).Words(); !strings.Contains(words, "Hero 2 will use light fuse at every chance") {
		t.Error(words)
	}
}
