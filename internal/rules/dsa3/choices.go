package dsa3

import "example.com/riposte/internal/combat"

const guards = combat.Set(1<<byWeapon | 1<<byShield)

func (r *rules) ApplySituation(x *combat.Exchange) error {
	r.situation.Given().Pick(x)
	r.situation.Given().Place(x)
	r.situation.Given().Spend(x, parriesUsed, 1)
	return nil
}

func (r *rules) Refuse(x *combat.Exchange) error {
	w := r.fighters[x.A.Kit].weapons[x.A.Weapon]
	return w.Refuse(x, w.Called("the weapon"))
}

func (r *rules) Prepare(x *combat.Exchange) {
	r.fighters[x.A.Kit].weapons[x.A.Weapon].Prepare(x)
	x.Blow.FlatFooted = r.situation.About(x).Surprised || x.D.Is(combat.Surprised) || x.Blow.Helpless
	x.Blow.ParriesUsed = x.D.Count(parriesUsed)
	if !x.Blow.Ranged {
		x.D.Weapon = r.fighters[x.D.Kit].parrying(x.D.Status)
	}
}

// Stances are the guards (D1).
func (r *rules) Stances(x *combat.Exchange) combat.Menu {
	m := x.Menu(guards)
	if !r.fighters[x.A.Kit].hasShield(x.A.Status) {
		m.Bar(combat.Of(byShield), "there is no shield to guard with (D1)")
	}
	x.Prefer(&m, &x.A, r.guardTactic)
	forbidden, _ := x.Forbidden(&x.A)
	m.Avoid(forbidden)
	return m
}

// Offenses are the sizes of AT+ (D5, D15).
func (r *rules) Offenses(x *combat.Exchange) (lo, hi combat.Choice) {
	if x.Blow.Ranged {
		return 0, 0
	}
	var at, pa combat.Sum
	r.addValues(x, x.D.Stance, &at, &pa)
	most := combat.Choice(max(at.Total-1, 0))
	if plus, set := x.FollowNumber(&x.A, r.plusTactic, most); set {
		return plus, plus
	}
	return 0, most
}

func (r *rules) Defenses(x *combat.Exchange) combat.Menu {
	const all = guards | 1<<dodge
	d := &r.fighters[x.D.Kit]
	m := x.Menu(all)
	if x.Blow.FlatFooted || x.D.Count(helpless) > 0 || x.D.Count(parriesUsed) >= x.Changed(combat.Parries, 1) {
		m.Bar(all, "the defender is surprised or helpless, or has used this round's parry (D6)")
	}
	if !d.hasShield(x.D.Status) {
		m.Bar(combat.Of(byShield), "the defender has no shield (D1)")
	}
	if !d.Dodge.Given {
		m.Bar(combat.Of(dodge), "the defender has no dodge value (D13)")
	}
	if x.Blow.Ranged {
		m.Bar(combat.Of(byWeapon)|combat.Of(dodge), "only a shield can stop a missile (D12)")
	} else if !x.Undeclared {
		m.Bar(guards&^combat.Of(x.D.Stance), "the defender has declared the other guard (D1)")
	}
	m.Else(none)
	if m.Legal != combat.Of(m.Legal.First()) {
		r.followTactics(x, &m)
	}
	return m
}

func (r *rules) followTactics(x *combat.Exchange, m *combat.Menu) {
	switch dodges, set := x.Follow(&x.D, r.dodgeTactic, combat.Any); {
	case !set:
	case dodges != 0:
		m.Prefer(combat.Of(dodge))
	default:
		m.Avoid(combat.Of(dodge))
	}
	if x.Undeclared {
		if guard, set := x.Follow(&x.D, r.guardTactic, m.Legal); set {
			m.Prefer(combat.Of(guard) | combat.Of(dodge))
		}
	}
	_, forbidden := x.Forbidden(&x.D)
	m.Avoid(forbidden)
}
