package fight

import (
	"context"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
)

// This file makes the traits' choices of an attack that a person orders (T8).

// suggestedChoices is the [engine.Chooser] that makes the traits' open choices as the suggestion has them (T8).
// The system's own, such as AT+, stay at their defaults.
type suggestedChoices struct{ policy arena.Policy }

// chooser returns what makes the choices of an attack that a person orders.
func (t *table) chooser(ctx context.Context) engine.Chooser {
	return suggestedChoices{asking{t.policy(ctx), t.asker}}
}

func (s suggestedChoices) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	if q.Kind < combat.FirstTrait {
		return q.Options[0]
	}
	return s.policy.Choose(x, q)
}

// chooseForTurn makes the actor's choices for the turn, before its first attack (T8).
// After that, a command may give the same again, but no other.
func (t *table) chooseForTurn(c Command, chooser engine.Chooser) error {
	if !t.HasChosen {
		t.ChooseForTurn(chooser)
		return nil
	}
	if !slices.ContainsFunc(t.choicesSet(c.Set), isForTheTurn) {
		return nil
	}
	actor := &t.Fighters[t.Actor]
	before := actor.Status
	log := t.Attack.Log
	t.Attack.Log = nil
	t.ChooseForTurn(asBefore{})
	t.Attack.Log = log
	if actor.Status == before {
		return nil
	}
	return t.refuseUnlessForced(objection("T8", "%s has made this turn's choices already", t.names[t.Actor]))
}

// asBefore is the [engine.Chooser] that leaves the traits' open choices as they are.
type asBefore struct{}

func (asBefore) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	return combat.Choice(x.A.Count(x.Cast().Chosen(q.Kind)))
}

// A choiceSet is a change to the tactic for a trait's choice.
type choiceSet struct {
	sheet.Change
	*combat.Decision
}

func isForTheTurn(set choiceSet) bool { return set.Each == trait.EachTurn }

// choicesSet returns those of some changes, which have been read before, that set a trait's choice (T8).
func (t *table) choicesSet(sets []string) (found []choiceSet) {
	changes, _ := t.readChanges(setOption.At, sets)
	for _, c := range changes {
		target := t.targetOf(c)
		who := slices.IndexFunc(t.names, target.Covers)
		if target.Covers(t.names[t.Actor]) {
			who = t.Actor
		}
		if who < 0 || len(target.Keys) == 0 {
			continue
		}
		status := &t.Fighters[who].Status
		for kind := combat.FirstTrait; kind < t.Kinds(status); kind++ {
			if d := t.Decision(status, kind); spelling.Same(target.Keys[len(target.Keys)-1], d.Name) {
				found = append(found, choiceSet{c, d})
			}
		}
	}
	return found
}
