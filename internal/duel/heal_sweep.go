package duel

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
)

// A sweeper fills a stage of the table again and again, until it no longer changes.
// Where healing leads to a cell that it has yet to solve, it reads what the last sweep left there.
type sweeper struct {
	*filler
	solver *cellSolver
	sweeps int // that each stage may take

	stage   int
	left    int       // of its sweeps
	guessed [][]value // the table's cells of the stage's nodes that healing leads to
}

const (
	settled        = 1e-10 // the most that the last few sweeps may change
	margin         = 1e-9  // within which the advantages are then proven
	maxSweeps      = 1000
	maxProofSweeps = 50
)

var errUnsettled = tooLarge("its sweeps do not settle")

// sweep solves the stages in turn. It fails where a fighter can stall across cells, and loses nothing by it.
func (s *Solution) sweep(ctx context.Context, o Options) error {
	f := s.newFiller(o)
	f.workers = 1 // a second would read rows that the first is writing
	f.allocate()
	defer context.AfterFunc(ctx, func() { f.stopped.Store(true) })()
	w := sweeper{filler: f, solver: newCellSolver(f.layout, &f.stopped, f.rowLimit())}
	w.sweeps = int(min(maxSweepWork/int64(o.limitDivisor())/int64(s.cells()*s.workPerCell), maxSweeps))
	for stage := range s.stages {
		if !w.solveStage(stage) {
			return cmp.Or(ctx.Err(), errUnsettled)
		}
		if o.Progress != nil {
			o.Progress(float64(stage+1) / float64(len(s.stages)))
		}
	}
	if !s.canDraw {
		for i := range f.startValues {
			f.startValues[i].decided = 1 // and not just short of it
		}
	}
	s.Result = f.result()
	return nil
}

func (w *sweeper) solveStage(stage int) bool {
	st := &w.stages[stage]
	w.stage = stage
	w.left = w.sweeps
	w.guessed = w.guessedCells(st)
	w.solver.beginStage(st)
	defer w.solver.endStage(st)
	if !st.healsAgain {
		return w.pass()
	}
	for _, cells := range w.guessed {
		clear(cells)
	}
	if !w.settle() {
		return false
	}
	found := slices.Concat(w.guessed...)
	w.left = 2*maxProofSweeps + 1
	if !w.provesBound(found, 1) || !w.provesBound(found, -1) {
		return false
	}
	w.restore(found)
	return w.pass() // which leaves the policy and the table as they were found
}

// guessedCells returns the table's cells of each node that healing leads to within a stage.
func (w *sweeper) guessedCells(st *stage) (cells [][]value) {
	isGuessed := make([]bool, len(w.nodes))
	for _, t := range w.transitions {
		if t.mode != duelOver && w.nodeOf[t.mode] >= 0 && w.distributions[t.damage].raises != [2]bool{} {
			isGuessed[w.nodeOf[t.mode]] = true
		}
	}
	for n := st.storedNodes.first; n < st.storedNodes.end; n++ {
		if isGuessed[w.storedNodes[n]] {
			cells = append(cells, w.table.values[w.table.offsets[n]:][:w.cells()])
		}
	}
	return cells
}

// pass fills the stage once, and reports whether it was allowed to.
func (w *sweeper) pass() bool {
	w.left--
	for row := range w.size[0] {
		if w.left < 0 || !w.fillRow(w.solver, task{w.stage, row}) {
			return false
		}
	}
	return !w.stopped.Load()
}

// settle sweeps until nothing changes, and gives up as soon as the pace shows that it would not get there in time.
func (w *sweeper) settle() bool {
	const batch, paceSweeps = 5, 50
	earlier := math.Inf(1)
	for done := batch; ; done += batch {
		before := slices.Concat(w.guessed...)
		for range batch {
			if !w.pass() {
				return false
			}
		}
		advantage, others := w.changeFrom(before)
		if max(advantage, others) <= settled {
			return true
		}
		if done%paceSweeps == 0 && advantage > settled {
			if advantage*math.Pow(advantage/earlier, float64(w.left)/paceSweeps) > settled {
				return false
			}
			earlier = advantage
		}
	}
}

// changeFrom returns the most by which the guessed values differ from earlier ones: in advantage, and in all else.
func (w *sweeper) changeFrom(before []value) (advantage, others float64) {
	for i, v := range w.all() {
		d := v.plus(-1, &before[i])
		advantage = max(advantage, math.Abs(d.advantage))
		others = max(others, math.Abs(d.decided), math.Abs(d.firstTurns)/(1+v.firstTurns))
	}
	return advantage, others
}

// provesBound reports whether the true advantages are at most a margin above those found, or with sign -1 below them.
// They are if sweeps that start from that bound come back inside it in every state: the other fighter can then
// hold the duel there, and make it end (Everett's condition for recursive games).
func (w *sweeper) provesBound(found []value, sign float64) bool {
	bound := slices.Clone(found)
	for i := range bound {
		bound[i].advantage = sign * min(float64(sign*bound[i].advantage)+margin, 1)
	}
	w.restore(bound)
	for tries := 0; tries < maxProofSweeps && w.pass(); tries++ {
		if w.isInside(bound, sign) {
			return true
		}
	}
	return false
}

func (w *sweeper) isInside(bound []value, sign float64) bool {
	for i, v := range w.all() {
		if b := bound[i].advantage; b != sign && sign*(b-v.advantage) <= 10*tie {
			return false
		}
	}
	return true
}

// all yields the guessed values, numbered as if they stood side by side.
func (w *sweeper) all() iter.Seq2[int, *value] {
	return func(yield func(int, *value) bool) {
		for node, cells := range w.guessed {
			for cell := range cells {
				if !yield(node*len(cells)+cell, &cells[cell]) {
					return
				}
			}
		}
	}
}

func (w *sweeper) restore(guess []value) {
	for i, v := range w.all() {
		*v = guess[i]
	}
}
