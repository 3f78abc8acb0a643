package riposte_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/riposte"
	"example.com/riposte/report"
)

func TestEachExamplesCardScoresWhatItClaims(t *testing.T) {
	files, _ := filepath.Glob("examples/*.yaml")
	cards := 0
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		duel := func(habits bool, set ...string) (*report.Outcome, error) {
			s, err := riposte.Load(t.Context(), strings.NewReader(string(text)), nil, riposte.LoadOptions{Set: set})
			if err != nil {
				t.Fatal(file, err)
			}
			return s.Duel(t.Context(), riposte.DuelOptions{Habits: habits, FightOptions: riposte.FightOptions{Trials: 2000, Seed: new(uint64(1))}})
		}
		best, err := duel(true)
		if err != nil && strings.Contains(err.Error(), "a duel has two fighters") {
			continue
		} else if err != nil {
			t.Fatal(file, err)
		}
		for who, plan := range best.Tactics {
			if plan.Card == nil {
				continue
			}
			cards++
			pasted, err := duel(false, asChanges(t, plan)...)
			if err != nil {
				t.Fatal(file, err)
			}
			if isPriced := plan.Card.Method == report.Exact; isPriced != (best.Method == report.Exact) {
				t.Errorf("%s: the duel is %s, and %s's card is %q", file, best.Method, plan.Fighter, plan.Card.Method)
			} else if !isPriced {
				continue
			}
			if got := pasted.Sides[who]; math.Abs(got.Score-plan.Card.Score)+math.Abs(got.Win-plan.Card.Win) > 1e-9 {
				t.Errorf("%s: %s's card claims %+v, and gets %+v", file, plan.Fighter, plan.Card, got)
			}
			if plan.Card.Cost > 0.02 {
				t.Errorf("%s: %s's card costs %v", file, plan.Fighter, plan.Card.Cost)
			}
		}
	}
	if cards < 10 {
		t.Errorf("only %d cards were tried", cards)
	}
}

func asChanges(t *testing.T, plan report.Plan) (set []string) {
	var tactics map[string]json.RawMessage
	if err := json.Unmarshal(plan.Card.Tactics, &tactics); err != nil {
		t.Fatal(err)
	}
	for key, value := range tactics {
		set = append(set, fmt.Sprintf("%s.tactics.%s=%s", plan.Fighter, key, value))
	}
	return set
}

func TestT9_ATacticSeesWhoIsArmedWithNoTraitOnTheSheet(t *testing.T) {
	const sheet = `{rules: d20-parry, fighters: [{name: A, hp: 9, weapon: rapier}, {name: B, hp: 9, weapon: rapier, tactics: {stance: normal}}]}`
	score := func(stance string) float64 {
		s, err := riposte.Load(t.Context(), strings.NewReader(sheet), nil, riposte.LoadOptions{Set: []string{"A.tactics.stance=" + stance}})
		if err != nil {
			t.Fatal(err)
		}
		outcome, err := s.Duel(t.Context(), riposte.DuelOptions{})
		if err != nil {
			t.Fatal(err)
		}
		return outcome.Sides[0].Score
	}
	if lined, plain := score("[{if: foe.weapon, use: normal}, {use: defensive}]"), score("normal"); lined != plain {
		t.Errorf("got %v, want %v", lined, plain)
	}
}
