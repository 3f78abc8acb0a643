package conan

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

func (r *rules) ApplySituation(x *combat.Exchange) error {
	x.Adjacent = r.situation.Given().Adjacent.Or(x.Adjacent)
	x.Earlier = int16(r.situation.Given().Earlier.Or(int(x.Earlier)))
	return r.situation.Given().Apply(x, &r.fighters[x.A.Kit].armament)
}

func (r *rules) Prepare(x *combat.Exchange) {
	s := r.Swing(x)
	s.Prepare(x)
	said := r.situation.About(x)
	x.Blow.Helpless = x.Blow.Helpless || said.Helpless
	x.Blow.FlatFooted = d20.IsFlatFooted(x, &said.Situation) || said.Immobile || x.Blow.Helpless // C11
}

// Offenses offers finesse where the weapon allows it (C15).
func (r *rules) Offenses(x *combat.Exchange) (lo, hi combat.Choice) {
	w := r.fighters[x.A.Kit].weapons[x.A.Weapon]
	deft := w.Finesse || w.FinesseInTwo && w.InTwoHands()
	if x.Blow.Ranged || !deft || !x.Holds(combat.CanFinesse, true) {
		return force, force
	}
	if c, set := x.Follow(&x.A, r.finesseTactic, combat.Any); set {
		return c, c
	}
	return force, finesse
}

func (r *rules) Attack(x *combat.Exchange) {
	a := &r.fighters[x.A.Kit]
	s, w := r.Swing(x), a.weapons[x.A.Weapon]
	striker := a.Striker(x.A.Status, a.BaseAttack.Value)
	bonus, defense := r.attackBonus(x, striker, &s, w), r.defense(x)
	if x.Blow.Charging {
		x.A.Set(d20.Charged)
	}

	die := d20.RollAttack(x, bonus, defense)
	if !d20.Judge(x, die, bonus, defense) || x.IsStopped() || d20.Concealed(x) {
		return
	}
	x.Note(combat.Hit)
	if !x.Holds(combat.DealsDamage, true) {
		return
	}
	times := d20.Confirm(x, die, s.Weapon, bonus, defense) + r.situation.About(x).Multiplier - 1 // C13: multipliers add
	x.WillLand()
	dr := r.reduction(x, &s, w, striker.StrMod, die, defense-bonus)
	rolled, _ := striker.Damage(x, &s, times, 0)
	damage := max(rolled-dr, 0)
	if dr > 0 {
		x.Say("C14", "Armor stops %d, which leaves %d", dr, damage)
	}
	if damage > 0 && r.sneaks(x) {
		damage += max(x.Throw("C16", "the sneak attack", a.sneak.dice(x), 1), 0)
	}
	r.wound(x, w, x.Wounding(x.Changed(combat.DamageTaken, damage)))
}

// attackBonus adds C4 and the second half of C5 to the shared bonus.
func (r *rules) attackBonus(x *combat.Exchange, striker d20.Striker, s *d20.Swing, w *weapon) int {
	a := &r.fighters[x.A.Kit]
	sum := striker.Bonus(x, s, x.Offense == finesse)
	if !s.Ranged() {
		sum.AddIf(x.Charging, 2, "charging", "C4")
		sum.AddIf(x.Flanked, 2, "flanking", "C4")
		sum.AddIf(x.Blow.Helpless, 4, "helpless target", "C4")
		sum.Add(int(x.Earlier), "earlier attackers", "C4")
	}
	if w.isUnfamiliar() {
		x.Penalize(&sum, combat.UnfamiliarPenalty, 4, "unfamiliar weapon", "C4")
	}
	if a.OffHand != nil && !x.Blow.Alone {
		x.Penalize(&sum, combat.TwoWeaponPenalty, a.twoWeaponPenalty(), "two weapons", "C5")
	}
	if x.Offense == finesse {
		x.Say("C15", "{A} attacks with finesse")
	}
	x.Change(combat.AttackFigure, &sum)
	return x.Show("C3", "attack", "Attack", sum)
}

func (f *fighter) twoWeaponPenalty() int {
	if f.OffHand.Hands == d20.Light {
		return 2
	}
	return 6
}
