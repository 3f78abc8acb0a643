package planner

import (
	"slices"
	"testing"

	"example.com/riposte/internal/wits"
)

func TestG11_SavingAnActionKeepsItsPlaceAmongTheOrders(t *testing.T) {
	blast, dart := wits.ActionOrder{Name: "blast", Urged: true}, wits.ActionOrder{Name: "dart", Urged: true}
	o := wits.Order{Actions: []wits.ActionOrder{blast, dart}}
	blast.Kept = 1
	if giveActionOrder(&o, blast); !slices.Equal(o.Actions, []wits.ActionOrder{blast, dart}) {
		t.Errorf("got %v", o.Actions)
	}
}
