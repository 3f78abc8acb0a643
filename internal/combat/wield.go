package combat

import (
	"fmt"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/tree"
)

// This file helps a system to say which of a sheet's weapons a fighter strikes with.

// InMelee returns the weapon that a fighter brings to a duel: the one held, or in
// place of a missile weapon the first spare that is none, or else nil.
func InMelee[W any](held *W, spares []W, missile func(*W) bool) *W {
	if held == nil || !missile(held) {
		return held
	}
	for i := range spares {
		if !missile(&spares[i]) {
			return &spares[i]
		}
	}
	return nil
}

// Wielded returns the weapons that a fighter strikes with, in a system with no off hand: the unarmed one,
// and then a creature's attacks, or else the weapon held. In a duel, none is a missile weapon.
func Wielded[W any](
	unarmed, held *W, spares, natural []W, duel bool, missile func(*W) bool,
) (weapons []*W, isCreature bool) {
	weapons = []*W{unarmed}
	for i := range natural {
		if !duel || !missile(&natural[i]) {
			weapons = append(weapons, &natural[i])
		}
	}
	if len(weapons) > 1 {
		return weapons, true
	}
	if duel {
		held = InMelee(held, spares, missile)
	}
	if held != nil {
		weapons = append(weapons, held)
	}
	return weapons, false
}

// WeaponsOn returns the items of a sheet that [Wielded] returns outside a duel, after the unarmed one.
func WeaponsOn(sheet *tree.Node) []*tree.Node {
	if attacks := sheet.Get("attacks").Each(); len(attacks) > 0 {
		return attacks
	}
	return sheet.Get("weapon").Each()
}

// Shot holds the keys of a weapon in a system with no range increments.
type Shot struct {
	Missile bool `key:"missile" default:"false" doc:"it is shot or thrown"`
	Range   int  `key:"range,Reichweite" range:"5..100000" unset:"distance is not played" doc:"a missile's longest shot, in feet (G4)"`
}

// Reach returns how far the weapon carries.
func (s *Shot) Reach() Reach {
	if s.Missile {
		return Reach{Missile: true, Min: 1, Max: s.Range / grid.FeetPerCell}
	}
	return Melee
}

// NoteUnused gives a kit a note if a melee weapon has a key that only a missile uses.
func (s *Shot) NoteUnused(k *Kit, weapon, key string, isGiven bool) {
	if isGiven && !s.Missile {
		k.Notes = append(k.Notes, fmt.Sprintf("has the %s for melee, so its key %s does nothing; add missile: true to shoot or throw it.", weapon, key))
	}
}

// Prepare tells the traits what kind of blow the weapon strikes.
func (s *Shot) Prepare(x *Exchange) {
	x.Blow.Ranged = s.Missile
	x.Blow.Flanked = x.Flanked && !s.Missile
	if !s.Missile {
		x.Blow.Distance = 0
	}
}

// Refuse says why a target is too far away, or returns nil.
func (s *Shot) Refuse(x *Exchange, name string) error {
	if s.Range > 0 && x.Blow.Distance > s.Range {
		return fault.New("%d feet is out of range: %s carries %d feet (G4); lower situation.distance",
			x.Blow.Distance, name, s.Range)
	}
	return nil
}
