package analysis

import (
	"testing"

	"example.com/riposte/internal/sheet/sheettest"
)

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
