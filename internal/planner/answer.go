package planner

import "example.com/riposte/internal/wits"

// This file improves one side's plan against the others' as they stand.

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
		best := found.best(sure)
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
// Targets are first for all of the side, and then for each group by itself.
func (s *search) chooseDetails(side *side, orders wits.Orders, work int64) (_ wits.Orders, changed bool) {
	end, gains := s.work+work, true
	for pass := range mostPasses {
		if pass > 0 && end-s.work < work/6 {
			break // too little is left to tell anything from luck
		}
		var factors []factor
		switch {
		case pass == 0:
			factors = []factor{s.targets(side, orders, side.members)}
		case pass == 1 || gains:
			factors = s.groupTargets(side, orders)
		}
		if gains {
			factors = append(factors, s.details(side, orders)...)
		}
		orders, gains = s.refine(side, orders, factors, (end-s.work)*3/5)
		changed = changed || gains
	}
	return orders, changed
}
