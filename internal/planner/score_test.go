package planner

import (
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/internal/wits"
)

func TestG11_APlanIsMarkedDownForOneWhoIsShotWhileTheyWait(t *testing.T) {
	e := sheettest.Encounter(t, "heroes")
	for name, c := range map[string]struct {
		ground          engine.Ground
		fate            engine.Fate
		hasFought, want bool
	}{
		"shot while holding":     {hold, engine.Out, false, true},
		"felled in melee":        {hold, engine.Out, true, false},
		"shot on the way":        {wary, engine.Out, false, false},
		"nobody came, and unhit": {hold, engine.Up, false, false},
	} {
		f, orders := arena.NewFight(e), make(wits.Orders, len(e.Profiles))
		f.Fighters[0].Fate, f.Fighters[0].Joined = c.fate, c.hasFought
		orders[0].Ground = c.ground
		if got := wasShotAtPost(f, &side{meleeOnly: []int{0}}, orders); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
