package duel

import (
	"context"
	"fmt"
)

// A value is what a state is worth.
type value struct {
	odds  pair // the first fighter's win minus the second's, and the chance that either wins
	turns pair // the turns that each will yet begin, counted in the duels that somebody wins
}

func (v value) plus(chance float64, w *value) value {
	return value{v.odds.plus(chance, w.odds), v.turns.plus(chance, w.turns)}
}

// The values of a duel that is over, by who is out: the first, the second, or both.
var endings = [3]value{{odds: pair{-1, 1}}, {odds: pair{1, 1}}, {}}

// A solver goes through the cells of a layout.
type solver struct {
	*layout
	cell    []value // of each node, of each spread, and of the first two endings
	fleeing [2]bool

	// past holds the slots of the rows that a blow can still reach, and after them of the three endings.
	past   []value
	depth  int   // rows in past
	target []int // where in past each loss leads from this cell

	fixed, worth []float64 // of each move: from beyond its circle, and in all
	x            []pair
	scratch      []float64
}

// fits refuses a layout that would take too much memory or time, before either is spent.
func (l *layout) fits() error {
	cells := l.life[0] * l.life[1]
	if l.rowsKept()*l.life[1]*len(l.slots) > maxSlots || cells*l.work > maxWork {
		return fmt.Errorf("%w: its %d states pass the limit of %d in memory or %d steps", ErrTooLarge, cells*len(l.modes), maxSlots, int64(maxWork))
	}
	return nil
}

func (l *layout) rowsKept() int {
	deepest := 0
	for _, loss := range l.losses {
		if loss[0] < l.life[0] {
			deepest = max(deepest, loss[0])
		}
	}
	return deepest + 1
}

// solve returns the values of the top cell's nodes. It calls each, if not nil, after every cell.
func (l *layout) solve(ctx context.Context, each func(), progress func(done float64)) ([]value, error) {
	s := &solver{layout: l, depth: l.rowsKept(), target: make([]int, len(l.losses))}
	s.cell = append(make([]value, len(l.nodes)+len(l.ends)), endings[:2]...)
	s.fixed, s.worth = make([]float64, len(l.moves)), make([]float64, len(l.moves))
	s.x, s.scratch = make([]pair, len(l.nodes)), make([]float64, len(l.nodes))
	width := max(len(l.slots), 1)
	over := s.depth * l.life[1] * width
	s.past = make([]value, over+len(endings)*width)
	for i := over; i < len(s.past); i++ {
		s.past[i] = endings[(i-over)/width]
	}
	for i := range l.circles {
		s.factor(&l.circles[i])
	}
	sinceCheck := 0
	for a := range l.life[0] {
		for b := range l.life[1] {
			s.aim(a, b, width, over)
			s.solveCell(a, b)
			kept := s.past[(a%s.depth*l.life[1]+b)*width:]
			for slot, n := range l.slots {
				kept[slot] = s.cell[n]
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
func (s *solver) aim(a, b, width, over int) {
	for i, loss := range s.losses {
		switch firstOut := loss[0] > a; {
		case loss[1] > b && firstOut:
			s.target[i] = over + 2*width
		case loss[1] > b:
			s.target[i] = over + width
		case firstOut:
			s.target[i] = over
		case loss[1] == b:
			s.target[i] = (a - loss[0]) % s.depth * s.life[1] * width
		default:
			s.target[i] += width
		}
	}
}

func (s *solver) solveCell(a, b int) {
	for who, life := range [2]int{a, b} {
		s.fleeing[who] = life+s.Profiles[who].Floor < s.Profiles[who].FleeBelow // G1
	}
	past, target, spreads, begin := s.past, s.target, s.cell[len(s.nodes):], 0
	for i, end := range s.ends {
		var sum value
		for _, b := range s.blows[begin:end] {
			sum = sum.plus(b.chance, &past[target[b.loss]+int(b.mode)])
		}
		spreads[i], begin = sum, end
	}
	for i := range s.circles {
		c := &s.circles[i]
		if c.choices {
			s.improve(c)
		}
		s.settle(c)
	}
}

func (s *solver) factor(c *circle) { c.system.factor(s.moves, c.policy, s.scratch[:len(c.policy)]) }

// settle works out the whole values of a circle's nodes under its policy.
func (s *solver) settle(c *circle) {
	cell, own, x := s.cell, s.cell[c.first:c.last], s.x[:len(c.policy)]
	for i, chosen := range c.policy {
		var sum value
		for _, t := range s.moves[chosen].beyond {
			sum = sum.plus(t.chance, &cell[t.of])
		}
		x[i], own[i].turns = sum.odds, sum.turns
	}
	c.system.solve(x)
	nodes := s.nodes[c.first:c.last]
	for i, odds := range x {
		own[i].odds = odds
		x[i] = own[i].turns.plus(odds.b, nodes[i].opens)
	}
	c.system.solve(x)
	for i, turns := range x {
		own[i].turns = turns
	}
}
