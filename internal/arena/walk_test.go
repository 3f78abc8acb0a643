package arena_test

import (
	"fmt"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/rules/rulestest"
)

// started returns the fight of a sheet, in the turn of its first fighter.
func started(t *testing.T, sheet string, args ...any) *arena.Fight {
	t.Helper()
	e, err := rulestest.FromSheet(t, fmt.Sprintf(sheet, args...)).Checked().ForFight()
	if err != nil {
		t.Fatal(err)
	}
	f := arena.NewFight(e)
	f.Start()
	return f
}

func TestG4_OneWhoDoesNotAttackWalksTwiceAsFar(t *testing.T) {
	for _, c := range []struct{ apart, walks, attacks int }{{4, 3, 1}, {5, 4, 0}, {7, 6, 0}, {11, 6, 0}} {
		onMap := started(t, `{rules: conan, map: {grid: square, rows: ["............"]}, fighters: [
			{name: A, position: [0, 0], hp: 9, speed: 3, weapon: broadsword}, {name: B, position: [%d, 0], hp: 9}]}`, c.apart)
		withNone := started(t, `{rules: conan, situation: {distance: %d}, fighters: [
			{name: A, hp: 9, speed: 3, weapon: broadsword}, {name: B, hp: 9}]}`, 5*c.apart)
		for _, f := range []*arena.Fight{onMap, withNone} {
			plan := f.Idle()
			f.Approach(&plan, 1, f.NextReach())
			if objections := f.Check(&plan); objections != nil {
				t.Fatal(objections)
			}
			f.Carry(&plan)
			if f.Walked != c.walks || f.AttacksLeft() != c.attacks || (plan.Action == arena.Attack) != (c.attacks > 0) {
				t.Errorf("%+v: the plan %+v leaves %d attacks", c, plan, f.AttacksLeft())
			}
		}
	}
}
