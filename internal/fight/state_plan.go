package fight

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// This file stores the plan that auto is in the middle of, with any action that is under way.

var planKinds = []string{
	arena.NoAction: "none", arena.Attack: "attack", arena.Charge: "charge", arena.Throw: "throw", arena.Use: "use",
}

func (t *table) storedPlan() *storedPlan {
	p := &storedPlan{Kind: planKinds[t.Action], Fresh: t.Planned, Announced: t.Announced}
	if a := t.UnderWay(); a != nil {
		p.Action = a.Name
		p.Targets = t.namesOf(t.Aimed)
		p.Shots = int(t.Shots)
		p.Provoking = t.Provoking
	}
	return p
}

func (t *table) readPlan(p *storedPlan) error {
	if p == nil {
		return nil
	}
	t.Action = arena.Action(max(slices.Index(planKinds, p.Kind), 0))
	t.Planned, t.Announced = p.Fresh, p.Announced
	if p.Action == "" {
		return nil
	}
	var targets []int
	for _, name := range p.Targets {
		targets = append(targets, t.index(name))
	}
	isNamed := func(a *engine.Action) bool { return a.Name == p.Action }
	choice := combat.Choice(1 + slices.IndexFunc(t.Actions(&t.Fighters[t.Actor].Status), isNamed))
	if choice == engine.PlainAttack || slices.Contains(targets, arena.Nobody) {
		return damaged("the action under way makes no sense")
	}
	t.Declare(choice, targets)
	t.Shots = int8(min(max(p.Shots, 0), combat.MaxAttacks))
	t.Provoking = p.Provoking
	return nil
}
