package duel

import (
	"context"
	"fmt"
)

// A value is what a state is worth.
type value struct {
	edge    float64 // the first fighter's chance to win minus the second's
	decided float64 // the chance that either wins
	// The turns that each fighter will yet begin, counted in the duels that somebody wins.
	firstTurns, secondTurns float64
}

func (v value) plus(chance float64, w *value) value {
	return value{v.edge + chance*w.edge, v.decided + chance*w.decided, v.firstTurns + chance*w.firstTurns, v.secondTurns + chance*w.secondTurns}
}

// The values of a duel that is over, by who is out: the first, the second, or both.
var endings = [3]value{{edge: -1, decided: 1}, {edge: 1, decided: 1}, {}}

// A solver goes through the cells of a layout.
type solver struct {
	*layout
	cell    []value // of each node, of each spread, and of the first two endings
	fleeing [2]bool

	// past holds the slots of the rows that a blow can still reach, and after them of the three endings.
	past                         []value
	depth                        int // rows in past
	width, endingsAt, endingSize int
	target                       []int // where in past each loss leads from the cell last aimed at

	fixed, worth []float64 // of each move: from beyond its circle, and in all
	x, scratch   []float64 // of each node of a circle
}

// fits refuses a layout that would take too much memory or time, before either is spent.
func (l *layout) fits() error {
	cells := l.life[0] * l.life[1]
	if (l.deepest(0)+4)*l.life[1]*len(l.slots) > maxSlots || cells*l.work > maxWork {
		return fmt.Errorf("%w: its %d states pass the limit of %d in memory or %d steps", ErrTooLarge, cells*len(l.modes), maxSlots, int64(maxWork))
	}
	return nil
}

// deepest returns the most that a fighter can lose in one step and still be up.
func (l *layout) deepest(who int) int {
	most := 0
	for _, loss := range l.losses {
		if loss[who] < l.life[who] {
			most = max(most, loss[who])
		}
	}
	return most
}

func newSolver(l *layout) *solver {
	s := &solver{layout: l, depth: l.deepest(0) + 1, width: max(len(l.slots), 1), target: make([]int, len(l.losses))}
	s.cell = append(make([]value, len(l.nodes)+len(l.ends)), endings[:2]...)
	s.fixed, s.worth = make([]float64, len(l.moves)), make([]float64, len(l.moves))
	s.x, s.scratch = make([]float64, len(l.nodes)), make([]float64, len(l.nodes))
	s.endingsAt, s.endingSize = s.depth*l.life[1]*s.width, (l.life[1]-l.deepest(1))*s.width
	s.past = make([]value, s.endingsAt+len(endings)*s.endingSize)
	for i := range s.past[s.endingsAt:] {
		s.past[s.endingsAt+i] = endings[i/s.endingSize]
	}
	for i := range l.circles {
		s.factor(&l.circles[i])
	}
	return s
}

// solve returns the values of the top cell's nodes. It calls each, if not nil, after every cell.
func (l *layout) solve(ctx context.Context, each func(), progress func(done float64)) ([]value, error) {
	s, deepest, sinceCheck := newSolver(l), l.deepest(1), 0
	var stays [2]int // the least life at which each does not flee (G1)
	for who, p := range l.Profiles {
		stays[who] = p.FleeBelow - p.Floor
	}
	for a := range l.life[0] {
		row := s.past[a%s.depth*l.life[1]*s.width:]
		for b := range l.life[1] {
			// Past the deepest loss, the next cell's targets are just one cell further on.
			if b <= deepest {
				s.aim(a, b)
			}
			s.fleeing[0], s.fleeing[1] = a < stays[0], b < stays[1]
			s.solveCell(s.past[max(b-deepest, 0)*s.width:])
			for slot, n := range l.slots {
				row[b*s.width+slot] = s.cell[n]
			}
			if each != nil {
				each()
			}
			if sinceCheck += l.work; sinceCheck > 1<<22 {
				if sinceCheck = 0; ctx.Err() != nil {
					return nil, ctx.Err()
				}
				progress(float64(a*l.life[1]+b) / float64(l.life[0]*l.life[1]))
			}
		}
	}
	return s.cell, nil
}

// aim points each loss at the cell that it leads to from (a, b), or at an ending.
func (s *solver) aim(a, b int) {
	for i, loss := range s.losses {
		switch firstOut, secondOut := loss[0] > a, loss[1] > b; {
		case firstOut && secondOut:
			s.target[i] = s.endingsAt + 2*s.endingSize
		case secondOut:
			s.target[i] = s.endingsAt + s.endingSize
		case firstOut:
			s.target[i] = s.endingsAt
		default:
			s.target[i] = ((a-loss[0])%s.depth*s.life[1] + b - loss[1]) * s.width
		}
	}
}

func (s *solver) solveCell(past []value) {
	spreadValues(s.cell[len(s.nodes):], s.ends, s.blows, s.target, past)
	for i := range s.circles {
		c := &s.circles[i]
		if c.choices {
			s.improve(c)
		}
		c.system.settle(s.cell, s.cell[c.first:c.last], s.canDraw)
	}
}

// spreadValues is the solver's hottest loop.
func spreadValues(values []value, ends []int, blows []blow, target []int, past []value) {
	at := 0
	for i, end := range ends {
		var sum value
		for ; at < end; at++ {
			b := &blows[at]
			sum = sum.plus(b.chance, &past[target[b.loss]+int(b.mode)])
		}
		values[i] = sum
	}
}

func (s *solver) factor(c *circle) {
	c.system.factor(s.nodes[c.first:c.last], s.moves, c.policy, s.scratch[:len(c.policy)])
}
