package sim

import (
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
)

// A Series gives each group of like fighters dice of its own, so that its nth attack in a trial always has the same.
// Two fights that differ a little then keep sharing their luck after they have taken different turns.
type Series struct {
	groupOf []int // by fighter: the first of their side and name
	attacks []int // by group, in this trial
	seed    uint64
	trial   int
}

// NewSeries returns the series for one fight of an encounter.
func NewSeries(e *arena.Encounter) *Series {
	type group struct {
		side int
		name string
	}
	s := &Series{groupOf: make([]int, len(e.Profiles)), attacks: make([]int, len(e.Profiles))}
	first := map[group]int{}
	for who, p := range e.Profiles {
		g := group{e.SideOf[who], combat.Stem(p.Name)}
		if _, known := first[g]; !known {
			first[g] = who
		}
		s.groupOf[who] = first[g]
	}
	return s
}

// Start begins a trial.
func (s *Series) Start(seed uint64, trial int) {
	s.seed, s.trial = seed, trial
	clear(s.attacks)
}

// Step is [arena.Fight.Step] on these dice.
func (s *Series) Step(f *arena.Fight) {
	if f.Decide() {
		group := s.groupOf[f.Attack.A.Who]
		s.attacks[group]++
		f.Attack.Start(s.seed+uint64(group)<<20+uint64(s.attacks[group]), s.trial)
		f.Roll()
	}
}
