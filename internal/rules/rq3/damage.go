package rq3

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
)

// damage rolls a fighter's damage at a level of success (R14).
func (r *rules) damage(x *combat.Exchange, who int, w *weapon, level int) int {
	modifier := r.fighters[who].modifier
	if w.Missile {
		modifier = dice.Expr{} // R2
	}
	rolls, maxima := 1, 0
	if level >= special && w.Type != blunt {
		rolls = 2
	}
	if level >= critical {
		rolls, maxima = 0, rolls+level-critical
	}
	sum := x.Sum()
	sum.Add(x.ThrowBoth("R14", "damage", combat.Handful{Dice: w.Damage, Times: rolls}, "the damage modifier", combat.Handful{Dice: modifier, Times: 1}), "rolled", "R14")
	sum.Add(maxima*w.Damage.Max(), "weapon's maximum", "R14")
	sum.AddIf(level >= special && w.Type == blunt, max(modifier.Max(), 0), "modifier's maximum", "R14")
	sum.Add(max(-sum.Total, 0), "for the minimum of 0", "R14")
	return x.Show("R14", "", "Damage", sum)
}

// land is a blow that reaches the defender.
func (r *rules) land(x *combat.Exchange, w *weapon, level, damage int) {
	x.Note(combat.Hit)
	r.wound(x, x.Defender, x.D, damage, w.Missile, level >= critical)
}

// block takes the parrying item's AP off a blow (R7), and wears the item (R8).
func (r *rules) block(x *combat.Exchange, w *weapon, level, parry int) {
	d, damage := &r.fighters[x.Defender], r.damage(x, x.Attacker, w, level)
	ap := d.Weapon.AP.Value - x.D.Count(weaponWear)
	if x.Defense == byShield {
		ap = d.Shield.AP - x.D.Count(shieldWear)
	}
	x.Say("R7", "The parrying item stops %d, which leaves %d", ap, max(damage-ap, 0))
	if damage <= ap {
		return
	}
	if parry == success {
		var broke bool
		if x.Defense == byShield {
			x.Wear, broke = r.wear(x, x.D, shieldWear, combat.ShieldBroken, ap, damage)
		} else {
			x.Wear, broke = r.wearWeapon(x, d.Weapon, x.D, damage)
		}
		if broke {
			x.Note(itemBroken)
		}
	}
	r.land(x, w, level, damage-ap)
}

// wearWeapon spares a limb, and a weapon with no AP (R8).
func (r *rules) wearWeapon(x *combat.Exchange, w *weapon, holder *combat.Fighter, damage int) (lost int, broke bool) {
	if !w.AP.Given || w.Type == grapple {
		return 0, false
	}
	return r.wear(x, holder, weaponWear, combat.WeaponBroken, w.AP.Value-holder.Count(weaponWear), damage)
}

// wear takes points off an item that met more damage than its AP (R8).
func (r *rules) wear(x *combat.Exchange, holder *combat.Fighter, tally combat.Tally, broken combat.Flags, ap, damage int) (lost int, broke bool) {
	if damage <= ap {
		return 0, false
	}
	if lost = min(damage/ap, ap); r.Wear == "single" {
		lost = 1
	}
	holder.Raise(tally, lost)
	x.Say("R8", "It loses %d AP, and has %d left", lost, ap-lost)
	if lost == ap {
		holder.Set(broken)
		x.Say("R8", "It is broken")
	}
	return lost, lost == ap
}
