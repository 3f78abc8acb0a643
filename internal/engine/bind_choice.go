package engine

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// bindChoice returns the slot of a trait's choice (T8).
func (b *binder) bindChoice(k *kit, t *trait.Trait, weapons []int) int {
	if slot := k.slotOf(t.Name); slot >= 0 {
		c := &k.choices[slot]
		if c.weapons == nil || weapons == nil || c.goesWith(weapons[0]) {
			b.problems.Add(t.At, t.Path,
				"two traits called %s have a choice, and one tactic cannot set both; remove or rename one", t.Name)
		}
		c.weapons = append(c.weapons, weapons...)
		return slot
	}
	if len(k.choices) == MaxChoices {
		b.problems.Add(t.At, t.Path, "more than the limit of %d traits with a choice; remove one", MaxChoices)
		return 0
	}
	if b.System.Fighter.Child("tactics").Child(t.Name) != nil {
		b.problems.Add(t.At, t.Path, "its choice would have the name of the tactic %s; rename the trait", t.Name)
	}
	s := scope{binder: b, trait: t, knows: knownFor(t.Choice.Each, t.Choice.At)}
	s.noDice = "in up_to, as the options must be known; roll them in an effect"
	upTo := s.number(t.Choice.UpTo, 0)
	if most, fixed := upTo.Constant(); fixed && (most > trait.MaxChoice || most < 0) {
		t.Choice.UpTo.Blame(b.problems, fmt.Errorf("up_to is %d, outside the limits; give 0 to %d",
			most, trait.MaxChoice))
	}
	decision := combat.Decision{Name: t.Name, Rule: "T8", Each: t.Choice.Each, At: t.Choice.At}
	decision.IsLimited = upTo.AllReads()&readsMark != 0
	if decision.At != 0 {
		decision.Rule, decision.Say = "T15", sayReaction(t.Name)
		b.reactions |= decision.At
	}
	counter := b.choiceCounter(len(k.choices), t.Source)
	k.choices = append(k.choices, choice{Decision: decision, counter: counter, upTo: upTo.Number, weapons: weapons})
	k.allChoices = k.allChoices.With(counter)
	k.choosers = append(k.choosers, t)
	return len(k.choices) - 1
}

func sayReaction(name string) func(combat.Choice) string {
	return func(c combat.Choice) string {
		switch c {
		case 0:
			return "do not use " + name
		case 1:
			return "use " + name
		}
		return fmt.Sprintf("use %s %d", name, c)
	}
}

// choiceCounter returns the counter of a slot, which all kits share.
func (b *binder) choiceCounter(slot int, asker trait.Source) *combat.Counter {
	if slot == len(b.choices) {
		b.choices = append(b.choices, b.addCounter(combat.Counter{Max: trait.MaxChoice, Lasts: combat.UntilOwnTurn}, asker))
	}
	return b.choices[slot]
}

// barChoices leaves nothing to choose for the traits that a mark bars, while it is borne.
func (k *kit) barChoices(m *declaredMark) {
	for _, name := range m.Bars {
		slot := k.slotOf(name)
		if slot < 0 {
			continue
		}
		upTo := k.choices[slot].upTo
		k.choices[slot].upTo = func(f *frame) int { return upTo(f) * expr.Truth(!f.me.Is(m.counter)) }
	}
}
