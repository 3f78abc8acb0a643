package dsa3

import "example.com/riposte/internal/combat"

func (f *fighter) hasShield(s *combat.Status) bool {
	return f.Shield != nil && !s.Is(combat.ShieldBroken)
}

// Stances are the guards (D1).
func (r *rules) Stances(m combat.Menu, who int, s *combat.Status, _ int) combat.Menu {
	f := &r.fighters[who]
	if !f.hasShield(s) {
		m.Bar(combat.Of(byShield), "there is no shield to guard with (D1)")
	}
	m.Prefer(f.guard)
	m.Avoid(f.forbidden)
	return m
}

// Offenses are the sizes of AT+ (D5, D15).
func (r *rules) Offenses(x *combat.Exchange) (lo, hi combat.Choice) {
	a := &r.fighters[x.Attacker]
	switch plus := a.Tactics.Plus; {
	case a.shoots:
		return 0, 0
	case plus.Given:
		return combat.Choice(plus.Value), combat.Choice(plus.Value)
	}
	var at, pa combat.Sum
	r.addValues(x, x.D.Stance, &at, &pa)
	return 0, combat.Choice(max(at.Total-1, 0))
}

func (r *rules) Defenses(x *combat.Exchange) combat.Menu {
	const all = combat.Set(1<<byWeapon | 1<<byShield | 1<<dodge)
	d := &r.fighters[x.Defender]
	m := x.Menu(all)
	if x.D.Is(parryUsed) || r.situation.Surprised || x.D.Count(helpless) > 0 {
		m.Bar(all, "the defender is surprised or helpless, or has used this round's parry (D6)")
	}
	if !d.hasShield(&x.D.Status) {
		m.Bar(combat.Of(byShield), "the defender has no shield (D1)")
	}
	if !d.Dodge.Given {
		m.Bar(combat.Of(dodge), "the defender has no dodge value (D13)")
	}
	if r.fighters[x.Attacker].shoots {
		m.Bar(combat.Of(byWeapon)|combat.Of(dodge), "only a shield can stop a missile (D12)")
	} else if !x.Undeclared {
		m.Bar(combat.Of(byWeapon+byShield-x.D.Stance), "the defender has declared the other guard (D1)")
	}
	m.Else(none)
	if d.Tactics.Dodge.Value {
		m.Prefer(combat.Of(dodge))
	} else if d.Tactics.Dodge.Given {
		m.Avoid(combat.Of(dodge))
	}
	if d.guard != 0 {
		m.Prefer(d.guard | combat.Of(dodge))
	}
	m.Avoid(d.forbidden)
	return m
}

// noShield stands for a shield that is not the guard: it adds nothing (D1).
var noShield shield

// arms returns what a fighter has up in melee.
func (f *fighter) arms(s *combat.Status, guard combat.Choice) (*weapon, *shield) {
	w := f.melee
	if s.Is(combat.WeaponBroken) {
		w = &unarmed
	}
	if guard == byShield {
		return w, f.Shield
	}
	return w, &noShield
}

// addValues works out AT and PA by D2 to D4, and by D12 for a missile.
func (r *rules) addValues(x *combat.Exchange, guard combat.Choice, at, pa *combat.Sum) {
	a, d := &r.fighters[x.Attacker], &r.fighters[x.Defender]
	aWeapon, aShield := a.arms(&x.A.Status, x.A.Stance)
	dWeapon, dShield := d.arms(&x.D.Status, guard)
	pa.Add(d.PA, "", "D6")
	pa.Add(-(d.handicap+dShield.Handicap+1)/2, "handicap", "D2")
	if a.shoots {
		at.Add(a.Ranged.Value, "ranged", "D12")
		at.Add(-a.handicap, "handicap", "D12")
		pa.Add(dShield.CV.parry, "shield", "D3")
		return
	}
	at.Add(a.AT, "", "D6")
	at.Add(-(a.handicap+aShield.Handicap)/2, "handicap", "D2")
	if !r.WeaponComparison || aWeapon.CV == nil || dWeapon.CV == nil {
		at.Add(aShield.CV.attack, "shield", "D3")
		pa.Add(dShield.CV.parry, "shield", "D3")
		return
	}
	edge := aWeapon.CV.attack + aShield.CV.attack - dWeapon.CV.parry - dShield.CV.parry
	at.Add(min(edge, 0), "weapon comparison", "D4")
	pa.Add(min(-edge, 0), "weapon comparison", "D4")
}

// values returns what the attacker and the defender must roll, or less.
func (r *rules) values(x *combat.Exchange) (attack, defense int) {
	guard := x.D.Stance
	if x.Defense <= byShield {
		guard = x.Defense
	}
	at, pa := x.Sum(), x.Sum()
	r.addValues(x, guard, &at, &pa)
	at.Add(-int(x.Offense), "AT+", "D5")
	at.Add(-r.situation.AttackPenalty, "penalty", "D5")
	attack = x.Show("D6", "at", "AT", at)
	switch x.Defense {
	case none:
		return attack, 0
	case dodge:
		d := &r.fighters[x.Defender]
		_, shield := d.arms(&x.D.Status, guard)
		sum := x.Sum()
		sum.Add(d.Dodge.Value, "", "D13")
		sum.Add(-d.handicap-shield.Handicap, "handicap", "D13")
		return attack, x.Show("D13", "pa", "Dodge", sum)
	}
	pa.Add(-r.situation.ParryPenalty.Or(x.D.Count(offBalance)), "penalty", "D5")
	return attack, x.Show("D6", "pa", "PA", pa)
}
