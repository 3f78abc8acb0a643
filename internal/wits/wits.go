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

// Of returns the policy that plays every fighter with the same wits, whatever their sheets say.
func Of(ctx context.Context, wits engine.Wits, f *arena.Fight, cache *SharedCache) arena.Policy {
	if wits == engine.Dull {
		return newDull(ctx, cache)
	}
	return newSharp(ctx, f, cache)
}

// ByTactics returns the policy that plays each fighter with the wits that their tactics ask for.
func ByTactics(ctx context.Context, f *arena.Fight, cache *SharedCache) arena.Policy {
	for _, wits := range []engine.Wits{engine.Dull, engine.Sharp} {
		if AllHave(f.Encounter, wits, 0) {
			return Of(ctx, wits, f, cache)
		}
	}
	return &mixed{newDull(ctx, cache), newSharp(ctx, f, cache)}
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

// mixed plays a fight in which the wits differ.
type mixed struct {
	dull *dull
	*sharp
}

func (m *mixed) Work() int64 { return m.dull.Work() + m.sharp.Work() }

func (m *mixed) Plan(f *arena.Fight) *arena.Plan {
	if f.Instruction(f.Actor, engine.WitsTactic).Wits() == engine.Dull {
		return m.dull.Plan(f)
	}
	return m.sharp.Plan(f)
}

func (m *mixed) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	if x.Instruction(q.Who, engine.WitsTactic).Wits() == engine.Dull {
		return m.dull.Choose(x, q)
	}
	return m.sharp.Choose(x, q)
}
