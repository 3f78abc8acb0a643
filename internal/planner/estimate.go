package planner

import (
	"cmp"
	"math"
	"slices"
)

// An estimate is what a change has gained so far.
type estimate struct {
	change
	blocks       int
	sum, squares float64
	dropped      bool
}

func (e *estimate) add(gain float64) {
	e.blocks++
	e.sum += gain
	e.squares += float64(gain * gain)
}

func (e *estimate) gain() float64 { return e.sum / float64(max(e.blocks, 1)) }

// bound returns the gain plus so many standard errors.
// A small variance is assumed beside the one that was seen, as a few blocks may all have missed a rare event.
func (e *estimate) bound(errors float64) float64 {
	const assumed = 0.1
	n := float64(max(e.blocks, 1))
	variance := (max(e.squares-float64(e.sum*e.gain()), 0) + assumed) / max(n-1, 1)
	return e.gain() + float64(errors*math.Sqrt(variance/n))
}

func byGain(a, b *estimate) int { return cmp.Compare(b.gain(), a.gain()) }

// findings are the estimates of one factor.
type findings []*estimate

// worthwhile is the least gain for which a plan gets another order.
const worthwhile = 0.012

// best returns the change that gains most, if that is more than luck, or nil.
func (f findings) best() (best *estimate) {
	for _, e := range f.live() {
		if e.gain() > worthwhile && e.bound(-1.5) > 0 && (best == nil || e.gain() > best.gain()) {
			best = e
		}
	}
	return best
}

// fewestThatPay is for findings whose nth change makes n orders. It returns the n that gains most for its length.
func (f findings) fewestThatPay() (n int) {
	most := 0.0
	for i, e := range f {
		if net := e.gain() - float64(worthwhile*float64(i+1)); !e.dropped && net > most && e.bound(-1) > 0 {
			n, most = i+1, net
		}
	}
	return n
}

// runnerUp returns the change that surely gains most, but for the best, or nil.
func (f findings) runnerUp() (next *estimate) {
	best := f.best()
	for _, e := range f {
		if e != best && e.blocks > 0 && (next == nil || e.bound(-1) > next.bound(-1)) {
			next = e
		}
	}
	return next
}

func (f findings) live() findings {
	return slices.DeleteFunc(slices.Clone(f), func(e *estimate) bool { return e.dropped })
}
