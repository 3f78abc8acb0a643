// Package sim plays a fight many times, on all cores.
//
// Each trial has a generator of its own and all that is counted is whole numbers,
// so the answer does not depend on how the trials are shared among the workers.
package sim

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/team"
	"example.com/riposte/report"
)

// Options say what to play.
type Options struct {
	Trials, Workers, MaxRounds int
	Seed                       uint64
	First                      int          // who strikes first, or arena.Nobody
	From                       *arena.State // a fight under way, in place of its start
	// Margin, if above 0, ends the trials early: once Fewest are played, and each side's interval is within it either way.
	Margin float64
	Fewest int
	// BySeries rolls the dice of a [Series], for an answer that is compared with those of like fights.
	BySeries bool
	// Policy makes the policy of each worker's fight.
	Policy func(f *arena.Fight) arena.Policy
	Later  []Stage // in their order
	// Progress, if not nil, is told the share of the trials that are done, by one goroutine.
	Progress func(done float64)
}

// A Stage is a later part of the fight, with the policy for it.
type Stage struct {
	*arena.Stage
	Policy func(f *arena.Fight) arena.Policy
}

// Run plays the trials. If ctx ends first, it reports those that were finished.
func Run(ctx context.Context, e *arena.Encounter, o Options) *report.Outcome {
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	all, wanted := newTally(e), o.Trials
	if o.Margin > 0 {
		wanted = min(wanted, o.Fewest)
	}
	for all.Trials < wanted && ctx.Err() == nil {
		all.playUpTo(ctx, wanted, e, o, &stop)
		if o.Margin > 0 && all.Trials == wanted {
			wanted = min(all.trialsFor(o.Margin), o.Trials)
		}
	}
	outcome := all.report(e)
	outcome.Seed, outcome.Interrupted = &o.Seed, outcome.Trials < wanted
	return outcome
}

// playUpTo adds the trials that follow those in the tally.
func (t *tally) playUpTo(ctx context.Context, trials int, e *arena.Encounter, o Options, stop *atomic.Bool) {
	first := t.Trials
	play := func(from, to int) *tally { return playFrom(first+from, e, o.part(to-from, t.Trials), stop) }
	team.Split(ctx, trials-first, play, func(_ int, part *tally) { t.merge(part) })
}

// part returns the options for some of the trials, when so many others have been played.
func (o Options) part(trials, played int) Options {
	part := o
	part.Trials = trials
	if o.Progress != nil {
		part.Progress = func(done float64) { o.Progress((float64(played) + done*float64(trials)) / float64(o.Trials)) }
	}
	return part
}

// playFrom plays trials on the workers, from the one with some number.
func playFrom(first int, e *arena.Encounter, o Options, stop *atomic.Bool) *tally {
	all := newTally(e)
	var merging sync.Mutex
	playTrials(&o, len(e.Profiles), stop, func() (play func(int) bool, done func()) {
		p, own := newPlayer(e, &o, stop), newTally(e)
		play = func(trial int) bool {
			finished := p.play(first + trial)
			if finished {
				own.add(p.ended, p.start)
			}
			return finished
		}
		return play, func() {
			merging.Lock()
			defer merging.Unlock()
			all.merge(own)
		}
	})
	return all
}

type player struct {
	*arena.Fight
	*Options
	later  []*arena.Fight // one for each stage
	ended  *arena.Fight   // the one in which the last trial ended
	start  []arena.Fighter
	stop   *atomic.Bool
	memo   *memo   // or nil
	series *Series // or nil

	prepare func(*arena.Fight) // if not nil, it changes each fight after it is reset
	watch   func()             // if not nil, it is called before each step

	steps int64 // in all trials so far
}

func newPlayer(e *arena.Encounter, o *Options, stop *atomic.Bool) *player {
	f := arena.NewFight(e)
	f.Policy = o.Policy(f)
	if o.From != nil {
		f.Restore(o.From)
	}
	p := &player{Fight: f, Options: o, start: slices.Clone(f.Fighters), stop: stop}
	if o.BySeries {
		p.series = NewSeries(e)
	} else if o.Later == nil {
		p.memo = newMemo(f)
	}
	for _, stage := range o.Later {
		later := arena.NewFight(stage.Encounter)
		later.Policy = stage.Policy(later)
		p.later = append(p.later, later)
	}
	return p
}

// play plays one trial, and reports whether it got to the end.
func (p *player) play(trial int) bool {
	f := p.Fight
	f.Attack.Start(p.Seed, trial)
	if p.series != nil {
		p.series.Start(p.Seed<<32, trial)
	}
	f.Resolved = 0
	if p.From != nil {
		f.Restore(p.From)
	} else {
		f.Reset()
		if p.prepare != nil {
			p.prepare(f)
		}
		f.RollOrder(p.First)
		f.Start()
	}
	if p.memo != nil && !p.memo.pays() {
		p.memo = nil
	}
	last := max(f.Round, 1) + p.MaxRounds - 1
	for next := 0; !f.Over() && f.Round <= last; {
		if next < len(p.Later) && f.HasCome(p.Later[next].Round, p.Later[next].Place) {
			p.later[next].TakeOver(f, p.Later[next].Stage)
			f = p.later[next]
			next++
			f.Attack.Start(stream(p.Seed, next), trial)
			continue
		}
		if p.stop.Load() || f.Attack.Log != nil && len(f.Attack.Log.Entries) > maxLog {
			return false
		}
		if p.watch != nil {
			p.watch()
		}
		p.steps++
		switch {
		case p.memo != nil:
			p.memo.advance(last)
		case p.series != nil:
			p.series.Step(f)
		default:
			f.Step()
		}
	}
	p.ended = f
	return true
}
