package sim

import (
	"context"
	"sync/atomic"

	"example.com/riposte/internal/arena"
)

// Work is counted, and never timed, so that a seed repeats a run. A unit is about a nanosecond of one core.
// The figures were measured on the examples: a step of a duel takes 250 to 850, and a plain one in a group 450 to 750.
const (
	duelStep     = 500
	replayedStep = 50
	groupStep    = 500
	perFighter   = 1 // for each step of a group's fight
	searchedCell = 65
)

// A WorkCounter is a policy that says how much work its plans and choices have taken so far.
type WorkCounter interface{ Work() int64 }

// pilotTrials is how many trials are enough to see how long they take.
const pilotTrials = 100

// Affordable returns how many trials fit into some work, up to o.Trials, judging by the first few.
// A policy is slow until it has worked out the usual moments, so the pilot goes on while its trials get quicker.
func Affordable(ctx context.Context, e *arena.Encounter, o Options, budget int64) int {
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	p := newPlayer(e, &o, &stop)
	var fit int64
	for played := 0; played < o.Trials && p.work() < budget/8 && !stop.Load(); {
		before, batch := p.work(), max(played, 1)
		for range batch {
			p.play(played)
			played++
		}
		earlierFit := fit
		fit = budget * int64(batch) / max(p.work()-before, 1)
		isEnough := played >= pilotTrials || p.work() >= budget/50
		if isEnough && (fit >= int64(o.Trials) || fit <= earlierFit*5/4) {
			break
		}
	}
	if fit >= int64(o.Trials) {
		return o.Trials
	}
	return max(roundDown(int(fit)), 1)
}

// StepWork returns the work of so many steps of a fight, with all the paths that it has searched.
func StepWork(f *arena.Fight, steps int64) int64 {
	step := groupStep + perFighter*len(f.Fighters)
	if f.Duel {
		step = duelStep
	}
	return steps*int64(step*f.AttackCost()) + f.Searched()*searchedCell
}

func (p *player) work() int64 {
	work := StepWork(p.Fight, p.steps)
	if p.memo != nil {
		work += p.memo.hits * replayedStep
	}
	if counter, ok := p.Fight.Policy.(WorkCounter); ok {
		work += counter.Work()
	}
	return work
}

// roundDown keeps a number's first digit.
func roundDown(n int) int {
	unit := 1
	for n/unit >= 10 {
		unit *= 10
	}
	return n / unit * unit
}
