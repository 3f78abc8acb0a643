package duel

import (
	"context"
	"errors"

	"example.com/riposte/internal/spelling"
)

// maxRounds is the longest that a duel with healing may last on average, if it has choices.
// In a longer one, a choice that decides it can gain less in one step than rounding does.
const maxRounds = 1_000_000

// quickToUnfold is the most cells that are unfolded before sweeping is tried, where both heal.
const quickToUnfold = 300

// solveCycles solves a duel in which somebody can heal again and again (T10).
//
// Unfolding solves any such duel, however long it lasts, but grows quickly with the life of those who heal.
// Sweeping takes no more memory than the table, but serves only for a duel that soon ends.
func (s *Solution) solveCycles(ctx context.Context, o Options) error {
	first, second := s.solveUnfolded, s.sweep
	if s.healsAgain == [2]bool{true, true} && s.cells() > quickToUnfold {
		first, second = second, first
	}
	err := first(ctx, o)
	if errors.Is(err, ErrTooLarge) {
		err = second(ctx, o)
	}
	healing := spelling.List(s.Heals, "and")
	switch {
	case errors.Is(err, ErrTooLarge):
		return unsolvable("with " + healing + " its chances do not settle within the limits on work")
	case err == nil && s.Rounds*(1-s.Draw) > maxRounds && s.HasChoices() && !o.TacticsOnly:
		return unsolvable("with " + healing + " it lasts over a million rounds, too long to tell which choices are best")
	}
	return err
}
