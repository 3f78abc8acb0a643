package duel_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/sim"
)

func encounter(t *testing.T, m rulestest.Match) *arena.Encounter {
	e, err := m.Checked().ForDuel()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// healer gives a fighter a trait with some effects, and a mark that lasts.
func healer(name string, effects ...string) string {
	return fmt.Sprintf("%s.traits=[{name: mend%[1]s, marks: {used: {max: 2}}, effects: [%s]}]", name, strings.Join(effects, ", "))
}

func brawlers(t *testing.T) rulestest.Match {
	return rulestest.New(t, "dsa3", "hp: 7, at: 12, pa: 6, weapon: {damage: 1d4}").
		With("options.brilliant_attacks=false", "options.out_below=1", "B.hp=6", "A.tactics.plus=0")
}

const (
	fastHealing = "{when: my_turn, heal: 1}"
	potion      = "{when: my_turn, if: 'used < 2 and hp <= 4', heal: 1d3 + 1, raise: used}"
)

func TestT10_HealingAgreesWithThePlainSolverAndWithPlay(t *testing.T) {
	t.Parallel()
	for name, changes := range map[string][]string{
		"the first heals":         {healer("A", fastHealing)},
		"the second, wounded":     {healer("B", fastHealing), "B.wounds=3", "A.wounds=2"},
		"both":                    {healer("A", fastHealing), healer("B", "{when: i_miss, heal: 1d2}")},
		"potions":                 {healer("A", potion), healer("B", potion), "A.wounds=4"},
		"potions and healing":     {healer("A", potion), healer("B", fastHealing)},
		"drinking blood":          {healer("A", "{when: i_hit, heal: attack.damage}"), healer("B", "{when: foe_hits, hurt: {foe: 2}}")},
		"too late for the fallen": {healer("A", "{when: foe_hits, heal: 2}")},
		"as much as is lost":      {healer("A", "{when: i_miss, heal: 3}", "{when: i_miss, hurt: {me: 3}}")},
		"reading what was healed": {healer("A", "{when: my_turn, heal: 2}",
			"{when: my_turn, if: hp > full_hp or hp <= 4, hurt: {me: 3}}", "{when: my_turn, if: hp == full_hp, hurt: {me: 1}}")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := encounter(t, brawlers(t).With(changes...))
			s, err := duel.Solve(t.Context(), e, duel.Options{First: arena.Nobody})
			if err != nil {
				t.Fatal(err)
			}
			if plain := rulestest.PlainAdvantage(t, e, 1); math.Abs(plain-(s.Win[0]-s.Win[1])) > 1e-9 {
				t.Errorf("got %+v, and plainly an advantage of %v", s.Result, plain)
			}
			checkByPlay(t, e, s)
			if staged, _, err := duel.SolveInSmallStages(t.Context(), e, 2); err != nil || !isNear(staged, s.Result) {
				t.Errorf("got %+v, and in small stages %+v, %v", s.Result, staged, err)
			}
			if swept, err := duel.Sweep(t.Context(), e); err != nil || !isNear(swept, s.Result) {
				t.Errorf("got %+v, and by sweeping %+v, %v", s.Result, swept, err)
			}
		})
	}
}

func isNear(a, b duel.Result) bool {
	return math.Abs(a.Win[0]-b.Win[0])+math.Abs(a.Draw-b.Draw) < 1e-9 && math.Abs(a.Rounds-b.Rounds) < 1e-7
}

func checkByPlay(t *testing.T, e *arena.Encounter, s *duel.Solution) {
	o := sim.Options{Trials: 4000, Workers: 1, MaxRounds: 1000, First: arena.Nobody}
	o.Policy = func(*arena.Fight) arena.Policy { return &duel.Policy{Solution: s} }
	played := sim.Run(t.Context(), e, o)
	if math.Abs(played.Sides[0].Win-s.Win[0]) > 0.03 || math.Abs(played.Draw-s.Draw) > 0.03 ||
		math.Abs(*played.Rounds.Mean/s.Rounds-1) > 0.06 {
		t.Errorf("solved %+v, but played %+v in %v rounds", s.Result, played.Sides, *played.Rounds.Mean)
	}
}

// In these games a fighter can often stall by losing hit points and healing them, which sweeps must not get wrong.
func TestT10_StallingByHealingIsTheLimitOfDiscounting(t *testing.T) {
	t.Parallel()
	r, draws, swept := rand.New(rand.NewPCG(5, 6)), 0, 0
	m := rulestest.New(t, "conan", "hp: 2").With("options.flat_footed_start=false", healer("A", "{when: i_attack, if: hp < foe.hp, heal: 1}"))
	bases := []*arena.Encounter{encounter(t, m), encounter(t, m.With(healer("B", fastHealing)))}
	for game := range 20 {
		base := bases[game%2]
		e := base.WithCast(base.Under(newGamble(r, base.Rules)))
		s, err := duel.Solve(t.Context(), e, duel.Options{First: arena.Nobody})
		if err != nil {
			t.Fatal(err)
		}
		if plain := rulestest.PlainAdvantage(t, e, 0.9999); math.Abs(plain-(s.Win[0]-s.Win[1])) > 0.004+0.0004*s.Rounds {
			t.Errorf("game %d: got %+v, and with a small discount an advantage of %v", game, s.Result, plain)
		}
		if s.Draw > 0.01 {
			draws++
		}
		if result, err := duel.Sweep(t.Context(), e); err == nil {
			swept++
			if math.Abs(result.Score(0)-s.Score(0)) > 1e-9 {
				t.Errorf("game %d: got %+v, and by sweeping %+v", game, s.Result, result)
			}
		}
	}
	if draws < 3 || swept < 3 || swept > 17 {
		t.Errorf("of 20 games %d have draws and %d can be swept, so they do not test stalling", draws, swept)
	}
}

func TestT10_TwoWhoOutHealEachOtherDraw(t *testing.T) {
	t.Parallel()
	const mends = "{when: my_turn, heal: 4}"
	s, err := solve(t, brawlers(t).With("*.hp=20", "B.tactics.plus=0", healer("A", mends), healer("B", mends)))
	if err != nil || s.Draw != 1 || s.Standoff() {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestT10_TheSideAheadOutDamagesHealing(t *testing.T) {
	t.Parallel()
	m := brawlers(t).With("B.weapon.damage=1d2", "A.weapon.damage=1", "B.armor=1", healer("A", "{when: my_turn, heal: 2}"))
	s, err := solve(t, m)
	if err != nil || s.Win[1] != 1 {
		t.Fatalf("got %+v, %v; want a sure win, though the first listed plus never fells A", s, err)
	}
}

func TestT10_ADuelUnderWayHealsAboveItsStart(t *testing.T) {
	t.Parallel()
	m := brawlers(t).With(healer("A", fastHealing))
	e := encounter(t, m)
	f := arena.NewFight(e)
	f.RollOrder(0)
	f.Start()
	f.Fighters[0].HP = 2
	got, err := duel.Solve(t.Context(), e, duel.Options{From: &f.State})
	if want, _ := solve(t, m.With("A.wounds=5")); err != nil || !isNear(got.Result, want.Result) {
		t.Errorf("got %+v, %v; want %+v", got, err, want.Result)
	}
}

func TestT10_ATrollsCardSaysWhenItBacksOff(t *testing.T) {
	t.Parallel()
	m := rulestest.New(t, "d20-parry", "hp: 16, base_attack: 4, armor: chain shirt").
		With("A={weapon: dagger, traits: [regeneration 3]}", "B={str: 16, weapon: longsword, tactics: {stance: normal}}")
	s, err := solve(t, m)
	if err != nil {
		t.Fatal(err)
	}
	advice := strings.Join(s.CardFitters()[0].Plan().Decisions[0].Advice, " ")
	if !strings.Contains(advice, "hit points") || !strings.Contains(advice, "defensive") {
		t.Errorf("got the advice %q", advice)
	}
}

func TestT10_HealingThatDoesNotSettleIsNotCalledExact(t *testing.T) {
	t.Parallel()
	e := encounter(t, brawlers(t).With("*.hp=40", "*.armor=1", healer("A", fastHealing), healer("B", fastHealing)))
	o := duel.Options{First: arena.Nobody, LimitDivisor: 100}
	if _, err := duel.Solve(t.Context(), e, o); !errors.Is(err, duel.ErrTooLarge) || !strings.Contains(err.Error(), "settle") {
		t.Errorf("got %v", err)
	}
	if s, err := duel.Approximate(t.Context(), e, o, true); err != nil || s.DescribeApproximation() == "" {
		t.Errorf("got %v; want a simpler duel", err)
	}
}

func TestT10_AChoiceAfterARollIsTheChoosersWhereTheyHeal(t *testing.T) {
	t.Parallel()
	const escape = `{name: escape, choice: {up_to: luck > 0 and attack.succeeds, each: foe_rolls},
		effects: [{when: foe_rolls, if: chosen, spend: luck, reroll: second}]}`
	e := encounter(t, rulestest.New(t, "d20-parry", "hp: 6, base_attack: 4, weapon: dagger, tactics: {stance: normal}").
		With("A={pools: {luck: 2}, traits: [fast healing 1, "+escape+"]}"))
	s, err := duel.Solve(t.Context(), e, duel.Options{First: arena.Nobody})
	if err != nil {
		t.Fatal(err)
	}
	checkByPlay(t, e, s)
	if swept, err := duel.Sweep(t.Context(), e); err != nil || !isNear(swept, s.Result) {
		t.Errorf("got %+v, and by sweeping %+v, %v", s.Result, swept, err)
	}
}
