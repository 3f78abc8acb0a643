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
func (s scope) bindEffect(e trait.Effect, owner bearer, into *effects) (reads effectReads) {
	if e.Changes == nil {
		read := s.bindTrigger(e, owner, into)
		s.noteReads(owner.name, read)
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
		read := s.bindChange(f, e, written, owner, into)
		s.noteReads(owner.name, read)
		switch whose := f.Spec().Whose; {
		case whose == combat.Affected, (whose == combat.Targets) != written.OfFoe:
			reads.attacked |= read
		default:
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
	figures := s.System.AllFigures()
	names := tabulate(figures, func(f combat.Figure) string { return f.Spec().Name })
	i := spelling.Find(c.Figure, names)
	if i < 0 {
		hint := spelling.Suggest(c.Figure, names)
		s.problems.Add(c.At, c.Path, "%s has no figure %.40q; %s", s.System.Name, c.Figure, hint)
		return 0, false
	}
	f = figures[i]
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

func (s scope) bindChange(f combat.Figure, e trait.Effect, written trait.Change, owner bearer, into *effects) expr.Reads {
	s.knows |= f.Spec().Sees
	s.noDice = ""
	s.keepsDice = f.Spec().Whose != combat.Affected
	if !f.MayRoll() {
		s.noDice = "in an effect on " + f.Spec().Name + ", which is asked again and again; " +
			"roll them in a trigger that raises a mark, and ask for the mark here"
	}
	holds := s.number(e.If, 1)
	if written.Set {
		s.knows |= combat.KnowsValue
	}
	amount := s.number(written.Amount, 0)
	reads := holds.AllReads() | amount.AllReads()
	c := change{bearer: owner, holds: holds.Number, set: written.Set, amount: amount.Number}
	if reads&expr.Rolls != 0 {
		c.dice = describeDice(e.If, holds, written)
		s.FiguresRoll = true
	}
	list := &into.own[f]
	if written.OfFoe {
		list = &into.foes[f]
	}
	*list = append(*list, c)
	into.addSize(e.If, written.Amount)
	s.changed |= 1 << f
	if f.Spec().Whose == combat.Own && reads&readsHP != 0 {
		s.countReadsHP = true
	}
	if f == combat.OutBelow && (owner.mark != nil || reads&(readsHP|readsMark|readsChosen) != 0) {
		s.problems.Add(written.At, written.Path,
			"out_below is settled as the fight starts, so it cannot follow a mark, a pool, a choice or hit points; give it by a trait, from the fighter's keys")
	}
	if f == combat.Deadly && (owner.mark != nil || written.OfFoe) {
		s.problems.Add(written.At, written.Path, "only a trait of the one who is harmed can change deadly; move it to one")
	}
	s.adviseOnChange(f, reads, owner.name)
	return reads
}

// describeDice says how a change with dice comes about, for its term in a sum.
func describeDice(condition *trait.Expression, holds value, c trait.Change) string {
	text := c.Amount.Text
	if c.Set {
		text = "set to " + text
	}
	if holds.Reads&expr.Rolls != 0 {
		text += " if " + condition.Text
	}
	return text
}
