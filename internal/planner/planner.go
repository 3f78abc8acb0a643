// Package planner finds each sharp side's plan by playing the fight (G11).
//
// A plan is a set of orders, each of which a sheet could set as a tactic. One side answers the others at a time:
//
//  1. It tries formations, which say where everybody fights (formations.go, lines.go).
//  2. It tries details within the best of those: targets, single grounds and constant choices (details.go).
//
// Both are experiments on shared dice (experiment.go), which are the planner's own, so no seed changes a plan.
// Work is counted and never timed, so neither do the machine or the number of workers.
// Another kind of order is a field of [wits.Order], a factor in details.go,
// a line in transfer.go, and its wording in tell.go and words.go.
//
// As in package duel, a product that is added to something stands in float64(), so that all processors plan alike.
package planner

import (
	"context"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/wits"
)

// The work of a search, in about nanoseconds of one core.
const (
	Thorough = 2_400_000_000
	Quick    = Thorough / 8

	leastSearch = 100 * leastWork // with less, any plan would be luck
)

// Options say what to plan.
type Options struct {
	Work    int64
	Workers int
	First   int          // who strikes first, or arena.Nobody
	From    *arena.State // a fight under way, in place of its start
	Start   wits.Orders  // the plans to begin from, or nil.
	Except  []int        // the sides whose plans stay as they are
}

// Plans are those of all sides.
type Plans struct {
	Orders wits.Orders
	Sides  []int    // those who have anybody sharp
	next   []change // by side: to the formation that came next, or nil
}

// Alternatives returns what a side could do instead: with the formation that came next, and with none.
// If it has none as it is, the second is with no orders at all.
func (p Plans) Alternatives(e *arena.Encounter, side int) (all []wits.Orders) {
	advancing, plain := slices.Clone(p.Orders), slices.Clone(p.Orders)
	for who := range p.Orders {
		if e.SideOf[who] == side {
			advancing[who].Ground, advancing[who].Sallies = advance, false
			plain[who] = wits.Order{}
		}
	}
	if p.next[side] != nil {
		all = append(all, p.next[side].applied(p.Orders))
	}
	if haveSameGround(advancing, p.Orders) {
		return append(all, plain)
	}
	return append(all, advancing)
}

// A search is the state of one call of [Find].
type search struct {
	*trials
	Plans
}

// The sides answer each other so many times at most. The first answers get so many parts of the work to the others' one.
const (
	exchanges  = 2
	firstParts = 3
)

// mostPasses is how often one answer goes through the details.
const mostPasses = 3

// Find returns the plans for a fight that is no duel. If ctx ends first, they are the best so far.
func Find(ctx context.Context, e *arena.Encounter, cache *wits.SharedCache, o Options) Plans {
	s := &search{trials: newTrials(ctx, e, cache, o)}
	s.Orders = make(wits.Orders, len(e.Profiles))
	copy(s.Orders, o.Start)
	s.next = make([]change, len(e.Sides))
	sides := s.planningSides()
	if len(sides) == 0 || o.Work < leastSearch || !s.pilot(s.Orders) {
		return s.Plans
	}
	for _, side := range sides {
		s.remember(side)
	}
	answered := 0 // sides in a row whose plans still hold
	for turn := 0; turn < exchanges*len(sides) && answered < len(sides) && ctx.Err() == nil; turn++ {
		side := sides[turn%len(sides)]
		if s.answer(side, s.share(turn, len(sides))) {
			s.remember(side)
			answered = 0
		}
		answered++
	}
	if len(sides) == 2 && len(sides[0].tried) > 1 && len(sides[1].tried) > 1 {
		s.playSafe(sides[0], sides[1], max(o.Work-s.work, o.Work/20))
	}
	return s.Plans
}

// planningSides returns those that have anybody to give orders to. The smallest comes first, as it can wait the others out.
func (s *search) planningSides() (sides []*side) {
	for number := range s.Encounter.Sides {
		if side := s.newSide(number); len(side.members) > 0 && len(side.foes) > 0 && !slices.Contains(s.o.Except, number) {
			sides = append(sides, side)
			s.Plans.Sides = append(s.Plans.Sides, number)
		}
	}
	slices.SortStableFunc(sides, func(a, b *side) int { return a.size - b.size })
	for _, side := range sides {
		// A larger side gains by waiting only if the smaller errs, as it often seems to in a short search.
		side.mayWait = s.o.Work >= Quick || side.size == sides[0].size
	}
	return sides
}

// share returns the work for one answer, out of what is left.
func (s *search) share(turn, sides int) int64 {
	parts := func(turn int) int64 {
		if turn < sides {
			return firstParts
		}
		return 1
	}
	var all int64
	for later := turn; later < exchanges*sides && (sides > 1 || later == turn); later++ {
		all += parts(later)
	}
	return (s.o.Work - s.work) * parts(turn) / all
}

// answer improves a side's plan against the others' as they stand, and reports whether it has changed.
func (s *search) answer(side *side, work int64) (changed bool) {
	end := s.work + work
	if earlier := side.tried[:len(side.tried)-1]; len(earlier) > 0 {
		if best := s.experiment(side, []factor{earlier}, work/5)[0].best(); best != nil {
			s.Orders, changed = best.applied(s.Orders), true
		}
	}
	found := s.experiment(side, []factor{s.formations(side)}, work*2/5)
	if best := found[0].best(); best != nil {
		s.Orders, changed = best.applied(s.Orders), true
	}
	if next := found[0].runnerUp(); next != nil {
		s.next[side.number] = next.change
	}
	// Details bear on each other, so those that are left are tried again while any is taken.
	for pass := 0; pass < mostPasses; pass++ {
		if !s.refine(side, s.details(side, pass > 0), (end-s.work)*3/4) {
			break
		}
		changed = true
	}
	return changed
}

// refine takes the best change of each factor, and reports whether it took any.
func (s *search) refine(side *side, factors []factor, work int64) bool {
	var taken []*estimate
	for _, found := range s.experiment(side, factors, work) {
		if best := found.best(); best != nil {
			taken = append(taken, best)
		}
	}
	if len(taken) == 0 {
		return false
	}
	slices.SortStableFunc(taken, byGain)
	together := func(n int) change {
		return func(orders wits.Orders) {
			for _, e := range taken[:n] {
				e.change(orders)
			}
		}
	}
	n := 1
	if len(taken) > 1 || taken[0].bound(-3) < 0 {
		// Changes that are each good may clash, and the best of many may only have been lucky: other dice decide.
		var first factor
		for i := range taken {
			first = append(first, together(i+1))
		}
		n = s.experiment(side, []factor{first}, work/3)[0].fewestThatPay()
	}
	s.Orders = together(n).applied(s.Orders)
	return n > 0
}
