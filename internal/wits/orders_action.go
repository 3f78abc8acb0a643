package wits

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// An ActionOrder says when to use one action. What it does not say is left to the wits.
type ActionOrder struct {
	Name      string
	Urged     bool      // as by a line of the tactic action,
	When      Condition // with this as its if
	Forbidden bool      // as by the tactic forbid, which such a line overrules
	Kept      int       // so many uses are for later fights of the day, unless there is an [Emergency]
}

// Emergency is when a side stops saving for later fights.
var Emergency = Condition{WorstAllyAtMost, 25}

// Unlimited is more uses than any pool allows.
const Unlimited = 10_000

// narrowActions returns those of the actor's open actions that their order leaves. The first of them is to attack.
func (p *turnPlanner) narrowActions(open []combat.Choice) []combat.Choice {
	f, orders := p.f, p.order().Actions
	actor := &f.Fighters[f.Actor].Fighter
	for _, order := range orders {
		at := slices.IndexFunc(open, func(c combat.Choice) bool {
			return c != engine.PlainAttack && f.ActionOf(&actor.Status, c).Name == order.Name
		})
		if at < 0 {
			continue
		}
		isKept := order.Kept > 0 && !p.holds(Emergency) &&
			f.Attack.UsesIn(2*Unlimited, f.Actor, actor, f.ActionOf(&actor.Status, open[at])) <= order.Kept
		switch {
		case !isKept && order.Urged && p.holds(order.When):
			return append(open[:0], open[at])
		case isKept || order.Forbidden:
			open = slices.Delete(open, at, at+1)
		}
	}
	return open
}
