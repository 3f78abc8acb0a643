package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
)

// lentTactics are what a simulation's fighters do where the sheet leaves the choice open (G5).
type lentTactics struct {
	solution *duel.Solution // nil: the best for each single attack
	simplify func(*combat.Status)
	harmless bool // nobody can ever win, so playing on would only take time
	note     string
}

// smallLife is the hit points to which a duel is scaled down when nothing else makes it small enough.
const smallLife = 40

func (k *contest) tactics(ctx context.Context, unsolved error) (lentTactics, error) {
	greedy := lentTactics{note: "Open tactics: the usual stance, and each choice the best for that one attack."}
	if !k.Duel {
		return greedy, nil
	}
	if unsolved == nil {
		s, err := k.solve(ctx, true)
		switch {
		case errors.Is(err, duel.ErrTooLarge):
		case err != nil:
			return greedy, err
		case s.Harmless():
			return lentTactics{solution: s, harmless: true, note: "Neither can ever hurt the other, so each trial was stopped after one round."}, nil
		default:
			return lend(s, nil, "those of the solved duel"), nil
		}
	}

	e, o, what := *k.Encounter, duel.Options{First: k.first, From: k.from, TacticsOnly: true, Progress: k.Progress}, "those of the same duel"
	var simplify func(*combat.Status)
	var shrinks []int
	if simple := k.simplification(); simple != nil {
		e.Rules, simplify, shrinks, what = simple.Rules, simple.Simplify, []int{1}, what+" without "+simple.Without
		e.Profiles = slices.Clone(e.Profiles)
		for who := range e.Profiles {
			simplify(&e.Profiles[who].Status)
		}
		if k.from != nil {
			o.From = new(*k.from)
			o.From.Fighters = slices.Clone(k.from.Fighters)
			for who := range o.From.Fighters {
				simplify(&o.From.Fighters[who].Status)
			}
		}
	}
	if shrink := max(e.Profiles[0].HP-e.Profiles[0].Floor, e.Profiles[1].HP-e.Profiles[1].Floor)/smallLife + 1; shrink > 1 {
		shrinks = append(shrinks, shrink)
	}
	for _, o.Shrink = range shrinks {
		s, err := duel.Solve(ctx, &e, o)
		if errors.Is(err, duel.ErrTooLarge) {
			continue
		}
		if err != nil {
			return greedy, err
		}
		if o.Shrink > 1 {
			what += fmt.Sprintf(" at 1/%d of the hit points", o.Shrink)
		}
		return lend(s, simplify, what), nil
	}
	return greedy, nil
}

func lend(s *duel.Solution, simplify func(*combat.Status), what string) lentTactics {
	if !s.HasChoices() {
		return lentTactics{note: "The sheet and the rules leave no tactic open."}
	}
	return lentTactics{solution: s, simplify: simplify, note: "Open tactics: " + what + "."}
}
