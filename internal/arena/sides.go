package arena

import (
	"slices"

	"example.com/riposte/internal/engine"
)

// A census counts who is in the fight. It follows from the state, and is kept up to date with it.
type census struct {
	left                  []int // fighters up or on their way, by side
	sidesLeft, up, coming int

	changes int        // counts each time that somebody may have left or come
	views   []sideView // by side
}

// A sideView lists those who are up, as one side sees them.
// Plans go through these lists many times for each time that they change.
type sideView struct {
	allies, foes []int
	asOf         int // the census's changes, when it was made
}

func newCensus(sides int) census {
	return census{left: make([]int, sides), views: make([]sideView, sides)}
}

// Recount works out again what follows from the fighters. Call it after changing them from outside.
func (f *Fight) Recount() {
	clear(f.left)
	f.census = census{left: f.left, views: f.views, changes: f.changes + 1}
	f.touched = append(f.touched[:0], f.everyone...)
	if f.Map != nil {
		f.crowd.Clear()
	}
	for who := range f.Fighters {
		f.Fighters[who].pursuers, f.Fighters[who].engaged = 0, 0
	}
	for who := range f.Fighters {
		fighter := &f.Fighters[who]
		if fighter.HasTurnsLeft() {
			f.count(who)
		}
		if !fighter.IsUp() {
			fighter.Target, fighter.Engaging = Nobody, Nobody
			continue
		}
		if fighter.Target != Nobody {
			f.Fighters[fighter.Target].pursuers++
		}
		if fighter.Engaging != Nobody {
			f.Fighters[fighter.Engaging].engaged += f.Space(who)
		}
		f.occupy(who)
	}
}

func (f *Fight) count(who int) {
	if f.Fighters[who].IsUp() {
		f.up++
	} else {
		f.coming++
	}
	f.left[f.SideOf[who]]++
	if f.left[f.SideOf[who]] == 1 {
		f.sidesLeft++
	}
}

// leave does the bookkeeping for a fighter who has just fallen or fled.
func (f *Fight) leave(who int) {
	if f.HasTies() {
		f.Part(who, f.Partner(who))
	}
	f.up--
	f.changes++
	f.left[f.SideOf[who]]--
	if f.left[f.SideOf[who]] == 0 {
		f.sidesLeft--
	}
	f.Pursue(who, Nobody)
	f.engage(who, Nobody)
	f.vacate(who)
}

// admitArrivals brings in those who arrive as this round begins: at their cell, or the nearest that is free (G10).
func (f *Fight) admitArrivals() {
	for who := 0; f.coming > 0 && who < len(f.Fighters); who++ {
		fighter := &f.Fighters[who]
		if fighter.Fate != engine.Coming || f.Profiles[who].Arrives > f.Round || !f.FindRoom(who) {
			continue
		}
		fighter.Fate = engine.Up
		f.occupy(who)
		f.changes++
		f.up++
		f.coming--
		f.Quiet = 0
		f.log("G10", who, "arrives")
	}
}

// Flee takes a fighter out of the fight, but not among the fallen (G1).
func (f *Fight) Flee(who int) {
	f.Fighters[who].Fate = engine.Fled
	f.noteActivity()
	f.log("G1", who, "flees")
	f.leave(who)
}

// Up returns how many fighters are in the fight.
func (f *Fight) Up() int { return f.up }

// Awaited reports whether anybody has yet to arrive.
func (f *Fight) Awaited() bool { return f.coming > 0 }

// Decided reports whether at most one side has a fighter up or on the way (G1, G10).
func (f *Fight) Decided() bool { return f.sidesLeft <= 1 }

// Standoff reports whether everybody has had two turns since anybody chose to attack or move.
func (f *Fight) Standoff() bool { return f.Quiet >= 2*f.up && f.coming == 0 }

// Over reports whether a computed fight has ended.
func (f *Fight) Over() bool { return f.Decided() || f.Standoff() }

// Winner returns the only side with a fighter up, or Nobody.
func (f *Fight) Winner() int {
	if f.sidesLeft != 1 {
		return Nobody
	}
	return slices.IndexFunc(f.left, func(n int) bool { return n > 0 })
}

// Opposed reports whether another is up, and a fighter's foe.
func (f *Fight) Opposed(who, other int) bool {
	return f.Fighters[other].IsUp() && f.SideOf[other] != f.SideOf[who]
}

// AlliesOf returns those of a fighter's side who are in the fight, with the fighter.
// The list holds until somebody leaves or arrives.
func (f *Fight) AlliesOf(who int) []int { return f.viewOf(who).allies }

// FoesOf is [Fight.AlliesOf] for all other sides.
func (f *Fight) FoesOf(who int) []int { return f.viewOf(who).foes }

func (f *Fight) viewOf(who int) *sideView {
	side := f.SideOf[who]
	view := &f.views[side]
	if view.asOf != f.changes {
		f.refresh(view, side)
	}
	return view
}

func (f *Fight) refresh(view *sideView, side int) {
	*view = sideView{view.allies[:0], view.foes[:0], f.changes}
	for who := range f.Fighters {
		switch {
		case !f.Fighters[who].IsUp():
		case f.SideOf[who] == side:
			view.allies = append(view.allies, who)
		default:
			view.foes = append(view.foes, who)
		}
	}
}
