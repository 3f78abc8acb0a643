// Package planner finds each sharp side's plan by playing the fight (G11).
//
// A plan is a set of orders, each of which a sheet could set as a tactic. A side answers the others' plans in two parts (answer.go):
//
//  1. It tries formations, which say where everybody fights (formations.go, lines.go).
//  2. It tries details within the best of those: targets, single grounds, constant choices (details.go) and when to spend what is limited (limited.go).
//
// Both are experiments on shared dice (experiment.go), which are the planner's own, so no seed changes a plan.
// The plans that come of this meet in a table, so that an answer does not lead round in a circle (contest.go).
// A day is played whole as well, to see what to save for its later fights (day.go).
// Work is counted and never timed, so neither do the machine or the number of workers.
// Another kind of order is a field of [wits.Order], a factor in details.go,
// a line in transfer.go and in isEmptyFor, its wording in tell.go and words.go, and a key in package fight's state_orders.go.
//
// As in package duel, a product that is added to something stands in float64(), so that all processors plan alike.
package planner

import (
	"context"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/wits"
)

// The work of a search, in about nanoseconds of one core.
const (
	Thorough = 2_000_000_000
	Quick    = Thorough / 8

	leastSearch = 100 * leastWork // with less, any plan would be luck
)

// Options say what to plan.
type Options struct {
	Work    int64
	Workers int
	First   int           // who strikes first, or arena.Nobody
	From    *arena.State  // a fight under way, in place of its start
	Start   wits.Orders   // the plans to begin from, or nil.
	Rivals  []wits.Orders // others to try first: those that came close in a like fight
	Except  []int         // the sides whose plans stay as they are
}

// Plans are those of all sides.
type Plans struct {
	Orders wits.Orders
	Rivals []wits.Orders       // the other plans that came close, and the answers to them
	Sides  []int               // those who have anybody sharp
	next   map[int]wits.Orders // by side: with the formation that came next, if any did
}

// Alternatives returns what a side could do instead: with the formation that came next, and with none.
// Both leave the targets to the wits, as those were chosen for the plan's own ground.
// A side that takes no ground as it is could do without its other orders, if it has any.
func (p Plans) Alternatives(e *arena.Encounter, side int) (all []wits.Orders) {
	members := slices.DeleteFunc(everybody(e), func(who int) bool { return e.SideOf[who] != side })
	noGround := forAll(members, func(o *wits.Order) { o.Ground, o.Sallies = advance, false })
	noTargets := forAll(members, func(o *wits.Order) { o.Target = engine.Instruction{} })
	advancing := noGround.applied(p.Orders)
	if haveSameGround(advancing, p.Orders) && !isEmptyFor(e, side, p.Orders) {
		return []wits.Orders{noOrdersFor(members).applied(p.Orders)}
	}
	takesGround := func(orders wits.Orders) bool {
		return slices.ContainsFunc(members, func(who int) bool { return !orders[who].Ground.Advances() })
	}
	// Beside a plan that takes ground, one way to advance tells as much as two.
	if next := p.next[side]; next != nil && (takesGround(next) || !takesGround(p.Orders)) {
		all = append(all, noTargets.applied(next))
	}
	return append(all, noTargets.applied(advancing))
}

// noOrdersFor returns the change that leaves all to some fighters' wits. Wits that are imposed are no order, and stay.
func noOrdersFor(fighters []int) change {
	return forAll(fighters, func(o *wits.Order) {
		if o.Imposed {
			*o = wits.Order{Wits: o.Wits, Imposed: true}
		} else {
			*o = wits.Order{}
		}
	})
}

// isEmptyFor reports whether some orders leave all to a side's wits.
func isEmptyFor(e *arena.Encounter, side int, orders wits.Orders) bool {
	for who, o := range orders {
		isGiven := o.Ground != advance || o.Target.Given || o.Wits.Given && !o.Imposed || len(o.Constants)+len(o.Actions) > 0
		if e.SideOf[who] == side && isGiven {
			return false
		}
	}
	return true
}

// A search is the state of one call of [Find].
type search struct {
	*trials
	Plans
	runnersUp map[int]change // by side: to the formation that came next, with the foes' answer to it if that is known
}

func newSearch(ctx context.Context, e *arena.Encounter, cache *wits.SharedCache, o Options) *search {
	s := &search{trials: newTrials(ctx, e, cache, o), runnersUp: map[int]change{}}
	s.Orders = make(wits.Orders, len(e.Profiles))
	copy(s.Orders, o.Start)
	return s
}

// Find returns the plans for a fight that is no duel. If ctx ends first, they are the best so far.
func Find(ctx context.Context, e *arena.Encounter, cache *wits.SharedCache, o Options) Plans {
	s := newSearch(ctx, e, cache, o)
	sides := s.planningSides()
	if len(sides) == 0 || o.Work < leastSearch || !s.pilot(s.Orders) {
		return s.Plans
	}
	budget := o.Work
	if s.adapts() && s.isOneSided(s.Orders) {
		budget /= 4 // only a large gain could matter, and that takes few trials to see
	}
	if len(sides) == 2 {
		s.contest(sides[0], sides[1], budget)
	} else {
		for _, side := range sides { // one alone, or more than two, who each answer the others once
			s.contest(side, nil, budget/int64(len(sides)))
		}
	}
	s.next = map[int]wits.Orders{}
	for side, formation := range s.runnersUp {
		s.next[side] = formation.applied(s.Orders)
	}
	return s.Plans
}

// adapts reports whether this is a short search from the plans of a longer one.
func (s *search) adapts() bool { return s.o.Start != nil && s.o.Work < Thorough }

// planningSides returns those that have anybody to give orders to. The smallest comes first, as it can wait the others out.
func (s *search) planningSides() (sides []*side) {
	least := len(s.Profiles) // of the sharp sides: the dull advance anyway, so nobody shirks that duty by waiting for them
	for number := range s.Encounter.Sides {
		side := s.newSide(number)
		if len(side.members) == 0 || len(side.foes) == 0 {
			continue
		}
		least = min(least, side.size)
		if !slices.Contains(s.o.Except, number) {
			sides = append(sides, side)
			s.Plans.Sides = append(s.Plans.Sides, number)
		}
	}
	slices.SortStableFunc(sides, func(a, b *side) int { return a.size - b.size })
	for _, side := range sides {
		side.isSmallest = side.size == least
		// A larger side gains by waiting only if the smaller errs, as it often seems to in a short search.
		side.mayWait = s.o.Work >= Quick || side.isSmallest
	}
	return sides
}
