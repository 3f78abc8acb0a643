package arena

import (
	"example.com/riposte/internal/combat"
)

// Pursue makes a foe, or Nobody, a fighter's target.
func (f *Fight) Pursue(who, target int) {
	if old := f.Fighters[who].Target; old != Nobody {
		f.Fighters[old].pursuers--
	}
	f.Fighters[who].Target = target
	if target != Nobody {
		f.Fighters[target].pursuers++
	}
}

func (f *Fight) engage(who, foe int) {
	if old := f.Fighters[who].Engaging; old != Nobody {
		f.Fighters[old].engaged -= f.Space(who)
	}
	f.Fighters[who].Engaging = foe
	if foe != Nobody {
		f.Fighters[foe].engaged += f.Space(who)
	}
}

// Attackable reports whether another is a foe beside whom a fighter finds room (G3).
func (f *Fight) Attackable(who, foe int, reach combat.Reach) bool {
	if f.HasTies() && f.Partner(who) != Nobody { // they stay where they are
		return f.Opposed(who, foe) && f.CanReach(who, foe, reach)
	}
	return f.Opposed(who, foe) && f.HasRoom(who, foe, reach)
}

// OtherFoe returns the weakest foe in reach but for one, or Nobody (T6).
func (f *Fight) OtherFoe(who, except int, reach combat.Reach) int {
	weakest := f.NewLowest()
	for foe := range f.Fighters {
		if foe != except && f.Opposed(who, foe) && f.CanReach(who, foe, reach) {
			weakest.Offer(foe, f.Fighters[foe].HP)
		}
	}
	return weakest.Who
}

// Lowest finds the fighter with the lowest score. A tie is drawn by lot, so that the order of a sheet
// does not count (G2).
type Lowest struct {
	Who         int // or Nobody, if none was offered
	score, tied int
	dice        *combat.Dice
}

// NewLowest returns a search that draws its lots with the fight's dice.
func (f *Fight) NewLowest() Lowest { return Lowest{Who: Nobody, dice: &f.Attack.Dice} }

// Offer enters a fighter.
func (l *Lowest) Offer(who, score int) {
	switch {
	case l.tied == 0 || score < l.score:
		l.Who, l.score = who, score
		l.tied = 1
	case score == l.score:
		l.tied++
		if l.dice.Lot(l.tied) == 0 {
			l.Who = who
		}
	}
}
