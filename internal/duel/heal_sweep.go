package duel

import (
	"context"
	"math"
)

// A bound fills the table again and again. Where healing leads to a cell that it has yet to solve, it reads what
// the last sweep left there, and at first the worst or the best that could be. So it stays on one side of the truth.
type bound struct {
	*filler
	solver *cellSolver
	guess  value
}

// Sweeping ends when the bounds are this near, and is given up after so many passes through the whole table.
const (
	settled   = 2e-10
	maxSweeps = 2000
)

var errUnsettled = tooLarge("its bounds do not meet")

// sweep solves the stages in turn, each until a lower and an upper bound meet in every state.
// They never do where the duel can go on for ever, so an answer needs no rule for stalling across cells.
func (s *Solution) sweep(ctx context.Context, o Options) error {
	unrecorded := o
	unrecorded.resultOnly = true
	lower := newBound(s.newFiller(o), value{advantage: -1})
	upper := newBound(s.newFiller(unrecorded), value{advantage: 1, decided: 1})
	defer context.AfterFunc(ctx, func() { lower.stopped.Store(true); upper.stopped.Store(true) })()
	sweeps := int(min(maxWork/int64(o.limitDivisor())/int64(s.cells()*s.workPerCell), maxSweeps))
	for i := range s.stages {
		// A stage inherits the gap of those before it, so each is allowed a little more.
		allowed := settled * float64(i+1) / float64(len(s.stages))
		met := meet(lower, upper, i, allowed, sweeps, o.Workers)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case !met:
			return errUnsettled
		case o.Progress != nil:
			o.Progress(float64(i+1) / float64(len(s.stages)))
		}
	}
	for i := range lower.startValues {
		lower.startValues[i] = value{}.plus(0.5, &lower.startValues[i]).plus(0.5, &upper.startValues[i])
	}
	s.Result = lower.result()
	return nil
}

func newBound(f *filler, guess value) *bound {
	f.workers = 1
	f.allocate()
	return &bound{f, newCellSolver(f.layout, &f.stopped, f.rowLimit()), guess}
}

// meet sweeps a stage at most so many times, and reports whether the bounds came within an allowed gap.
func meet(lower, upper *bound, stage int, allowed float64, sweeps, workers int) bool {
	st := &lower.stages[stage]
	for _, b := range []*bound{lower, upper} {
		b.begin(st)
		defer b.solver.endStage(st)
	}
	lastGap := math.Inf(1)
	for done := 1; ; done++ {
		if workers > 1 {
			inParallel(func() { lower.pass(stage) }, func() { upper.pass(stage) })
		} else {
			lower.pass(stage)
			upper.pass(stage)
		}
		if lower.stopped.Load() || upper.stopped.Load() {
			return false
		}
		gap := lower.gapTo(upper, st)
		if gap <= allowed || !st.healsAgain {
			return true
		}
		// The gap closes ever faster at first, so only after a while does its pace tell that it will not close in time.
		isHopeless := done > sweeps/6 && gap*math.Pow(gap/lastGap, float64(2*(sweeps-done))) > allowed
		if done >= sweeps || isHopeless {
			return false
		}
		lastGap = gap
	}
}

// cellsOf returns a stored node's values in all cells.
func (b *bound) cellsOf(stored int32) []value {
	return b.table.values[b.table.offsets[stored]:][:b.cells()]
}

func (b *bound) begin(st *stage) {
	b.solver.beginStage(st)
	for n := st.storedNodes.first; n < st.storedNodes.end; n++ {
		cells := b.cellsOf(n)
		for i := range cells {
			cells[i] = b.guess
		}
	}
}

func (b *bound) pass(stage int) {
	for row := 0; row < b.size[0] && b.fillRow(b.solver, task{stage, row}); row++ {
	}
}

// gapTo returns the most by which two bounds differ in a stage, in the advantage or in the chance that anybody wins.
func (b *bound) gapTo(other *bound, st *stage) (gap float64) {
	for n := st.storedNodes.first; n < st.storedNodes.end; n++ {
		others := other.cellsOf(n)
		for i, v := range b.cellsOf(n) {
			if d := math.Abs(v.advantage-others[i].advantage) + math.Abs(v.decided-others[i].decided); d > gap {
				gap = d
			}
		}
	}
	return gap
}
