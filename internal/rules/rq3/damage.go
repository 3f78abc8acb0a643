package rq3

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
)

// damage rolls the damage of a striker's blow at a level of success (R14).
func (r *rules) damage(x *combat.Exchange, striker *combat.Participant, level int) int {
	f := &r.fighters[striker.Kit]
	w, modifier := f.weapons[striker.Weapon], f.modifier
	if w.Missile {
		modifier = dice.Expr{} // R2
	}
	rolls, maxima := 1, 0
	if level >= special && w.Type != blunt {
		rolls = 2
	}
	x.Blow.Critical = level >= critical
	if x.Blow.Critical {
		maxima = rolls + level - critical
		rolls = 0
	}
	weapons, modifiers := combat.Handful{Dice: w.Damage, Times: rolls}, combat.Handful{Dice: modifier, Times: 1}
	sum := x.Sum()
	sum.Add(x.ThrowBoth("R14", "damage", weapons, "the damage modifier", modifiers), "rolled", "R14")
	sum.Add(maxima*w.Damage.Max(), "weapon's maximum", "R14")
	if w.Missile && w.Thrown && r.ThrownModifier == "half" {
		sum.Add(x.Throw("R2", "the damage modifier", f.modifier, 1)>>1, "half the modifier", "R2") // the shift rounds down, below 0 too
	}
	sum.AddIf(level >= special && w.Type == blunt, max(modifier.Max(), 0), "modifier's maximum", "R14")
	x.AddDamage(&sum, 1)
	x.AddBonusDice(&sum)
	sum.Add(max(-sum.Total, 0), "for the minimum of 0", "R14")
	return x.Show("R14", "", "Damage", sum)
}

// land is a blow that reaches the defender.
func (r *rules) land(x *combat.Exchange, damage int) {
	x.Note(combat.Hit)
	r.wound(x, &x.D, damage)
}

// block takes the parrying item's AP off a blow (R7), which may wear the item (R8).
func (r *rules) block(x *combat.Exchange, level int, wears bool) {
	d, damage := &r.fighters[x.D.Kit], r.damage(x, &x.A, level)
	ap := d.Weapon.AP.Value - x.D.Count(weaponWear)
	if x.Defense == byShield {
		ap = d.Shield.AP - x.D.Count(shieldWear)
	}
	x.Say("R7", "The parrying item stops %d, which leaves %d", ap, max(damage-ap, 0))
	if damage <= ap {
		x.Blow.Critical = false // it never lands
		return
	}
	var t wearResult
	switch {
	case !wears:
	case x.Defense == byShield:
		t = r.wear(x, x.D.Status, shieldWear, combat.ShieldBroken, ap, damage)
	default:
		t = r.wearWeapon(x, x.D.Status, damage)
	}
	x.Wear = t.lost
	if t.broke {
		x.Note(itemBroken)
	}
	r.land(x, damage-ap)
}

// A wearResult is what a blow costs an item.
type wearResult struct {
	lost  int
	broke bool
}

// wearWeapon spares a limb, and a weapon with no AP (R8).
func (r *rules) wearWeapon(x *combat.Exchange, holder *combat.Status, damage int) wearResult {
	w := r.fighters[holder.Kit].Weapon
	if !w.AP.Given || w.Type == grapple {
		return wearResult{}
	}
	return r.wear(x, holder, weaponWear, combat.WeaponBroken, w.AP.Value-holder.Count(weaponWear), damage)
}

// wear takes points off an item that met more damage than its AP (R8).
func (r *rules) wear(
	x *combat.Exchange, holder *combat.Status, wear, broken *combat.Counter, ap, damage int,
) wearResult {
	if damage <= ap || ap == 0 { // acid may have eaten it earlier in this attack (T14)
		return wearResult{}
	}
	lost := min(damage/ap, ap)
	if r.Wear == "single" {
		lost = 1
	}
	holder.Raise(wear, lost)
	x.Say("R8", "It loses %d AP, and has %d left", lost, ap-lost)
	if lost == ap {
		holder.Set(broken)
		x.Say("R8", "It is broken")
	}
	return wearResult{lost, lost == ap}
}
