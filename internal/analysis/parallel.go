package analysis

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/riposte/internal/fault"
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

// During returns the options for a part of the work, whose progress runs from one share of the whole to another.
func (o FightOptions) During(from, to float64) FightOptions {
	whole := o.Progress
	o.Progress = func(done float64) { whole(from + (to-from)*done) }
	return o
}
