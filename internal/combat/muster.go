package combat

// A muster lists those who are up, as one side sees them.
// Plans go through these lists many times for each time that they change.
type muster struct {
	allies, foes []int
	asOf         int // the fight's changes, when it was taken
}

// AlliesOf returns those of a fighter's side who are in the fight, with the fighter.
// The list holds until somebody leaves or arrives.
func (f *Fight) AlliesOf(who int) []int { return f.musterOf(who).allies }

// FoesOf is [Fight.AlliesOf] for all other sides.
func (f *Fight) FoesOf(who int) []int { return f.musterOf(who).foes }

func (f *Fight) musterOf(who int) *muster {
	side := f.SideOf[who]
	m := &f.musters[side]
	if m.asOf != f.changes {
		f.take(m, side)
	}
	return m
}

func (f *Fight) take(m *muster, side int) {
	*m = muster{m.allies[:0], m.foes[:0], f.changes}
	for who := range f.Fighters {
		switch {
		case f.Fighters[who].Fate != Up:
		case f.SideOf[who] == side:
			m.allies = append(m.allies, who)
		default:
			m.foes = append(m.foes, who)
		}
	}
}
