// Package wits has the policies that play what a sheet leaves open in a fight that is no duel (G6).
//
// They know no rule system and no trait by name. All that they know of a fighter comes from
// running the rules, so a user's own rule is played as well as a built-in one.
//
// The dull policy is in dull.go. The sharp one (sharp.go) plans a turn in four steps:
//
//  1. It weighs what each fighter is worth to their side (worth.go).
//  2. It scores the fight's candidates (options.go, score.go), from estimates of what a turn does (estimate.go).
//  3. It routes the best of them, and scores that again, until a routed one leads.
//  4. It chooses the stance and the traits' choices (stance.go).
//
// One who has actions first weighs each against the best of those attacks (sharp_action.go): by its damage, its healing (help.go),
// and what its marks change (change.go). Both policies aim an action in the same way (action_aim.go).
// A blow at a fallen foe who would rise again is weighed against that attack too (fallen.go).
//
// Both follow their ground (ground.go, keep_away.go, wary.go), and the orders that package planner gives them (orders.go).
// Two who are left alone follow their solved duel (pair.go). Each policy serves one fight, on one goroutine.
//
// As in package duel, a product that is added to something stands in float64(), so that all processors choose alike.
package wits

import (
	"context"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// ByTactics returns the policy that plays each fighter with the wits that their tactics ask for, and no orders yet.
func ByTactics(ctx context.Context, f *arena.Fight, cache *SharedCache) *Policy {
	return &Policy{newDull(ctx, cache), newSharp(ctx, f, cache), AllHave(f.Encounter, engine.Dull, 0)}
}

// AllHave reports whether all fighters have some wits all through a fight, of the sides from a first one on.
func AllHave(e *arena.Encounter, wits engine.Wits, firstSide int) bool {
	for who, side := range e.SideOf {
		said, fixed := e.FixedInstruction(&e.Profiles[who].Status, engine.WitsTactic)
		if side >= firstSide && (!fixed || said.Wits() != wits) {
			return false
		}
	}
	return true
}

// A Policy plays each fighter by their own wits, and by their side's orders.
type Policy struct {
	dull    *dull
	sharp   *sharp
	allDull bool // by the sheet
}

// Following gives the policy other orders, and returns it.
func (p *Policy) Following(orders Orders) *Policy {
	p.dull.orders, p.sharp.orders = orders, orders
	return p
}

// WithoutDuels makes two who are left alone play as all others do, which saves solving their duel. It returns the policy.
func (p *Policy) WithoutDuels() *Policy {
	p.sharp.duels.isOfUse = false
	return p
}

// Work implements sim.WorkCounter.
func (p *Policy) Work() int64 { return p.dull.Work() + p.sharp.Work() }

// TurnWork returns the part of the work that the turns take each time, whatever is remembered from others.
func (p *Policy) TurnWork() int64 {
	return p.dull.work + p.sharp.work + p.sharp.greedy.ReactionWork()
}

// BeforeStep implements [arena.Policy].
func (p *Policy) BeforeStep(f *arena.Fight) {
	if !p.allDull || p.sharp.orders != nil {
		p.sharp.BeforeStep(f)
	}
}

// Plan implements [arena.Policy].
func (p *Policy) Plan(f *arena.Fight) *arena.Plan {
	if p.sharp.orders.witsOf(f, f.Actor) == engine.Dull {
		return p.dull.Plan(f)
	}
	return p.sharp.Plan(f)
}

// Choose implements [arena.Policy].
func (p *Policy) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	orders := p.sharp.orders
	if c, ordered := orders.answer(x, q); ordered {
		return c
	}
	wits := orders.Of(q.Who).Wits
	if !wits.Given {
		wits = x.Instruction(q.Who, engine.WitsTactic)
	}
	if wits.Wits() == engine.Dull {
		return p.dull.Choose(x, q)
	}
	return p.sharp.Choose(x, q)
}
