package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

// DuelOptions are those of [Duel].
type DuelOptions struct {
	FightOptions
	Between []string `json:"between,omitempty" doc:"The two fighters, if the sheet has more."`
	Habits  bool     `json:"habits,omitempty" doc:"Also a card for each fighter, and what each simple habit costs. Each is one more duel to solve."`
}

// Duel solves a duel exactly, or simulates it if it is too large.
func Duel(ctx context.Context, c *sheet.Checked, o DuelOptions) (*report.Outcome, error) {
	if len(o.Between) > 0 {
		if len(o.Between) != 2 {
			return nil, fault.New("%s takes two names, as in %s", betweenOption, betweenOption.With("Knight,Raider"))
		}
		a, errA := c.Named(betweenOption, o.Between[0])
		b, errB := c.Named(betweenOption, o.Between[1])
		if err := cmp.Or(errA, errB); err != nil {
			return nil, err
		}
		c = c.Pair(a, b)
	}
	ev, err := newEvaluation(c, c.ForDuel, o.FightOptions)
	if err != nil {
		return nil, err
	}
	ev.fitsCards = true
	if o.Habits {
		ev.habitShare = 0.75
	}
	outcome, solution, err := ev.duel(ctx)
	if err != nil || solution == nil || outcome.Interrupted {
		return outcome, err
	}
	fitters := solution.CardFitters()
	if o.Habits {
		return outcome, ev.addAdvice(ctx, c, outcome, fitters)
	}
	outcome.Tactics = []report.Plan{fitters[0].Plan(), fitters[1].Plan()}
	return outcome, nil
}

// duel returns the outcome, and the solved duel whose tactics were played, if any.
func (ev *evaluation) duel(ctx context.Context) (*report.Outcome, *duel.Solution, error) {
	s, err := duel.Solve(ctx, ev.Encounter, ev.duelOptions())
	if errors.Is(err, duel.ErrTooLarge) {
		outcome, simErr := ev.simulate(ctx, err, 0)
		if simErr == nil {
			note := fmt.Sprintf("The duel is %v. These figures are estimates.", err)
			outcome.Notes = slices.Insert(outcome.Notes, len(ev.notes), note)
		}
		return outcome, ev.tacticsFrom, simErr
	}
	if err != nil {
		return nil, nil, err
	}
	outcome := solved(ev.Encounter, s)
	ev.sumUp(ctx, outcome, openTactics{solution: s})
	outcome.Notes = append([]string{}, ev.notes...)
	return outcome, s, nil
}

// solved returns the figures of a solved duel.
func solved(e *arena.Encounter, s *duel.Solution) *report.Outcome {
	outcome := &report.Outcome{
		Method: report.Exact, Draw: odds.Round(s.Draw), States: s.States(), Standoff: s.Standoff(),
	}
	for who, side := range e.Sides {
		win, score := odds.Round(s.Win[who]), odds.Round(s.Win[who]+s.Draw/2)
		outcome.Sides = append(outcome.Sides, report.Side{Side: side, Win: win, Score: score})
	}
	if s.Draw < 1 {
		outcome.Rounds.Mean = new(odds.Round(s.Rounds))
	}
	return outcome
}

func (ev *evaluation) duelOptions() duel.Options {
	progress := func(done float64) { ev.Progress(done * (1 - ev.habitShare)) }
	return duel.Options{
		First: ev.first, From: ev.from, Workers: ev.Workers, Progress: progress, KeepAdvantages: ev.fitsCards,
	}
}
