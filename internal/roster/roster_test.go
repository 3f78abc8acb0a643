package roster_test

import (
	"fmt"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/report"
)

func duel(t *testing.T, system, a, b string, trials int) *report.Outcome {
	t.Helper()
	text := fmt.Sprintf("{rules: %s, fighters: [{include: %s}, {include: %s, name: Foe}]}", system, a, b)
	c, err := sheettest.Parse(t, text).Check()
	if err != nil {
		t.Fatal(err)
	}
	o := analysis.FightOptions{Trials: trials, Seed: new(uint64(1))}
	outcome, err := analysis.Duel(t.Context(), c, analysis.DuelOptions{FightOptions: o})
	if err != nil {
		t.Fatalf("%s against %s: %v", a, b, err)
	}
	return outcome
}

func eachSystem(t *testing.T, test func(t *testing.T, system string)) {
	for _, system := range rules.Names() {
		t.Run(system, func(t *testing.T) {
			t.Parallel()
			test(t, system)
		})
	}
}

func TestTheArchetypesOfATierAreAboutEven(t *testing.T) {
	eachSystem(t, func(t *testing.T, system string) {
		cast := roster.Archetypes(system)
		if len(cast) != 24 {
			t.Fatalf("%d archetypes", len(cast))
		}
		if system == "rq3" { // its duels are simulated, which takes longer
			cast = cast[12:18]
		}
		scores := make([]float64, len(cast))
		for i, a := range cast {
			for j, b := range cast[:i] {
				if a.Tier == b.Tier {
					outcome := duel(t, system, a.Name, b.Name, 1000)
					scores[i] += outcome.Sides[0].Score / 5
					scores[j] += outcome.Sides[1].Score / 5
				}
			}
		}
		for i, score := range scores {
			if score < 0.42 || score > 0.58 {
				t.Errorf("%s scores %.2f", cast[i].Name, score)
			}
		}
	})
}

func TestEveryFoeCanFight(t *testing.T) {
	eachSystem(t, func(t *testing.T, system string) {
		others := roster.Of(system)[24:] // with the casters
		if len(others) < 20 {
			t.Errorf("%d foes", len(others))
		}
		for _, e := range others {
			if score := duel(t, system, e.Name, "Peasant", 200).Sides[0].Score; score < 0.05 || e.Text == "" {
				t.Errorf("%s (%q) scores %.2f against a peasant", e.Name, e.Text, score)
			}
		}
	})
}
