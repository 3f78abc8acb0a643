package engine

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// A scope is one place in a trait, a mark or a tactic, and says what each name means there (T3).
type scope struct {
	*binder
	trait  *trait.Trait    // or nil
	owner  *kit            // who has it, unless it is a mark's
	chosen *combat.Counter // holds the trait's choice, if it has one
	count  *combat.Counter // the mark that gives the trait, whose count is its main parameter
	knows  combat.Knowledge
	kit    *kit         // in a tactic, the kit that has it
	tactic string       // in a tactic, its key
	rolls  []string     // the names of the rolls so far, by their slots (T12)
	at     trait.Source // of the expression that is being checked

	noDice           string // where this is, if no dice can stand here (T11)
	isBetweenAttacks bool   // it is read between attacks, and has no part in any
	isTactic         bool   // it is in a tactic's line
	keepsDice        bool   // its dice are rolled once for the blow
}

// place returns the scope as package expr asks about it, for an expression that stands somewhere.
func (s scope) place(at trait.Source) expr.Scope[frame] {
	s.at = at
	place := expr.Scope[frame]{Name: s.lookUp, NoDice: s.noDice}
	if s.isTactic {
		place.Difference = hpDifference
	}
	switch {
	case s.noDice != "":
	case s.keepsDice:
		place.Roll = rollOnce
	default:
		place.Roll = rollAnew
	}
	return place
}

// number checks an expression. One that is missing or wrong stands for the fallback.
func (s scope) number(e *trait.Expression, fallback int) value {
	if e == nil {
		return expr.ConstantNumber[frame](fallback)
	}
	v, err := expr.Compile(e.Node, s.place(e.Source))
	if err != nil {
		e.Blame(s.problems, err)
		return expr.ConstantNumber[frame](fallback)
	}
	s.reads |= v.AllReads()
	s.AttacksReadHP = s.AttacksReadHP || !s.isBetweenAttacks && v.AllReads()&readsHP != 0
	return v
}

func (s scope) lookUp(name string) (value, error) {
	v, err := s.resolve(name)
	v.Reads |= readsName
	return v, err
}

func (s scope) resolve(name string) (value, error) {
	first, rest, dotted := strings.Cut(name, ".")
	if !dotted {
		if v, found := s.localValue(name); found {
			return v, nil
		}
	}
	if f := s.factNamed(name); f != nil && (dotted || s.findMark(name) == nil) { // a mark hides it (T3)
		return f.value, s.need(f.needs, name)
	}
	switch {
	case spelling.Same(first, "chosen") && !dotted:
		return s.chosenValue(), s.need(combat.KnowsChosen, name)
	case spelling.Same(first, "value") && !dotted:
		return value{Number: func(f *frame) int { return f.value }}, s.need(combat.KnowsValue, name)
	case trait.IsFoe(first) && dotted:
		if err := s.need(combat.KnowsFoe, name); err != nil {
			return value{}, err
		}
		return s.fighterFact(name, rest, func(f *frame) *combatant { return f.foe })
	}
	return s.fighterFact(name, name, func(f *frame) *combatant { return f.me })
}

// factNamed returns the fact that a name spells, part for part, or nil.
func (s scope) factNamed(name string) *fact {
	first, rest, _ := strings.Cut(name, ".")
	if strings.Contains(rest, ".") || strings.HasSuffix(name, ".") {
		return nil
	}
	for i := range s.facts {
		ownFirst, ownRest, _ := strings.Cut(s.facts[i].name, ".")
		if spelling.Same(ownFirst, first) && spelling.Same(ownRest, rest) {
			return &s.facts[i]
		}
	}
	return nil
}

// localValue returns a named roll, of which the latest counts, or else a parameter.
func (s scope) localValue(name string) (v value, found bool) {
	for slot, roll := range slices.Backward(s.rolls) {
		if spelling.Same(roll, name) {
			return value{Number: func(f *frame) int { return f.x.effect.rolls[slot] }}, true
		}
	}
	switch p := s.trait.Parameter(name); {
	case p == nil:
		return v, false
	case s.count != nil && p.Name == s.trait.Main:
		return countValue(func(f *frame) int { return f.me.Count(s.count) }), true
	default:
		return parameterValue(p), true
	}
}

// countValue is the value of a mark or a pool.
func countValue(read func(*frame) int) value {
	return value{Reads: readsMark, Bounds: expr.From(0), Number: read}
}

func parameterValue(p *trait.Parameter) value {
	switch p.Kind {
	case expr.Number:
		return expr.ConstantNumber[frame](p.Number)
	case expr.Dice:
		return expr.ConstantDice[frame](p.Dice)
	}
	return expr.ConstantWords[frame](p.Kind, p.Words...)
}

func (s scope) need(k combat.Knowledge, name string) error {
	if s.knows&k == 0 {
		return fmt.Errorf("%s cannot be known here; it is known only %s", name, whereKnown(k))
	}
	return nil
}

func (s scope) chosenValue() value {
	lastsATurn := s.trait != nil && s.trait.Choice != nil && s.trait.Choice.Each == trait.EachTurn
	return value{Reads: readsChosen, Number: func(f *frame) int {
		if !lastsATurn && f.x.Blow.Reversed {
			return 0 // T8
		}
		return f.me.Count(s.chosen)
	}}
}
