package engine

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// A declaredMark gets a counter only if somebody can bear it or asks about it.
type declaredMark struct {
	*trait.Mark
	most    int // the highest max that anything gives it
	counter *combat.Counter
	action  *Action
	effects *effects // nil until they are bound

	given        string // the name of the trait that it gives, or ""
	givenEffects *effects
}

// maxConditions is how many marks a game master may set beside a sheet's own.
const maxConditions = 24

var lifetimeOf = [...]combat.Lifetime{
	trait.UntilMyTurn:     combat.UntilOwnTurn,
	trait.UntilMyTurnEnds: combat.UntilOwnTurnEnds,
	trait.UntilTurnEnds:   combat.UntilTurnEnds,
	trait.WholeFight:      combat.WholeFight,
	trait.UntilHurt:       combat.UntilHurt,
	trait.UntilParted:     combat.UntilParted,
}

func (b *binder) declareMarks(all []kitTraits) {
	for _, l := range b.Shelf.Marks() {
		b.declare(b.Shelf.ReadMark(l, b.problems), nil)
	}
	for _, h := range all {
		for _, t := range h.all() {
			for _, m := range t.Marks {
				b.declare(m, t)
			}
		}
	}
}

// declare adds a mark, or joins it to the one of its name (T7).
func (b *binder) declare(m *trait.Mark, of *trait.Trait) {
	most, known := b.maxOf(m, of), b.declared(m.Name)
	switch {
	case known == nil:
		b.marks = append(b.marks, &declaredMark{Mark: m, most: most})
	case known.Library && !m.Library:
		known.Mark, known.most = m, most
	case m.Library && !known.Library:
	case !known.Agrees(m):
		b.problems.Add(m.At, m.Path,
			"another mark called %s, on line %d, differs in more than its max; make them agree, or rename one",
			m.Name, known.At.Line)
	default:
		known.most = max(known.most, most)
	}
}

// maxOf returns a mark's max, which may be a parameter of the trait that declares it.
func (b *binder) maxOf(m *trait.Mark, of *trait.Trait) int {
	if m.Max == nil {
		return 1
	}
	return b.fixedNumber(m.Max, of, "the max of "+m.Name, trait.MaxCount)
}

// fixedNumber returns a number from 0 to a limit, which may be made of a trait's parameters.
func (b *binder) fixedNumber(e *trait.Expression, of *trait.Trait, what string, limit int) int {
	parameters := expr.Scope[frame]{NoDice: "in " + what + "; give a number", Name: func(name string) (value, error) {
		if of.Parameter(name) == nil {
			return value{}, fmt.Errorf("%s is made of numbers and parameters, and %.40q is neither", what, name)
		}
		return parameterValue(of.Parameter(name)), nil
	}}
	v, err := expr.Compile(e.Node, parameters)
	n, _ := v.Constant()
	if err == nil && (n < 0 || n > limit) {
		err = fmt.Errorf("%s is %d, outside the limits; give 0 to %d", what, n, limit)
	}
	switch {
	case err == nil:
		return n
	case of != nil && of.Library:
		b.problems.Add(of.At, of.Path, "%v", err)
	default:
		e.Blame(b.problems, err)
	}
	return 1
}

// mostOf returns how far the scope's trait raises a mark: up to its own max, if it declares one.
func (s scope) mostOf(m *declaredMark) int {
	if s.trait == nil || s.trait.Library && !m.Library {
		return m.most
	}
	for _, own := range s.trait.Marks {
		if spelling.Same(own.Name, m.Name) {
			return s.maxOf(own, s.trait)
		}
	}
	return m.most
}

func (b *binder) declared(name string) *declaredMark {
	i := slices.IndexFunc(b.marks, func(m *declaredMark) bool { return spelling.Same(m.Name, name) })
	if i < 0 {
		return nil
	}
	return b.marks[i]
}

// findMark returns the mark that name spells, or nil. It may belong to a trait on the shelf that nobody has.
func (b *binder) findMark(name string) *declaredMark {
	if m := b.declared(name); m != nil {
		return m
	}
	l := b.Shelf.Declaring(name)
	if l == nil {
		return nil
	}
	t := b.Shelf.Read(tree.NewText(l.Name), "catalog.traits", new(fault.List))
	for _, m := range t.Marks {
		if spelling.Same(m.Name, name) {
			b.declare(m, t)
		}
	}
	return b.declared(name)
}

func (b *binder) markNames() []string {
	return tabulate(b.marks, func(m *declaredMark) string { return m.Name })
}

// allot returns a mark's counter.
func (b *binder) allot(m *declaredMark) *combat.Counter {
	switch {
	case m.counter != nil:
	case b.isCheckOnly:
		return new(combat.Counter)
	case len(b.Marks) >= trait.MaxMarks:
		b.problems.Add(m.At, m.Path, "more than the limit of %d marks on a sheet; use fewer", trait.MaxMarks)
		return new(combat.Counter)
	default:
		b.giveCounter(m)
	}
	return m.counter
}

func (b *binder) giveCounter(m *declaredMark) {
	m.counter = b.addCounter(combat.Counter{Name: m.Name, Max: m.most, Lasts: lifetimeOf[m.Until]}, m.Source)
	b.Marks = append(b.Marks, m.counter)
}

// allotConditions gives a counter to each mark that a game master may want to set, while there is room.
func (b *binder) allotConditions() {
	for _, m := range b.marks {
		if m.counter == nil && len(b.Marks) < trait.MaxMarks+maxConditions && b.counters.HasRoom(m.most) {
			b.giveCounter(m)
		}
	}
}

// allotTimers lets a game master set any mark for some rounds, while there is room.
func (b *binder) allotTimers() {
	for _, mark := range b.Marks {
		if b.counters.HasRoom(b.mostTurns()) {
			b.addTimer(mark, trait.Source{})
		}
	}
}

// startMarks gives a kit the marks that its sheet starts it with.
func (b *binder) startMarks(k *kit) {
	for _, given := range k.sheet.Get("marks").Children() {
		path := k.Name + ".marks"
		switch m := b.findMark(given.Key); {
		case m == nil:
			b.problems.Add(given.Opening(), path, "there is no mark %.40q; %s (declare one under catalog.marks)",
				given.Key, spelling.Suggest(given.Key, b.markNames()))
		case given.Int() > m.most:
			b.problems.Add(given.Opening(), path, "%s goes up to %d; lower it, or raise the mark's max", m.Name, m.most)
		default:
			k.Status.SetCount(b.allot(m), given.Int())
		}
	}
}

// bindMarks adds the effects of the marks to everybody's, by the marks' names (T1).
func (b *binder) bindMarks() {
	var bound []*declaredMark
	for len(bound) < len(b.Marks) { // a mark's effects may call for further marks
		i := slices.IndexFunc(b.marks, func(m *declaredMark) bool { return m.counter == b.Marks[len(bound)] })
		m := b.marks[i]
		bound = append(bound, m)
		m.effects, m.givenEffects = new(effects), new(effects)
		m.action = b.bindMark(m.Mark, m.counter, m.effects)
		m.given = b.bindGiven(m.Mark, m.counter, m.givenEffects)
	}
	if len(bound) == 0 {
		return
	}
	slices.SortFunc(bound, func(a, b *declaredMark) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	done := map[*effects]bool{} // weapons with no traits of their own share theirs
	for _, k := range b.kits {
		for _, m := range bound {
			k.barChoices(m)
			if m.action != nil {
				b.addAction(k, m.action, m.Source)
			}
		}
		for _, all := range k.effects {
			if done[all] {
				continue
			}
			done[all] = true
			for _, m := range bound {
				if m.given != "" && !k.hasTrait(m.given) {
					all.add(m.givenEffects)
				}
				all.add(m.effects)
			}
		}
	}
}

// bindMark adds a mark's effects, and returns its action or nil.
func (b *binder) bindMark(m *trait.Mark, counter *combat.Counter, into *effects) *Action {
	s := scope{binder: b}
	b.bindAbilities(m, counter)
	for _, name := range m.Bars {
		if !m.Library && b.Shelf.Find(name) == nil &&
			!slices.ContainsFunc(b.kits, func(k *kit) bool { return k.slotOf(name) >= 0 }) {
			b.note("The mark %s bars %q, and nobody has such a choice.", m.Name, name)
		}
	}
	for _, e := range m.Effects {
		if !e.IsOfAction() {
			s.bindEffect(e, bearer{name: m.Name, mark: counter}, into)
		}
	}
	if m.Action == nil {
		return nil
	}
	return s.bindAction(m.Action, m.Effects, m.Text, counter)
}

// bindGiven adds the effects of the trait that a mark gives its bearer, and returns its name, or "" if there is none.
// Where the mark goes above 1, its count is the trait's main parameter.
func (b *binder) bindGiven(m *trait.Mark, counter *combat.Counter, into *effects) string {
	if m.Trait == nil {
		return ""
	}
	t := b.Shelf.Read(m.Trait, m.Path+".trait", b.problems)
	if t == nil {
		return ""
	}
	if t.Choice != nil || t.Action != nil || t.Pools != nil {
		b.problems.Add(t.At, m.Path, "a mark can give only a trait's effects, and %s has a choice, an action or a pool; "+
			"write what it is to do under the mark's own effects", t.Name)
		return ""
	}
	for _, own := range t.Marks {
		b.declare(own, t)
	}
	s := scope{binder: b, trait: t}
	if main := t.Parameter(t.Main); m.Max != nil && main != nil && main.Kind == expr.Number {
		s.count = counter
	}
	for _, e := range t.Effects {
		s.bindEffect(e, bearer{name: m.Name, mark: counter}, into)
	}
	return t.Name
}
