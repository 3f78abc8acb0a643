package planner

import (
	"context"
	"slices"

	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/wits"
)

// An experimenter has trials played under many orders, and counts the work.
type experimenter struct {
	ctx     context.Context
	workers int
	play    func(worker int, t *trial, sides []*side) // and score it for each of the sides

	diceUsed     int // how many sets of dice have been used up
	work, played int64
}

// A trial is one fight or one day to play, and then what came of it.
type trial struct {
	orders wits.Orders
	dice   int

	result
}

// A result is what came of a trial. A team shares it as JSON.
type result struct {
	Scores [2]float64 // for the sides that were asked about
	Winner int        // a side, or arena.Nobody
	Rounds int
	Work   int64
}

// leastWork is what a trial counts as at least, as a small fight needs no more trials than a larger one.
const leastWork = 80_000

// affordable returns how many trials fit into some work.
func (s *experimenter) affordable(work int64) int { return int(work / (s.work/max(s.played, 1) + 1)) }

func (s *experimenter) newDice() int {
	s.diceUsed++
	return s.diceUsed
}

// playAll plays some trials on the workers, and scores them for up to two sides.
func (s *experimenter) playAll(batch []trial, sides ...*side) {
	results := sim.Each(s.ctx, len(batch), s.workers, func(worker, i int) result {
		s.play(worker, &batch[i], sides)
		return batch[i].result
	})
	for i := range batch {
		batch[i].result = results[i]
		s.work += max(batch[i].Work, leastWork)
	}
	s.played += int64(len(batch))
}

// refine returns the usual orders with the best change of each factor, and reports whether any gains.
func (s *experimenter) refine(side *side, usual wits.Orders, factors []factor, work int64) (wits.Orders, bool) {
	var taken []*estimate
	for _, found := range s.experiment(side, usual, factors, work) {
		if best := found.best(); best != nil {
			taken = append(taken, best)
		}
	}
	slices.SortStableFunc(taken, byGain)
	together := func(n int) change {
		return func(orders wits.Orders) {
			for _, e := range taken[:n] {
				e.change(orders)
			}
		}
	}
	// A change may only have made up for another that was tried with it, or been lucky, and two good ones may clash.
	// So they are played again, on other dice.
	var first factor
	for i := range taken {
		first = append(first, together(i+1))
	}
	n := s.experiment(side, usual, []factor{first}, work/3)[0].fewestThatPay()
	return together(n).applied(usual), n > 0
}
