package d20parry

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

// incoming is an attack that has been rolled.
type incoming struct {
	die          *combat.Die
	bonus        int
	weapon       *weapon
	ranged, hits bool
}

// parries rolls any parry that the defender has, with all that it earns, and reports whether it stopped the attack.
func (r *rules) parries(x *combat.Exchange, in incoming) bool {
	bonus, rolls := r.parryBonus(x, in)
	if !rolls {
		return false
	}
	total := x.Face(in.die) + in.bonus
	die := x.Roll("P10", "the parry", 20)
	if !x.AtLeast(&die, total-bonus) {
		x.Say("P10", "The parry falls short of %d", total)
		return false
	}
	x.Say("P10", "The parry reaches %d: parried", total)
	x.Note(parried)
	if in.ranged { // P13
		return true
	}
	if r.fighters[x.Defender].Dagger == "blade-breaker" && in.weapon.Bladed && x.AtLeast(&die, 19) {
		breakBlade(x, in.weapon, &die, bonus)
	}
	if stanceOf[x.Defense] != weaving && x.AtLeast(&die, total+r.RepriseMargin-bonus) { // P12, P14
		r.reprise(x)
	}
	return true
}

// parryBonus spends a parry (P9 to P11, P13) or else the dagger (P14), if there is one to roll.
func (r *rules) parryBonus(x *combat.Exchange, in incoming) (bonus int, rolls bool) {
	d, used := &r.fighters[x.Defender], x.D.Count(parriesUsed)
	inMode := x.Defense == parry && used < d.Parries.Or(d.attacks()) && (in.hits || r.ParryMisses) &&
		(d.parryAgainst == nil || slices.Contains(d.parryAgainst, x.Attacker))
	withDagger := d.Dagger != "" && in.hits && !x.D.Is(daggerUsed) && !r.flatFooted(x)
	if !inMode && !withDagger {
		return 0, false
	}
	sum := x.Sum()
	sum.Add(d.BaseAttack, "base", "P10")
	sum.Add(d20.Modifier(d.Dex), "Dex", "P10")
	sum.Add(d.DodgeBonus, "dodge", "P10")
	sum.Add(d.ParryBonus, "bonus", "P10")
	sum.AddIf(in.ranged, -4, "ranged", "P13")
	if !inMode {
		x.D.Set(daggerUsed)
		return x.Show("P14", "", "Dagger parry", sum), true
	}
	sum.AddIf(r.IterativeParries, -5*used, "later parry", "P10")
	if in.ranged {
		sum.Add(-2*x.D.Count(rangedParries), "earlier missiles", "P13")
		x.D.Raise(rangedParries, 1)
	}
	x.D.Raise(parriesUsed, 1)
	return x.Show("P10", "", "Parry", sum), true
}

// breakBlade breaks a weapon that a blade-breaker has caught, unless its magic saves it (P15).
func breakBlade(x *combat.Exchange, w *weapon, parry *combat.Die, bonus int) {
	if w.Enhancement > 0 {
		if save := x.Roll("P15", "the weapon's save", 20); d20.Hits(x, &save, 2+3*w.Enhancement/2, x.Face(parry)+bonus) {
			x.Say("P15", "The blade is caught, and holds")
			return
		}
	}
	x.Say("P15", "The blade breaks: {A} fights on unarmed")
	x.Note(weaponBroken)
	x.A.Set(combat.WeaponBroken)
	x.A.SetCount(brokenBlades, x.A.Count(brokenBlades)|w.blade)
}

// reprise is the defender's one attack in return (P12).
func (r *rules) reprise(x *combat.Exchange) {
	a, d := &r.fighters[x.Attacker], &r.fighters[x.Defender]
	s, w := d.swing(&x.D.Status, 1, 0)
	if w.IsMissile() {
		s, w = d20.Swing{Weapon: &unarmed.Weapon}, &unarmed
	}
	x.Say("P12", "The parry wins by %d or more: {D} strikes back", r.RepriseMargin)
	x.Note(reprised)
	sum := d.striker().Bonus(x, &s, false)
	sum.Add(w.Enhancement, "enhancement", "P1")
	sum.Add(-r.ReprisePenalty, "reprise", "P12")
	bonus := x.Show("P12", "", "Reprise", sum)
	ac := x.Show("P2", "", "Attacker's AC", a.armorClass(x, &x.A.Status, w.Touch, false))
	if die := x.Roll("P12", "the reprise", 20); d20.Judge(x, &die, bonus, ac) {
		damage, _ := d.land(x, &s, w, &die, bonus, ac)
		x.Hurt("P1", x.Attacker, damage)
	}
}
