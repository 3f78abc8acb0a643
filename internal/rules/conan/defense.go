package conan

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

func (r *rules) Defenses(x *combat.Exchange) combat.Menu {
	d, both := &r.fighters[x.Defender], combat.Of(dodge)|combat.Of(parry)
	m := x.Menu(both)
	if r.situation.FlatFooted.Or(x.D.Is(d20.FlatFooted)) || r.situation.Immobile || r.situation.Helpless {
		m.Bar(both, "a flat-footed, immobile or helpless defender can neither dodge nor parry (C11)")
	}
	if s, _ := r.fighters[x.Attacker].swing(x.Number, x.Distance); s.Ranged() {
		m.Bar(combat.Of(parry), "a ranged attack cannot be parried (C9)")
	}
	m.Else(none)
	m.Prefer(d.wanted)
	m.Avoid(d.forbidden)
	return m
}

// defense returns the Defense that the attack must reach (C7 to C11).
func (r *rules) defense(x *combat.Exchange, ranged bool) int {
	d := &r.fighters[x.Defender]
	dex := d20.Modifier(d.dex(&x.D.Status))
	if r.situation.Helpless {
		dex = d20.Modifier(0) // C11
	}
	sum := x.Sum()
	sum.Add(10, "", "C7")
	sum.Add(d.Size.Modifier(), "size", "C2")
	sum.Add(min(dex, 0), "Dex", "C7")
	sum.Add(d.DefenseGain, "bonus", "C7")
	sum.AddIf(r.situation.DefenderCharged.Or(x.D.Is(d20.Charged)), -2, "after charging", "C7")
	switch x.Defense {
	case dodge:
		sum.Add(min(max(dex, 0), d.maxDex), "Dex", "C8")
		sum.Add(d.baseDodge, "base", "C8")
		sum.Add(d.DodgeBonus, "dodge bonus", "C8")
		sum.AddIf(d.has("dodge"), 1, "feat", "C8")
		sum.AddIf(x.Open+x.Friendly == 0, -2, "no room", "C8")
		if ranged && d.Shield != nil {
			sum.Add(d.Shield.Bonus, d.Shield.Called("shield"), "C8")
		}
		return x.Show("C8", "defense", "Dodge", sum)
	case parry:
		sum.Add(d20.Modifier(d.str(&x.D.Status)), "Str", "C9")
		sum.Add(d.baseParry, "base", "C9")
		sum.Add(d.ParryBonus, "parry bonus", "C9")
		sum.AddIf(d.has("parry"), 1, "feat", "C9")
		if d.Shield != nil {
			sum.Add(d.Shield.Bonus, d.Shield.Called("shield"), "C9")
		} else {
			penalty, why := d.parryPenalty()
			sum.Add(penalty, why, "C10")
		}
		return x.Show("C9", "defense", "Parry", sum)
	}
	return x.Show("C11", "defense", "Defense", sum)
}

// parryPenalty is for a fighter with no shield and no proper weapon (C10).
func (f *fighter) parryPenalty() (int, string) {
	proper := func(w *weapon) bool { return w != nil && (f.versatile || !w.awkward() && !w.IsMissile()) }
	switch {
	case len(f.Natural) > 0 || proper(f.Weapon) || proper(f.OffHand):
		return 0, ""
	case f.Weapon != nil || f.OffHand != nil:
		return -1, "unfamiliar weapon"
	case f.has("improved_unarmed_strike"):
		return 0, ""
	}
	return -4, "unarmed"
}
