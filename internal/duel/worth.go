package duel

import (
	"context"
	"slices"

	"example.com/riposte/internal/combat"
)

// An Option is something that one fighter can choose in a duel, and could do without.
type Option struct {
	Who      int
	Kind     combat.Kind
	Decision *combat.Decision
	Choices  combat.Set // one choice; or of a decision about a number, all but 0
}

// doingWithout returns the habit of never taking the option.
func (o Option) doingWithout() *habit {
	return &habit{o.Who, combat.Habit{Kind: o.Kind, Choices: ^o.Choices}}
}

// Options returns those that the rules and the sheet leave open anywhere in the duel.
func (s *Solution) Options() (all []Option) {
	for who := range s.Profiles {
		status := s.startStatus(who)
		for kind := range s.Kinds(status) {
			decision := s.Decision(status, kind)
			if decision.Choices == nil {
				all = append(all, Option{who, kind, decision, ^combat.Of(0)})
			}
			for c := range decision.Choices {
				all = append(all, Option{who, kind, decision, combat.Of(combat.Choice(c))})
			}
		}
	}
	return slices.DeleteFunc(all, func(o Option) bool {
		h := o.doingWithout()
		return !slices.ContainsFunc(s.choiceNodes, func(n int32) bool { return h.limits(&s.modes[s.nodes[n].mode]) })
	})
}

// Without solves the duel again with an option forbidden, which both fighters know.
func (s *Solution) Without(ctx context.Context, o Option) (*Solution, error) {
	return solveLayout(ctx, newLayout(s.graph, o.doingWithout()), Options{Approximation: s.Approximation})
}
