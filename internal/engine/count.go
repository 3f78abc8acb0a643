package engine

import "example.com/riposte/internal/combat"

// This file says how many attacks a fighter has, and with which weapons. The fighter need not be one of the two.

// AttacksOf returns how many attacks a fighter has in a whole turn, whatever their stance.
func (x *Attack) AttacksOf(who int, f *Fighter) int {
	main := x.cast.Rules.Attacks(&f.Status)
	if main == 0 || x.ownFigure(combat.Acts, who, f, 1) == 0 {
		return 0
	}
	return x.ownFigure(combat.AttacksFigure, who, f, main+x.offHandAttacks(who, f))
}

// IsInert reports whether a fighter can do nothing at all (A7).
func (x *Attack) IsInert(who int, f *Fighter) bool {
	return x.cast.Rules.Attacks(&f.Status) == 0 || x.ownFigure(combat.Acts, who, f, 1) == 0
}

// SpeedOf returns how many cells a fighter walks in a turn (A7).
func (x *Attack) SpeedOf(who int, f *Fighter) int {
	return x.ownFigure(combat.SpeedFigure, who, f, x.cast.Profiles[who].Speed)
}

func (x *Attack) offHandAttacks(who int, f *Fighter) int {
	if !x.cast.kits[f.Kit].OffHand {
		return 0
	}
	return x.ownFigure(combat.OffHandAttacks, who, f, 1)
}

// A Pace is what a fighter has done in their turn that leaves less time for attacks.
type Pace struct{ Charging, Hurried bool }

// Allowed returns how many attacks a fighter can make in all, in their own turn.
func (x *Attack) Allowed(who int, f *Fighter, pace Pace) int {
	if x.cast.System.Passive.Has(f.Stance) || f.Count(combat.Reloading) == 1 {
		return 0
	}
	if charged := x.cast.System.Charged; pace.Charging && charged != nil && x.cast.CountCanChange() {
		x.asCharged = *f // as they will be once they have struck, which the count may depend on
		x.asCharged.Set(charged)
		f = &x.asCharged
	}
	attacks := x.AttacksOf(who, f)
	switch {
	case pace.Hurried || x.cast.kits[f.Kit].shoots && x.reloadTime(who, f) > 0:
		return min(attacks, 1) // G4, G9
	case pace.Charging:
		return min(attacks, x.chargeAttacks(who, f))
	}
	return attacks
}

// chargeAttacks returns the most attacks that follow a fighter's charge (G8).
func (x *Attack) chargeAttacks(who int, f *Fighter) int {
	return x.ownFigure(combat.ChargeAttacks, who, f, 1)
}

// FreeAttacksOf returns how many free attacks a fighter has between two of their turns (G7).
func (x *Attack) FreeAttacksOf(who int, f *Fighter) int {
	unready := x.cast.kits[f.Kit].Unready
	isUnready := f.Is(combat.Surprised) || unready != nil && f.Is(unready)
	if isUnready && x.ownFigure(combat.AlertUnready, who, f, 0) == 0 {
		return 0
	}
	return x.ownFigure(combat.OpportunityAttacks, who, f, 1)
}

// swing says what a fighter's nth attack is: the main hand's come first, then the off hand's,
// and any past the system's number are made as the first (T4).
func (x *Attack) swing(who int, f *Fighter, n int) combat.Swing {
	if n == 1 {
		return combat.First
	}
	main := x.cast.Rules.Attacks(&f.Status)
	switch {
	case n <= main:
		return combat.Swing{Number: n}
	case n <= main+x.offHandAttacks(who, f):
		return combat.Swing{Number: n - main, OffHand: true}
	}
	return combat.First
}

// weapon returns the weapon of a fighter's nth attack.
func (x *Attack) weapon(who int, f *Fighter, n int) *combat.Weapon {
	return &x.cast.kits[f.Kit].Weapons[x.weaponIndex(who, f, x.swing(who, f, n))]
}

// weaponIndex returns which of their kit's weapons a fighter swings: none, if a trait keeps them from using it.
func (x *Attack) weaponIndex(who int, f *Fighter, swing combat.Swing) int {
	index := x.cast.Rules.Weapon(&f.Status, swing)
	if !x.Changeable.Has(combat.CanUseWeapon) {
		return index
	}
	x.enter(&x.owner, who, f)
	x.owner.Weapon = index
	usable := combat.Sum{Total: 1}
	x.apply(x.owner.effects().own[combat.CanUseWeapon], &x.owner, nil, &usable)
	if usable.Total == 0 {
		return combat.Unarmed
	}
	return index
}

// extraNumber returns which of the attacks past the system's number is being prepared, from 1, or else 0.
func (x *Attack) extraNumber() int {
	if x.Number == 1 || x.Blow.Swing != combat.First {
		return 0
	}
	return int(x.Number) - x.cast.Rules.Attacks(x.A.Status) - x.offHandAttacks(x.A.Who, x.attacker.fighter)
}

// ReachOf returns how far a fighter's nth attack carries.
func (x *Attack) ReachOf(who int, f *Fighter, n int) combat.Reach { return x.weapon(who, f, n).Reach }

// Shoots reports whether a fighter's nth attack is made with a missile weapon.
func (x *Attack) Shoots(who int, f *Fighter, n int) bool {
	return x.cast.kits[f.Kit].shoots && x.ReachOf(who, f, n).Missile
}

// reloadRound is the reload time of a weapon that shoots every other turn.
const reloadRound = 2

// reloadTime returns 0, or 1 if a fighter's weapon takes a move to reload, or reloadRound (G9).
func (x *Attack) reloadTime(who int, f *Fighter) int {
	w := x.weapon(who, f, 1)
	if !w.Reach.Missile || !x.cast.System.Maneuvers {
		return 0
	}
	return x.ownFigure(combat.ReloadFigure, who, f, w.Reload)
}
