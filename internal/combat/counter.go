package combat

import (
	"math"
	"math/bits"
	"slices"
)

// A Status is all that is remembered about a fighter, but for hit points and place.
// It is small and comparable, so that a solver can tell when two are the same.
type Status struct {
	Kit    int32 // its index in [Setup.Kits]
	Stance Choice

	counts [statusWords]uint64 // each counter takes the bits that its Max needs
}

// statusWords has room for the largest system, with far more marks, pools and choices than a sheet needs.
const statusWords = 12

// A Counter is one whole number in each fighter's [Status]: parries used, the wear on a shield, a trait's mark.
// Get one from [Layout.Add].
type Counter struct {
	Name  string // by which a saved fight stores it and a game master sets it, so never change it; it may be empty
	Max   int
	Lasts Lifetime

	OfWeapon bool     // it goes with the weapon in hand, when that is put away
	Strains  string   // the key of the item that it takes a toll on, if any: see [StrainRules]
	Timer    *Counter // if not nil and above 0, the turns until it lapses, whoever's they are (A2)
	Usual    int      // the count that its name alone stands for, if that is not Max

	word, shift uint
	mask        uint64
}

// Many is the Max of a counter with no limit of its own.
const Many = math.MaxInt32

// A Lifetime is how long a counter lasts, before it goes back to 0.
type Lifetime uint8

// The lifetimes.
const (
	UntilOwnTurn Lifetime = iota
	UntilOwnTurnEnds
	UntilTurnEnds // whoever's turn it is
	UntilHurt
	SoManyRounds // it falls by 1 as each of the fighter's own turns ends
	UntilParted  // it ties two fighters, until either is out or loses such a mark
	WholeFight
	WholeDay // it goes with the fighter into the next fight, and a saved fight writes it on the sheet
	Lifetimes
)

// Is reports whether a counter is above 0.
func (s *Status) Is(c *Counter) bool { return s.counts[c.word]&c.mask != 0 }

// Count returns a counter.
func (s *Status) Count(c *Counter) int { return int(s.counts[c.word] & c.mask >> (c.shift % 64)) }

// SetCount sets a counter, within 0 and its Max.
func (s *Status) SetCount(c *Counter, n int) {
	word := &s.counts[c.word]
	*word = *word&^c.mask | uint64(min(max(n, 0), c.Max))<<(c.shift%64)
}

// Raise adds to a counter.
func (s *Status) Raise(c *Counter, n int) { s.SetCount(c, s.Count(c)+n) }

// Set sets a counter to 1.
func (s *Status) Set(c *Counter) { s.SetCount(c, 1) }

// Clear sets a counter to 0.
func (s *Status) Clear(c *Counter) { s.counts[c.word] &^= c.mask }

// Put sets or clears a counter.
func (s *Status) Put(c *Counter, on bool) {
	s.Clear(c)
	if on {
		s.Set(c)
	}
}

// Counters is a set of counters, as their bits in each word of a [Status]. Nil is the empty set.
type Counters []uint64

// SetOf returns a set of counters.
func SetOf(counters ...*Counter) Counters { return Counters(nil).With(counters...) }

// With returns the set with more counters.
func (set Counters) With(counters ...*Counter) Counters {
	set = slices.Clone(set)
	for _, c := range counters {
		for len(set) <= int(c.word) {
			set = append(set, 0)
		}
		set[c.word] |= c.mask
	}
	return set
}

// Has reports whether a counter is in the set.
func (set Counters) Has(c *Counter) bool { return int(c.word) < len(set) && set[c.word]&c.mask != 0 }

// IsAny reports whether any of some counters is above 0.
func (s *Status) IsAny(set Counters) bool {
	for word, mask := range set {
		if s.counts[word]&mask != 0 {
			return true
		}
	}
	return false
}

// ClearAll sets some counters to 0.
func (s *Status) ClearAll(set Counters) {
	for word, mask := range set {
		s.counts[word] &^= mask
	}
}

// Copy gives some counters the values that they have in another status.
func (s *Status) Copy(set Counters, from *Status) {
	for word, mask := range set {
		s.counts[word] = s.counts[word]&^mask | from.counts[word]&mask
	}
}

// A Layout allots counters their places in a [Status]. A system extends [CommonCounters] with its own,
// and each encounter extends those with the marks and choices of its traits.
type Layout struct {
	All []*Counter

	used [statusWords]uint // bits
}

// Extend returns a copy to which more can be added.
func (l *Layout) Extend() *Layout { return &Layout{All: slices.Clone(l.All), used: l.used} }

// HasRoom reports whether a counter with some Max can be added.
func (l *Layout) HasRoom(most int) bool {
	return slices.Min(l.used[:])+uint(bits.Len(uint(most))) <= 64
}

// Add gives a counter the first place that it fits in. There must be room.
func (l *Layout) Add(c Counter) *Counter {
	width := uint(bits.Len(uint(c.Max)))
	for l.used[c.word]+width > 64 {
		c.word++
	}
	c.shift = l.used[c.word]
	c.mask = (1<<width - 1) << c.shift
	l.used[c.word] += width
	l.All = append(l.All, &c)
	return &c
}

// Select returns the set of the counters that pass a test.
func (l *Layout) Select(test func(*Counter) bool) (set Counters) {
	for _, c := range l.All {
		if test(c) {
			set = set.With(c)
		}
	}
	return set
}

// CommonCounters holds the counters that every system has.
var CommonCounters = new(Layout)

// The counters of every system.
var (
	OwesAttack   = CommonCounters.Add(Counter{Name: "loses_attack", Max: 1, Lasts: WholeFight})
	Surprised    = CommonCounters.Add(Counter{Name: "surprised", Max: 1, Lasts: UntilOwnTurn}) // G10
	Reloading    = CommonCounters.Add(Counter{Max: 2, Lasts: SoManyRounds})                    // G9
	WeaponBroken = CommonCounters.Add(Counter{Max: 1, Lasts: WholeDay, OfWeapon: true})
	ShieldBroken = CommonCounters.Add(Counter{Max: 1, Lasts: WholeDay})
)
