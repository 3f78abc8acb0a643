package d20

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// An Armament says which of a kit's weapons makes each attack: a creature's own (C20), or those in the hands (C5).
type Armament struct {
	Attacks    int  // in a turn, without the off hand's
	IsCreature bool // they have attacks of their own in place of weapons

	weapons       []*Weapon // as the kit lists them
	main, offHand int       // indexes into those
}

// NewArmament returns a fighter's armament, and their weapons in the kit's order, from the unarmed one on.
// Shared returns the part of a weapon that both systems have.
func NewArmament[W any](baseAttack int, unarmed, main, offHand *W, natural []W, shared func(*W) *Weapon) (Armament, []*W) {
	a := Armament{Attacks: Iteratives(baseAttack), IsCreature: len(natural) > 0}
	if a.IsCreature {
		a.Attacks = len(natural)
	}
	weapons := []*W{unarmed}
	for i := range natural {
		weapons = append(weapons, &natural[i])
	}
	if main != nil {
		a.main = len(weapons)
		weapons = append(weapons, main)
	}
	if offHand != nil {
		a.offHand = len(weapons)
		weapons = append(weapons, offHand)
	}
	for _, w := range weapons {
		a.weapons = append(a.weapons, shared(w))
	}
	for _, w := range a.weapons[1:] {
		w.TwoHanded.Default(w.Hands == Two)
	}
	return a, weapons
}

// InMelee returns what the two hands and a creature's attacks are in a duel, where missile weapons are put away.
func InMelee[W any](main, offHand *W, spares, natural []W, isMissile func(*W) bool) (*W, *W, []W) {
	natural = slices.DeleteFunc(natural, func(w W) bool { return isMissile(&w) })
	return combat.InMelee(main, spares, isMissile), combat.InMelee(offHand, nil, isMissile), natural
}

// Equip adds the next of the weapons to a kit.
func (a *Armament) Equip(k *combat.Kit, keys schema.Record, isBroken bool) {
	index := len(k.Weapons)
	w, isNatural := a.weapons[index], a.IsCreature && index != combat.Unarmed
	k.Weapons = append(k.Weapons, combat.Weapon{Arms: &w.Arms, Keys: keys, Reach: w.reach(), Reload: w.Reload, Natural: isNatural})
	k.OffHand = a.hasOffHand()
	if isBroken {
		a.Break(&k.Status, index)
	}
}

func (a *Armament) hasOffHand() bool { return a.offHand != combat.Unarmed }

// indexOf returns the weapon of an attack, whether or not that is whole.
func (a *Armament) indexOf(swing combat.Swing) int {
	switch {
	case a.IsCreature:
		return min(swing.Number, a.Attacks)
	case swing.OffHand:
		return a.offHand
	}
	return a.main
}

// Weapon returns the index of an attack's weapon, which is the unarmed one in place of any that is broken.
func (a *Armament) Weapon(s *combat.Status, swing combat.Swing) int {
	if index := a.indexOf(swing); !a.isBroken(s, index) {
		return index
	}
	return combat.Unarmed
}

// Swing returns the blow that is being struck, with one of the weapons.
func (a *Armament) Swing(blow *combat.Blow, index int) Swing {
	s := Swing{Weapon: a.weapons[index], Distance: blow.Distance}
	switch {
	case !a.IsCreature:
		s.Iteration = blow.Number - 1
		if blow.OffHand {
			s.Hand = OffHand
		}
	case a.weapons[a.indexOf(blow.Swing)].Secondary:
		s.Hand = Secondary
	}
	return s
}

var broken = Counters.AddBrokenWeapons()

// numberOf returns a weapon's number among the broken ones. The off hand's is 2, whatever the main hand holds.
func (a *Armament) numberOf(index int) int {
	if index == a.offHand && a.hasOffHand() {
		return 2
	}
	return index
}

// Break breaks one of the weapons (P15, T14).
func (a *Armament) Break(s *combat.Status, index int) { broken.Add(s, a.numberOf(index)) }

func (a *Armament) isBroken(s *combat.Status, index int) bool {
	return broken.Has(s, a.numberOf(index))
}

// writeBroken writes on a sheet what of its gear is broken.
func (a *Armament) writeBroken(s *combat.Status, sheet *tree.Node) {
	broken.WriteSheet(s, sheet)
	if a.isBroken(s, a.offHand) {
		combat.MarkBroken(sheet.Get("off_hand"))
	}
}
