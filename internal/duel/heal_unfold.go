package duel

import (
	"context"
	"math"
)

// An unfolding is the same duel with the life of those who heal again held in its modes, and not in its cells.
// Hurting or healing them is then a miss, so their cycles lie within a cell, where they are solved like any other.
// The table is one row or one column, and a single cell if both heal.
type unfolding struct {
	*Solution // of the unfolded graph

	original *graph
	holds    [2]bool   // by fighter
	held     lifeScale // numbers the life that is held, as cells; that of the other fighter is 0
	ids      []modeID  // by held cell, and then by place: the unfolded mode, plus 1, or 0 until it is found
	sources  []source  // by unfolded mode
}

// A source is what an unfolded mode stands for.
// Its place is an original mode, or past those a transition, which is a mode of its own so that hits still share it.
type source struct {
	cell, place int
	steps       []uint16 // the original index of each of its own
}

// solveUnfolded solves the unfolded duel in place of the solution's own.
func (s *Solution) solveUnfolded(ctx context.Context, o Options) error {
	u, g, err := unfold(ctx, s.layout, o)
	if err != nil {
		return err
	}
	if u.Solution, err = solveLayout(ctx, newLayout(g, s.habit), o); err != nil {
		return err
	}
	s.Result, s.unfolded = u.Result, u
	return nil
}

// split returns the part of some life that the modes hold, and the part that the table does.
func (u *unfolding) split(life [2]int) (held, rest [2]int) {
	for who, holds := range u.holds {
		if holds {
			held[who] = life[who]
		} else {
			rest[who] = life[who]
		}
	}
	return held, rest
}

func (u *unfolding) places() int { return len(u.original.modes) + len(u.original.transitions) }

// idOf returns the unfolded mode for a place in a held cell, or -1.
func (u *unfolding) idOf(cell, place int) modeID { return u.ids[cell*u.places()+place] - 1 }

// nearest returns the unfolded state for one of the duel's own. If the duel never comes there,
// it returns the same mode with the nearest life at which it does.
func (u *unfolding) nearest(at state) state {
	held, rest := u.split(at.life)
	best := u.idOf(u.held.cell(held), int(at.mode))
	if best >= 0 {
		return state{best, rest}
	}
	least := math.MaxInt
	for cell := range u.held.cells() {
		life := u.held.lifeIn(cell)
		a, b := life[0]-held[0], life[1]-held[1]
		if id := u.idOf(cell, int(at.mode)); id >= 0 && a*a+b*b < least {
			best, least = id, a*a+b*b
		}
	}
	return state{best, rest}
}

func (u *unfolding) bestStepIndex(at state) int {
	if unfolded := u.nearest(at); unfolded.mode >= 0 && u.nodeOf[unfolded.mode] >= 0 {
		return int(u.sources[unfolded.mode].steps[u.Solution.bestStepIndex(unfolded)])
	}
	m := &u.original.modes[at.mode] // which no life leads to, such as one after a blow that always fells
	return int(m.stepsIn(m.bandOf(u.original.cell(at.life))).first)
}

// advantageAt returns that of a state to which the duel can come.
func (u *unfolding) advantageAt(at state) float64 { return u.Solution.advantageAt(u.nearest(at)) }
