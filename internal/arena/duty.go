package arena

import "example.com/riposte/internal/combat"

// MustAdvance reports whether the actor's side has to bring the fight on, whatever its plan (G11).
// The duty falls on a side after a round in which nobody attacked or moved, and stays with it.
func (f *Fight) MustAdvance() bool {
	if f.Quiet >= f.up && !f.anyAdvancing() {
		side := f.sideToAdvance()
		for who := range f.Fighters {
			f.Fighters[who].Advancing = f.SideOf[who] == side
		}
	}
	return f.Fighters[f.Actor].Advancing
}

func (f *Fight) anyAdvancing() bool {
	for who := range f.Fighters {
		if f.Fighters[who].Advancing && f.Fighters[who].IsUp() {
			return true
		}
	}
	return false
}

// sideToAdvance returns the side that began with more fighters, or else has lost the greater share of hit points.
func (f *Fight) sideToAdvance() int {
	const whole = 10_000 // shares are told apart to so many parts
	first := f.NewLowest()
	for side, left := range f.left {
		if left == 0 {
			continue
		}
		members, hp, full := 0, 0, 0
		for who := range f.Fighters {
			if f.SideOf[who] == side {
				members++
				hp += max(f.Fighters[who].HP, 0)
				full += f.Profiles[who].FullHP
			}
		}
		kept := int(min(int64(hp)*whole/int64(full), whole))
		first.Offer(side, kept-members*(whole+1))
	}
	return first.Who
}

// CanReachAfter reports whether the actor could attack a foe, once they have made a move.
func (f *Fight) CanReachAfter(m Move, foe int, reach combat.Reach) bool {
	return f.CanReachFrom(f.PostAfter(m, foe), f.Actor, foe, reach)
}
