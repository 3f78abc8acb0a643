package analysis

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/team"
)

// InParallel does n jobs on the workers, and returns the error of the first job that has one.
// A job gets the options for its own share of the work.
func (o FightOptions) InParallel(ctx context.Context, n int, job func(int, FightOptions) error) error {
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

// Gather is [FightOptions.InParallel] for long jobs, which a team can share. So a job changes nothing,
// and returns all that comes of it. keep gets the result of each that is finished, one at a time and in any order.
func Gather[T any](
	ctx context.Context, o FightOptions, n int, job func(int, FightOptions) (T, error), keep func(int, T),
) error {
	var keeping sync.Mutex
	done := 0
	finish := func(i int, result T) {
		keeping.Lock()
		defer keeping.Unlock()
		keep(i, result)
		done++
		o.Progress(float64(done) / float64(n))
	}
	quiet := o
	quiet.Progress = func(float64) {}
	left := team.Share(ctx, n, func(i int) (result T, err error) {
		defer fault.Catch(&err)
		return job(i, quiet)
	}, finish)
	return quiet.InParallel(ctx, len(left), func(i int, own FightOptions) error {
		result, err := job(left[i], own)
		if err == nil {
			finish(left[i], result)
		}
		return err
	})
}

// During returns the options for a part of the work, whose progress runs from one share of the whole to another.
func (o FightOptions) During(from, to float64) FightOptions {
	whole := o.Progress
	o.Progress = func(done float64) { whole(from + (to-from)*done) }
	return o
}
