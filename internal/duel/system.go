package duel

// A system is a circle's equations under one policy, x = known + P·x, after sparse Gaussian elimination.
//
// A pivot is the sum of the chances of going elsewhere, and never 1 minus the chance of
// staying. So nothing cancels, and a pivot is exactly 0 where the duel goes round for ever.
// Such a node is a draw, and gets the value 0.
type system struct {
	rows  []row
	terms []term
}

type row struct {
	beyond, lower, upper []term
	opens                [2]float64
	scale                float64 // 1 over the pivot
	leave                float64
}

// factor eliminates the equations of the moves in policy. work has a zero for each node, before and after.
func (s *system) factor(nodes []node, moves []move, policy []int32, work []float64) {
	s.rows, s.terms = s.rows[:0], s.terms[:0]
	for i, chosen := range policy {
		mv := &moves[chosen]
		for _, t := range mv.inside {
			work[t.of] += t.chance
		}
		r, begin := row{beyond: mv.beyond, opens: nodes[i].opens, leave: mv.leave}, len(s.terms)
		for j := range i {
			chance := work[j]
			if chance == 0 {
				continue
			}
			work[j] = 0
			s.terms = append(s.terms, term{chance, int32(j)})
			r.leave += chance * s.rows[j].leave
			for _, t := range s.rows[j].upper {
				work[t.of] += chance * t.chance
			}
		}
		work[i] = 0
		middle, pivot := len(s.terms), r.leave
		for j := i + 1; j < len(policy); j++ {
			if work[j] != 0 {
				s.terms = append(s.terms, term{work[j], int32(j)})
				pivot, work[j] = pivot+work[j], 0
			}
		}
		r.lower, r.upper = s.terms[begin:middle], s.terms[middle:]
		if pivot == 0 {
			r.leave = 1
		} else {
			r.scale = 1 / pivot
			r.leave *= r.scale
		}
		for j := range r.upper {
			r.upper[j].chance *= r.scale
		}
		s.rows = append(s.rows, r)
	}
}

// solve turns the known parts in x into the solution.
func (s *system) solve(x []float64) {
	for i := range s.rows {
		r := &s.rows[i]
		x[i] = (x[i] + dot(r.lower, x)) * r.scale
	}
	for i := len(s.rows) - 2; i >= 0; i-- {
		x[i] += dot(s.rows[i].upper, x)
	}
}

func dot(terms []term, x []float64) (sum float64) {
	for _, t := range terms {
		sum += t.chance * x[t.of]
	}
	return sum
}

// settle works out the whole values of a circle's own nodes, from the rest of the cell.
//
// A turn counts only if somebody wins in the end. Where the duel can be a draw,
// the first pass finds that chance, and the second uses it.
func (s *system) settle(cell, own []value, canDraw bool) {
	for again := false; ; again = true {
		for i := range s.rows {
			r, counts := &s.rows[i], 1.0
			if again {
				counts = own[i].decided
			}
			sum := value{firstTurns: counts * r.opens[0], secondTurns: counts * r.opens[1]}
			for _, t := range r.beyond {
				sum = sum.plus(t.chance, &cell[t.of])
			}
			for _, t := range r.lower {
				sum = sum.plus(t.chance, &own[t.of])
			}
			own[i] = value{sum.edge * r.scale, sum.decided * r.scale, sum.firstTurns * r.scale, sum.secondTurns * r.scale}
		}
		for i := len(s.rows) - 2; i >= 0; i-- {
			sum := own[i]
			for _, t := range s.rows[i].upper {
				sum = sum.plus(t.chance, &own[t.of])
			}
			own[i] = sum
		}
		if again || !canDraw {
			return
		}
	}
}
