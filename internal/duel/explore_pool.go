package duel

import (
	"context"
	"sync"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/fault"
)

// lookAhead is how many modes may be expanded before the first of them is merged.
const lookAhead = 64

// A workerPool expands modes on several goroutines, and returns the expansions in the order of the modes.
type workerPool struct {
	own       *expander      // for the caller, who works too while waiting
	jobs      [lookAhead]job // a ring
	queue     chan *job
	submitted int
	returned  int
	workers   sync.WaitGroup
}

type job struct {
	mode   *arena.Mode
	result expansion
	done   chan error
}

// newWorkerPool starts a goroutine for each expander but the first.
func newWorkerPool(ctx context.Context, expanders []*expander) *workerPool {
	p := &workerPool{own: expanders[0], queue: make(chan *job, lookAhead)}
	for i := range p.jobs {
		p.jobs[i].done = make(chan error, 1)
	}
	for _, x := range expanders[1:] {
		p.workers.Go(func() {
			for j := range p.queue {
				j.done <- j.run(ctx, x)
			}
		})
	}
	return p
}

func (j *job) run(ctx context.Context, x *expander) (err error) {
	defer fault.Catch(&err)
	if err := ctx.Err(); err != nil {
		return err
	}
	return x.expand(ctx, j.mode, &j.result)
}

// next returns the expansion of the next of a growing list of modes. It is valid until the next call.
func (p *workerPool) next(ctx context.Context, modes []*arena.Mode) (*expansion, error) {
	for ; p.submitted < min(len(modes), p.returned+lookAhead); p.submitted++ {
		j := &p.jobs[p.submitted%lookAhead]
		j.mode = modes[p.submitted]
		p.queue <- j
	}
	due := &p.jobs[p.returned%lookAhead]
	p.returned++
	for len(due.done) == 0 {
		select {
		case j := <-p.queue:
			j.done <- j.run(ctx, p.own)
		case err := <-due.done:
			return &due.result, err
		}
	}
	return &due.result, <-due.done
}

// close waits for the workers to end. They are quick about it once their context is done.
func (p *workerPool) close() {
	close(p.queue)
	p.workers.Wait()
}
