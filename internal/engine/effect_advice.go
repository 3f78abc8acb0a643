package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// This file has the notes on an effect that is legal, but comes at a moment when it cannot do what seems meant.

// adviseOnTrigger notes a trigger that cannot act as it seems meant.
func (s scope) adviseOnTrigger(e trait.Effect, name string) {
	if s.isCheckOnly || s.trait != nil && s.trait.Library {
		return
	}
	switch {
	case e.When.Defends() && s.healsTheBlow(e):
		s.note("%s heals only after the blow, so it cannot save one whom the blow fells. "+
			"To take damage off a blow, write {when: foe_would_wound, absorb: attack.damage}.", name)
	case e.When == trait.FoeFalls && e.Does(trait.Hurt):
		s.note("%s hurts at foe_falls, which does nothing, as one of the two is then out (T6). Use i_hit.", name)
	case e.When == trait.IDefend && s.System.NoDefenseDie:
		s.note("%s acts at i_defend, which never comes, as a defense in %s rolls no die. "+
			"Use foe_rolls or foe_would_hit.", name, s.System.Name)
	case s.choosesAfter(e.When) && e.If.Names("chosen"):
		s.note("%s reads chosen at %s, before the choice is made, where it is always 0. Add %[2]s to its each.", name, e.When)
	}
	for _, d := range e.AllDeeds() {
		if d.Verb == trait.Spend && s.isEmptyPool(d.What) {
			s.note("%s spends %s, which nobody has, so that costs nothing. "+
				"Give it pools: {%[2]s: 2}, and if: %[2]s > 0.", name, d.What)
		}
	}
}

// healsTheBlow reports whether a trigger heals by a blow's damage, or when a blow has felled its owner.
func (s scope) healsTheBlow(e trait.Effect) bool {
	byDamage := func(d trait.Deed) bool { return d.Verb == trait.Heal && d.Amount.Names("attack.damage") }
	switch {
	case e.Has(byDamage):
		return true
	case !e.Does(trait.Heal) || !e.If.Names("hp"):
		return false
	case e.If.Names("attack.damage"):
		return true
	}
	_, never := expr.NeverHolds(e.If.Node, s.place(e.If.Source))
	return never
}

func (s scope) isEmptyPool(name string) bool {
	p := poolNamed(s.pools, name)
	return p != nil && slices.Max(p.sizes) == 0
}

// choosesAfter reports whether the trait's choice is made only at moments after one within the attack.
func (s scope) choosesAfter(when trait.When) bool {
	if s.trait == nil || s.trait.Choice == nil || s.trait.Choice.At == 0 {
		return false
	}
	return when < s.trait.Choice.At.All()[0]
}

// adviseOnChange notes a choice after a roll that is to change a figure which is settled before the choice.
func (s scope) adviseOnChange(f combat.Figure, reads expr.Reads, name string) {
	last, instead := s.lastMomentBefore(f)
	if !s.isCheckOnly && reads&readsChosen != 0 && s.choosesAfter(last) {
		s.note("%s changes %s by a choice at %v, when that figure is already settled. %s",
			name, f.Spec().Name, s.trait.Choice.At, instead)
	}
}

// lastMomentBefore returns the last moment that comes before a figure is settled, and what can be done after it.
func (s scope) lastMomentBefore(f combat.Figure) (last trait.When, instead string) {
	const stop = "To turn a blow aside then, use stop at foe_would_hit."
	switch f {
	case combat.AttackFigure:
		return trait.MyTurn, "Choose at each: attack, or use reroll at i_roll."
	case combat.DefenseFigure, combat.ArmorClass:
		return trait.MyTurn, stop
	case combat.DodgeFigure, combat.ParryFigure:
		if s.System.NoDefenseDie {
			return trait.MyTurn, stop
		}
		return trait.FoeRolls, stop
	case combat.MissChance, combat.Threat, combat.Multiplier:
		return trait.FoeWouldHit, "Choose at an earlier moment."
	case combat.DamageFigure, combat.BonusDice, combat.Maximized, combat.ArmorFigure, combat.DamageTaken:
		return trait.IRollDamage, "To take damage off the blow then, use absorb at foe_would_wound."
	}
	return trait.FoeFalls, ""
}
