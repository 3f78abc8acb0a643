package duel

import "slices"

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
