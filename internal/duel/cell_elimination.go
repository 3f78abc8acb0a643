package duel

import "sync/atomic"

// A factorization is the cut nodes' equations under one policy, x = known + P·x, after sparse Gaussian elimination.
//
// A pivot is the sum of the chances of going elsewhere, and never 1 minus the chance of
// staying. So nothing cancels, and a pivot is exactly 0 where the duel goes round for ever.
// Such a node is a draw, and gets the value 0.
type factorization struct {
	rows  []factorRow
	terms []term
	work  int64 // about the numbers that making it went through
}

type factorRow struct {
	lower, upper []term
	inversePivot float64
	leaveChance  float64
}

// factor eliminates the equations of some excursions. The dense row is scratch space, all zeros before and after.
// With thousands of cut nodes that takes seconds, so it can be stopped. It stops the solver if it takes too much memory.
func (f *factorization) factor(excursions []excursion, denseRow []float64, stopped *atomic.Bool) {
	f.rows, f.terms = f.rows[:0], f.terms[:0]
	f.work = int64(len(excursions)) * int64(len(excursions))
	for i := 0; i < len(excursions) && !stopped.Load(); i++ {
		for _, t := range excursions[i].returns {
			denseRow[t.index] += t.chance
		}
		r := factorRow{leaveChance: excursions[i].leaveChance}
		begin := len(f.terms)
		for j := range i {
			chance := denseRow[j]
			if chance == 0 {
				continue
			}
			denseRow[j] = 0
			f.terms = append(f.terms, term{chance, int32(j)})
			r.leaveChance += float64(chance * f.rows[j].leaveChance)
			f.work += int64(len(f.rows[j].upper))
			for _, t := range f.rows[j].upper {
				denseRow[t.index] += float64(chance * t.chance)
			}
		}
		denseRow[i] = 0
		middle := len(f.terms)
		pivot := r.leaveChance
		for j := i + 1; j < len(excursions); j++ {
			if denseRow[j] != 0 {
				f.terms = append(f.terms, term{denseRow[j], int32(j)})
				pivot += denseRow[j]
				denseRow[j] = 0
			}
		}
		r.lower, r.upper = f.terms[begin:middle], f.terms[middle:]
		r.divide(pivot)
		f.rows = append(f.rows, r)
		if len(f.terms) > maxTerms {
			stopped.Store(true)
		}
	}
}

func (r *factorRow) divide(pivot float64) {
	if pivot == 0 {
		r.leaveChance = 1
		return
	}
	r.inversePivot = 1 / pivot
	r.leaveChance *= r.inversePivot
	for j := range r.upper {
		r.upper[j].chance *= r.inversePivot
	}
}

// solve turns the known parts in x into the solution, by forward and back substitution.
func (f *factorization) solve(x []float64) {
	for i := range f.rows {
		r := &f.rows[i]
		x[i] = (x[i] + dot(r.lower, x)) * r.inversePivot
	}
	for i := len(f.rows) - 2; i >= 0; i-- {
		x[i] += dot(f.rows[i].upper, x)
	}
}

func dot(terms []term, x []float64) (sum float64) {
	for _, t := range terms {
		sum += float64(t.chance * x[t.index])
	}
	return sum
}
