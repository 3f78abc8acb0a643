package sim

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"example.com/riposte/internal/team"
)

// batch is how many trials a worker takes at once, at most.
const batch = 256

// A worker plays trials on one goroutine. play reports whether the trial got to its end, and done follows the last.
type worker func() (play func(trial int) bool, done func())

// playTrials plays the trials on the workers, until stop is set.
// The more fighters a trial has, the fewer are taken at once.
// A worker's panic is raised again in the caller, who can catch it.
func playTrials(o *Options, fighters int, stop *atomic.Bool, start worker) {
	var taken atomic.Int64
	var panicked atomic.Pointer[string]
	size := max(min(batch/fighters, o.Trials/(8*o.Workers)), 1)
	var workers sync.WaitGroup
	for w := range o.Workers {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panicked.Store(new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
					stop.Store(true)
				}
			}()
			play, done := start()
			for !stop.Load() {
				end := int(taken.Add(int64(size)))
				trial := end - size
				for trial < min(end, o.Trials) && play(trial) {
					trial++
				}
				if end >= o.Trials {
					break
				}
				if w == 0 && o.Progress != nil {
					o.Progress(float64(end) / float64(o.Trials))
				}
			}
			done()
		})
	}
	workers.Wait()
	if cause := panicked.Load(); cause != nil {
		panic(*cause)
	}
}

// Each does some jobs on so many workers, and returns their results. If ctx ends, some are left as zero.
// do is told the numbers of the worker and of the job. A team shares the jobs, so do must return all that comes of one.
func Each[T any](ctx context.Context, jobs, workers int, do func(worker, job int) T) []T {
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	doPart := func(from, to int) []T {
		part := make([]T, to-from)
		var started atomic.Int64
		playTrials(&Options{Trials: len(part), Workers: min(workers, len(part))}, batch, &stop, func() (func(int) bool, func()) {
			worker := int(started.Add(1)) - 1
			return func(i int) bool { part[i] = do(worker, from+i); return true }, func() {}
		})
		return part
	}
	results := make([]T, jobs)
	team.Split(ctx, jobs, doPart, func(from int, part []T) { copy(results[from:], part) })
	return results
}
