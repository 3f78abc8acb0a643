package engine

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
)

// This file has what a scope says of a name or a word that looks like a slip.

// weaponNamed notes a trait that asks for a weapon which is neither in the catalog nor on the sheet.
func (s scope) weaponNamed(spell func(string) (string, error)) func(string) (string, error) {
	return func(word string) (string, error) {
		if !s.isUsers(word) {
			return spell(word)
		}
		known := append(s.Catalog.Names("weapons"), "any", "unarmed", "none")
		name := s.System.Fighter.Child("weapon").Child("name")
		for _, k := range s.kits {
			for _, w := range k.Weapons {
				known = append(known, w.Keys.Get(name).Word())
			}
		}
		if !slices.ContainsFunc(known, func(name string) bool { return spelling.Same(name, word) }) {
			s.note("The trait %s is for the weapon %q, which nobody has; %s",
				s.trait.Name, word, spelling.Suggest(word, known))
		}
		return spell(word)
	}
}

// traitNamed notes a trait that asks for another by what looks like a slip of its name.
func (s scope) traitNamed(word string) (string, error) {
	if !s.isUsers(word) {
		return word, nil
	}
	known := trait.Names(s.Shelf.Traits())
	for _, k := range s.kits {
		known = append(known, k.traits...)
	}
	if nearest, slip := spelling.Nearest(word, known); slip && !spelling.Same(nearest, word) {
		s.note("The trait %s asks for the trait %q, which nobody has; did you mean %q?", s.trait.Name, word, nearest)
	}
	return word, nil
}

// isUsers reports whether the user wrote a word, in a trait that somebody has or as its parameter.
func (s scope) isUsers(word string) bool {
	if s.trait == nil || s.isCheckOnly {
		return false
	}
	holds := func(p trait.Parameter) bool { return slices.Contains(p.Words, word) }
	return !s.trait.Library || slices.ContainsFunc(s.trait.Parameters, holds)
}

// unknown returns the error for a name that means nothing, with the nearest that does.
func (s scope) unknown(name string) error {
	if s.rollsElsewhere(name) {
		return fmt.Errorf("%s is not rolled yet; a roll is known only in its own step's actions and under its then, "+
			"so put this in a step there", name)
	}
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

// rollsElsewhere reports whether any of the trait's steps gives a roll a name (T12).
func (s scope) rollsElsewhere(name string) bool {
	isIt := func(roll trait.Named) bool { return spelling.Same(roll.Name, name) }
	rollsIt := func(step *trait.Step) bool { return slices.ContainsFunc(step.Rolls, isIt) }
	hasIt := func(e trait.Effect) bool { return slices.ContainsFunc(e.AllSteps(), rollsIt) }
	return s.trait != nil && slices.ContainsFunc(s.trait.Effects, hasIt)
}
