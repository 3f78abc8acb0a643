package planner

import (
	"context"
	"slices"

	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/wits"
)

// An experimenter has trials played under many orders, and counts the work.
type experimenter struct {
	ctx        context.Context
	workers    int
	isThorough bool                                      // a large fight may take longer
	play       func(worker int, t *trial, sides []*side) // and score it for each of the sides

	against []change // if any, an experiment's blocks are played against these plans of the foes in turn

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

// A small fight needs no more trials than a large one to tell two plans apart, and a large one no fewer.
// So a trial counts as leastWork at least. In a thorough search it counts as mostWork at most, but never as under a third of itself.
const (
	leastWork = 80_000
	mostWork  = 330_000
)

func (s *experimenter) counted(work int64) int64 {
	if s.isThorough {
		work = max(min(work, mostWork), work/3)
	}
	return max(work, leastWork)
}

// workOfTrial returns the mean so far.
func (s *experimenter) workOfTrial() int64 { return s.work/max(s.played, 1) + 1 }

// affordable returns how many trials fit into some work.
func (s *experimenter) affordable(work int64) int { return int(work / s.workOfTrial()) }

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
		s.work += s.counted(batch[i].Work)
	}
	s.played += int64(len(batch))
}

// refine returns the usual orders with the best change of each factor, and reports whether any gains.
func (s *experimenter) refine(side *side, usual wits.Orders, factors []factor, work int64) (wits.Orders, bool) {
	var taken []*estimate
	for _, found := range s.experiment(side, usual, factors, work) {
		if best := found.best(hopeful); best != nil {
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
	again := s.experiment(side, usual, []factor{first}, work/3)[0]
	n := again.fewestThatPay()
	if n == 0 && taken != nil && gainsInBoth(taken[0], again[0]) {
		n = 1
	}
	return together(n).applied(usual), n > 0
}
