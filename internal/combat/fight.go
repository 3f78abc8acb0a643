package combat

import (
	"slices"

	"example.com/riposte/internal/grid"
)

// A State is all that changes in a fight, as plain data.
type State struct {
	Fighters []Fighter
	Order    []int
	Round    int
	Place    int // of the actor in Order
	Turn
}

// A Fight is a State in motion. It serves one goroutine.
type Fight struct {
	*Encounter
	State
	X       Exchange
	Policy  Policy
	Attacks int64 // resolved since the Fight was made

	standing            []int // fighters up or on their way, by side
	sidesUp, up, coming int
	changes             int         // counts each time that somebody may have left or come
	musters             []muster    // by side
	crowd               *grid.Crowd // or nil, with no map
	touched             []int       // the fighters who may bear what lapses when this turn ends
	finder              *grid.Finder

	scores, provoked, watchers []int // reused, so that a fight allocates nothing
}

// NewFight returns a fight with everybody as their sheet has them, and no order yet.
func NewFight(e *Encounter) *Fight {
	n := len(e.Profiles)
	f := &Fight{Encounter: e, standing: make([]int, len(e.Sides)), scores: make([]int, n)}
	f.Fighters, f.Order = make([]Fighter, n), make([]int, n)
	f.X.encounter, f.X.fight, f.musters = e, f, make([]muster, len(e.Sides))
	if e.Map != nil {
		f.crowd = grid.NewCrowd(e.Map)
	}
	f.Reset()
	return f
}

// Finder returns the fight's own finder of paths on its map.
func (f *Fight) Finder() *grid.Finder {
	if f.finder == nil {
		f.finder = grid.NewFinder(f.Map)
	}
	return f.finder
}

// Searched returns how many cells of the map have been looked at for paths.
func (f *Fight) Searched() int64 {
	if f.finder == nil {
		return 0
	}
	return f.finder.Searched
}

// Reset puts everybody back as their sheet has them.
func (f *Fight) Reset() {
	for who := range f.Fighters {
		p, fighter := &f.Profiles[who], &f.Fighters[who]
		*fighter = Fighter{Status: p.Status, HP: p.HP, Target: Nobody, Engaging: Nobody}
		if !p.Up() {
			fighter.Fate = Out
		}
		if len(p.Position) == 2 {
			fighter.Cell = grid.Cell{Col: p.Position[0], Row: p.Position[1]}
		}
		f.Order[who] = who
	}
	f.Round, f.Place, f.Turn = 1, 0, Turn{}
	f.Recount()
}

// Restore copies a state into the fight.
func (f *Fight) Restore(s *State) {
	copy(f.Fighters, s.Fighters)
	copy(f.Order, s.Order)
	f.Round, f.Place, f.Turn = s.Round, s.Place, s.Turn
	f.Recount()
}

// Recount works out again what follows from the fighters. Call it after changing them from outside.
func (f *Fight) Recount() {
	f.changes++
	clear(f.standing)
	if f.Map != nil {
		f.crowd.Clear()
	}
	f.sidesUp, f.up, f.coming, f.touched = 0, 0, 0, f.touched[:0]
	for who := range f.Fighters {
		f.Fighters[who].pursuers, f.Fighters[who].engaged = 0, 0
		f.touched = append(f.touched, who)
	}
	for who := range f.Fighters {
		fighter := &f.Fighters[who]
		if fighter.Fate == Up || fighter.Fate == Coming {
			f.count(who)
		}
		if fighter.Fate != Up {
			fighter.Target, fighter.Engaging = Nobody, Nobody
			continue
		}
		if fighter.Target != Nobody {
			f.Fighters[fighter.Target].pursuers++
		}
		if fighter.Engaging != Nobody {
			f.Fighters[fighter.Engaging].engaged++
		}
		if f.Map != nil {
			f.crowd.Put(who, fighter.Cell)
		}
	}
}

func (f *Fight) count(who int) {
	if f.Fighters[who].Fate == Up {
		f.up++
	} else {
		f.coming++
	}
	f.standing[f.SideOf[who]]++
	if f.standing[f.SideOf[who]] == 1 {
		f.sidesUp++
	}
}

// leave does the bookkeeping for a fighter who has just fallen or fled.
func (f *Fight) leave(who int) {
	f.up--
	f.changes++
	f.standing[f.SideOf[who]]--
	if f.standing[f.SideOf[who]] == 0 {
		f.sidesUp--
	}
	f.Pursue(who, Nobody)
	f.engage(who, Nobody)
	if f.Map != nil {
		f.crowd.Put(Nobody, f.Fighters[who].Cell)
	}
}

// welcome brings in those who arrive as this round begins: at their cell, or the nearest that is free (G10).
func (f *Fight) welcome() {
	for who := 0; f.coming > 0 && who < len(f.Fighters); who++ {
		fighter := &f.Fighters[who]
		if fighter.Fate != Coming || f.Profiles[who].Arrives > f.Round {
			continue
		}
		if f.Map != nil {
			path, found := f.Finder().Path(fighter.Cell, grid.Anywhere, f.Free)
			if !found {
				continue
			}
			if len(path) > 0 {
				fighter.Cell = path[len(path)-1]
			}
			f.crowd.Put(who, fighter.Cell)
		}
		fighter.Fate = Up
		f.changes++
		f.up, f.coming, f.Quiet = f.up+1, f.coming-1, 0
		f.tell("G10", who, "arrives")
	}
}

// Up returns how many fighters are in the fight.
func (f *Fight) Up() int { return f.up }

// Awaited reports whether anybody has yet to arrive.
func (f *Fight) Awaited() bool { return f.coming > 0 }

// Decided reports whether at most one side has a fighter up or on the way (G1, G10).
func (f *Fight) Decided() bool { return f.sidesUp <= 1 }

// Standoff reports whether everybody has had two turns since anybody chose to attack or move.
func (f *Fight) Standoff() bool { return int(f.Quiet) >= 2*f.up && f.coming == 0 }

// Over reports whether a computed fight has ended.
func (f *Fight) Over() bool { return f.Decided() || f.Standoff() }

// Winner returns the only side with a fighter up, or Nobody.
func (f *Fight) Winner() int {
	if f.sidesUp != 1 {
		return Nobody
	}
	return slices.IndexFunc(f.standing, func(n int) bool { return n > 0 })
}

// Start begins the fight in the order that has been settled.
func (f *Fight) Start() {
	anyLate := false
	for who := range f.Fighters {
		f.Enlist(who)
		anyLate = anyLate || f.Fighters[who].Fate == Coming
	}
	if anyLate {
		f.Recount()
	}
	if f.Duel && f.System.Stance.Choices != nil && !f.System.StanceEachTurn && f.X.Venue == Computed {
		f.Actor, f.Undeclared = int32(f.Order[0]), int8(len(f.Order))
		return
	}
	f.Round, f.Place = 0, len(f.Order)-1
	f.beginTurn()
}

// Enlist makes a fighter unready, and outside a duel surprised or late, as their sheet says (C19, G10).
// Recount must follow if they are late.
func (f *Fight) Enlist(who int) {
	p, fighter := &f.Profiles[who], &f.Fighters[who]
	fighter.Set(p.Unready)
	if f.Duel {
		return
	}
	fighter.Put(Surprised, p.Surprised)
	if p.Arrives > f.Round && fighter.Fate == Up {
		fighter.Fate = Coming
	}
}

// tell logs what a fighter does.
func (f *Fight) tell(rule string, who int, deed string) {
	if f.X.Log != nil {
		f.X.Log.Add(rule, f.Profiles[who].Name+" "+deed)
	}
}
