package odds

import (
	"math"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// A trialChooser is the chooser of an attack that is being weighed.
// It repeats the choices that were made before the question, and tries every combination of the rest.
type trialChooser struct {
	asked    *choiceKey
	defender int
	traits   bool
	open     Combinations
	oracle   hpRangeFinder
}

func (s *trialChooser) begin(g *Greedy, x *engine.Attack, hp [2]int) {
	s.asked = &g.asked
	s.defender = x.D.Who
	s.traits = g.Traits
	s.open.Reset()
	s.oracle.attacker, s.oracle.hp = x.A.Who, hp
	s.oracle.holds = hpRange{lo: [2]int{math.MinInt, math.MinInt}, hi: [2]int{math.MaxInt, math.MaxInt}}
}

// Choose implements [engine.Chooser].
func (s *trialChooser) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	m, ofDefender := s.asked, q.Who == s.defender
	isEarlier := m.ofDefender && !ofDefender || m.ofDefender == ofDefender && q.Kind < m.kind
	switch {
	case !isEarlier && q.Kind < combat.FirstTrait:
		return s.open.Choose(x, q)
	case !isEarlier && s.traits && s.open.Ways()*len(q.Options) <= maxCombinations:
		return s.open.Choose(x, q)
	case !isEarlier:
		return q.Options[0]
	case q.Kind == combat.Offense:
		return combat.Choice(m.offense)
	case q.Kind == combat.Defense:
		return combat.Choice(m.defense)
	case ofDefender:
		return combat.Choice(m.d.Count(x.Cast().Chosen(q.Kind)))
	}
	return combat.Choice(m.a.Count(x.Cast().Chosen(q.Kind)))
}

// first returns this run's answer to the question.
func (s *trialChooser) first() combat.Choice {
	if len(s.open.Answers) == 0 {
		return 0
	}
	return s.open.Answers[0].Choice
}

// An hpRange is a range of hit points, of an attacker and of a defender.
type hpRange struct{ lo, hi [2]int }

func (s *hpRange) covers(hp [2]int) bool {
	return hp[0] >= s.lo[0] && hp[0] <= s.hi[0] && hp[1] >= s.lo[1] && hp[1] <= s.hi[1]
}

// hpRangeFinder is an [engine.HPOracle] that answers from real hit points,
// and notes for which others the answers would be the same.
type hpRangeFinder struct {
	attacker int
	hp       [2]int
	holds    hpRange
	options  []combat.Choice
}

func (w *hpRangeFinder) side(who int) int {
	if who == w.attacker {
		return 0
	}
	return 1
}

func (w *hpRangeFinder) AtMost(who, hp, limit int) bool {
	side := w.side(who)
	limit += engine.Endless - hp
	if w.hp[side] <= limit {
		w.holds.hi[side] = min(w.holds.hi[side], limit)
		return true
	}
	w.holds.lo[side] = max(w.holds.lo[side], limit+1)
	return false
}

func (w *hpRangeFinder) Exactly(who, hp int) int {
	side := w.side(who)
	w.holds.lo[side], w.holds.hi[side] = w.hp[side], w.hp[side]
	return w.hp[side] - (engine.Endless - hp)
}

func (w *hpRangeFinder) LeadsByAtMost(who, hp, foesHP, limit int) bool {
	side := w.side(who)
	w.holds = hpRange{w.hp, w.hp}
	return w.hp[side]-w.hp[1-side]+hp-foesHP <= limit
}

func (w *hpRangeFinder) Options(x *engine.Attack, who int, kind combat.Kind) []combat.Choice {
	w.holds = hpRange{w.hp, w.hp}
	hp := w.hp
	if x.A.Who != w.attacker {
		slices.Reverse(hp[:])
	}
	w.options = x.OptionsAt(w.options[:0], who, kind, hp)
	return w.options
}
