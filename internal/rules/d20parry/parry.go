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
	die := x.RollDefense("P10", "the parry", combat.OrMore(total-bonus, 20))
	if !x.AtLeast(die, total-bonus) {
		x.Say("P10", "The parry falls short of %d", total)
		return false
	}
	x.Say("P10", "The parry reaches %d: parried", total)
	x.Note(parried)
	if in.ranged { // P13
		return true
	}
	if r.fighters[x.D.Kit].Dagger == "blade-breaker" && in.weapon.Bladed && x.AtLeast(die, r.BreakerThreat) {
		r.breakBlade(x, in.weapon, die, bonus)
	}
	if stanceOf[x.Defense] != defensiveStance && x.AtLeast(die, total+r.RepriseMargin-bonus) { // P12, P14
		r.reprise(x)
	}
	return true
}

// parryBonus spends a parry (P9 to P11, P13) or else the dagger (P14), if there is one to roll.
func (r *rules) parryBonus(x *combat.Exchange, in incoming) (bonus int, rolls bool) {
	d, used := &r.fighters[x.D.Kit], x.D.Count(parriesUsed)
	inMode := x.Defense == parry && (in.hits || r.ParryMisses) && r.hasParryFor(x)
	withDagger := d.Dagger != "" && in.hits && !x.D.Is(daggerUsed) && !x.Blow.FlatFooted
	if !inMode && !withDagger {
		return 0, false
	}
	sum := x.Sum()
	sum.Add(d.BaseAttack, "base", "P10")
	sum.Add(d.Mod(x.D.Status, d20.Dex), "Dex", "P10")
	sum.Add(d.DodgeBonus, "dodge", "P10")
	sum.Add(d.ParryBonus, "bonus", "P10")
	sum.AddIf(in.ranged, -r.RangedParryPenalty, "ranged", "P13")
	if !inMode {
		x.D.Set(daggerUsed)
		x.Change(combat.ParryFigure, &sum)
		return x.Show("P14", "", "Dagger parry", sum), true
	}
	sum.AddIf(r.IterativeParries, -5*used, "later parry", "P10")
	if in.ranged {
		sum.Add(-r.RangedParryStep*x.D.Count(rangedParries), "earlier missiles", "P13")
		x.D.Raise(rangedParries, 1)
	}
	x.D.Raise(parriesUsed, 1)
	x.Change(combat.ParryFigure, &sum)
	return x.Show("P10", "", "Parry", sum), true
}

// hasParryFor reports whether a defender in parry mode has a parry left, and means it for this attacker (P9).
func (r *rules) hasParryFor(x *combat.Exchange) bool {
	against := x.FightersNamed(&x.D, r.parryAgainst)
	if against != nil && !slices.Contains(against, x.A.Who) {
		return false
	}
	return x.D.Count(parriesUsed) < x.Changed(combat.Parries, r.fighters[x.D.Kit].Parries.Value)
}

// breakBlade breaks a weapon that a blade-breaker has caught, unless its magic saves it (P15).
func (r *rules) breakBlade(x *combat.Exchange, w *weapon, parry *combat.Die, bonus int) {
	if w.Enhancement > 0 {
		save := x.Roll("P15", "the weapon's save", 20)
		if d20.Hits(x, &save, 2+3*w.Enhancement/2, x.Face(parry)+bonus) {
			x.Say("P15", "The blade is caught, and holds")
			return
		}
	}
	x.Say("P15", "The blade breaks: {A} fights on unarmed")
	x.Note(weaponBroken)
	a := &r.fighters[x.A.Kit]
	for index, other := range a.weapons {
		// A creature's attacks of one name are made with one blade.
		if other == w || a.armament.IsCreature && other.Bladed && other.Name == w.Name {
			a.armament.Break(x.A.Status, index)
		}
	}
}

// reprise is the defender's one attack in return (P12).
func (r *rules) reprise(x *combat.Exchange) {
	d := &r.fighters[x.D.Kit]
	index := d.armament.Weapon(x.D.Status, combat.First)
	if d.weapons[index].IsMissile() {
		index = combat.Unarmed
	}
	x.Say("P12", "The parry wins by %d or more: {D} strikes back", r.RepriseMargin)
	x.Note(reprised)
	x.StrikeBack(index, func() {
		w := d.weapons[index]
		x.Blow.Touch = w.Touch
		s := d.armament.Swing(&x.Blow, index)
		sum := d.attackBonus(x, &s, w)
		sum.Add(-r.ReprisePenalty, "reprise", "P12")
		x.Change(combat.AttackFigure, &sum)
		bonus := x.Show("P12", "", "Reprise", sum)
		sum = r.armorClass(x, x.A.Status, w.Touch)
		x.Change(combat.ArmorClass, &sum)
		ac := x.Show("P2", "", "Attacker's AC", sum)
		die := x.Roll("P12", "the reprise", 20)
		if d20.Judge(x, &die, bonus, ac) && !d20.Concealed(x) {
			x.Hurt("P1", &x.A, d.land(x, &s, w, &die, bonus, ac))
		}
	})
}

// Break implements [combat.Rules], with the event of P15.
func (r *rules) Break(x *combat.Exchange, p *combat.Participant, item combat.Gear) {
	if item == combat.WeaponGear && p == &x.A {
		x.Note(weaponBroken)
	}
	r.Rules.Break(x, p, item)
}
