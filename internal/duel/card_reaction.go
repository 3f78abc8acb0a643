package duel

import (
	"fmt"

	"example.com/riposte/internal/card"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// This file has what a card says of a choice after a roll (T15).

// listKnown adds what is known at the moment of a choice after a roll.
func (s *Solution) listKnown(d *decision) {
	add := func(g card.Gauge, read func(*reaction) int) {
		d.addGauge(g, func(at state) int { return read(s.modes[at.mode].reaction) })
	}
	addFact := func(f card.Fact, holds func(*reaction) bool) {
		add(f.Gauge, func(r *reaction) int { return expr.Truth(holds(r)) })
	}
	d.Occasion = "when " + s.describeMoment(d)
	if len(d.definition.At.All()) > 1 {
		d.Guard = fmt.Sprintf("moment == '%s'", d.moment)
	}
	switch d.moment {
	case trait.FoeWouldWound:
		floor := s.minHP[d.who]
		add(card.Damage, func(r *reaction) int { return r.Damage })
		d.addGauge(card.HPAfter(floor), func(at state) int {
			return max(s.hitPoints(d.who, at.life[d.who])-s.modes[at.mode].reaction.Damage, floor-1)
		})
		fallthrough
	case trait.IRollDamage:
		addFact(isCritical, func(r *reaction) bool { return r.Critical })
		return
	case trait.IDefend:
		addFact(defenseSucceeds, func(r *reaction) bool { return !r.DefenseFails })
	}
	addFact(attackSucceeds, func(r *reaction) bool { return r.AttackSucceeds })
	if d.moment == trait.IRoll {
		return // one pause stands for all faces that fail, so its highest would only hint at which attack it is
	}
	add(card.AttackRoll, func(r *reaction) int { return int(r.Attack.Hi) })
	if s.System.Totals {
		add(card.Margin, func(r *reaction) int { return r.margin })
	}
}

var (
	isCritical = card.Fact{
		If: "attack.critical", Unless: "not attack.critical", Is: "it is a critical", IsNot: "it is no critical",
	}
	attackSucceeds = card.Fact{
		If: "attack.succeeds", Unless: "not attack.succeeds", Is: "the attack roll succeeds", IsNot: "the attack roll fails",
	}
	defenseSucceeds = card.Fact{
		If: "defense.succeeds", Unless: "not defense.succeeds", Is: "it succeeds", IsNot: "it fails",
	}
)

// describeMoment says what has just happened, as exactly as holds wherever the decision comes up.
func (s *Solution) describeMoment(d *decision) string {
	roll := "your attack roll"
	switch d.moment {
	case trait.FoeWouldHit:
		return "a blow would hit you"
	case trait.IRollDamage:
		return "your blow lands"
	case trait.FoeWouldWound:
		return "a blow would wound you"
	case trait.FoeRolls:
		roll = s.Profiles[1-d.who].Name + "'s attack roll"
	case trait.IDefend:
		roll = "your defense roll"
	}
	fails, succeeds := false, false
	for _, m := range s.modes {
		if r := m.reaction; r != nil && (question{r.who, r.kind, r.Moment}) == d.question {
			fails, succeeds = fails || r.dieFails(), succeeds || !r.dieFails()
		}
	}
	switch {
	case fails == succeeds:
		return roll + " is made"
	case fails:
		return roll + " fails"
	}
	return roll + " succeeds"
}

// dieFails reports whether the choice comes right after a die that has failed.
func (r *reaction) dieFails() bool {
	return r.Moment == trait.IDefend && r.DefenseFails || r.Moment < trait.IDefend && !r.AttackSucceeds
}

// sayReaction words one option of a choice after a roll.
func (s *Solution) sayReaction(d *decision, c combat.Choice) string {
	switch {
	case c > 1 || !s.OnlyRerolls(s.startStatus(d.who), d.kind):
		return d.definition.Order(c)
	case c == 0:
		return "let the die stand"
	}
	return "reroll with " + d.definition.Name
}

// fitsAMap reports whether hit points are all that the decision is likely to turn on.
// A map of a choice that follows the damage would hold for one amount of it only.
func (d *decision) fitsAMap() bool {
	moments := d.definition.At.All()
	return len(moments) == 0 || len(moments) == 1 && !moments[0].Defends()
}
