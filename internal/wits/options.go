package wits

import (
	"math"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// A weapon is an [arena.Arm], with how the actor fights with it.
type weapon struct {
	*arena.Arm
	likeness likeness
	sidearm  likeness // after it has been thrown, if it can be
}

// An option is an [arena.Candidate] with its score.
type option struct {
	arena.Candidate
	weapon *weapon
	score  float64
	routed bool

	toll       float64 // the share of the actor's life that free attacks take on the way
	tollRecurs bool    // in each turn

	around combat.Circumstances
	pace   float64 // the share of the foe's life that each later turn takes
	fells  float64 // the chance that this turn takes the foe out
}

func (s *sharp) listWeapons() {
	f := s.f
	s.arms = f.Arms(s.arms[:0])
	s.weapons = s.weapons[:0]
	for i := range s.arms {
		s.weapons = append(s.weapons, weapon{Arm: &s.arms[i], likeness: unknown})
	}
}

// ready finds how the actor fights with a weapon. Many a spare is in reach of nobody, and never needs that.
func (s *sharp) ready(w *weapon) {
	if w.likeness != unknown {
		return
	}
	w.likeness = s.likenessWith(w.Kit)
	if w.Sidearm != arena.NoKit {
		w.sidearm = s.likenessWith(w.Sidearm)
	}
}

// likenessWith returns the actor's likeness with a kit: the one in hand, in the plan's stance, or another.
func (s *sharp) likenessWith(kit int32) likeness {
	f, actor := s.f, &s.f.Fighters[s.f.Actor]
	switch {
	case kit != actor.Kit:
		armed := f.Armed(kit)
		return s.numberFor(f.Actor, &armed)
	case s.plan.Stance != actor.Stance:
		return s.choosing(s.likenessOf(f.Actor), combat.Stance, s.plan.Stance)
	}
	return s.likenessOf(f.Actor)
}

// listOptions scores all that is worth a thought, each at the most that it can be worth.
func (s *sharp) listOptions(horizon arena.Horizon) {
	f := s.f
	s.options = s.options[:0]
	isFree := s.targeting() == engine.ByWits
	for i := range s.weapons {
		w := &s.weapons[i]
		if !isFree {
			if foe := s.target(w.Reach); foe != arena.Nobody {
				s.addOptions(w, foe, horizon)
			}
			continue
		}
		for _, foe := range s.foesWorthAThought(w.Reach) {
			if f.HasRoom(f.Actor, foe, w.Reach) {
				s.addOptions(w, foe, horizon)
			}
		}
	}
}

func (s *sharp) addOptions(w *weapon, foe int, horizon arena.Horizon) {
	s.candidates = s.f.Candidates(s.candidates[:0], w.Arm, foe, horizon)
	for i := range s.candidates {
		s.addOption(w, &s.candidates[i])
	}
}

func (s *sharp) addOption(w *weapon, c *arena.Candidate) {
	s.options = append(s.options, option{})
	o := &s.options[len(s.options)-1]
	o.Candidate = *c
	o.weapon = w
	s.ready(w)
	s.score(o)
}

// A glance is how good a target a foe seems, without running any rule.
type glance struct {
	foe   int
	looks float64
}

// With no map, any of a great many foes can be reached, and only so many are looked at closely.
const (
	greatMany    = 16
	mostLookedAt = 6
)

// foesWorthAThought returns all foes, or the best of a great many. The present target is always among them.
func (s *sharp) foesWorthAThought(reach combat.Reach) []int {
	f, best := s.f, s.glances[:0]
	if f.Map != nil || s.theirs.count <= greatMany {
		return f.FoesOf(f.Actor)
	}
	for _, foe := range f.FoesOf(f.Actor) {
		if !f.HasRoom(f.Actor, foe, reach) {
			continue
		}
		g, at := glance{foe, s.looks(foe)}, len(best)
		for at > 0 && best[at-1].looks < g.looks {
			at--
		}
		if at < mostLookedAt {
			best = slices.Insert(best[:min(len(best), mostLookedAt-1)], at, g)
		}
	}
	s.glances = best
	s.shortlist = s.shortlist[:0]
	for _, g := range best {
		s.shortlist = append(s.shortlist, g.foe)
	}
	return s.shortlist
}

func (s *sharp) looks(foe int) float64 {
	f, who, other := s.f, s.f.Actor, &s.f.Fighters[foe]
	looks := s.menace(foe) * s.gangingUp(foe) / float64(s.life(foe))
	switch {
	case foe == f.Fighters[who].Target:
		return math.Inf(1)
	case other.Engaging == who:
		return 2 * looks // to turn to any other may draw free attacks
	case f.Scattered():
		return looks / float64(1+f.Apart(who, foe)/max(f.Profiles[who].Speed+1, 2))
	}
	return looks
}
