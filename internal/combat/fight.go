package combat

import (
	"cmp"
	"fmt"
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

// A Turn is the part of a State that says who is doing what.
type Turn struct {
	Actor      int32
	Made       int32 // attacks made or lost in this turn
	Walked     int32 // cells walked in this turn
	Quiet      int32 // turns that have ended since anybody chose to attack or move
	Undeclared int16 // fighters who have yet to declare a stance before a duel
	Fresh      bool  // nothing has been done in this turn yet
	Active     bool  // the actor has chosen to attack or move in this turn
}

// A Fight is a State in motion. It serves one goroutine.
type Fight struct {
	*Encounter
	State
	X        Exchange
	Throwing bool // the next attack throws a melee weapon
	Policy   Policy
	Attacks  int64 // resolved since the Fight was made

	standing []int // fighters up, by side
	sidesUp  int
	up       int
	options  []Choice
	scores   []int
	holder   []int32 // of each cell of the map: the fighter's index plus 1, or 0
	finder   *grid.Finder
}

// NewFight returns a fight with everybody as their sheet has them, and no order yet.
func NewFight(e *Encounter) *Fight {
	n := len(e.Profiles)
	f := &Fight{Encounter: e, standing: make([]int, len(e.Sides)), scores: make([]int, n)}
	f.Fighters, f.Order = make([]Fighter, n), make([]int, n)
	f.X.profiles = e.Profiles
	if e.Map != nil {
		f.holder, f.finder = make([]int32, e.Map.Width*e.Map.Height), grid.NewFinder(e.Map)
	}
	f.Reset()
	return f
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
	clear(f.standing)
	clear(f.holder)
	f.sidesUp, f.up = 0, 0
	for who := range f.Fighters {
		f.Fighters[who].pursuers, f.Fighters[who].engaged = 0, 0
	}
	for who := range f.Fighters {
		fighter := &f.Fighters[who]
		if fighter.Fate != Up {
			fighter.Target, fighter.Engaging = Nobody, Nobody
			continue
		}
		f.up++
		if f.standing[f.SideOf[who]]++; f.standing[f.SideOf[who]] == 1 {
			f.sidesUp++
		}
		if fighter.Target != Nobody {
			f.Fighters[fighter.Target].pursuers++
		}
		if fighter.Engaging != Nobody {
			f.Fighters[fighter.Engaging].engaged++
		}
		if f.Map != nil {
			f.holder[f.Map.Index(fighter.Cell)] = int32(who + 1)
		}
	}
}

// leave does the bookkeeping for a fighter who has just fallen or fled.
func (f *Fight) leave(who int) {
	f.up--
	if f.standing[f.SideOf[who]]--; f.standing[f.SideOf[who]] == 0 {
		f.sidesUp--
	}
	f.pursue(who, Nobody)
	f.engage(who, Nobody)
	if f.Map != nil {
		f.holder[f.Map.Index(f.Fighters[who].Cell)] = 0
	}
}

// Decided reports whether at most one side has a fighter up (G1).
func (f *Fight) Decided() bool { return f.sidesUp <= 1 }

// Standoff reports whether everybody has had two turns since anybody chose to attack or move.
func (f *Fight) Standoff() bool { return int(f.Quiet) >= 2*f.up }

// Over reports whether a computed fight has ended.
func (f *Fight) Over() bool { return f.Decided() || f.Standoff() }

// Winner returns the only side with a fighter up, or Nobody.
func (f *Fight) Winner() int {
	if f.sidesUp != 1 {
		return Nobody
	}
	return slices.IndexFunc(f.standing, func(n int) bool { return n > 0 })
}

// RollOrder orders the fighters once (G1), with first, unless Nobody, in front.
func (f *Fight) RollOrder(first int) {
	if first == Nobody || len(f.Order) > 2 {
		f.rollInitiative()
	}
	if at := slices.Index(f.Order, first); at > 0 {
		copy(f.Order[1:], f.Order[:at])
		f.Order[0] = first
	}
}

func (f *Fight) rollInitiative() {
	for who := range f.Fighters {
		init := f.Profiles[who].Initiative
		f.scores[who] = init.Bonus
		if init.Die > 0 {
			f.X.names[0] = f.Profiles[who].Name
			die := f.X.Roll(f.System.TurnRule, "{A}'s initiative", init.Die)
			f.scores[who] += f.X.Face(&die)
		}
	}
	sooner := func(a, b int) int {
		return cmp.Or(f.scores[b]-f.scores[a], f.Profiles[b].Initiative.Tie-f.Profiles[a].Initiative.Tie)
	}
	slices.SortStableFunc(f.Order, sooner)
	for i, tied := 1, 0; i < len(f.Order); i++ {
		if sooner(f.Order[tied], f.Order[i]) != 0 {
			tied = i
			continue
		}
		j := tied + f.X.lot(i-tied+1)
		f.Order[i], f.Order[j] = f.Order[j], f.Order[i]
	}
}

// Open begins the fight in the order that has been settled.
func (f *Fight) Open() {
	for who := range f.Fighters {
		f.Fighters[who].Set(f.Profiles[who].Unready)
	}
	if f.Duel && f.System.Stance.Choices != nil && !f.System.StanceEachTurn && f.X.Venue == Computed {
		f.Actor, f.Undeclared = int32(f.Order[0]), int16(len(f.Order))
		return
	}
	f.Round, f.Place = 0, len(f.Order)-1
	f.beginTurn()
}

// tell logs a text about one fighter, whose name stands for %s.
func (f *Fight) tell(rule string, who int, text string) {
	if f.X.Log != nil {
		f.X.Log.Add(rule, fmt.Sprintf(text, f.Profiles[who].Name))
	}
}
