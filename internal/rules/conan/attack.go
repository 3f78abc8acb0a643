package conan

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules/d20"
)

// Attacks follows C5, or C20 for a creature.
func (r *rules) Attacks(who int, _ *combat.Status) int {
	switch f := &r.fighters[who]; {
	case len(f.Natural) > 0:
		return len(f.Natural)
	case f.OffHand != nil:
		return d20.Iteratives(f.baseAttack) + 1
	default:
		return d20.Iteratives(f.baseAttack)
	}
}

// swing returns a fighter's nth attack, and its weapon (C5, C20).
func (f *fighter) swing(n, distance int) (d20.Swing, *weapon) {
	w := f.Weapon
	switch {
	case len(f.Natural) > 0:
		w = &f.Natural[min(n, len(f.Natural))-1]
		return d20.Natural(&w.Weapon, distance), w
	case f.OffHand != nil && n > d20.Iteratives(f.baseAttack):
		return d20.Swing{Weapon: &f.OffHand.Weapon, OffHand: true, Distance: distance}, f.OffHand
	case w == nil:
		w = &unarmed
	}
	return d20.Swing{Weapon: &w.Weapon, Iteration: n - 1, Distance: distance}, w
}

// Reach is two cells and no less for a reach weapon (C9).
func (r *rules) Reach(who int, _ *combat.Status, n int) combat.Reach {
	_, w := r.fighters[who].swing(n, 0)
	reach := w.Carry()
	if w.Reach && !reach.Missile {
		reach.Min, reach.Max = 2, 2
	}
	return reach
}

func (r *rules) Stage(x *combat.Exchange) error {
	a, attacks := &r.fighters[x.Attacker], r.Attacks(x.Attacker, nil)
	r.situation.Stage(x)
	x.Adjacent, x.Earlier = r.situation.Adjacent.Or(x.Adjacent), r.situation.Earlier.Or(x.Earlier)
	if r.situation.OffHand {
		if a.OffHand == nil {
			return fault.New("%s has no off_hand weapon (C5); give one, or drop situation.off_hand", a.Name)
		}
		x.Number = attacks
	}
	if err := d20.CheckNumber(a.Name, x.Number, attacks); err != nil {
		return err
	}
	s, w := a.swing(x.Number, x.Distance)
	if w.Reach && x.Adjacent && !s.Ranged() {
		return fault.New("%s is a reach weapon, and cannot strike an adjacent foe (C9); step back, or use another weapon", w.Called("the weapon"))
	}
	return s.CheckRange(max(r.Reach(x.Attacker, nil, x.Number).Min, 1))
}

// Offenses offers finesse where the weapon allows it (C15).
func (r *rules) Offenses(x *combat.Exchange) (lo, hi combat.Choice) {
	a := &r.fighters[x.Attacker]
	s, w := a.swing(x.Number, x.Distance)
	switch tactic := a.Tactics.Finesse; {
	case s.Ranged() || !(w.Finesse || w.FinesseInTwo && w.InTwoHands()) || !tactic.Or(true):
		return force, force
	case tactic.Given:
		return finesse, finesse
	}
	return force, finesse
}

func (r *rules) Attack(x *combat.Exchange) {
	a := &r.fighters[x.Attacker]
	s, w := a.swing(x.Number, x.Distance)
	striker := d20.Striker{Body: &a.Body, BaseAttack: a.baseAttack, StrMod: d20.Modifier(a.str(&x.A.Status)), DexMod: d20.Modifier(a.dex(&x.A.Status))}
	bonus, defense := r.attackBonus(x, striker, &s, w), r.defense(x, s.Ranged())
	if x.Charging && !s.Ranged() {
		x.A.Set(d20.Charged)
	}

	die := x.Roll("C6", "the attack", 20)
	if !d20.Judge(x, &die, bonus, defense) {
		return
	}
	x.Note(combat.Hit)
	times := r.situation.Multiplier
	if d20.Confirm(x, &die, s.Weapon, bonus, defense) {
		x.Note(d20.CriticalHit)
		times += w.Critical.Multiplier - 1 // C13: multipliers add
	}
	dr := r.reduction(x, &s, w, striker.StrMod, &die, defense-bonus)
	damage := max(striker.Damage(x, &s, times, 0)-dr, 0)
	if dr > 0 {
		x.Say("C14", "Armor stops %d, which leaves %d", dr, damage)
	}
	if damage > 0 && r.sneaks(x, &s) {
		damage += max(x.Throw("C16", "the sneak attack", a.Sneak, 1), 0)
	}
	r.wound(x, w, damage)
}

// attackBonus adds C4 and the second half of C5 to the shared bonus.
func (r *rules) attackBonus(x *combat.Exchange, striker d20.Striker, s *d20.Swing, w *weapon) int {
	a := &r.fighters[x.Attacker]
	sum := striker.Bonus(x, s, x.Offense == finesse)
	if !s.Ranged() {
		sum.AddIf(x.Charging, 2, "charging", "C4")
		sum.AddIf(x.Flanked, 2, "flanking", "C4")
		sum.AddIf(r.situation.Helpless, 4, "helpless target", "C4")
		sum.Add(x.Earlier, "earlier attackers", "C4")
	}
	if w.awkward() {
		sum.Add(a.awkwardPenalty(), "unfamiliar weapon", "C4")
	}
	if a.OffHand != nil {
		sum.Add(a.twoWeaponPenalty(), "two weapons", "C5")
	}
	if x.Offense == finesse {
		x.Say("C15", "{A} attacks with finesse")
	}
	return x.Show("C3", "attack", "Attack", sum)
}

func (f *fighter) awkwardPenalty() int {
	switch {
	case !f.versatile:
		return -4
	case f.Level < 7:
		return -2
	}
	return 0
}

func (f *fighter) twoWeaponPenalty() int {
	penalty := -6
	if f.OffHand.Hands == d20.Light {
		penalty += 4
	}
	if f.twoWeapons {
		penalty += 2
	}
	return penalty
}
