package duel

// A pair is two values that solve the same equations.
type pair struct{ a, b float64 }

func (p pair) plus(chance float64, q pair) pair { return pair{p.a + chance*q.a, p.b + chance*q.b} }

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
	lower, upper []term
	scale        float64 // 1 over the pivot
	leave        float64
}

// factor eliminates the equations of the moves in policy. work has a zero for each node, before and after.
func (s *system) factor(moves []move, policy []int32, work []float64) {
	s.rows, s.terms = s.rows[:0], s.terms[:0]
	for i, chosen := range policy {
		mv := &moves[chosen]
		for _, t := range mv.inside {
			work[t.of] += t.chance
		}
		r, begin := row{leave: mv.leave}, len(s.terms)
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
func (s *system) solve(x []pair) {
	x = x[:len(s.rows)]
	for i := range s.rows {
		r, sum := &s.rows[i], x[i]
		for _, t := range r.lower {
			sum = sum.plus(t.chance, x[t.of])
		}
		x[i] = pair{sum.a * r.scale, sum.b * r.scale}
	}
	for i := len(s.rows) - 2; i >= 0; i-- {
		sum := x[i]
		for _, t := range s.rows[i].upper {
			sum = sum.plus(t.chance, x[t.of])
		}
		x[i] = sum
	}
}
