package d20parry

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

func (r *rules) ApplySituation(x *combat.Exchange) error {
	said := r.situation.Given()
	if err := said.Apply(x, &r.fighters[x.A.Kit].armament); err != nil {
		return err
	}
	x.D.Put(daggerUsed, said.DaggerUsed.Or(x.D.Is(daggerUsed)))
	x.D.SetCount(rangedParries, said.RangedParries.Or(x.D.Count(rangedParries)))
	said.Spend(x, parriesUsed, r.fighters[x.D.Kit].Parries.Value)
	return nil
}

func (r *rules) Prepare(x *combat.Exchange) {
	s, w := r.Swing(x), r.fighters[x.A.Kit].weapons[x.A.Weapon]
	s.Prepare(x)
	x.Blow.Touch = x.Holds(combat.Touch, w.Touch || r.situation.About(x).Touch)
	x.Blow.Flanked = r.flanks(x, x.D.Stance)
	x.Blow.ParriesUsed = x.D.Count(parriesUsed)
	x.Blow.FlatFooted = d20.IsFlatFooted(x, &r.situation.About(x).Situation) || x.Blow.Helpless
}

func (r *rules) Attack(x *combat.Exchange) {
	a := &r.fighters[x.A.Kit]
	s, w := r.Swing(x), a.weapons[x.A.Weapon]
	ranged, touch := x.Blow.Ranged, x.Blow.Touch
	if cornered(x) {
		x.D.Stance = stanceOf[x.Defense] // P5: the choice stands
	}
	x.Blow.Flanked = r.flanks(x, stanceOf[x.Defense])

	sum := a.attackBonus(x, &s, w)
	sum.AddIf(x.Blow.Charging, 2, "charging", "P1")
	sum.AddIf(x.Blow.Flanked, 2, "flanking", "P1")
	sum.AddIf(x.Blow.Helpless && !ranged, 4, "helpless target", "A7")
	x.Change(combat.AttackFigure, &sum)
	bonus := x.Show("P1", "attack", "Attack", sum)
	if x.Blow.Charging {
		x.A.Set(d20.Charged)
	}
	if !ranged && stanceOf[x.Defense] == defensiveStance {
		x.Motion = combat.Retreat // P5
	}
	ac := r.showAC(x, "ac", touch)

	die := d20.RollAttack(x, bonus, ac)
	if x.Defense == tumble && !r.tumbles(x, x.Face(die)+bonus) {
		ac = r.showAC(x, "", touch)
		d20.Retarget(x, ac)
	}
	hits := d20.Judge(x, die, bonus, ac)
	parriable := !(ranged && touch) // P14
	isParried := parriable && r.parries(x, incoming{die, bonus, w, ranged, hits})
	if isParried || !hits || x.IsStopped() || d20.Concealed(x) {
		return
	}
	x.Note(combat.Hit)
	if !x.Holds(combat.DealsDamage, true) {
		return
	}
	damage := a.land(x, &s, w, die, bonus, ac)
	x.Hurt("P1", &x.D, x.Wounding(damage))
}

// striker returns the fighter who strikes the blow, as they are now.
func (f *fighter) striker(x *combat.Exchange) d20.Striker {
	return f.Striker(x.Striker().Status, f.BaseAttack)
}

// attackBonus starts the bonus of an attack or a reprise (P1, P17).
func (f *fighter) attackBonus(x *combat.Exchange, s *d20.Swing, w *weapon) combat.Sum {
	sum := f.striker(x).Bonus(x, s, false)
	sum.Add(w.Enhancement, "enhancement", "P1")
	if shield := f.shield(x.Striker().Status); shield != nil {
		sum.Add(-shield.AttackPenalty, shield.Called("shield"), "P18")
	}
	if f.OffHand != nil && !x.Blow.Alone {
		x.Penalize(&sum, combat.TwoWeaponPenalty, f.twoWeaponPenalty(x.Blow.OffHand), "two weapons", "P17")
	}
	return sum
}

func (f *fighter) twoWeaponPenalty(offHand bool) int {
	penalty := 6
	if offHand {
		penalty = 10
	}
	if f.OffHand.Hands == d20.Light {
		penalty -= 2
	}
	return penalty
}

// land confirms a hit, and returns what it deals (P1). The weapon's extra dice come after damage_taken (T4).
func (f *fighter) land(x *combat.Exchange, s *d20.Swing, w *weapon, die *combat.Die, bonus, ac int) int {
	times := d20.Confirm(x, die, s.Weapon, bonus, ac)
	x.WillLand()
	total, extra := f.striker(x).Damage(x, s, times, w.Enhancement)
	return x.Changed(combat.DamageTaken, total-extra) + x.Harm(x.Struck(), w.foldedExtraTags, extra)
}
