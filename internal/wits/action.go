package wits

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// This file follows the tactic action (A6), and has what the dull make of the actions that it leaves open.

// followActionTactic plans the action that the actor's tactics or orders ask for, if they can use it, and reports whether it did.
// If not, it returns the actions among which they are free to choose.
func (p *turnPlanner) followActionTactic(by appraiser) (open []combat.Choice, planned bool) {
	f := p.f
	if !f.HasActions() || f.System.Passive.Has(p.plan.Stance) {
		return nil, false
	}
	for legal := f.TimelyActions(); legal != 0; {
		p.actions = p.narrowActions(f.Face(f.Actor).WantedActions(legal).Append(p.actions[:0]))
		if p.actions[0] == engine.PlainAttack {
			return p.actions[1:], false
		}
		if p.planToUse(by, p.actions[0]) {
			return nil, true
		}
		legal &^= combat.Of(p.actions[0]) // it has no target, so the tactic's next line holds
	}
	return nil, false
}

// planToUse plans an action, however little it is worth, and reports whether it has a target.
func (p *turnPlanner) planToUse(by appraiser, choice combat.Choice) bool {
	best, found := p.bestUse(by, choice, 0)
	if found {
		p.adopt(best, "")
	}
	return found
}

// adopt makes a use the turn's plan.
func (p *turnPlanner) adopt(u *use, why string) {
	p.taken.copyFrom(u)
	p.plan = p.planOf(&p.taken)
	p.plan.Why = why
}

// planAction uses an action that clears a mark of the actor's or harms a foe, whenever there is one. It reports whether there is.
func (d *dull) planAction() bool {
	open, planned := d.followActionTactic(d)
	for !planned && len(open) > 0 {
		d.choices = append(append(d.choices[:0], engine.PlainAttack), open...)
		choice := d.f.DullAction(&d.f.Fighters[d.f.Actor].Status, d.choices)
		if choice == engine.PlainAttack {
			break
		}
		planned = d.planToUse(d, choice)
		open = slices.DeleteFunc(open, func(c combat.Choice) bool { return c == choice })
	}
	return planned
}

// valueOn implements appraiser. The dull count heads, and heal the worst hurt.
func (d *dull) valueOn(choice combat.Choice, who int) float64 {
	f, fighter := d.f, &d.f.Fighters[who].Fighter
	a := f.ActionOf(&f.Fighters[f.Actor].Status, choice)
	isAlly := f.SideOf[who] == f.SideOf[f.Actor]
	switch {
	case isAlly == a.Harms && (isAlly || fighter.Fate == engine.Up):
		return -1
	case a.Heals && isAlly:
		return 2 - float64(f.PercentLeft(&fighter.Status, fighter.HP))/100
	case fighter.Fate == engine.Up:
		return 1
	}
	return 0
}

// tollOf implements appraiser.
func (*dull) tollOf(*engine.Action, arena.Move) float64 { return 0 }
