package planner

import (
	"slices"

	"example.com/riposte/internal/wits"
)

// This file improves one side's plan against the others' as they stand.

// The sides answer each other a few times, and each exchange gets so many parts of the work.
// A long search first looks for large gains only, as fine work against a plan that will not stand is wasted.
var (
	shortSearch = []int64{3, 1}
	longSearch  = []int64{2, 5, 2}
)

// takeTurns is the search of one side alone, or of more than two.
// They answer each other, until each has had its longest answer and all plans hold.
func (s *search) takeTurns(sides []*side) {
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
			var changed bool
			if s.Orders, changed = s.answer(side, s.Orders, (s.budget-s.work)*parts/partsLeft); changed {
				holding = 0
			}
			holding++
			partsLeft -= parts
		}
	}
}

// dropStaleOrders tries each side with no orders, as those that it has have answered another plan.
func (s *search) dropStaleOrders(sides []*side) {
	for _, side := range sides {
		if isEmptyFor(s.Encounter, side.number, s.Orders) {
			continue
		}
		none := factor{noOrdersFor(side.members)}
		if best := s.experiment(side, s.Orders, []factor{none}, s.budget/int64(2*len(sides)))[0].best(); best != nil {
			s.Orders = best.applied(s.Orders)
		}
	}
}

// answer returns some orders with a better plan for a side, and reports whether it has found one.
func (s *search) answer(side *side, orders wits.Orders, work int64) (_ wits.Orders, changed bool) {
	end := s.work + work
	orders, hasMoved := s.chooseFormation(side, orders, work*2/5)
	orders, isRefined := s.chooseDetails(side, orders, end-s.work)
	return orders, hasMoved || isRefined
}

// mostPasses is how often one answer goes through the formations, and through the details.
const mostPasses = 4

// chooseFormation takes the best formation, and tries its close rivals against it.
func (s *search) chooseFormation(side *side, orders wits.Orders, work int64) (_ wits.Orders, changed bool) {
	end, rivals := s.work+work, s.formations(side, orders)
	for pass := 0; pass < mostPasses && len(rivals) > 0; pass++ {
		found := s.experiment(side, orders, []factor{rivals}, end-s.work)[0]
		if next := found.runnerUp(); next != nil {
			s.runnersUp[side.number] = next.change
		}
		best := found.best()
		if best == nil {
			break
		}
		orders, changed = best.applied(orders), true
		best.dropped, rivals = true, nil
		for _, e := range found.live() {
			rivals = append(rivals, e.change)
		}
	}
	return orders, changed
}

// chooseDetails takes those that gain. They bear on each other, so the rest are tried again while any is taken.
func (s *search) chooseDetails(side *side, orders wits.Orders, work int64) (_ wits.Orders, changed bool) {
	end := s.work + work
	for pass := range mostPasses {
		if pass > 0 && end-s.work < work/6 {
			break // too little is left to tell anything from luck
		}
		refined, gains := s.refine(side, orders, s.details(side, orders, pass > 0), (end-s.work)*3/4)
		if !gains {
			break
		}
		orders, changed = refined, true
	}
	return orders, changed
}
