package arena

import "example.com/riposte/internal/combat"

// This file has two fighters who are tied by their marks, as in a hold.

// Partner returns the one to whom a fighter is tied, or Nobody.
// Two foes who were given such marks by a sheet or a game master are tied to each other.
func (f *Fight) Partner(who int) int {
	fighter := &f.Fighters[who].Fighter
	if !f.BearsTie(&fighter.Status) {
		return Nobody
	}
	for other := range f.Fighters {
		mayBe := fighter.TiedTo != 0 || f.SideOf[other] != f.SideOf[who]
		if mayBe && f.AreTied(who, fighter, other, &f.Fighters[other].Fighter) {
			return other
		}
	}
	return Nobody
}

// Part ends a fighter's ties, and those of their partner, who may be Nobody.
func (f *Fight) Part(who, partner int) {
	f.Untie(&f.Fighters[who].Fighter)
	if partner != Nobody {
		f.Untie(&f.Fighters[partner].Fighter)
		f.log("T7", who, "and "+f.name(partner)+" are parted")
	}
}

// isKeptFrom reports whether a fighter cannot attack a foe, as they are tied to another.
func (f *Fight) isKeptFrom(who, foe int) bool {
	partner := f.Partner(who)
	return partner != Nobody && partner != foe && !f.Attack.StrikesOthers(who, &f.Fighters[who].Fighter)
}

// isAtGrips reports whether two are tied, and so within each other's reach in melee, wherever they stand.
func (f *Fight) isAtGrips(who, foe int, reach combat.Reach) bool {
	return !reach.Missile && f.Partner(who) == foe
}
