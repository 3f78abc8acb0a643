package combat

import (
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
)

// MaxChoices limits the traits with a choice that one fighter has.
const MaxChoices = 15

// markSlots has room for a sheet's marks, and for the library's conditions beside them.
const markSlots = trait.MaxMarks + 8

// A Status is all that is remembered about a fighter, but for hit points and place.
// It is small and comparable, so that the solver can tell when two are the same.
type Status struct {
	Kit    int32 // its index in [Setup.Kits]
	Flags  Flags
	Stance Choice
	Tally  [10]int32 // the system's own counts

	Marks     [markSlots]uint8  // of traits, as the encounter allots them (T7)
	Chosen    [MaxChoices]uint8 // for traits, as the kit allots them (T8)
	Reloading uint8             // the turns of theirs that must end before they shoot again (G9)
}

// Flags are the yes-or-no part of a Status.
type Flags uint32

// The flags that the engine knows. A system numbers its own from FirstFlag.
const (
	OwesAttack Flags = 1 << iota
	WeaponBroken
	ShieldBroken
	Surprised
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
	s.Clear(f)
	if on {
		s.Set(f)
	}
}

// Count returns a tally.
func (s *Status) Count(t Tally) int { return int(s.Tally[t]) }

// SetCount sets a tally.
func (s *Status) SetCount(t Tally, n int) { s.Tally[t] = int32(n) }

// Raise adds to a tally.
func (s *Status) Raise(t Tally, n int) { s.Tally[t] += int32(n) }

// A Mark names a flag or a tally of a system that a saved fight must remember, and says when it lapses.
type Mark struct {
	Name  string // as stored: never change it
	Flag  Flags  // or else, if 0,
	Tally Tally
	Lasts Span
	Item  string // the key of the item that it strains, if any: see [StrainRules]
	Usual int    // the count that its name alone stands for, if any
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

// Markable returns what a game master can overrule: the system's Marks, after those that all systems have.
func (s *System) Markable() (marks []Mark, names []string) {
	marks = []Mark{OutMark, {Name: "loses_attack", Flag: OwesAttack}, {Name: "surprised", Flag: Surprised}}
	marks = append(marks, s.Marks...)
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
	UntilTurnEnds      // whoever's it is
	OwnTurns           // a tally of turns for which the fighter is helpless; outside a saved fight, that is out
	WholeFight
)

// A Fate says whether a fighter is in the fight.
type Fate uint8

// The fates.
const (
	Up Fate = iota
	Out
	Fled
	Coming // has yet to arrive (G10)
)

// Nobody stands where there is no fighter to name.
const Nobody = grid.Nobody

// A Fighter is all that changes about one fighter in a fight.
type Fighter struct {
	Status
	HP    int
	Fate  Fate
	Dealt int // damage, in this fight

	Cell   grid.Cell // on a map
	Closed int       // feet walked towards the foe, with no map (G3)
	Joined bool      // has been in melee, and reaches all but those who are still closing in

	Target        int // whom they last chose to attack
	Engaging      int // whom they last attacked in melee, if their last attack was one
	Pressed       Pressed
	Opportunities int    // free attacks made since their last turn (G7)
	Spent         uint64 // their kits whose weapon is thrown, worn or broken, a bit for each
	Ruined        uint64 // those of them whose weapon is worn or broken

	pursuers, engaged int // how many have this fighter as Target, and as Engaging
}

// Pursuers returns how many have the fighter as their target.
func (f *Fighter) Pursuers() int { return f.pursuers }

// Engaged returns how many foes last attacked the fighter in melee (G3).
func (f *Fighter) Engaged() int { return f.engaged }

// Pressed counts the fighters who have attacked someone in melee in one round.
type Pressed struct{ Round, Attackers, Last int }
