package engine

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
)

// This file has the marks that last some rounds (A2). The order of turns is fixed, and has a place for those
// who are out. So the Nth next turn of one fighter comes after N times as many turns as there are fighters,
// and a timer counts those down.

// Untimed stands for the rounds of a mark that has no timer running.
const Untimed = -1

// Mark gives a fighter a mark, for some rounds from this turn. If they bear it already, the later end holds.
func (c *Cast) Mark(s *combat.Status, mark *combat.Counter, count, rounds int) {
	wasBorne := s.Is(mark)
	if rounds == 0 && !wasBorne {
		return
	}
	s.SetCount(mark, count)
	switch turns := min(rounds, trait.MaxRounds) * len(c.Profiles); {
	case mark.Timer == nil:
	case rounds == Untimed || count == 0:
		s.Clear(mark.Timer)
	case !wasBorne || s.Is(mark.Timer) && s.Count(mark.Timer) < turns:
		s.SetCount(mark.Timer, turns)
	}
}

// lowerMark lowers a mark, which keeps its end.
func lowerMark(s *combat.Status, mark *combat.Counter, count int) {
	s.SetCount(mark, count)
	if count == 0 && mark.Timer != nil {
		s.Clear(mark.Timer)
	}
}

// TurnsLeft returns how many turns begin until a mark lapses, or 0 if it lasts.
func TurnsLeft(s *combat.Status, mark *combat.Counter) int {
	if mark.Timer == nil || !s.Is(mark) {
		return 0
	}
	return s.Count(mark.Timer)
}

// RoundsLeft is [TurnsLeft] in rounds, of which one that has begun counts.
func (c *Cast) RoundsLeft(s *combat.Status, mark *combat.Counter) int {
	return (TurnsLeft(s, mark) + len(c.Profiles) - 1) / len(c.Profiles)
}

// ForRounds returns words such as " for 2 rounds", or "" for a mark that lasts.
func (c *Cast) ForRounds(s *combat.Status, mark *combat.Counter) string {
	switch rounds := c.RoundsLeft(s, mark); rounds {
	case 0:
		return ""
	case 1:
		return " for 1 round"
	default:
		return fmt.Sprintf(" for %d rounds", rounds)
	}
}

// Timers returns the counters that count down the marks' turns.
func (c *Cast) Timers() combat.Counters { return c.timers }

// Tick counts a fighter's timers down as anybody's turn begins, and calls lapsed for each mark whose time is up.
func (c *Cast) Tick(s *combat.Status, lapsed func(mark *combat.Counter)) {
	for _, mark := range c.Marks {
		switch left := TurnsLeft(s, mark); {
		case left > 1:
			s.Raise(mark.Timer, -1)
		case left == 1:
			lowerMark(s, mark, 0)
			lapsed(mark)
		case mark.Timer != nil:
			s.Clear(mark.Timer) // the mark has ended in another way
		}
	}
}

// addTimer gives a mark a timer, unless it has one.
func (b *binder) addTimer(mark *combat.Counter, asker trait.Source) {
	if mark.Timer == nil && !b.isCheckOnly {
		mark.Timer = b.addCounter(combat.Counter{Max: b.mostTurns(), Lasts: combat.WholeFight}, asker)
		b.timers = b.timers.With(mark.Timer)
	}
}

func (b *binder) mostTurns() int { return trait.MaxRounds * len(b.Profiles) }
