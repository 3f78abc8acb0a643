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

// variance returns that of the gain.
// A little is assumed beside what was seen, as a few blocks may all have missed a rare event.
func (e *estimate) variance() float64 {
	const assumed = 0.1
	n := float64(max(e.blocks, 1))
	return (max(e.squares-float64(e.sum*e.gain()), 0) + assumed) / max(n-1, 1) / n
}

// bound returns the gain plus so many standard errors.
func (e *estimate) bound(errors float64) float64 {
	return e.gain() + float64(errors*math.Sqrt(e.variance()))
}

// gainsInBoth reports whether two experiments together show that a change is worthwhile.
// Each counts by its precision, and the first only half, as the change was picked for doing well there.
func gainsInBoth(first, second *estimate) bool {
	a, b := 0.5/first.variance(), 1/second.variance()
	gain := (float64(a*first.gain()) + float64(b*second.gain())) / (a + b)
	return second.blocks > 0 && gain > worthwhile && gain > 1/math.Sqrt(a+b)
}

func byGain(a, b *estimate) int { return cmp.Compare(b.gain(), a.gain()) }

// findings are the estimates of one factor.
type findings []*estimate

// worthwhile is the least gain for which a plan gets another order.
const worthwhile = 0.012

// The standard errors by which a change must gain: to be tried again, and to be taken at once.
const (
	hopeful = 0.5
	sure    = 1.5
)

// best returns the change that gains most, if that is by so many standard errors, or nil.
func (f findings) best(errors float64) (best *estimate) {
	for _, e := range f.live() {
		if e.gain() > worthwhile && e.bound(-errors) > 0 && (best == nil || e.gain() > best.gain()) {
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
	best := f.best(sure)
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
