package conan

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

func (r *rules) Defenses(x *combat.Exchange) combat.Menu {
	const unready = "a flat-footed, immobile or helpless defender can neither dodge nor parry (C11)"
	both := combat.Of(dodge) | combat.Of(parry)
	m := x.Menu(both)
	if r.situation.About(x).Immobile || x.Blow.Helpless {
		m.Bar(both, unready)
	}
	if x.Blow.FlatFooted {
		m.Bar(combat.Of(dodge), unready)
	}
	parriable := !x.Blow.Ranged || r.ParryRanged
	switch {
	case x.Holds(combat.CanParry, parriable && !x.Blow.FlatFooted):
	case x.Blow.FlatFooted:
		m.Bar(combat.Of(parry), unready)
	case !parriable:
		m.Bar(combat.Of(parry), "a ranged attack cannot be parried (C9)")
	default:
		m.Bar(combat.Of(parry), "a trait rules it out (T4)")
	}
	m.Else(none)
	x.Prefer(&m, &x.D, r.defenseTactic)
	_, forbidden := x.Forbidden(&x.D)
	m.Avoid(forbidden)
	return m
}

// defense returns the Defense that the attack must reach (C7 to C11).
func (r *rules) defense(x *combat.Exchange) int {
	d, said := &r.fighters[x.D.Kit], r.situation.About(x)
	dex := d.Mod(x.D.Status, d20.Dex)
	if x.Blow.Helpless {
		dex = d20.Modifier(0) // C11
	}
	sum := x.Sum()
	sum.Add(10, "", "C7")
	sum.Add(d.Size.Modifier(), "size", "C2")
	sum.AddIf(x.TargetSqueezed(), -4, "squeezed", "G12")
	sum.Add(min(dex, 0), "Dex", "C7")
	sum.Add(d.DefenseBonus, "bonus", "C7")
	sum.AddIf(said.DefenderCharged.Or(x.D.Is(d20.Charged)), -r.ChargePenalty, "after charging", "C7")
	rule, name := "C11", "Defense"
	switch x.Defense {
	case dodge:
		rule, name = "C8", "Dodge"
		r.addDodge(x, &sum, dex)
	case parry:
		rule, name = "C9", "Parry"
		r.addParry(x, &sum)
	}
	x.Change(combat.DefenseFigure, &sum)
	return x.Show(rule, "defense", name, sum)
}

// addDodge follows C8.
func (r *rules) addDodge(x *combat.Exchange, sum *combat.Sum, dex int) {
	d := &r.fighters[x.D.Kit]
	sum.Add(min(max(dex, 0), d.maxDex), "Dex", "C8")
	sum.Add(d.BaseDodge.Value, "base", "C8")
	sum.Add(d.DodgeBonus, "dodge bonus", "C8")
	sum.AddIf(x.Open+x.Friendly == 0, -r.NoRoomPenalty, "no room", "C8")
	if x.Blow.Ranged && d.hasShield(x.D.Status) {
		sum.Add(d.Shield.Bonus, d.Shield.Called("shield"), "C8")
	}
	x.Change(combat.DodgeFigure, sum)
}

// addParry follows C9 and C10.
func (r *rules) addParry(x *combat.Exchange, sum *combat.Sum) {
	d := &r.fighters[x.D.Kit]
	sum.Add(d.Mod(x.D.Status, d20.Str), "Str", "C9")
	sum.Add(d.BaseParry.Value, "base", "C9")
	sum.Add(d.ParryBonus, "parry bonus", "C9")
	if d.hasShield(x.D.Status) {
		sum.Add(d.Shield.Bonus, d.Shield.Called("shield"), "C9")
	} else if !d.armament.IsCreature {
		r.addParryPenalty(x, sum)
	}
	x.Change(combat.ParryFigure, sum)
}

// addParryPenalty follows C10, for a defender with no shield.
func (r *rules) addParryPenalty(x *combat.Exchange, sum *combat.Sum) {
	d := &r.fighters[x.D.Kit]
	main := d.inHand(x.D.Status, combat.First)
	if parriesWell(main) {
		return
	}
	switch offHand := d.inHand(x.D.Status, combat.Swing{Number: 1, OffHand: true}); {
	case parriesWell(offHand):
	case main != nil || offHand != nil:
		x.Penalize(sum, combat.ImprovisedParryPenalty, r.ImprovisedParryPenalty, "unfamiliar weapon", "C10")
	default:
		x.Penalize(sum, combat.UnarmedParryPenalty, r.UnarmedParryPenalty, "unarmed", "C10")
	}
}

// parriesWell reports whether a weapon is there, and parries with no penalty (C10).
func parriesWell(w *weapon) bool { return w != nil && !w.isUnfamiliar() && !w.IsMissile() }

// inHand returns the weapon of one of a fighter's attacks, or nil if there is none that is whole.
func (f *fighter) inHand(s *combat.Status, swing combat.Swing) *weapon {
	if index := f.armament.Weapon(s, swing); index != combat.Unarmed {
		return f.weapons[index]
	}
	return nil
}

func (f *fighter) hasShield(s *combat.Status) bool {
	return f.Shield != nil && !s.Is(combat.ShieldBroken)
}
