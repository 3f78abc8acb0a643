package duel

import "slices"

// This file shares the work and the memory of a filling among its workers.

// A task is one row of one stage. It stays behind the row below, and follows the same row of the stage before.
type task struct{ stage, row int }

// stagesEach is how many times the largest stage must fit into a worker's share, for the shares to be about even.
const stagesEach = 4

// keepsAllRows reports whether the past has room for them. Then one stage is finished before the next,
// which keeps that stage's past in the cache.
func (f *filling) keepsAllRows() bool { return f.depth == f.life[0] }

// sharesStages reports whether the workers take whole stages in turn, and not rows.
func (f *filling) sharesStages() bool {
	isLarge := func(st stage) bool { return int(st.nodes.end-st.nodes.first)*stagesEach*f.workers > len(f.nodes) }
	return f.keepsAllRows() && !slices.ContainsFunc(f.stages, isLarge)
}

// tasksOf returns a worker's tasks, in order.
func (f *filling) tasksOf(worker int) (tasks []task) {
	byStage := f.sharesStages()
	for stage := range f.stages {
		for row := range f.life[0] {
			turn := row
			if byStage {
				turn = stage
			}
			if turn%f.workers == worker {
				tasks = append(tasks, task{stage, row})
			}
		}
	}
	if !f.keepsAllRows() {
		slices.SortStableFunc(tasks, func(a, b task) int { return a.row - b.row })
	}
	return tasks
}

// seatSlots gives each slot its place in a cell of the past, and returns how many places there are.
// Where the workers share the stages, a place is used again once no stage that is at work can read it.
func (f *filling) seatSlots() (width int) {
	lastReader := make([]int, len(f.slots)+1)
	for i, st := range f.stages {
		for slot := st.slots.first; slot < st.slots.end; slot++ {
			lastReader[slot] = i
		}
		for _, fall := range f.falls[st.falls.first:st.falls.end] {
			lastReader[fall.slot] = i
		}
	}
	f.seats = make([]int32, len(f.slots)+1)
	var free []int32
	reuses := f.sharesStages()
	readUntil := make([][]int32, len(f.stages))
	for i, st := range f.stages {
		// This stage's worker has finished that one, and so all before it are finished.
		if finished := i - f.workers; finished >= 0 && reuses {
			free = append(free, readUntil[finished]...)
		}
		for slot := st.slots.first; slot < st.slots.end; slot++ {
			if len(free) == 0 {
				free, width = append(free, int32(width)), width+1
			}
			f.seats[slot], free = free[0], free[1:]
			readUntil[lastReader[slot]] = append(readUntil[lastReader[slot]], f.seats[slot])
		}
	}
	for i := range f.falls {
		f.falls[i].seat = f.seats[f.falls[i].slot]
	}
	return max(width, 1)
}
