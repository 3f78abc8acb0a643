package duel_test

import (
	"math"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/rules/rulestest"
)

// Wear splits a duel into stages. The workers take whole stages if the table has all rows, and otherwise rows.
func TestADuelOfManyStagesAgreesWithThePlainSolver(t *testing.T) {
	t.Parallel()
	worn := rulestest.New(t, "rq3", `hp: 9, str: 10, siz: 10, dodge: 0, damage_modifier: "0",
		weapon: {type: blunt, damage: 1d3, attack: 70, parry: 60, ap: 2}`).
		With("options.hit_locations=false", "options.fumble_costs_attack=false").
		With("A.shield={parry: 50, ap: 2}", "B.weapon.attack=60")
	for name, c := range map[string]struct {
		hp      string
		byStage bool
	}{"by stage": {"3", true}, "by row": {"9", false}} {
		e, err := worn.With("A.hp=" + c.hp).Checked().ForDuel()
		if err != nil {
			t.Fatal(err)
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			alone, _, err := duel.SolveInSmallStages(t.Context(), e, 1)
			if err != nil {
				t.Fatal(err)
			}
			if plain := rulestest.PlainAdvantage(t, e, 1); math.Abs(plain-(alone.Win[0]-alone.Win[1])) > 1e-9 {
				t.Errorf("got %+v, and plainly an advantage of %v", alone, plain)
			}
			shared, schedule, err := duel.SolveInSmallStages(t.Context(), e, 2)
			if err != nil || shared != alone {
				t.Errorf("two workers get %+v, %v, and one gets %+v", shared, err, alone)
			}
			if schedule.Stages < 10 || schedule.Workers != 2 || schedule.ByStage != c.byStage {
				t.Errorf("the duel does not test what it is meant to: %+v", schedule)
			}
			usual, err := duel.Solve(t.Context(), e, duel.Options{First: arena.Nobody})
			if err != nil || math.Abs(usual.Win[0]-alone.Win[0])+math.Abs(usual.Rounds-alone.Rounds) > 1e-10 {
				t.Errorf("the usual stages give %+v, %v, and small ones %+v", usual, err, alone)
			}
		})
	}
}
