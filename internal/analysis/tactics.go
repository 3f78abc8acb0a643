package analysis

import (
	"context"
	"errors"
	"strings"

	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/odds"
)

// openTactics are what a simulation's fighters do where the sheet leaves the choice open (G5).
type openTactics struct {
	solution *duel.Solution // nil: the best for each single attack, or in a group their wits
	harmless bool           // nobody can ever win, so playing on would only take time
	note     string
}

// tactics chooses the open tactics. unsolved, if not nil, is why the duel has no solution to take them from.
func (ev *evaluation) tactics(ctx context.Context, unsolved error) (openTactics, error) {
	if !ev.Duel {
		ev.plan(ctx)
		return openTactics{note: ev.planNote()}, nil
	}
	if unsolved == nil {
		s, err := duel.Solve(ctx, ev.Encounter, ev.tacticsOptions())
		switch {
		case errors.Is(err, duel.ErrTooLarge):
		case err != nil:
			return openTactics{}, err
		case s.Harmless():
			const note = "Neither can ever hurt the other, so each trial was stopped after one round."
			return openTactics{s, true, note}, nil
		default:
			return tacticsOf(s, "Open tactics: those of the solved duel."), nil
		}
		unsolved = err
	}
	greedy := openTactics{
		note: "Open tactics: the usual stance, and each choice the best for that one attack." + tacticsError,
	}
	if odds.TooLarge(unsolved) {
		return greedy, nil // a simpler duel has the same dice
	}
	o := ev.tacticsOptions()
	if ev.isRow && duel.HasCountlessStates(ev.Encounter) {
		o.LimitDivisor = roughRowDivisor
	}
	s, err := duel.Approximate(ctx, ev.Encounter, o, true)
	switch {
	case errors.Is(err, duel.ErrTooLarge):
		return greedy, nil
	case err != nil:
		return openTactics{}, err
	}
	differences := strings.TrimSuffix(s.DescribeApproximation(), ",")
	return tacticsOf(s, "Open tactics: those of the same duel"+differences+"."+tacticsError), nil
}

// A few trials leave an interval so wide that the tactics of a smaller duel will do.
const (
	fewTrials        = 1000
	fewTrialsDivisor = 4 // of the solver's limits
)

// roughRowDivisor divides the solver's limits for a row of a table that must do without hit locations.
// Beside those, the wear that it then leaves out too hardly changes the tactics.
const roughRowDivisor = 20

// tacticsOptions returns how to solve a duel for its tactics alone.
func (ev *evaluation) tacticsOptions() duel.Options {
	o := ev.duelOptions()
	o.TacticsOnly = true
	if ev.Trials <= fewTrials && !ev.fitsCards {
		o.LimitDivisor = fewTrialsDivisor
	}
	return o
}

const tacticsError = " The interval leaves out how far they are from the best."

func tacticsOf(s *duel.Solution, note string) openTactics {
	if !s.HasChoices() {
		return openTactics{note: "The sheet and the rules leave no tactic open."}
	}
	return openTactics{solution: s, note: note}
}
