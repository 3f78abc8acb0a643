// Package planner finds each sharp side's plan by playing the fight (G11).
//
// A plan is a set of orders, each of which a sheet could set as a tactic. One side answers the others at a time:
//
//  1. It tries formations, which say where everybody fights (formations.go, lines.go).
//  2. It tries details within the best of those: targets, single grounds, constant choices (details.go) and when to spend what is limited (limited.go).
//
// Both are experiments on shared dice (experiment.go), which are the planner's own, so no seed changes a plan.
// A day is played whole as well, to see what to save for its later fights (day.go).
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
	"example.com/riposte/internal/engine"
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

func noOrdersFor(fighters []int) change {
	return forAll(fighters, func(o *wits.Order) { *o = wits.Order{} })
}

// isEmptyFor reports whether some orders leave all to a side's wits.
func isEmptyFor(e *arena.Encounter, side int, orders wits.Orders) bool {
	for who, o := range orders {
		isGiven := o.Ground != advance || o.Target.Given || o.Wits.Given || len(o.Constants)+len(o.Actions) > 0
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
	runnersUp map[int]change // by side: to the formation that came next
	budget    int64          // the work that it may take
}

// The sides answer each other a few times, and each exchange gets so many parts of the work.
// A long search first looks for large gains only, as fine work against a plan that will not stand is wasted.
var (
	shortSearch = []int64{3, 1}
	longSearch  = []int64{2, 5, 2}
)

// mostPasses is how often one answer goes through the formations, and through the details.
const mostPasses = 4

// Find returns the plans for a fight that is no duel. If ctx ends first, they are the best so far.
func Find(ctx context.Context, e *arena.Encounter, cache *wits.SharedCache, o Options) Plans {
	s := &search{trials: newTrials(ctx, e, cache, o), runnersUp: map[int]change{}, budget: o.Work}
	s.Orders = make(wits.Orders, len(e.Profiles))
	copy(s.Orders, o.Start)
	sides := s.planningSides()
	if len(sides) == 0 || o.Work < leastSearch || !s.pilot(s.Orders) {
		return s.Plans
	}
	if s.adapts() && s.isOneSided(s.Orders) {
		s.budget /= 4 // only a large gain could matter, and that takes few trials to see
	}
	for _, side := range sides {
		if o.Except != nil && !isEmptyFor(e, side.number, s.Orders) {
			// Their orders answered another plan, so they may do better with none.
			s.remember(side, noOrdersFor(side.members).applied(s.Orders))
		}
		s.remember(side, s.Orders)
	}
	s.exchangeAnswers(sides)
	if len(sides) == 2 && len(sides[0].tried) > 1 && len(sides[1].tried) > 1 {
		if s.adapts() {
			slices.Reverse(sides[0].tried) // the plans that it began from have won the longer test
			slices.Reverse(sides[1].tried)
		}
		// This decides more than any single answer, so it may go beyond the budget.
		s.playSafe(sides[0], sides[1], max(s.budget-s.work, s.budget/3))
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
	for number := range s.Encounter.Sides {
		if side := s.newSide(number); len(side.members) > 0 && len(side.foes) > 0 && !slices.Contains(s.o.Except, number) {
			sides = append(sides, side)
			s.Plans.Sides = append(s.Plans.Sides, number)
		}
	}
	slices.SortStableFunc(sides, func(a, b *side) int { return a.size - b.size })
	for _, side := range sides {
		side.isSmallest = side.size == sides[0].size
		// A larger side gains by waiting only if the smaller errs, as it often seems to in a short search.
		side.mayWait = s.o.Work >= Quick || side.isSmallest
	}
	return sides
}

// exchangeAnswers lets the sides answer each other, until each has had its longest answer and all plans hold.
func (s *search) exchangeAnswers(sides []*side) {
	exchanges := shortSearch
	if s.o.Work > Quick {
		exchanges = longSearch
	}
	if len(sides) == 1 {
		exchanges = exchanges[:len(exchanges)-1] // there is nobody to answer back
	}
	var partsLeft int64
	for _, parts := range exchanges {
		partsLeft += parts * int64(len(sides))
	}
	holding := 0 // sides in a row whose plans still hold
	for _, parts := range exchanges {
		if parts == slices.Max(exchanges) {
			holding = 0
		}
		for _, side := range sides {
			if holding == len(sides) || s.ctx.Err() != nil {
				break
			}
			if s.answer(side, (s.budget-s.work)*parts/partsLeft) {
				s.remember(side, s.Orders)
				holding = 0
			}
			holding++
			partsLeft -= parts
		}
	}
}

// answer improves a side's plan against the others' as they stand, and reports whether it has changed.
func (s *search) answer(side *side, work int64) (changed bool) {
	end := s.work + work
	if earlier := side.tried[:len(side.tried)-1]; len(earlier) > 0 {
		share := work / 6
		if s.o.Except != nil {
			share = work / 2
		}
		if best := s.experiment(side, s.Orders, []factor{earlier}, share)[0].best(); best != nil {
			s.Orders, changed = best.applied(s.Orders), true
		}
	}
	changed = s.chooseFormation(side, work*2/5) || changed
	// Details bear on each other, so those that are left are tried again while any is taken.
	for pass := range mostPasses {
		if pass > 0 && end-s.work < work/10 {
			break // too little is left to tell anything from luck
		}
		refined, gains := s.refine(side, s.Orders, s.details(side, pass > 0), (end-s.work)*3/4)
		if !gains {
			break
		}
		s.Orders, changed = refined, true
	}
	return changed
}

// chooseFormation takes the best formation, and tries its close rivals against it. It reports whether it took any.
func (s *search) chooseFormation(side *side, work int64) (changed bool) {
	end, rivals := s.work+work, s.formations(side)
	for pass := 0; pass < mostPasses && len(rivals) > 0; pass++ {
		found := s.experiment(side, s.Orders, []factor{rivals}, end-s.work)[0]
		if next := found.runnerUp(); next != nil {
			s.runnersUp[side.number] = next.change
		}
		best := found.best()
		if best == nil {
			break
		}
		s.Orders, changed = best.applied(s.Orders), true
		best.dropped, rivals = true, nil
		for _, e := range found.live() {
			rivals = append(rivals, e.change)
		}
	}
	return changed
}
