package wits

import (
	"context"
	"errors"
	"sync"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/odds"
)

// A SharedCache holds what the policies of one encounter have worked out, so that none has to again.
// All in it depends on the question alone, so workers can share it and a seed still repeats a run.
type SharedCache struct {
	e                         *arena.Encounter
	duels                     sync.Map // from a pairing to its func() *duel.Solution
	dullChoices, sharpChoices odds.SharedChoices
	estimates                 sharedEstimates
}

// NewSharedCache returns the empty cache of an encounter.
func NewSharedCache(e *arena.Encounter) *SharedCache { return &SharedCache{e: e} }

// A pairing is two kinds of fighter, each with a kit.
type pairing struct {
	who  [2]int
	kits [2]int32
}

// A pair's duel gets this small a part of the solver's limits: many may be needed, and near enough will do.
const (
	limitDivisorOfTwo  = 4
	limitDivisorOfMany = 100
)

// duel returns the solved duel of a pairing, or nil if it leaves no choice or is too large.
func (c *SharedCache) duel(ctx context.Context, p pairing) *duel.Solution {
	solve, _ := c.duels.LoadOrStore(p, sync.OnceValue(func() *duel.Solution {
		o := duel.Options{First: arena.Nobody, Workers: 1, LimitDivisor: limitDivisorOfMany}
		if len(c.e.Profiles) == 2 {
			o.LimitDivisor = limitDivisorOfTwo
		}
		s, err := duel.Approximate(ctx, c.e.DuelOf(p.who, p.kits), o, false)
		switch {
		case errors.Is(err, duel.ErrTooLarge) || ctx.Err() != nil:
			return nil
		case err != nil:
			panic(err) // a bug in a rule; whoever runs the fight reports it, as if the rule had panicked there
		case !s.HasChoices():
			return nil
		}
		return s
	}))
	return solve.(func() *duel.Solution)()
}
