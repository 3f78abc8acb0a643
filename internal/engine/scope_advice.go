package engine

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// This file has what a scope says of a name, a word or an effect that looks like a slip.

// weaponNamed notes a trait that asks for a weapon which is neither in the catalog nor on the sheet.
func (s scope) weaponNamed(spell func(string) (string, error)) func(string) (string, error) {
	return func(word string) (string, error) {
		known := append(s.Catalog.Names("weapons"), "any", "unarmed", "none")
		name := s.System.Fighter.Child("weapon").Child("name")
		for _, k := range s.kits {
			for _, w := range k.Weapons {
				known = append(known, w.Keys.Get(name).Word())
			}
		}
		if s.isUsers(word) && !slices.ContainsFunc(known, func(name string) bool { return spelling.Same(name, word) }) {
			s.note("The trait %s is for the weapon %q, which nobody has; %s",
				s.trait.Name, word, spelling.Suggest(word, known))
		}
		return spell(word)
	}
}

// traitNamed notes a trait that asks for another by what looks like a slip of its name.
func (s scope) traitNamed(word string) (string, error) {
	known := trait.Names(s.Shelf.Traits())
	for _, k := range s.kits {
		known = append(known, k.traits...)
	}
	if nearest, slip := spelling.Nearest(word, known); slip && !spelling.Same(nearest, word) && s.isUsers(word) {
		s.note("The trait %s asks for the trait %q, which nobody has; did you mean %q?", s.trait.Name, word, nearest)
	}
	return word, nil
}

// isUsers reports whether the user wrote a word, in a trait that somebody has or as its parameter.
func (s scope) isUsers(word string) bool {
	if s.trait == nil || s.dry {
		return false
	}
	holds := func(p trait.Parameter) bool { return slices.Contains(p.Words, word) }
	return !s.trait.Library || slices.ContainsFunc(s.trait.Parameters, holds)
}

// unknown returns the error for a name that means nothing, with the nearest that does.
func (s scope) unknown(name string) error {
	ofFighter := slices.Concat(s.markNames(), s.poolNames())
	for _, f := range slices.Concat(fighterFacts, s.System.Facts) {
		ofFighter = append(ofFighter, f.Name)
	}
	for _, k := range s.System.Fighter.Keys {
		ofFighter = append(ofFighter, k.Name)
		for _, child := range k.Keys {
			ofFighter = append(ofFighter, k.Name+"."+child.Name)
		}
	}
	names := slices.Concat([]string{"chosen", "value"}, s.rolls, ofFighter)
	if s.trait != nil {
		names = append(s.trait.ParameterNames(), names...)
	}
	for _, n := range ofFighter {
		names = append(names, "foe."+n)
	}
	for _, f := range s.facts {
		names = append(names, f.name)
	}
	nearest, slip := spelling.Nearest(name, names)
	if slip {
		return fmt.Errorf("there is no name %.60q; did you mean %q?", name, nearest)
	}
	return fault.New("there is no name %.60q; the nearest is %q, a word needs quotes, and %s lists all",
		name, nearest, fault.Command("rules "+s.System.Name, "the reference of "+s.System.Name))
}

// noteVainTrigger notes a trigger that cannot act as it seems meant.
func (s scope) noteVainTrigger(e trait.Effect, name string) {
	if s.dry || s.trait != nil && s.trait.Library {
		return
	}
	healsTheBlow := func(d trait.Deed) bool { return d.Verb == trait.Heal && d.Amount.Names("attack.damage") }
	hurtsTheFallen := func(d trait.Deed) bool { return d.Verb == trait.Hurt }
	switch {
	case e.When.Defends() && e.Has(healsTheBlow):
		s.note("%s heals only after the blow, so it cannot save one whom the blow fells. "+
			"To take damage off a blow, write {when: foe_would_wound, absorb: attack.damage}.", name)
	case e.When == trait.FoeFalls && e.Has(hurtsTheFallen):
		s.note("%s hurts at foe_falls, which does nothing, as one of the two is then out (T6). Use i_hit.", name)
	case s.choosesAfter(e.When) && e.If.Names("chosen"):
		s.note("%s reads chosen at %s, before the choice is made, where it is always 0. Add %[2]s to its each.", name, e.When)
	}
}

// choosesAfter reports whether the trait's choice is made only at moments after one within the attack.
func (s scope) choosesAfter(when trait.When) bool {
	if s.trait == nil || s.trait.Choice == nil || s.trait.Choice.At == 0 {
		return false
	}
	return when < s.trait.Choice.At.All()[0]
}

// noteVainChange notes a choice after a roll that is to change a figure which is settled before the roll.
func (s scope) noteVainChange(f combat.Figure, reads expr.Reads, name string) {
	settled := []combat.Figure{combat.AttackFigure, combat.DefenseFigure, combat.ArmorClass, combat.DodgeFigure}
	if !s.dry && reads&readsChosen != 0 && s.choosesAfter(trait.MyTurn) && slices.Contains(settled, f) {
		s.note("%s changes %s by a choice that comes after the roll, when that figure is settled. "+
			"To turn a blow aside then, use stop at foe_would_hit.", name, f.Spec().Name)
	}
}
