package duel

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/riposte/internal/combat"
	"example.com/riposte/report"
)

// A habit limits one fighter's choices.
type habit struct {
	who int
	combat.Habit
}

// appendAllowed appends the indexes of the steps that a habit allows, in one band of a mode. A nil habit allows all.
// Where the fighter cannot keep the habit, they are free.
func (h *habit) appendAllowed(allowed []int32, m *mode, band int) []int32 {
	steps := m.stepsIn(band)
	for first := steps.first; first < steps.end; {
		end := steps.end // of the steps between which the fighter chooses
		if h != nil && h.who != m.Leader() {
			end = m.groupEnd(first)
		}
		before := len(allowed)
		for i := first; h != nil && i < end; i++ {
			if c := m.steps[i].answer(h.who, h.Kind); c == noChoice || h.Choices.Has(c) {
				allowed = append(allowed, i)
			}
		}
		if len(allowed) == before {
			for i := first; i < end; i++ {
				allowed = append(allowed, i)
			}
		}
		first = end
	}
	return allowed
}

// limits reports whether the habit forbids any step of a mode.
func (h *habit) limits(m *mode) bool {
	var allowed []int32
	for band := range m.bandEnds {
		allowed = h.appendAllowed(allowed, m, band)
	}
	return len(allowed) < len(m.steps)
}

// leastCost is the least that shows as a tenth of a point. A habit that costs less is no other way to play.
const leastCost = 0.0005

// Habits adds to each plan what the system's simple habits cost against a foe who plays best.
// Each is one more duel to solve, and is left out if that cannot be done.
func (s *Solution) Habits(ctx context.Context, plans []report.Plan, workers int, progress func(done float64)) error {
	habits := s.habits()
	results := make([]*Result, len(habits))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := range habits {
		progress(float64(i) / float64(len(habits)))
		goCatching(group, func() error {
			kept, err := solveLayout(ctx, newLayout(s.graph, &habits[i]), Options{resultOnly: true})
			if errors.Is(err, ErrTooLarge) {
				return nil
			} else if err == nil {
				results[i] = &kept.Result
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for i, h := range habits {
		if results[i] == nil {
			continue
		}
		score := results[i].Score(h.who)
		cost := snapChance(s.Score(h.who) - score)
		priced := report.Habit{Habit: h.Text, Win: results[i].Win[h.who], Score: score, Cost: cost}
		if cost >= leastCost {
			plans[h.who].Habits = append(plans[h.who].Habits, priced)
		}
	}
	return nil
}

// habitsOf returns the system's habits, and for each of a fighter's traits with a choice the one of doing without it.
func (s *Solution) habitsOf(who int) []combat.Habit {
	habits := slices.Clone(s.System.Habits)
	status := s.startStatus(who)
	for i, a := range s.Actions(status) {
		habits = append(habits, combat.Habit{Text: "never use " + a.Name, Kind: combat.Action, Choices: ^combat.Of(combat.Choice(i + 1))})
	}
	for kind := combat.FirstTrait; kind < s.Kinds(status); kind++ {
		text := "never use " + s.Decision(status, kind).Name
		habits = append(habits, combat.Habit{Text: text, Kind: kind, Choices: combat.Of(0)})
	}
	return habits
}

// habits returns those that make any difference.
func (s *Solution) habits() (habits []habit) {
	for who := range s.Profiles {
		for _, simple := range s.habitsOf(who) {
			h := habit{who, simple}
			if slices.ContainsFunc(s.choiceNodes, func(n int32) bool { return h.limits(&s.modes[s.nodes[n].mode]) }) {
				habits = append(habits, h)
			}
		}
	}
	return habits
}
