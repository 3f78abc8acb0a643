package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// effectReads says what an effect reads, by when it can count.
type effectReads struct{ ownBlows, attacked expr.Reads }

// bindEffect checks an effect, and adds it to a fighter's.
func (s scope) bindEffect(e trait.Effect, c condition, into *effects) (reads effectReads) {
	if e.Changes == nil {
		read := s.bindTrigger(e, c, into)
		s.noteReads(c.name, read)
		if e.When.Defends() {
			return effectReads{attacked: read}
		}
		return effectReads{ownBlows: read}
	}
	for _, written := range e.Changes {
		f, known := s.figure(written)
		if !known {
			continue
		}
		read := s.bindChange(f, e, written, c, into)
		s.noteReads(c.name, read)
		if (f.Spec().Whose == combat.Targets) != written.OfFoe {
			reads.attacked |= read
		} else {
			reads.ownBlows |= read
		}
	}
	return reads
}

func (s scope) noteReads(name string, reads expr.Reads) {
	if reads&readsAnyHP != 0 && !slices.Contains(s.UsesHP, name) {
		s.UsesHP = append(s.UsesHP, name)
	}
}

// figure returns the figure that a change names, if it can be changed in that way.
func (s scope) figure(c trait.Change) (f combat.Figure, known bool) {
	var names []string
	for _, f := range s.System.Figures {
		names = append(names, f.Spec().Name)
	}
	i := spelling.Find(c.Figure, names)
	if i < 0 {
		hint := spelling.Suggest(c.Figure, names)
		s.problems.Add(c.At, c.Path, "%s has no figure %.40q; %s", s.System.Name, c.Figure, hint)
		return 0, false
	}
	f = s.System.Figures[i]
	switch {
	case c.OfFoe && f.Spec().Whose == combat.Own:
		s.problems.Add(c.At, c.Path,
			"%s belongs to no blow, so there is no foe's to change; put a mark on the foe that changes it", c.Figure)
	case c.Set && f == combat.BonusDice:
		s.problems.Add(c.At, c.Path, "bonus_dice cannot be set; use add")
	default:
		return f, true
	}
	return 0, false
}

func (s scope) bindChange(f combat.Figure, e trait.Effect, written trait.Change, c condition, into *effects) expr.Reads {
	s.knows |= f.Spec().Sees
	holds := s.number(e.If, 1)
	if written.Set {
		s.knows |= combat.KnowsValue
	}
	var amount expr.Amount[frame]
	if f == combat.BonusDice {
		amount = s.amount(written.Amount)
	} else {
		amount.Flat = s.number(written.Amount, 0)
	}
	c.holds = holds.Number
	list := &into.own[f]
	if written.OfFoe {
		list = &into.foes[f]
	}
	*list = append(*list, change{c, written.Set, amount.Flat.Number, amount.Dice})
	into.addSize(e.If, written.Amount)
	reads := holds.AllReads() | amount.Flat.AllReads()
	s.changed |= 1 << f
	if f.Spec().Whose == combat.Own && reads&readsHP != 0 {
		s.countReadsHP = true
	}
	return reads
}

func (s scope) bindTrigger(e trait.Effect, c condition, into *effects) expr.Reads {
	if e.When != trait.MyTurn {
		s.knows |= combat.KnowsOutcome
	}
	holds, percent := s.number(e.If, 1), s.number(e.Percent, 100)
	c.holds = holds.Number
	t := trigger{condition: c, when: e.When, percent: percent.Number}
	reads := holds.AllReads() | percent.AllReads()
	for _, written := range e.Actions {
		if e.When == trait.MyTurn && written.On != trait.Me {
			s.problems.Add(written.At, written.Path,
				"my_turn has no foe for %s; use a trigger of an attack, or a mark on the foe",
				trait.Verbs[written.Verb])
		}
		a, read := s.bindAction(c.name, written)
		t.actions = append(t.actions, a)
		into.addSize(written.Amount)
		reads |= read
	}
	for _, name := range e.If.Denied() {
		if m := s.findMark(name); m != nil && (s.trait == nil || s.trait.Parameter(name) == nil) {
			t.barredBy = append(t.barredBy, s.allot(m))
		}
	}
	into.triggers = append(into.triggers, t)
	into.addSize(e.If, e.Percent)
	s.triggered |= 1 << e.When
	return reads
}

func (s scope) bindAction(name string, written trait.Action) (action, expr.Reads) {
	a := action{verb: written.Verb, on: written.On}
	amount := expr.Amount[frame]{Flat: expr.ConstantNumber[frame](0)}
	switch written.Verb {
	case trait.Hurt:
		amount = s.amount(written.Amount)
	case trait.Heal:
		amount = s.amount(written.Amount)
		if !slices.Contains(s.Heals, name) {
			s.Heals = append(s.Heals, name)
		}
	case trait.Strike:
		s.Strikes = true
	case trait.Raise:
		amount.Flat = s.number(written.Amount, 1)
	}
	a.amount, a.dice = amount.Flat.Number, amount.Dice
	if written.Verb != trait.Raise && written.Verb != trait.Clear {
		return a, amount.Flat.AllReads()
	}
	m := s.findMark(written.Mark)
	if m == nil {
		s.problems.Add(written.At, written.Path, "there is no mark %.40q; %s (declare one under marks)",
			written.Mark, spelling.Suggest(written.Mark, s.markNames()))
		return a, 0
	}
	a.mark, a.most = s.allot(m), s.mostOf(m)
	if by, fixed := amount.Flat.Constant(); !fixed || by <= 0 {
		s.lowered = s.lowered.With(a.mark)
	}
	return a, amount.Flat.AllReads()
}
