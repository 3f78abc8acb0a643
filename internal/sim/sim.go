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
	"example.com/riposte/report"
)

// Options say what to play.
type Options struct {
	Trials, Workers, MaxRounds int
	Seed                       uint64
	First                      int          // who strikes first, or arena.Nobody
	From                       *arena.State // a fight under way, in place of its start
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
	all := newTally(e)
	var merging sync.Mutex
	playTrials(&o, len(e.Profiles), &stop, func() (play func(int) bool, done func()) {
		p, t := newPlayer(e, &o, &stop), newTally(e)
		play = func(trial int) bool {
			finished := p.play(trial)
			if finished {
				t.add(p.ended, p.start)
			}
			return finished
		}
		return play, func() {
			merging.Lock()
			defer merging.Unlock()
			all.merge(t)
		}
	})
	outcome := all.report(e)
	outcome.Seed, outcome.Interrupted = &o.Seed, outcome.Trials < o.Trials
	return outcome
}

type player struct {
	*arena.Fight
	*Options
	later []*arena.Fight // one for each stage
	ended *arena.Fight   // the one in which the last trial ended
	start []arena.Fighter
	stop  *atomic.Bool
	memo  *memo // or nil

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
	if o.Later == nil {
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
		if p.memo != nil {
			p.memo.advance(last)
		} else {
			f.Step()
		}
	}
	p.ended = f
	return true
}
