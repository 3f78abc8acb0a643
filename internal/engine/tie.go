package engine

import "example.com/riposte/internal/combat"

// This file has the marks that last until parted. They tie two fighters, as a hold does.
// Each fighter is tied to one other at most.

// HasTies reports whether anybody can come to bear a mark that lasts until parted.
func (c *Cast) HasTies() bool { return c.lasting[combat.UntilParted] != nil }

// BearsTie reports whether a fighter bears a mark that lasts until parted.
func (c *Cast) BearsTie(s *combat.Status) bool { return s.IsAny(c.lasting[combat.UntilParted]) }

// AreTied reports whether two fighters both bear such a mark, and neither is known to be tied to a third.
// Where there is no third, nothing more needs to be known, and so a duel's state is still its statuses.
func (c *Cast) AreTied(who int, a *Fighter, other int, b *Fighter) bool {
	return a != b && c.BearsTie(&a.Status) && c.BearsTie(&b.Status) && a.mayBeTiedTo(other) && b.mayBeTiedTo(who)
}

func (f *Fighter) mayBeTiedTo(other int) bool { return f.TiedTo == 0 || int(f.TiedTo) == other+1 }

// Untie ends a fighter's marks that last until parted.
func (c *Cast) Untie(f *Fighter) {
	f.ClearAll(c.lasting[combat.UntilParted])
	f.TiedTo = 0
}

// StrikesOthers reports whether a fighter can attack those to whom they are not tied.
func (x *Attack) StrikesOthers(who int, f *Fighter) bool {
	return x.ownFigure(combat.StrikesOthers, who, f, 1) != 0
}

// tie ties one of the two to the other, and reports whether it could: both must be up, and neither tied to a third.
func (x *Attack) tie(p *combatant) bool {
	other := x.other(p)
	if !p.isUp() || !other.isUp() || !p.fighter.mayBeTiedTo(other.Who) || !other.fighter.mayBeTiedTo(p.Who) {
		return false
	}
	if len(x.cast.Profiles) > 2 {
		p.fighter.TiedTo = int16(other.Who + 1)
	}
	return true
}

// untie frees one of the two, and with them the other if the two are tied.
func (x *Attack) untie(p *combatant) {
	other := x.other(p)
	if x.cast.AreTied(p.Who, p.fighter, other.Who, other.fighter) {
		x.cast.Untie(other.fighter)
	}
	x.cast.Untie(p.fighter)
	x.logDeed("T7", p, "is free")
}
