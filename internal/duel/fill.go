package duel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// A filling goes through the cells of a layout. A row is the cells of one life of the first fighter.
type filling struct {
	*layout
	workers  int
	edgeOnly bool
	steady   bool                                     // see steady.go
	each     func(s *cellSolver, st *stage, cell int) // if not nil, is shown every cell of every stage, solved
	progress func(done float64)                       // or nil

	pastRows
	rows []rowState
	// Each row starts from the policy of the first cell below, so that no answer depends on the workers.
	// A row takes a stage's before it leaves its own, so one handover serves all.
	handover handover
	atStart  []value // of each of the graph's starts
	stopped  atomic.Bool
}

// A rowState says how far a row has come.
type rowState struct {
	done atomic.Int64 // cells, stage after stage
	_    [120]byte    // keeps the workers out of each other's cache lines
}

// minSharedWork is the least work in a row for which more cores pay.
const minSharedWork = 4000

// run fills all cells, to find what the starts are worth.
func (f *filling) run(ctx context.Context) error {
	f.workers = min(max(f.workers, 1), f.life[0], 1+f.life[1]/8)
	if f.work*f.life[1] < minSharedWork || f.work <= mostSteadyWork {
		f.workers = 1
	}
	f.steady = f.isSteady()
	f.allotPast()
	f.rows, f.atStart = make([]rowState, f.life[0]), make([]value, len(f.starts))
	f.handover = handover{make([]span, len(f.nodes)), make([]int32, len(f.nodes))}
	defer context.AfterFunc(ctx, func() { f.stopped.Store(true) })()
	var group sync.WaitGroup
	for worker := range f.workers {
		group.Go(func() { f.fillShare(worker) })
	}
	group.Wait()
	if f.rows[f.life[0]-1].done.Load() < int64(len(f.stages)*f.life[1]) {
		return ctx.Err()
	}
	return nil
}

// fillShare does one worker's tasks, unless the filling is stopped.
func (f *filling) fillShare(worker int) {
	s, tasks := newCellSolver(f.layout, f.edgeOnly), f.tasksOf(worker)
	targets, begun := make([]int32, f.noLoss()+1), make([]bool, len(f.stages))
	for i, t := range tasks {
		st := &f.stages[t.stage]
		if !begun[t.stage] {
			s.beginStage(st)
			begun[t.stage] = true
		}
		if !f.fillStage(s, targets, t.stage, t.row) {
			return
		}
		if t.row == f.life[0]-1 {
			f.noteStarts(s, st)
			s.endStage(st)
		}
		if worker == 0 && f.progress != nil {
			f.progress(float64(i+1) / float64(len(tasks)))
		}
	}
}

// noteStarts keeps the values of the starts in a stage whose top cell has just been solved.
func (f *filling) noteStarts(s *cellSolver, st *stage) {
	for i, start := range f.starts {
		if at := f.nodeOf[start.mode]; at >= st.nodes.first && at < st.nodes.end {
			f.atStart[i] = s.values[at]
			f.atStart[i].edge = s.edges[at]
		}
	}
}

// fillStage fills one row of one stage, and reports whether it got to the end.
func (f *filling) fillStage(s *cellSolver, targets []int32, index, a int) bool {
	st, row := &f.stages[index], f.rowAt(a)
	s.beginRow(st, a)
	earlier := index * f.life[1] // cells of the stages before
	below := 0                   // cells known to be done in the row below
	announce, stride := 0, 1+minSharedWork*len(f.stages)/f.work
	f.await(a, earlier-1) // another worker may have this row of the stage before
	for b := 0; b < f.life[1]; b++ {
		if f.steady && b == f.reach+1 {
			b = f.fillStretches(s, targets, a, b)
		}
		if a > 0 && b >= below {
			below = f.await(a-1, earlier+b) - earlier
		}
		if f.stopped.Load() {
			return false
		}
		if a > 0 && b == 0 {
			s.adopt(st, &f.handover)
		}
		life := [2]int{a, b}
		// Past the deepest loss, the next cell's targets are just one cell further on.
		if b <= f.reach {
			f.aim(targets, life)
		}
		f.fillCell(s, st, life, targets, max(b-f.reach, 0)*f.width, row+b*f.width)
		if f.each != nil {
			f.each(s, st, f.cell(life))
		}
		if b == 0 {
			s.hand(st, &f.handover)
		}
		if b >= announce || b == f.life[1]-1 {
			f.rows[a].done.Store(int64(earlier + b + 1))
			announce = b + stride
		}
	}
	return true
}

// await returns how many cells of a row are done, once one of them is.
func (f *filling) await(a, b int) int {
	for {
		if done := int(f.rows[a].done.Load()); done > b || f.stopped.Load() {
			return done
		}
		runtime.Gosched()
	}
}

// fillCell solves a stage in a cell. Its targets count from one place in the past, and its slots are kept at another.
func (f *filling) fillCell(s *cellSolver, st *stage, life [2]int, targets []int32, from, into int) {
	slots, seats := f.slots[st.slots.first:st.slots.end], f.seats[st.slots.first:st.slots.end]
	first, foursEnd, end := st.falls.first, st.foursEnd, st.falls.end
	edges := s.edges[len(f.nodes):]
	if f.edgeOnly {
		weighEdges(f.falls[first:end], f.blows, life, targets, f.pastEdges[from:], edges[first:])
		s.solve(life)
		for slot, at := range slots {
			f.pastEdges[into+int(seats[slot])] = s.edges[at]
		}
		return
	}
	values := s.values[len(f.nodes):]
	weighFours(f.falls[first:foursEnd], f.blows, life, targets, f.past[from:], values[first:], edges[first:])
	weigh(f.falls[foursEnd:end], f.blows, life, targets, f.past[from:], values[foursEnd:], edges[foursEnd:])
	s.solve(life)
	for slot, at := range slots {
		f.past[into+int(seats[slot])] = s.values[at]
	}
}
