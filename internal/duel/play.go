package duel

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/odds"
)

// Find returns the number of the solved mode that stands for a duel's, or -1 if the solved duel never comes there.
func (s *Solution) Find(m *combat.Mode) int32 {
	id, known := s.index.find(m)
	if simpler := *m; !known && s.Simpler.forget(&simpler) {
		id, known = s.index.find(&simpler)
	}
	if !known {
		return -1
	}
	return int32(id)
}

// Ways returns how many steps a mode has that Find has returned.
func (s *Solution) Ways(mode int32) int {
	if mode < 0 || s.choiceIndex[mode] < 0 {
		return 1
	}
	return len(s.modes[mode].steps)
}

// Way returns which of them is best at some hit points.
func (s *Solution) Way(mode int32, hp [2]int) int {
	return s.bestStepIndex(state{modeID(mode), [2]int{s.lifeAt(0, hp[0]), s.lifeAt(1, hp[1])}})
}

// Best returns the choices of that step, which the caller must not change.
func (s *Solution) Best(mode int32, hp [2]int) []odds.Answer {
	if s.Ways(mode) == 1 {
		return nil
	}
	return s.modes[mode].steps[s.Way(mode, hp)].answers
}

// Pick returns the one of some answers that is for a question, if it is among the options.
func Pick(answers []odds.Answer, who int, q combat.Question) (c combat.Choice, found bool) {
	for _, a := range answers {
		if int(a.Who) == who && a.Kind == q.Kind {
			return a.Choice, slices.Contains(q.Options, a.Choice)
		}
	}
	return 0, false
}

// A Policy plays a duel by a solution's tactics. It serves one goroutine.
type Policy struct {
	Solution *Solution      // or nil
	Fallback combat.Chooser // answers where the solved duel never comes

	mode    combat.Mode
	answers []odds.Answer
}

// Begin implements [combat.Policy].
func (p *Policy) Begin(f *combat.Fight) {
	if p.Solution != nil {
		f.Mode(&p.mode)
		p.answers = p.Solution.Best(p.Solution.Find(&p.mode), [2]int{f.Fighters[0].HP, f.Fighters[1].HP})
	}
}

// Choose implements [combat.Policy].
func (p *Policy) Choose(x *combat.Exchange, q combat.Question) combat.Choice {
	if c, found := Pick(p.answers, q.Who, q); found {
		return c
	}
	return p.Fallback.Choose(x, q)
}

// Plan implements [combat.Policy]. A duel asks for none.
func (*Policy) Plan(*combat.Fight) *combat.Plan { return nil }
