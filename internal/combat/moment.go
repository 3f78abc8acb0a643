package combat

import "example.com/riposte/internal/trait"

// This file is how a rule says where the moments of T13 are. Traits may react at each.

// A Goal is what a die must show to succeed.
type Goal struct {
	sides, face int16
	isLow       bool // the face or less succeeds, and not the face or more
}

// OrMore returns the goal of a die on which a face or more succeeds.
func OrMore(face, sides int) Goal {
	return Goal{int16(sides), int16(min(max(face, 0), sides+1)), false}
}

// OrLess returns the goal of a die on which a face or less succeeds.
func OrLess(face, sides int) Goal { return Goal{int16(sides), int16(min(max(face, 0), sides+1)), true} }

// A Check is the die of an attack or of a defense, which a trait can have rolled again.
type Check struct {
	Die
	Goal
	Rolls int8 // so far; 0 if there is no such die
}

// Succeeds reports whether a check has been rolled, and reaches its goal.
func (d *Dice) Succeeds(c *Check) bool {
	switch {
	case c.Rolls == 0:
		return false
	case c.isLow:
		return d.AtMost(&c.Die, int(c.face))
	}
	return d.AtLeast(&c.Die, int(c.face))
}

// Keep says which of two dice stands.
type Keep uint8

// The dice that can stand, in the order of [trait.Rerolls].
const (
	Second Keep = iota
	Better      // for the one who rolls
	Worse
)

// Reroll rolls a check again (T14).
func (d *Dice) Reroll(c *Check, keep Keep, what string) {
	first := 0
	if keep != Second {
		first = d.Face(&c.Die)
	}
	c.Die = d.Roll("T14", what, int(c.sides))
	c.Rolls++
	if keep == Second {
		return
	}
	keepsLower := c.isLow == (keep == Better)
	if keepsLower && d.AtLeast(&c.Die, first) || !keepsLower && d.AtMost(&c.Die, first) {
		c.Die = Die{first, first}
	}
	d.Say("T14", "The %d stands", c.lo)
}

// reactAt lets the traits react, if any can. A reprise or a counter has no moments.
func (x *Exchange) reactAt(moment trait.When) {
	if x.Reactive.Has(moment) && !x.Blow.Reversed {
		x.React(moment)
	}
}

// RollAttack rolls the attack's first die, and returns the one that stands.
func (x *Exchange) RollAttack(rule, what string, goal Goal) *Die {
	x.Blow.AttackRoll = Check{x.Roll(rule, what, int(goal.sides)), goal, 1}
	x.reactAt(trait.IRoll)
	x.reactAt(trait.FoeRolls)
	return &x.Blow.AttackRoll.Die
}

// DefenseWaits reports whether the figure of a parry or dodge must be worked out after the attack's die,
// as traits can roll for it (T11) or change it by then (T13). Otherwise a log reads better with it first.
func (x *Exchange) DefenseWaits() bool {
	return x.FiguresRoll || x.Reactive.Has(trait.IRoll) || x.Reactive.Has(trait.FoeRolls)
}

// RollDefense rolls the die of the system's own parry or dodge, and returns the one that stands.
func (x *Exchange) RollDefense(rule, what string, goal Goal) *Die {
	x.Blow.DefenseRoll = Check{x.Roll(rule, what, int(goal.sides)), goal, 1}
	x.reactAt(trait.IDefend)
	return &x.Blow.DefenseRoll.Die
}

// IsStopped reports whether a trait stops a blow that the system's defenses have not.
func (x *Exchange) IsStopped() bool {
	x.reactAt(trait.FoeWouldHit)
	return x.Happened(Stopped)
}

// WillLand is for when the blow is sure to land, and its damage is yet to be rolled.
func (x *Exchange) WillLand() { x.reactAt(trait.IRollDamage) }

// Wounding returns what is left of a blow's whole damage, once traits have resisted and absorbed what they do.
func (x *Exchange) Wounding(damage int) int {
	if x.ActionTags != nil && !x.Blow.Reversed {
		damage = x.Harm(&x.D, x.ActionTags, damage)
	}
	if damage <= 0 || x.Reactive == 0 {
		return damage
	}
	x.Blow.Damage = damage
	x.reactAt(trait.FoeWouldWound)
	return x.Blow.Damage
}
