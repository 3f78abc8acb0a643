package analysis

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/internal/wits"
)

func init() { seeds.Fix() }

func TestAStalemateAfterWoundsGetsFewTrials(t *testing.T) {
	c, err := sheettest.Parse(t, `
rules: dsa3
options: {brilliant_attacks: false}
fighters:
  - {name: Red, hp: 40, at: 14, pa: 14, weapon: dagger, armor: knight's armor, tactics: {plus: 0}}
  - {name: Blue, hp: 40, at: 14, pa: 14, weapon: dagger, armor: knight's armor, tactics: {plus: 0}}
  - {name: Squire, side: Blue, hp: 20, at: 10, pa: 8, weapon: dagger, tactics: {plus: 0}}
`).Check()
	if err != nil {
		t.Fatal(err)
	}
	o := SimulateOptions{FightOptions: seeded(0)}
	o.MaxRounds = 1000
	outcome, err := Simulate(t.Context(), c, o)
	if err != nil || outcome.Draw != 1 || outcome.Trials != stalemateTrials {
		t.Errorf("%+v, %v", outcome, err)
	}
}

func TestG11_AWatchedTrialTakesThePlansOfItsOwnSheetFromMemory(t *testing.T) {
	const text = `{rules: d20-parry, catalog: {traits: {edge: {effects: [{add: {attack: %d}}]}}}, fighters: [
  {name: A, side: A, count: 2, hp: 5, weapon: dagger, traits: [edge], tactics: {wits: dull}}, {name: B, hp: 5, weapon: dagger}]}`
	watch := func(edge int) (*sheet.Checked, string) {
		c, err := sheettest.Parse(t, fmt.Sprintf(text, edge)).Check()
		if err != nil {
			t.Fatal(err)
		}
		o, err := Simulate(t.Context(), c, SimulateOptions{FightOptions: FightOptions{Trials: 1}, Show: 1, Recalls: true})
		if err != nil {
			t.Fatal(err)
		}
		return c, o.Plans[0].Words
	}
	c, _ := watch(1)
	key := planKey{c.Digest(), arena.Nobody}
	if _, found := recentPlans.find(key); !found {
		t.Fatal("the plans were not kept")
	}
	const planted = "the weakest foe"
	weakest := wits.Order{Target: engine.Instruction{Given: true, Value: combat.Choice(engine.Weakest)}}
	recentPlans.keep(key, planner.Plans{Orders: wits.Orders{2: weakest}, Sides: []int{1}})
	if _, words := watch(1); !strings.Contains(words, planted) {
		t.Errorf("the same sheet got a new search: %s", words)
	}
	if other, _ := watch(2); other.Digest() == c.Digest() {
		t.Error("a sheet with another trait counts as the same")
	}
}

func TestASimulationCanBeStoppedAfterItsTrials(t *testing.T) {
	c, err := sheettest.Parse(t, "heroes", "Bandit.count=2").Check()
	if err != nil {
		t.Fatal(err)
	}
	ev, err := newEvaluation(c, c.ForFight, seeded(400))
	if err != nil {
		t.Fatal(err)
	}
	ev.planWork = planner.Quick / 8
	outcome, err := ev.simulate(t.Context(), nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	ev.scoreAlternatives(stopped, outcome)
	if weighed := ev.compareWits(stopped, outcome); weighed != nil || len(outcome.Plans[0].Instead) > 0 {
		t.Errorf("with no time it found %+v and %+v", weighed, outcome.Plans[0].Instead)
	}
}
