package engine

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
)

// A Strike is one more attack that a trigger has called for (T6).
type Strike struct {
	By, At  int16
	Number  int16 // of the attack that it repeats
	Waiting bool
	Repeats bool // the attacker strikes, and not the defender
}

// Surroundings know the fighters besides the two, and where all stand.
type Surroundings interface {
	// CanReach reports whether a fighter can attack another from where the two stand.
	CanReach(who, foe int, reach combat.Reach) bool
	// OtherFoe returns a foe in reach but for one, or Nobody.
	OtherFoe(who, except int, reach combat.Reach) int
	// SidesOf sums up how the fight stands for a fighter.
	SidesOf(who int) Sides
	// IsOutranged reports whether a fighter's target or nearest foe can strike from further off: with a missile weapon, or from where they stand.
	IsOutranged(who int) bool
}

// possibleStrike returns the strike that a trigger calls for. It is not Waiting if it cannot be made.
func (x *Attack) possibleStrike(me *combatant, on trait.Whom) Strike {
	c, isAttacker := x.cast, me == &x.attacker
	number := int16(1)
	if isAttacker {
		number = x.Number
	}
	reach := x.ReachOf(me.Who, me.fighter, int(number))
	mayChain := x.Occasion != combat.Triggered || x.Happened(combat.DefenderOut)
	canAttack := !c.System.Passive.Has(me.Stance) && !x.IsInert(me.Who, me.fighter)
	if x.Next.Waiting || !mayChain || reach.Missile || !canAttack {
		return Strike{}
	}
	target := x.strikeTarget(me, on, reach)
	return Strike{By: int16(me.Who), At: int16(target), Number: number, Waiting: target != Nobody, Repeats: isAttacker}
}

func (x *Attack) strikeTarget(me *combatant, on trait.Whom, reach combat.Reach) int {
	foe, alone := x.other(me), x.Surroundings == nil
	switch {
	case on == trait.Other && !alone:
		return x.Surroundings.OtherFoe(me.Who, foe.Who, reach)
	case on == trait.Other || !foe.isUp():
		return Nobody
	case alone && x.areWithin(reach), !alone && x.Surroundings.CanReach(me.Who, foe.Who, reach):
		return foe.Who
	}
	return Nobody
}

// areWithin reports whether the circumstances have the two within a melee weapon's reach.
// If they do not say, the two step to it.
func (x *Attack) areWithin(reach combat.Reach) bool {
	return int(x.Distance) <= reach.Max*grid.FeetPerCell && (!x.Adjacent || reach.Covers(1))
}

// cancelsStrike reports whether a fighter is out, who was to make the strike or to meet it.
func (p *combatant) cancelsStrike(s *Strike) bool {
	return !p.isUp() && (int(s.By) == p.Who || int(s.At) == p.Who)
}
