package rq3

import (
	"example.com/riposte/internal/combat"
)

// This file resolves an attack that is met with a parry (R6 to R12).

// parry is the matrix (R6).
func (r *rules) parry(x *combat.Exchange, w *weapon, attack, parry int) {
	if attack == fumble {
		return
	}
	r.catchWeapon(x, w, attack, parry)
	switch {
	case attack == failure:
		r.counter(x, parry)
	case w.Type != grapple:
		r.applyCell(x, r.Matrix.cell(attack, parry), parry)
	case parry >= critical:
		x.Say("R6", "A critical parry cancels the attack")
	default:
		resolveGrapple(x, attack, parry)
	}
}

// applyCell carries out a cell of the matrix (R6 to R8).
func (r *rules) applyCell(x *combat.Exchange, c cell, parry int) {
	switch level := c.level(); {
	case c == canceled:
		x.Say("R6", "The parry cancels the attack")
	case c == blocked || c == worn:
		x.Say("R7", "The parry matches the attack: blocked")
		r.block(x, success, c == worn)
	case parry >= success && r.ParryAPAlways:
		x.Say("R6", "The attack lands at level %d, through the parrying item", level)
		if r.isSureToLand(x, level) {
			r.block(x, level, parry == success)
		}
	default:
		x.Say("R6", "The attack lands at level %d", level)
		if r.isSureToLand(x, level) {
			r.land(x, r.damage(x, &x.A, level))
		}
	}
}

// catchWeapon lets a swordbreaker or a grapple take hold of the attacker's weapon (R11).
func (r *rules) catchWeapon(x *combat.Exchange, w *weapon, attack, parry int) {
	switch d := &r.fighters[x.D.Kit]; {
	case w.Missile:
		return
	case x.Defense == byShield && d.Shield.Swordbreaker && attack == failure && parry >= special &&
		w != &fist && w.Type != grapple:
		x.Note(entangled)
		x.Say("R11", "The weapon is entangled: {A} loses their next attack")
	case x.Defense == byWeapon && d.Weapon.Type == grapple && parry > attack:
		x.Note(caught)
		x.Say("R11", "The weapon is caught: {A} loses their next attack")
	default:
		return
	}
	x.A.Set(combat.OwesAttack)
}

// resolveGrapple resolves a grapple that succeeded against a parry below critical (R12).
func resolveGrapple(x *combat.Exchange, attack, parry int) {
	switch {
	case parry <= failure:
		hold(x)
	case parry <= attack:
		x.Note(grappled)
		x.D.Set(combat.OwesAttack)
		x.D.Set([...]*combat.Counter{byWeapon: weaponGrappled, byShield: shieldGrappled}[x.Defense])
		x.Say("R12", "The parrying item is grappled: {D} loses their next attack, and cannot parry with it until then")
	default:
		x.Say("R12", "The parry keeps the grappler off")
	}
}

// counter lets a sword or an axe cut back at a failed melee attack (R10).
func (r *rules) counter(x *combat.Exchange, parry int) {
	w, attacking := r.fighters[x.D.Kit].Weapon, x.A.Weapon
	if x.Defense != byWeapon || !(w.Type == sword && parry >= success || w.Type == axe && parry >= r.AxeCounterLevel) {
		return
	}
	x.Note(countered)
	x.Say("R10", "{D}'s parry cuts back at the failed attack")
	x.StrikeBack(first, func() {
		damage := r.damage(x, &x.D, success)
		if r.CounterHits == "body" {
			r.wound(x, &x.A, damage)
		} else if attacking == first && r.wearWeapon(x, x.A.Status, damage).broke {
			x.Note(weaponBroken)
		}
	})
}
