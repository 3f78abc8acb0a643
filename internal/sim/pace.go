package sim

import (
	"context"
	"sync/atomic"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
)

// A Pace is what one fight asks of the people at the table.
type Pace struct {
	Rounds int // that were begun
	Rolls  int // after initiative; dice that are added up, such as 2d6, are one roll
	Idle   int // rounds in which nobody was hurt
}

// Watch plays trials with a log, which is slow. It returns the pace of each, and the ids of the rules that they cited.
// It plays no more once they have taken so many steps.
func Watch(ctx context.Context, e *arena.Encounter, o Options, steps int64) (paces []Pace, cited map[string]bool) {
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	p := newPlayer(e, &o, &stop)
	w := &paceWatcher{Fight: p.Fight, cited: map[string]bool{}, hp: make([]int, len(p.Fighters))}
	p.Attack.Log, p.watch = new(combat.Log), w.look
	p.memo = nil // it would skip the log
	for trial := 0; trial < o.Trials && p.steps < steps; trial++ {
		w.pace = Pace{}
		w.round = 0
		w.lastHurt = 0
		if !p.play(trial) {
			break
		}
		w.countStep()
		paces = append(paces, w.pace)
	}
	return paces, w.cited
}

// A paceWatcher reads the log of each step, and empties it.
type paceWatcher struct {
	*arena.Fight
	cited map[string]bool
	pace  Pace

	hp              []int // before the step
	round, lastHurt int   // that of the step, or 0 before the first; the last in which anybody was hurt
}

// look is called before each step.
func (w *paceWatcher) look() {
	w.countStep()
	if round := max(w.Round, 1); round > w.round {
		w.round = round
		w.pace.Rounds++
		w.pace.Idle++
	}
}

// countStep takes in what has happened since the last look.
func (w *paceWatcher) countStep() {
	log := w.Attack.Log
	for _, entry := range log.Entries {
		w.cited[entry.Rule] = true
		if entry.Sum != nil {
			for _, term := range entry.Sum.Terms {
				w.cited[term.Rule] = true
			}
		}
		if entry.Roll != "" && w.round > 0 {
			w.pace.Rolls++
		}
	}
	log.Entries = log.Entries[:0]
	for who, before := range w.hp {
		w.hp[who] = w.Fighters[who].HP
		if w.hp[who] < before && w.lastHurt < w.round {
			w.lastHurt = w.round
			w.pace.Idle--
		}
	}
}
