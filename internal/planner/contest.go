package planner

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/wits"
)

// This file is the search itself. It grows a table of plans, by the method of the double oracle:
// the second side looks for a better answer to the safest row, and the first for better details to it.

// A contest begins with short steps, as fine work on a plan that will not stand is wasted. Once its plans hold, it takes long ones.
const (
	shortSteps  = 14  // fit into the budget,
	fewestSteps = 6   // or down to so many,
	stepTrials  = 250 // if a step would otherwise have fewer trials than this
)

// contest leaves the first side with its safest plan, and the second with the best answer to that.
// With no second side, the first gets its best plan against the others' as they are.
func (s *search) contest(first, second *side, budget int64) {
	t := s.newTable(first, second, budget)
	for _, rival := range append([]wits.Orders{t.withoutOrders()}, s.o.Rivals...) {
		t.addRow(rival)
		t.addColumn(rival)
	}
	for _, formation := range s.formations(first, s.Orders) {
		t.addRow(formation.applied(s.Orders))
	}
	if second != nil && s.adapts() && s.o.Rivals == nil && isEmptyFor(s.Encounter, second.number, s.Orders) {
		t.addTargetColumns() // only the first side has had a long search, and the steps are too short to find a counter
	}
	step := max(budget/shortSteps, min(budget/fewestSteps, stepTrials*s.workOfTrial()))
	t.race(step)
	t.improve(step)
	if long := t.left() / int64(1+len(t.sides)); long > step { // a step for each side, and as much for the races
		t.caution = secondCaution
		t.race(long / 2)
		t.improve(long)
		t.spendTheRest(long)
	}
	if t.isThorough {
		t.tryTargetsAgain(budget / 5)
	}
	if second != nil && !t.safest.wasAnswered {
		t.answerSafest(step)
	}
	s.Orders = t.safest.answer.orders
	t.noteRivals()
}

// tryTargetsAgain gives each side some work to change whom it goes for. Its last search may have been short, or against another plan.
func (t *table) tryTargetsAgain(work int64) {
	if t.second != nil {
		t.addTargetColumns()
		t.race(work)
	}
	answer := t.safest.answer.orders
	for _, target := range t.targets(t.first, answer, t.first.members) {
		t.addRow(target.applied(answer))
	}
	t.race(work)
}

// addTargetColumns adds the answer to the safest row with each other way to pick targets, as most counters are one of those.
func (t *table) addTargetColumns() {
	answer := t.safest.answer.orders
	for _, target := range t.targets(t.second, answer, t.second.members) {
		t.addColumn(target.applied(answer))
	}
}

// improve takes steps of so much work, until both sides have had one at the safest row or the budget is spent.
// A plan that has just changed may be far off, so for that the budget stretches.
func (t *table) improve(step int64) {
	for t.ctx.Err() == nil {
		r, left := t.safest, t.left()
		isDue := func(done int64) bool { return done < step && left > step/2 || done == 0 && left > -t.stretch() }
		switch {
		case t.second != nil && isDue(r.answered):
			t.answerSafest(step)
		case isDue(r.refined):
			t.refineSafest(step)
		default:
			return
		}
		t.race(step / 2)
	}
}

// spendTheRest refines the next best rows too, as with their own details they may be better than the safest.
func (t *table) spendTheRest(step int64) {
	for _, r := range t.otherGrounds() {
		if t.left() < t.budget/4 || t.ctx.Err() != nil {
			return
		}
		if r.refined == 0 && t.refineRow(r, step/2) != nil {
			t.race(step / 2)
			t.improve(step / 2)
		}
	}
}

// left returns the work that is left of the budget.
func (t *table) left() int64 { return t.began + t.budget - t.work }

// stretch returns how far beyond its budget a search may go.
func (t *table) stretch() int64 {
	if !t.isThorough {
		return t.budget / 4
	}
	return t.budget
}

// answerSafest lets the second side look for a better answer to the safest row.
func (t *table) answerSafest(work int64) {
	r := t.safest
	r.answered, r.wasAnswered = work, true
	if orders, changed := t.answer(t.second, r.answer.orders, work); changed {
		column := t.addColumn(orders)
		r.setAnswer(r.cells[column])
		r.answered = 0 // one gain may lead to another
	}
}

// The first side's details must hold against the answers that are nearly the best, and are tried in its next best rows too.
const (
	nearlyBest  = 0.08 // the score by which such an answer may trail
	mostCarried = 3    // rows
)

// refineSafest makes the safest row's better details the safest, if there are any.
func (t *table) refineSafest(work int64) {
	others := t.otherGrounds()
	refined := t.refineRow(t.safest, work)
	if refined == nil {
		return
	}
	t.safest = refined
	for _, other := range others[:min(len(others), mostCarried)] {
		t.addRow(groundsIn(other.answer.orders, t.first).applied(refined.answer.orders))
	}
}

// refineRow lets the first side look for better details to a row, and returns the row with those, or nil.
func (t *table) refineRow(r *row, work int64) *row {
	r.refined = work
	for _, c := range r.cells {
		if c == r.answer || len(c.scores) > 0 && c.gainOver(r.answer, 1).gain() > -nearlyBest {
			t.against = append(t.against, t.columns[c.column].take)
		}
	}
	orders, _ := t.chooseDetails(t.first, r.answer.orders, work)
	t.against = nil
	refined := t.addRow(orders)
	if refined == r {
		return nil
	}
	refined.answer = refined.cells[r.answer.column]
	return refined
}

// otherGrounds returns the rows that take other ground than the safest, with the best first.
func (t *table) otherGrounds() (rows []*row) {
	gains := map[*row]float64{}
	for _, r := range t.rows {
		gain := r.answer.gainOver(t.safest.answer, 0)
		if gain.blocks > 0 && !haveSameGround(r.cells[0].orders, t.safest.cells[0].orders) {
			rows, gains[r] = append(rows, r), gain.gain()
		}
	}
	slices.SortStableFunc(rows, func(a, b *row) int { return cmp.Compare(gains[b], gains[a]) })
	return rows
}

// noteRivals keeps the best rows that take other ground, and all answers to the safest.
func (t *table) noteRivals() {
	others := t.otherGrounds()
	if others != nil {
		next := others[0].answer
		t.runnersUp[t.first.number] = func(orders wits.Orders) {
			groundsIn(next.orders, t.first)(orders)
			t.columns[next.column].take(orders)
		}
	}
	for _, r := range others[:min(len(others), mostCarried)] {
		t.Rivals = append(t.Rivals, r.answer.orders)
	}
	for _, c := range t.safest.cells {
		t.Rivals = append(t.Rivals, c.orders)
	}
}

// groundsIn returns the change to the ground that a side has in some orders.
func groundsIn(orders wits.Orders, side *side) change {
	return func(into wits.Orders) {
		for _, who := range side.members {
			into[who].Ground, into[who].Sallies = orders[who].Ground, orders[who].Sallies
		}
	}
}

// withoutOrders leaves all to the sides' wits, which may be better than orders that were found for another fight.
func (t *table) withoutOrders() wits.Orders {
	orders := t.Orders
	for _, side := range t.sides {
		orders = noOrdersFor(side.members).applied(orders)
	}
	return orders
}
