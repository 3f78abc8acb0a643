package dsa3

import "example.com/riposte/internal/combat"

// shares returns what a handicap takes off AT and off PA (D2).
func (r *rules) shares(handicap int) (at, pa int) {
	if r.Handicap == "full" {
		return handicap, handicap
	}
	return handicap / 2, (handicap + 1) / 2
}

// addValues works out AT and PA by D2 to D4, and by D12 for a missile.
func (r *rules) addValues(x *combat.Exchange, guard combat.Choice, at, pa *combat.Sum) {
	a, d := &r.fighters[x.A.Kit], &r.fighters[x.D.Kit]
	aWeapon, aShield := a.weapons[x.A.Weapon], a.guarding(x.A.Stance)
	dWeapon, dShield := d.weapons[d.parrying(x.D.Status)], d.guarding(guard)
	offAT, _ := r.shares(a.handicap + aShield.Handicap)
	_, offPA := r.shares(d.handicap + dShield.Handicap)
	pa.Add(d.PA, "", "D6")
	pa.Add(-offPA, "handicap", "D2")
	if x.Blow.Ranged {
		at.Add(a.Ranged.Value, "ranged", "D12")
		at.Add(-a.handicap, "handicap", "D12")
		pa.Add(dShield.CV.parry, "shield", "D3")
		return
	}
	at.Add(a.AT, "", "D6")
	at.Add(-offAT, "handicap", "D2")
	if !r.WeaponComparison || aWeapon.CV == nil || dWeapon.CV == nil {
		at.Add(aShield.CV.attack, "shield", "D3")
		pa.Add(dShield.CV.parry, "shield", "D3")
		return
	}
	edge := aWeapon.CV.attack + aShield.CV.attack - dWeapon.CV.parry - dShield.CV.parry
	at.Add(min(edge, 0), "weapon comparison", "D4")
	pa.Add(min(-edge, 0), "weapon comparison", "D4")
}

// guardOf returns the guard with which the defender meets the attack.
func guardOf(x *combat.Exchange) combat.Choice {
	if guards.Has(x.Defense) {
		return x.Defense
	}
	return x.D.Stance
}

// attackValue returns what the attacker must roll, or less, and the PA so far.
func (r *rules) attackValue(x *combat.Exchange) (attack int, pa combat.Sum) {
	at, pa := x.Sum(), x.Sum()
	r.addValues(x, guardOf(x), &at, &pa)
	at.Add(-int(x.Offense), "AT+", "D5")
	at.Add(-r.situation.About(x).AttackPenalty, "penalty", "D5")
	x.Change(combat.AttackFigure, &at)
	return x.Show("D6", "at", "AT", at), pa
}

// defenseValue returns what the defender must roll, or less.
func (r *rules) defenseValue(x *combat.Exchange, pa combat.Sum) int {
	switch x.Defense {
	case none:
		return 0
	case dodge:
		d := &r.fighters[x.D.Kit]
		sum := x.Sum()
		sum.Add(d.Dodge.Value, "", "D13")
		sum.Add(-d.handicap-d.guarding(guardOf(x)).Handicap, "handicap", "D13")
		x.Change(combat.DodgeFigure, &sum)
		return x.Show("D13", "pa", "Dodge", sum)
	}
	pa.Add(-r.situation.About(x).ParryPenalty.Or(x.D.Count(parryPenalty)), "penalty", "D5")
	x.Change(combat.ParryFigure, &pa)
	return x.Show("D6", "pa", "PA", pa)
}
