package duel

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A filler solves all cells of a layout. A row is the first fighter's life, and a column the second's.
//
// The workers move as a wavefront. A task is one row of one stage.
// It follows the same row of the stage before, and stays just behind the row below.
type filler struct {
	*layout
	workers  int
	onSolved func(s *cellSolver, life [2]int) // or nil
	progress func(done float64)               // or nil

	// How often the policy changes is not known before, so eliminating again is counted as it is done.
	// Each row has its share of the limit, so that a duel far past it is soon given up. 0 is maxElimination.
	eliminationLimit int64

	table   table
	byStage bool // a worker takes all tasks of a stage, and not all of a row
	rows    []rowProgress
	// Each row starts from the policy of the first cell below, so that no answer depends on the workers.
	// A row reads a stage's part before it writes its own, so one copy serves all.
	rowPolicy   policy
	startValues []value
	stopped     atomic.Bool // by the context, or else by a limit
}

type task struct{ stage, row int }

type rowProgress struct {
	done            atomic.Int64 // cells, stage after stage
	eliminationWork int64
	_               [112]byte // keeps the workers out of each other's cache lines
}

// The least work for which more cores pay.
const (
	minParallelRowWork  = 4000
	minParallelCellWork = 100
)

// fill solves all cells, and returns how the duel ends from its starts.
func (f *filler) fill(ctx context.Context) (Result, error) {
	f.workers = min(max(f.workers, 1), f.size[0], 1+f.size[1]/8)
	if f.workPerCell*f.size[1] < minParallelRowWork || f.workPerCell <= minParallelCellWork {
		f.workers = 1
	}
	f.allocate()
	group, ctx := errgroup.WithContext(ctx)
	defer context.AfterFunc(ctx, func() { f.stopped.Store(true) })()
	for worker := range f.workers {
		goCatching(group, func() error {
			f.work(worker)
			if f.stopped.Load() {
				return cmp.Or(ctx.Err(), errCycles)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Result{}, err
	}
	return f.result(), nil
}

var errCycles = tooLarge("its cycles take more than the limit of %d million steps", maxElimination/million)

func (f *filler) allocate() {
	f.allocateTable()
	f.rows = make([]rowProgress, f.size[0])
	f.rowPolicy = newPolicy(len(f.nodes))
	f.startValues = make([]value, len(f.starts))
}

// hasManyStages reports whether whole stages make about even shares for the workers.
func (f *filler) hasManyStages() bool {
	const stagesPerWorker = 4
	isLarge := func(st stage) bool { return int(st.nodes.end-st.nodes.first)*stagesPerWorker*f.workers > len(f.nodes) }
	return !slices.ContainsFunc(f.stages, isLarge)
}

// tasksOf deals out the rows in turn, or the stages, and returns one worker's tasks in order.
func (f *filler) tasksOf(worker int) (tasks []task) {
	if f.byStage {
		for stage := worker; stage < len(f.stages); stage += f.workers {
			for row := range f.size[0] {
				tasks = append(tasks, task{stage, row})
			}
		}
		return tasks
	}
	for row := worker; row < f.size[0]; row += f.workers {
		for stage := range f.stages {
			tasks = append(tasks, task{stage, row})
		}
	}
	return tasks
}

// work does one worker's tasks, unless the filler is stopped.
func (f *filler) work(worker int) {
	s := newCellSolver(f.layout, &f.stopped, f.rowLimit())
	begun := make([]bool, len(f.stages))
	tasks := f.tasksOf(worker)
	for i, t := range tasks {
		st := &f.stages[t.stage]
		if !begun[t.stage] {
			s.beginStage(st)
			begun[t.stage] = true
		}
		if !f.fillRow(s, t) {
			return
		}
		if t.row == f.size[0]-1 {
			s.endStage(st)
		}
		if worker == 0 && f.progress != nil {
			f.progress(float64(i+1) / float64(len(tasks)))
		}
	}
}

// fillRow does one task, and reports whether it got to the end.
func (f *filler) fillRow(s *cellSolver, t task) bool {
	st := &f.stages[t.stage]
	s.beginRow(st, t.row)
	rowStart := f.table.rowStart(t.row)
	earlier := t.stage * f.size[1] // the row's cells in the stages before
	// Another worker may have those, and healing reads them in the rows above too.
	f.waitFor(min(t.row+f.table.maxRowGain, f.size[0]-1), earlier)
	doneBelow := 0
	// Telling the other workers of every cell would cost more than a small cell does.
	publishEvery := 1 + minParallelRowWork*len(f.stages)/f.workPerCell
	publishAt := 0
	for column := range f.size[1] {
		if t.row > 0 && column >= doneBelow {
			doneBelow = f.waitFor(t.row-1, earlier+column+1) - earlier
		}
		if f.stopped.Load() {
			return false
		}
		if t.row > 0 && column == 0 {
			s.loadPolicy(st, &f.rowPolicy)
		}
		life := [2]int{t.row, column}
		targets, readAt := f.targetsOf(life, s.targets)
		s.eliminationWork = 0 // what came before depends on the workers
		f.fillCell(s, st, life, targets, readAt, rowStart+column*f.table.cellSize)
		if s.eliminationWork > 0 {
			f.countElimination(t.row, s.eliminationWork)
		}
		if f.onSolved != nil {
			f.onSolved(s, life)
		}
		if life == f.start {
			f.keepStartValues(s, st)
		}
		if column == 0 {
			s.savePolicy(st, &f.rowPolicy)
		}
		if column >= publishAt || column == f.size[1]-1 {
			f.rows[t.row].done.Store(int64(earlier + column + 1))
			publishAt = column + publishEvery
		}
	}
	return true
}

func (f *filler) rowLimit() int64 {
	return cmp.Or(f.eliminationLimit, maxElimination) / int64(f.size[0])
}

// countElimination adds to a row's work, and stops the filler if that is too much.
func (f *filler) countElimination(row int, work int64) {
	f.rows[row].eliminationWork += work
	if f.rows[row].eliminationWork > f.rowLimit() {
		f.stopped.Store(true)
	}
}

// waitFor returns how many cells of a row are done, once at least so many are or the filler is stopped.
func (f *filler) waitFor(row, cells int) int {
	for {
		if done := int(f.rows[row].done.Load()); done >= cells || f.stopped.Load() {
			return done
		}
		runtime.Gosched()
	}
}

// fillCell solves a stage in a cell. The targets count from readAt in the table, and the cell is kept at writeAt.
func (f *filler) fillCell(s *cellSolver, st *stage, life [2]int, targets []int32, readAt, writeAt int) {
	stored := f.storedNodes[st.storedNodes.first:st.storedNodes.end]
	offsets := f.table.offsets[st.storedNodes.first:st.storedNodes.end]
	first, foursEnd, end := st.lookups.first, st.foursEnd, st.lookups.end
	advantages := s.advantages[f.lookupsStart():]
	values := s.values[f.lookupsStart():]
	table := f.table.values[readAt:]
	if first < foursEnd {
		lookUpFours(f.lookups[first:foursEnd], f.outcomes, life, targets, table, values[first:], advantages[first:])
	}
	lookUp(f.lookups[foursEnd:end], f.outcomes, life, targets, table, values[foursEnd:], advantages[foursEnd:])
	s.solve(life)
	for i, n := range stored {
		f.table.values[writeAt+int(offsets[i])] = s.values[n]
	}
}

// keepStartValues keeps the values of the starts in a stage that has just been solved in their cell.
func (f *filler) keepStartValues(s *cellSolver, st *stage) {
	for i, start := range f.starts {
		if n := f.nodeOf[start.mode]; n >= st.nodes.first && n < st.nodes.end {
			f.startValues[i] = s.values[n]
		}
	}
}

func (f *filler) result() Result {
	var mean value
	var rounds float64
	for i, s := range f.starts {
		v := f.startValues[i]
		mean = mean.plus(s.chance, &v)
		// A round begins with each turn of whoever struck first.
		turns := [2]float64{v.firstTurns, v.secondTurns}[s.first]
		rounds += float64(s.chance * (float64(float64(s.round)*v.decided) + turns))
	}
	r := Result{Draw: snapChance(1 - mean.decided)}
	r.Win[0] = snapChance((mean.decided + mean.advantage) / 2)
	r.Win[1] = snapChance((mean.decided - mean.advantage) / 2)
	if r.Draw < 1 {
		r.Rounds = rounds / mean.decided
	}
	return r
}

// snapChance clears the rounding that leaves a chance just beside 0 or 1.
func snapChance(p float64) float64 {
	switch {
	case p < 1e-12:
		return 0
	case p > 1-1e-12:
		return 1
	}
	return p
}
