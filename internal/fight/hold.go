package fight

import "example.com/riposte/internal/arena"

// This file keeps who holds whom (T7), where the game master steps in.

// partnerOf returns the one with whom a fighter is at grips, if that one has no other, or else Nobody.
func (t *table) partnerOf(who int) int {
	if partner := t.Partner(who); partner != arena.Nobody && t.Partner(partner) == who {
		return partner
	}
	return arena.Nobody
}

// readTie needs the fighter's marks. Two who are alone need no name to find each other.
func (t *table) readTie(who int, partner string) {
	if f := &t.Fighters[who]; len(t.names) > 2 && t.BearsTie(&f.Status) {
		f.TiedTo = int16(t.index(partner) + 1)
	}
}

// endHold ends any hold that a fighter has, or is in.
func (t *table) endHold(who int) {
	if t.BearsTie(&t.Fighters[who].Status) {
		t.Part(who, t.partnerOf(who))
	}
}
