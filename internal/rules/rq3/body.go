package rq3

import (
	"fmt"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
)

type location int

const (
	rightLeg location = iota
	leftLeg
	abdomen
	chest
	rightArm
	leftArm
	head
	locations
)

var locationKeys = []string{"right_leg", "left_leg", "abdomen", "chest", "right_arm", "left_arm", "head"}

var locationTexts = [locations]string{
	"The blow lands on the right leg", "The blow lands on the left leg",
	"The blow lands on the abdomen", "The blow lands on the chest",
	"The blow lands on the right arm", "The blow lands on the left arm", "The blow lands on the head",
}

func (l location) String() string { return strings.ReplaceAll(locationKeys[l], "_", " ") }

func (l location) isLeg() bool  { return l == rightLeg || l == leftLeg }
func (l location) isLimb() bool { return l.isLeg() || l == rightArm || l == leftArm }

// locationPoints shares hit points out among the locations (R1).
func locationPoints(hp int) [locations]int {
	third := (hp + 2) / 3
	arm := (3*third + 3) / 4
	return [...]int{third, third, third, (6*third + 4) / 5, arm, arm, third}
}

// DamageModifier follows R2. It is the zero Expr where there is none.
func DamageModifier(strPlusSiz int) dice.Expr {
	switch {
	case strPlusSiz <= 12:
		return dice.MustParse("-1d4")
	case strPlusSiz <= 24:
		return dice.Expr{}
	case strPlusSiz <= 32:
		return dice.MustParse("1d4")
	}
	return dice.MustParse(fmt.Sprintf("%dd6", 1+(strPlusSiz-40+15)/16))
}

// The highest face of a d20 that gives each location (R3).
var (
	meleeLocations   = [locations]int{4, 8, 11, 12, 15, 18, 20}
	missileLocations = [locations]int{3, 6, 10, 15, 17, 19, 20}
)

func rollLocation(x *combat.Exchange, missile bool) location {
	table := &meleeLocations
	if missile {
		table = &missileLocations
	}
	die, l := x.Roll("R3", "the location", 20), rightLeg
	for !x.AtMost(&die, table[l]) {
		l++
	}
	x.Say("R3", locationTexts[l])
	return l
}

// left returns the hit points that a location has left.
func (f *fighter) left(s *combat.Status, l location) int {
	return f.full[l] - s.Count(woundsAt[l])
}

// wound takes a blow that has reached the body through armor, to a location and the total (R15).
func (r *rules) wound(x *combat.Exchange, who *combat.Participant, damage int) {
	f, state, l := &r.fighters[who.Kit], who.Status, chest
	if r.HitLocations {
		l = rollLocation(x, x.Blow.Ranged)
	}
	x.Blow.Location = int8(l) + 1
	if x.Blow.Critical {
		x.Say("R14", "A critical ignores armor")
	} else if armor := x.Changed(combat.ArmorFigure, f.armorAt(state, l)); armor > 0 {
		damage = max(damage-armor, 0)
		x.Say("R15", "Armor stops %d, which leaves %d", armor, damage)
	}
	damage = x.Changed(combat.DamageTaken, damage)
	if !r.HitLocations {
		x.Hurt("R16", who, x.Wounding(damage))
		return
	}
	f.woundAt(x, who, l, x.Wounding(f.capped(x, l, damage)))
}

// WoundInAttack implements [combat.LocationRules].
func (r *rules) WoundInAttack(x *combat.Exchange, who *combat.Participant, missile bool, damage int) {
	if !r.HitLocations {
		x.Hurt("R16", who, damage)
		return
	}
	f, l := &r.fighters[who.Kit], rollLocation(x, missile)
	f.woundAt(x, who, l, f.capped(x, l, damage))
}

// capped returns what a location can take of one blow (R15).
func (f *fighter) capped(x *combat.Exchange, l location, damage int) int {
	if most := 2 * f.full[l]; l.isLimb() && damage > most {
		x.Say("R15", "One blow to a limb deals at most %d", most)
		return most
	}
	return damage
}

// woundAt takes damage from a location and the total, with what follows from that (R15, R16).
func (f *fighter) woundAt(x *combat.Exchange, who *combat.Participant, l location, damage int) {
	state := who.Status
	x.Hurt("R15", who, damage)
	state.Raise(woundsAt[l], damage)
	if damage == 0 {
		return
	}
	x.Say("R15", "That location has %d of %d left", f.left(state, l), f.full[l])
	f.disableLimbs(state)
	switch {
	case f.left(state, l) > 0:
	case f.isVital(state, l):
		x.Drop("R16", who)
	case l.isLeg():
		x.Say("R16", "The leg gives way: prone")
	default:
		x.Say("R16", "The arm is useless, and drops any shield")
	}
}

// isVital reports whether a location at 0 or less puts the fighter out (R16).
func (f *fighter) isVital(s *combat.Status, l location) bool {
	return !l.isLeg() && (l != leftArm || f.held(s).TwoHanded)
}

// disableLimbs applies R16 to the legs and the shield arm. A limb that has points again is of use again.
func (f *fighter) disableLimbs(s *combat.Status) {
	s.Put(prone, f.left(s, rightLeg) <= 0 || f.left(s, leftLeg) <= 0)
	s.Put(shieldDropped, f.Shield != nil && f.left(s, leftArm) <= 0)
}

// Disabled reports whether a vital location has no hit points left (R16).
func (r *rules) Disabled(s *combat.Status) bool {
	f := &r.fighters[s.Kit]
	for l := range locations {
		if r.HitLocations && f.left(s, l) <= 0 && f.isVital(s, l) {
			return true
		}
	}
	return false
}
