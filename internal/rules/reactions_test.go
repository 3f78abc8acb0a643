package rules_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/report"
)

// fencing is dsa3, where A hits on 12 or less and B parries on 8 or less.
func fencing(t *testing.T, sets ...string) rulestest.Match {
	m := rulestest.New(t, "dsa3", "hp: 30, at: 12, pa: 8, weapon: {damage: 1d6}")
	return m.With("options.brilliant_attacks=false").With(sets...)
}

// hacking is rq3, with skills of 50.
func hacking(t *testing.T, sets ...string) rulestest.Match {
	m := rulestest.New(t, "rq3", "hp: 30, str: 10, siz: 10, dodge: 50, weapon: {damage: 1d6, attack: 50, type: blunt}")
	return m.With("options.hit_locations=false").With(sets...)
}

func TestT11_AFiguresDiceComeBeforeTheDieThatNeedsIt(t *testing.T) {
	dodging(t, having("B", "{add: {dodge: 1d6}}")).Attack("dodge", "3,12", 0)
	m := fencing(t, having("B", "{add: {parry: 1d6}}"))
	m.Attack("weapon", "12,4,12", 0, "parried")
	m.Attack("weapon", "12,3,12,5", 5, "hit")
	m.Attack("weapon", "13", 0)
	hacking(t, having("B", "{add: {dodge: 1d6}}")).Attack("dodge", "40,5,55", 0)
}

func TestT11_ValuesGiveAFiguresMean(t *testing.T) {
	o, err := analysis.Odds(t.Context(), fencing(t, having("B", "{add: {parry: 1d6}}")).Checked(), analysis.OddsOptions{})
	if err != nil {
		t.Fatal(err)
	}
	rulestest.Equal(t, "the PA", o.Defenses[0].Values["pa"], 11.5)
}

func TestT12_ANamedRollIsRolledOnce(t *testing.T) {
	m := fencing(t, having("B", "{when: foe_would_wound, roll: {soak: 1d4}, absorb: soak, then: [{if: soak == 4, absorb: soak}]}"))
	m.Attack("weapon", "12,20,6,3", 3, "hit")
	m.Attack("weapon", "12,20,6,4", 0, "hit")
}

func TestT13_AMarkCountsAtOnceForTheDefensesDie(t *testing.T) {
	const braced = "B.traits+={name: brace, marks: {braced: {}}, effects: [{when: foe_rolls, raise: braced}, {if: braced, add: {%s: 4}}]}"
	fencing(t, fmt.Sprintf(braced, "parry")).Attack("weapon", "12,12", 0, "parried")
	hacking(t, fmt.Sprintf(braced, "dodge")).Attack("dodge", "40,54", 0)
}

func TestT13_NoSheetMakesAnAttackLoop(t *testing.T) {
	// Each moment comes once, and a strike calls for no other.
	const again = ", then: [{strike: foe}]}"
	m := fencing(t, having("*", "{when: i_roll, reroll: second"+again, "{when: foe_rolls, reroll: second"+again,
		"{when: i_defend, reroll: second"+again, "{when: foe_would_hit, stop: true"+again))
	m.Attack("weapon", "1,1,12,1,19,1,1,12", 0, "stopped")
}

func TestT14_WhichDieStands(t *testing.T) {
	for keep, hits := range map[string][2]bool{"second": {true, false}, "better": {true, true}, "worse": {false, false}} {
		m := fencing(t, "situation.parry_used=true", having("A", "{when: i_roll, reroll: "+keep+"}"))
		for i, dice := range []string{"15,5", "5,15"} {
			if hits[i] {
				m.Attack("none", dice+",2", 2, "hit")
			} else {
				m.Attack("none", dice, 0)
			}
		}
	}
}

func TestT14_AStoppedBlowIsAMiss(t *testing.T) {
	m := fencing(t, having("A", "{when: i_miss, hurt: {foe: 1}}"),
		having("B", "{when: foe_would_hit, stop: true}", "{when: foe_would_hit, strike: foe}"))
	m.Attack("weapon", "12,19", 1, "stopped")
}

func TestT16_APoolRunsOut(t *testing.T) {
	m := fencing(t, "A.traits=[luck 2]", "A.tactics.luck=1")
	m.Attack("weapon", "15,16", 0)
	m.With("A.spent.luck=1").Attack("weapon", "15,16", 0)
	m.With("A.spent.luck=2").Attack("weapon", "15", 0)
	m.With("A.pools.luck=0").Attack("weapon", "15", 0)
}

// parryingDagger is P14 as a trait, for the stances in which no other parry is rolled.
const parryingDagger = `{name: parrying dagger, marks: {dagger_busy: {until: my_turn}}, effects: [
  {add: {ac: 1}},
  {if: attack.free, add: {attack: -2}},
  {when: foe_would_hit, if: not dagger_busy and not attack.flat_footed, raise: dagger_busy,
   roll: {parry: 1d20 + base_attack + dex_mod + parry_bonus - 4 * attack.ranged},
   then: [{if: parry >= attack.total, stop: true},
          {if: parry - 5 >= attack.total and not attack.ranged and stance != 'defensive', strike: foe}]}]}`

func TestP14_TheDaggerCanBeWrittenAsATrait(t *testing.T) {
	both := rulestest.New(t, "d20-parry", "hp: 14, dex: 14, base_attack: 6, parry_bonus: 1, weapon: {damage: 1d4}").
		With("*.tactics.stance=normal")
	builtIn, written := both.With("B.dagger=parrying", "B.feats=[two weapon fighting]"), both.With("B.traits+="+parryingDagger)
	sameChance := func(a, b report.Number) bool { return a.Exact.Cmp(b.Exact) == 0 }
	for _, change := range []string{"A.str=18", "A.weapon=shortbow", "situation.flat_footed=true", "B.tactics.stance=defensive"} {
		var odds [2]*report.Odds
		for i, m := range []rulestest.Match{builtIn, written} {
			var err error
			if odds[i], err = analysis.Odds(t.Context(), m.With(change).Checked(), analysis.OddsOptions{Exact: true, Turn: true}); err != nil {
				t.Fatal(err)
			}
		}
		for i, want := range odds[0].Defenses {
			got := odds[1].Defenses[i]
			isSame := maps.EqualFunc(got.Damage.Chances, want.Damage.Chances, sameChance) &&
				maps.EqualFunc(got.Counter.Chances, want.Counter.Chances, sameChance)
			if !isSame && want.Defense != "parry" {
				t.Errorf("with %s, under %s: the trait gives %v and %v back, and the dagger %v and %v",
					change, want.Defense, got.Damage.Mean, got.Counter.Mean, want.Damage.Mean, want.Counter.Mean)
			}
		}
	}
	_, want := solve(t, builtIn.Checked())
	_, got := solve(t, written.Checked())
	if math.Abs(got.Win[1]-want.Win[1]) > 1e-12 || math.Abs(got.Rounds-want.Rounds) > 1e-9 || want.Win[1] < 0.6 {
		t.Errorf("the trait's duel is %+v, and the dagger's %+v", got.Result, want.Result)
	}
}

// In each, ^ stands before the mistake.
var misplaced = map[string]string{
	"effects: [{when: i_hit, stop: ^true}]":                             "use it at foe_would_hit",
	"effects: [{when: i_roll_damage, reroll: ^better}]":                 "use it at i_roll, foe_rolls or i_defend",
	"effects: [{when: foe_would_hit, then: [{absorb: ^3}]}]":            "use it at foe_would_wound",
	"effects: [{when: foe_would_wound, heal: ^attack.damage}]":          "with absorb, at foe_would_wound",
	"effects: [{^absorb: 2}]":                                           "such as when: foe_would_wound",
	"effects: [{when: foe_would_hit, if: ^attack.damage, stop: true}]":  "from foe_would_wound on",
	"effects: [{when: i_roll, if: 1 + ^defense.roll, reroll: second}]":  "from i_defend on",
	"effects: [{when: foe_would_hit, if: ^x, roll: {x: 1d6}, stop: x}]": "x is not rolled yet",
	"effects: [{add: {attacks: ^1d2}}]":                                 "roll them in a trigger",
	"choice: {up_to: ^1d3, each: i_roll}":                               "roll them in an effect",

	"effects: [{when: i_hit, then: [{then: [{then: [{^then: [{heal: 1}]}]}]}]}]": "at most 3 deep",
}

func sheetWith(system, rule string) string {
	return fmt.Sprintf("rules: %s\nfighters: [{name: A, hp: 9}, {name: B, hp: 9}]\nhouse_rules:\n- {name: ours, %s}", system, rule)
}

func TestT13_AMistakeSaysWhereItIsAndWhereItWouldWork(t *testing.T) {
	for marked, want := range misplaced {
		_, err := rulestest.Load(sheetWith("conan", strings.Replace(marked, "^", "", 1)))
		place := fmt.Sprintf("line 4, column %d: ", len("- {name: ours, ")+strings.Index(marked, "^")+1)
		if err == nil || !strings.Contains(err.Error(), place) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s and %q", marked, err, place, want)
		}
	}
}

var vain = map[string]string{
	"effects: [{when: foe_hits, heal: attack.damage}]":                                               "absorb: attack.damage",
	"effects: [{when: foe_hits, if: attack.damage >= hp, heal: 9}]":                                  "absorb: attack.damage",
	"effects: [{when: foe_hits, if: hp <= -10, heal: 9}]":                                            "absorb: attack.damage",
	"effects: [{when: i_defend, reroll: better}]":                                                    "never comes",
	"effects: [{when: i_roll, spend: luck, reroll: better}]":                                         "nobody has",
	"choice: {up_to: 1, each: foe_would_hit}, effects: [{add: {parry: 5 * chosen}}]":                 "use stop",
	"choice: {up_to: 1, each: foe_would_wound}, effects: [{add: {armor: 5 * chosen}}]":               "use absorb",
	"choice: {up_to: 1, each: foe_would_hit}, effects: [{when: foe_rolls, if: chosen, strike: foe}]": "before the choice is made",

	"effects: [{when: foe_hits, if: hp <= 5, heal: 1}]":                              "",
	"choice: {up_to: 1, each: foe_would_hit}, effects: [{add: {armor: 5 * chosen}}]": "",
}

func TestT13_AnEffectThatCannotActAsItSeemsMeantGetsANote(t *testing.T) {
	for rule, want := range vain {
		o, err := analysis.Odds(t.Context(), rulestest.FromSheet(t, sheetWith("conan", rule)).Checked(), analysis.OddsOptions{})
		if err != nil {
			t.Fatal(err)
		}
		notes := slices.DeleteFunc(o.Notes, func(note string) bool { return !strings.HasPrefix(note, "ours ") })
		if (want == "") != (len(notes) == 0) || !strings.Contains(strings.Join(notes, " "), want) {
			t.Errorf("%s: got the notes %q, want %q", rule, notes, want)
		}
	}
}

// FuzzReaction holds that any house rule is refused with a place, or lets a whole attack come to an end.
func FuzzReaction(f *testing.F) {
	for _, rule := range slices.Concat(slices.Collect(maps.Keys(misplaced)), slices.Collect(maps.Keys(vain))) {
		f.Add(strings.Replace(rule, "^", "", 1), uint64(1))
	}
	f.Add("effects: [{when: foe_would_hit, roll: {b: 1d20 + 3}, then: [{if: b > 9, stop: true, strike: foe}]}, {add: {parry: 'dice(2, 4)'}}]", uint64(2))
	f.Add("pools: {grit: 2}, choice: {up_to: grit, each: [i_roll, i_defend]}, effects: [{when: i_roll, spend: {grit: chosen}, reroll: worse}]", uint64(3))
	f.Add("effects: [{when: foe_would_wound, absorb: 1d6, break: foe.weapon}, {when: i_hit, drain: {foe.con: 1d4}, fell: foe}]", uint64(4))
	f.Fuzz(func(t *testing.T, rule string, seed uint64) {
		for system, keys := range map[string][]string{"conan": nil, "d20-parry": nil, "dsa3": {"*.at=12", "*.pa=8"}, "rq3": {"*.dodge=50"}} {
			c, err := rulestest.Load(sheetWith(system, rule), keys...)
			if err == nil {
				_, err = analysis.Attack(t.Context(), c, analysis.AttackOptions{Seed: &seed})
			}
			if err != nil && !fault.Is(err) {
				t.Fatalf("in %s: %v is no refusal", system, err)
			}
		}
	})
}

func TestT14_AnItemThatAcidEatsDuringTheAttackStopsNothing(t *testing.T) {
	shield := hacking(t, "B.shield={parry: 50, ap: 4}", having("A", "{when: i_roll, corrode: {foe.shield: 9}}"))
	shield.Attack("shield", "40,40,5", 5, "hit", "defender_item_broken")
	swords := hacking(t, "*.weapon={type: sword, damage: 1d6, attack: 50, parry: 50, ap: 4}", "options.counter_hits=weapon")
	swords.With(having("B", "{when: foe_rolls, corrode: {foe.weapon: 9}}")).Attack("weapon", "60,40,5", 0, "counter", "attacker_weapon_broken")
}
