package combat

import "example.com/riposte/internal/grid"

// A Status is all that a system remembers about a fighter, but for hit points.
// It is small and comparable, so that the solver can tell when two are the same.
type Status struct {
	Flags  Flags
	Stance Choice
	Tally  [10]int32
}

// Flags are the yes-or-no part of a Status.
type Flags uint32

// The flags that the engine knows. A system numbers its own from FirstFlag.
const (
	OwesAttack Flags = 1 << iota
	WeaponBroken
	ShieldBroken
	FirstFlag
)

// A Tally is the index of one of a Status's numbers.
type Tally int

// Is reports whether any of the flags is set.
func (s *Status) Is(f Flags) bool { return s.Flags&f != 0 }

// Set sets flags.
func (s *Status) Set(f Flags) { s.Flags |= f }

// Clear clears flags.
func (s *Status) Clear(f Flags) { s.Flags &^= f }

// Put sets or clears flags.
func (s *Status) Put(f Flags, on bool) {
	if s.Clear(f); on {
		s.Set(f)
	}
}

// Count returns a tally.
func (s *Status) Count(t Tally) int { return int(s.Tally[t]) }

// SetCount sets a tally.
func (s *Status) SetCount(t Tally, n int) { s.Tally[t] = int32(n) }

// Raise adds to a tally.
func (s *Status) Raise(t Tally, n int) { s.Tally[t] += int32(n) }

// A Mark names a flag or a tally that a saved fight must remember, and says when it lapses.
type Mark struct {
	Name  string // as stored: never change it
	Flag  Flags  // or else, if 0,
	Tally Tally
	Lasts Span
	Item  string // the key of the item that it strains, if any: see [Strainer]
}

// Read returns the mark's tally, or 1 or 0 for a flag.
func (m Mark) Read(s *Status) int {
	if m.Flag == 0 {
		return s.Count(m.Tally)
	}
	return int(min(s.Flags&m.Flag, 1))
}

// Write is the reverse of Read.
func (m Mark) Write(s *Status, n int) {
	if m.Flag == 0 {
		s.SetCount(m.Tally, n)
	}
	s.Put(m.Flag, n != 0)
}

// OutMark stands for a fighter's [Fate] among the marks. It has no place in a Status.
var OutMark = Mark{Name: "out"}

// Markable returns what a game master can overrule: the system's Marks, after two that all systems have.
func (s *System) Markable() (marks []Mark, names []string) {
	marks = append([]Mark{OutMark, {Name: "loses_attack", Flag: OwesAttack}}, s.Marks...)
	for _, m := range marks {
		names = append(names, m.Name)
	}
	return marks, names
}

// A Span is how long a mark lasts.
type Span uint8

// The spans.
const (
	UntilOwnTurn  Span = iota
	UntilTurnEnds      // whoever's it is; for flags on the two in an attack
	OwnTurns           // a tally of turns for which the fighter is helpless; outside a saved fight, that is out
	WholeFight
)

// A Fate says whether a fighter is still in the fight.
type Fate uint8

// The fates.
const (
	Up Fate = iota
	Out
	Fled
)

// Nobody stands where there is no fighter to name.
const Nobody = -1

// A Fighter is all that changes about one fighter in a fight.
type Fighter struct {
	Status
	HP    int
	Fate  Fate
	Dealt int // damage, in this fight

	Cell   grid.Cell // on a map
	Closed int       // feet walked towards the foe, with no map (G3)
	Joined bool      // has been in melee, and reaches all but those who are still closing in

	Target   int // whom they last chose to attack
	Engaging int // whom they last attacked in melee, if their last attack was one
	Pressed  Pressed

	pursuers, engaged int // how many have this fighter as Target, and as Engaging
}

// Pressed counts the fighters who have attacked someone in melee in one round.
type Pressed struct{ Round, Attackers, Last int }
