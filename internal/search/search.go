// Package search answers the questions that vary a sheet. [Compare] evaluates every combination of some changes,
// [Best] finds the best few of very many, and [Balance] finds where a fight becomes too hard.
//
// Each way of varying the sheet is an axis, and each combination of their values is a point. Package analysis
// evaluates the sheet at a point. All points are played on the same seed, so that luck favors none of them.
package search

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fault"
)

// The options that messages name.
const (
	varyOption    fault.Option = "vary"
	againstOption fault.Option = "against"
	forOption     fault.Option = "for"
	budgetOption  fault.Option = "budget"
	winOption     fault.Option = "win"
	aimOption     fault.Option = "aim"
)

// inParallel does n jobs on the workers, and returns the error of the first job that has one.
// A job gets the options for its own share of the work.
func inParallel(ctx context.Context, o analysis.FightOptions, n int, job func(int, analysis.FightOptions) error) error {
	own := o
	own.Progress, own.Workers = nil, max(o.Workers/max(n, 1), 1)
	run := func(i int) (err error) {
		defer fault.Catch(&err)
		return job(i, own)
	}
	errs := make([]error, n)
	var counting sync.Mutex
	done := 0
	var group errgroup.Group
	group.SetLimit(o.Workers)
	failed, fail := context.WithCancel(ctx)
	defer fail()
	for i := 0; i < n && failed.Err() == nil; i++ {
		group.Go(func() error {
			if errs[i] = run(i); errs[i] != nil {
				fail()
			}
			counting.Lock()
			defer counting.Unlock()
			done++
			o.Progress(float64(done) / float64(n))
			return nil
		})
	}
	_ = group.Wait() // errs holds the errors, in the order of the jobs
	return cmp.Or(ctx.Err(), cmp.Or(errs...))
}

// during returns the options for a part of the work, whose progress runs from one share of the whole to another.
func during(o analysis.FightOptions, from, to float64) analysis.FightOptions {
	whole := o.Progress
	o.Progress = func(done float64) { whole(from + (to-from)*done) }
	return o
}
