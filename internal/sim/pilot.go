package sim

import (
	"context"
	"sync/atomic"

	"example.com/riposte/internal/arena"
)

// Work is counted, and never timed, so that a seed repeats a run. A unit is about a nanosecond of one core.
const (
	duelStep     = 250
	groupStep    = 550
	perFighter   = 5 // for each step of a group's fight
	searchedCell = 50
)

// A WorkCounter is a policy that says how much work its plans have taken so far.
type WorkCounter interface{ Work() int64 }

// maxPilot is the most trials that are played to see how long they take.
const maxPilot = 100

// Affordable returns how many trials fit into some work, up to o.Trials, judging by the first few.
func Affordable(ctx context.Context, e *arena.Encounter, o Options, budget int64) int {
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	p := newPlayer(e, &o, &stop)
	played := 0
	for played < min(maxPilot, o.Trials) && p.work() < budget/50 && p.play(played) {
		played++
	}
	fit := budget * int64(played) / max(p.work(), 1)
	if fit >= int64(o.Trials) {
		return o.Trials
	}
	return max(roundDown(int(fit)), 1)
}

func (p *player) work() int64 {
	if p.Duel {
		return p.steps * duelStep
	}
	work := p.steps*(groupStep+perFighter*int64(len(p.Fighters))) + p.Searched()*searchedCell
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
