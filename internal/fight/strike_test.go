package fight_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/rules/rulestest"
)

const cleaver = `rules: conan
map: {grid: square, rows: ["......", "......", "......"]}
fighters:
  - {name: Ann, position: [1, 1], hp: 90, base_attack: 6, weapon: axe, traits: [great cleave, power attack], tactics: {power attack: 2}}
  - {name: First, side: Foes, position: [2, 1], hp: 1}
  - {name: Weak, side: Foes, position: [1, 0], hp: 40}
  - {name: Tough, side: Foes, position: [1, 2], hp: 80}
  - {name: Far, side: Foes, position: [5, 2], hp: 30}
`

// cleaving starts a fight in which Ann can fell a foe, and returns how to change it.
func cleaving(t *testing.T) (fight.Service, func(fight.Command) (*fight.View, error)) {
	s := service(t, filepath.Join(t.TempDir(), "fights.db"))
	must(s.Start(t.Context(), must(rulestest.Load(cleaver)), fight.StartOptions{Seed: new(uint64(1)), First: "Ann", Quick: true}, "f"))
	return s, func(c fight.Command) (*fight.View, error) { return s.Do(t.Context(), "", c) }
}

var fellFirst = fight.Command{Verb: "attack", Name: "First", Dice: "15,8", Pause: true}

func TestT6_AStrikeIsTheSameWhetherItWaitsOrNot(t *testing.T) {
	atOnce, do := cleaving(t)
	must(do(fight.Command{Verb: "attack", Name: "First", Dice: "15,8,14,3"}))

	later, do := cleaving(t)
	all := fellFirst
	all.All = true
	v := must(do(all))
	if s := v.Strike; s == nil || s.By != "Ann" || !slices.Equal(s.Targets, []string{"Weak", "Tough"}) || !strings.Contains(s.After, "is out") {
		t.Fatalf("the strike that waits is %+v", s)
	}
	if got := must(later.Suggest(t.Context(), "")).Summary; got != "attack Weak." {
		t.Errorf("the suggestion is %q", got)
	}
	v = must(do(fight.Command{Verb: "attack", Name: "Weak", Dice: "14,3"}))
	if got, want := state(t, later, ""), state(t, atOnce, ""); got != want || v.AttacksLeft != 1 {
		t.Errorf("with %d attacks left, the fight is\n%s\nand not\n%s", v.AttacksLeft, got, want)
	}
}

func TestT6_AStrikeThatWaitsComesFirst(t *testing.T) {
	for _, c := range []struct {
		command fight.Command
		says    string // in the refusal or the log
		waits   bool
	}{
		{fight.Command{Verb: "attack", Name: "Tough", Set: []string{"Ann.attack_bonus=1"}}, "Ann strikes at Tough", false},
		{fight.Command{Verb: "attack", Name: "Far"}, "is at Weak or Tough (T6)", true},
		{fight.Command{Verb: "attack", Name: "Ann", Attacker: "Weak"}, "comes first (T6)", true},
		{fight.Command{Verb: "move", Name: "Ann", To: "0,0"}, "comes first (T6)", true},
		{fight.Command{Verb: "move", Name: "Ann", To: "0,0", Force: true}, "Forced", false},
		{fight.Command{Verb: "next"}, "Ann does not take the extra attack", false},
		{fight.Command{Verb: "auto"}, "Ann strikes at Weak", false},
		{fight.Command{Verb: "remove", Name: "Weak"}, "leaves", true},
		{fight.Command{Verb: "remove", Name: "Ann"}, "leaves", false},
		{fight.Command{Verb: "damage", Name: "Ann", Amount: 200}, "Ann", false},
		{fight.Command{Verb: "end"}, "over", false},
	} {
		s, do := cleaving(t)
		must(do(fellFirst))
		said := ""
		if v, err := do(c.command); err != nil {
			said = err.Error()
		} else {
			said = (&fight.Log{Changes: []fight.LogEntry{{Log: v.Log}}}).Markdown()
		}
		if waits := must(s.Show(t.Context(), "")).Strike != nil; waits != c.waits || !strings.Contains(said, c.says) {
			t.Errorf("%v: the strike waits: %v; and it says %s", c.command, waits, said)
		}
	}
}

func TestT6_AFreeAttackThatFellsTheWalkerCanEarnAStrike(t *testing.T) {
	s, do := cleaving(t)
	must(do(fight.Command{Verb: "next"}))
	for v := must(s.Show(t.Context(), "")); v.Turn != "First"; {
		v = must(do(fight.Command{Verb: "next"}))
	}
	must(do(fight.Command{Verb: "move", Name: "First", To: "4,1"}))
	free := fellFirst
	free.Free = true
	if v := must(do(free)); v.Strike == nil || v.Strike.By != "Ann" {
		t.Fatalf("the strike that waits is %+v", v.Strike)
	}
	v := must(do(fight.Command{Verb: "auto"}))
	if !strings.HasPrefix(v.Log[0].Text, "Ann strikes at Weak") || v.Turn == "First" {
		t.Errorf("it is %s's turn, after %+v", v.Turn, v.Log)
	}
}

func TestT6_ADefendersStrikeCanWaitInADuel(t *testing.T) {
	const vengeful = "B.traits+={name: vengeful, effects: [{when: foe_hits, strike: foe}]}"
	for _, c := range []struct{ system, keys, dice string }{
		{"conan", "base_attack: 1", "15,3"},
		{"dsa3", "at: 12, pa: 8", "5,19,3"},
	} {
		s := service(t, filepath.Join(t.TempDir(), "fights.db"))
		fighter := "hp: 12, weapon: {damage: 1d6}, " + c.keys
		duel := fmt.Sprintf("{rules: %s, fighters: [{name: A, %s}, {name: B, %[2]s}]}", c.system, fighter)
		must(s.Start(t.Context(), must(rulestest.Load(duel, vengeful)), fight.StartOptions{Seed: new(uint64(1)), First: "A"}, "f"))
		v := must(s.Do(t.Context(), "", fight.Command{Verb: "attack", Name: "B", Dice: c.dice, Pause: true}))
		if v.Strike == nil || v.Strike.By != "B" || !slices.Equal(v.Strike.Targets, []string{"A"}) {
			t.Fatalf("%s: the strike that waits is %+v", c.system, v.Strike)
		}
		must(s.Forecast(t.Context(), "", analysis.FightOptions{Trials: 100}))
		if odds := must(s.Odds(t.Context(), "", fight.Command{Name: "A"}, false, false)); odds.Attacker != "B" {
			t.Errorf("%s: the odds are of %s's attack", c.system, odds.Attacker)
		}
		v = must(s.Do(t.Context(), "", fight.Command{Verb: "attack", Name: "A", Dice: c.dice}))
		if v.Strike != nil || v.Turn != "A" || v.Fighters[0].HP != 9 {
			t.Errorf("%s: after the strike, it is %s's turn, and A has %d hit points", c.system, v.Turn, v.Fighters[0].HP)
		}
	}
}
