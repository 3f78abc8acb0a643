package odds

import (
	"context"

	"example.com/riposte/internal/engine"
)

// runWork is about the nanoseconds that one run of a plain attack takes.
const runWork = 400

// A Roller plays the attack that has been decided in a sandbox, again and again. It serves one goroutine.
// Afterwards the sandbox is as it was.
type Roller struct {
	Explorer
	sampler sampler
	Work    int64 // about the nanoseconds that all of its runs have taken
}

// EveryWay calls play for each way in which the sandbox's dice can fall, unless there are more than a limit.
func (r *Roller) EveryWay(ctx context.Context, b *engine.Sandbox, limit int, play func()) error {
	b.Oracle, r.Limit = &r.Explorer, limit
	rewind := r.rewinder(b)
	return r.Each(ctx, func() {
		play()
		rewind()
	})
}

// SomeWays calls play for a fair sample of the ways, with no more than so many. Play can ask for the chance of its way once it is over.
func (r *Roller) SomeWays(b *engine.Sandbox, most int, play func(chance func() float64)) error {
	r.err, r.sampler.totalsOf = nil, r.totalsOf
	b.Oracle = &r.sampler
	rewind, weight := r.rewinder(b), r.sampler.weight
	r.sampler.each(most, func() {
		play(weight)
		rewind()
	})
	return r.err
}

// Sample calls play so many times, with random dice. Each sample gets the same luck.
func (r *Roller) Sample(ctx context.Context, b *engine.Sandbox, times int, play func()) {
	b.Oracle = nil
	rewind := r.rewinder(b)
	for trial := 0; trial < times && ctx.Err() == nil; trial++ {
		b.Start(0, trial)
		play()
		rewind()
	}
}

// rewinder returns the function that counts a run and undoes it.
func (r *Roller) rewinder(b *engine.Sandbox) func() {
	var decided engine.Checkpoint
	b.Save(&decided)
	b.Rewind(&decided) // as before every later run
	progress, work := b.Progress, runWork*int64(b.Cast().AttackCost())
	return func() {
		r.Work += work
		b.Rewind(&decided)
		b.Progress = progress
	}
}
