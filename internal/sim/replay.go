package sim

import (
	"context"
	"sync/atomic"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/report"
)

// Limits on a replay: the entries of its log, and the fighters in all of its turns.
const (
	maxLog    = 200_000
	maxTokens = 20_000
)

// Replay returns the log of one trial, counted from 0, and its first turns one by one.
// The first of those is the start, before anybody has acted.
func Replay(ctx context.Context, e *arena.Encounter, o Options, trial int) ([]report.Entry, []report.Turn) {
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	p, log := newPlayer(e, &o, &stop), new(combat.Log)
	w := &watcher{Fight: p.Fight, log: log}
	p.Attack.Log = log
	p.watch = w.look
	p.memo = nil // it would skip the log
	finished := p.play(trial)
	switch {
	case !finished:
		log.Head("The log ends here, before the fight does")
	case p.Winner() != arena.Nobody:
		log.Head("Winner: " + e.Sides[p.Winner()])
	default:
		log.Head("A draw")
	}
	w.endTurn(len(log.Entries))
	return log.Entries, w.turns
}

// A watcher cuts a trial into turns.
type watcher struct {
	*arena.Fight
	log   *combat.Log
	turns []report.Turn

	round, place int
	actor        string // empty until the first turn
	told         int    // entries of the log that earlier turns have
}

// look is called before each step.
func (w *watcher) look() {
	if w.Undeclared > 0 || w.turns != nil && w.Round == w.round && w.Place == w.place {
		return
	}
	heading := len(w.log.Entries) - 1 // of the turn that has just begun
	w.endTurn(max(heading, 0))
	w.round = w.Round
	w.place = w.Place
	w.actor = w.Profiles[w.Actor].Name
}

func (w *watcher) endTurn(entries int) {
	if len(w.turns)*len(w.Fighters) > maxTokens {
		return
	}
	untold := append([]report.Entry{}, w.log.Entries[w.told:entries]...)
	turn := report.Turn{Round: w.round, Fighter: w.actor, Log: untold}
	for who := range w.Fighters {
		f, p := &w.Fighters[who], &w.Profiles[who]
		token := report.Token{Name: p.Name, Side: w.Sides[w.SideOf[who]], Conditions: w.Conditions(who)}
		token.HP, token.FullHP = f.HP, p.FullHP
		token.Out = f.Fate == engine.Out
		token.Fled = f.Fate == engine.Fled
		token.Coming = f.Fate == engine.Coming
		token.Dead = w.IsDead(&f.Fighter)
		if w.Map != nil {
			cell := w.Position(who)
			token.Position = []int{cell.Col, cell.Row}
			if w.Space(who) > 1 && f.IsUp() {
				token.Cells = grid.Pairs(w.Cells(who))
			}
		}
		turn.Fighters = append(turn.Fighters, token)
	}
	w.turns = append(w.turns, turn)
	w.told = entries
}
