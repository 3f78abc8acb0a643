package duel

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
)

// Best returns the choices of the best step from a mode at some hit points, which the caller must not change.
// It returns nil if the solved duel never comes there, or has no choice there.
func (s *Solution) Best(m *arena.Mode, hp [2]int) []odds.Answer {
	id, hasChoices := s.find(m)
	if !hasChoices {
		return nil
	}
	return s.modes[id].steps[s.bestAt(id, hp)].answers
}

// find returns the solved mode that stands for a duel's, or duelOver, and whether it has choices.
func (s *Solution) find(m *arena.Mode) (id modeID, hasChoices bool) {
	simpler := *m
	s.Approximation.forget(s.Cast, &simpler)
	id, known := s.index.find(&simpler)
	if !known {
		return duelOver, false
	}
	return id, s.choiceIndex[id] >= 0
}

func (s *Solution) bestAt(id modeID, hp [2]int) int {
	return s.bestStepIndex(state{id, [2]int{s.lifeAt(0, hp[0]), s.lifeAt(1, hp[1])}})
}

// React returns the best answer to a question after a roll, in the best step from a mode at some hit points.
func (s *Solution) React(m *arena.Mode, hp [2]int, x *engine.Attack, q engine.Question) (c combat.Choice, found bool) {
	id, _ := s.find(m)
	if id == duelOver || !s.HasChoices() {
		return 0, false
	}
	history, known := x.History(q), x.Known()
	for _, at := range s.modes[id].steps[s.bestAt(id, hp)].sights {
		if at.history == history && at.attack.Holds(known.Attack) && at.defense.Holds(known.Defense) {
			c = s.modes[at.mode].steps[s.bestAt(at.mode, hp)].answers[0].Choice
			return c, slices.Contains(q.Options, c)
		}
	}
	return 0, false
}

// Pick returns the one of some answers that is for a question, if it is among the options.
func Pick(answers []odds.Answer, who int, q engine.Question) (c combat.Choice, found bool) {
	for _, a := range answers {
		if int(a.Who) == who && a.Kind == q.Kind {
			return a.Choice, slices.Contains(q.Options, a.Choice)
		}
	}
	return 0, false
}

// A Policy plays a duel by a solution's tactics. It serves one goroutine.
type Policy struct {
	Solution *Solution    // or nil
	Fallback *odds.Greedy // answers where the solved duel never comes

	// The step that is being played. It is looked up only if a question comes.
	mode     arena.Mode
	hp       [2]int
	answers  []odds.Answer
	lookedUp bool
}

// BeforeStep implements [arena.Policy].
func (p *Policy) BeforeStep(f *arena.Fight) {
	if p.Solution != nil {
		f.Mode(&p.mode)
		p.hp = [2]int{f.Fighters[0].HP, f.Fighters[1].HP}
		p.lookedUp = false
	}
}

// Choose implements [arena.Policy].
func (p *Policy) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	if q.AfterARoll && p.Solution != nil {
		if c, found := p.Solution.React(&p.mode, p.hp, x, q); found {
			return c
		}
	}
	if p.Solution != nil && !p.lookedUp {
		p.answers = p.Solution.Best(&p.mode, p.hp)
		p.lookedUp = true
	}
	if c, found := Pick(p.answers, q.Who, q); found {
		return c
	}
	return p.Fallback.Choose(x, q)
}

// Work implements sim.WorkCounter.
func (p *Policy) Work() int64 { return p.Fallback.Work() }

// Plan implements [arena.Policy]. A duel asks for none.
func (*Policy) Plan(*arena.Fight) *arena.Plan { return nil }

// Find returns the number of the solved mode that stands for a duel's, and how many sets of choices it has.
func (p *Policy) Find(m *arena.Mode) (number, sets int) {
	if p.Solution != nil {
		if id, hasChoices := p.Solution.find(m); hasChoices {
			return int(id), len(p.Solution.modes[id].steps)
		}
	}
	return 0, 1
}

// BestSet returns which of them is played at some hit points.
func (p *Policy) BestSet(number int, hp [2]int) int { return p.Solution.bestAt(modeID(number), hp) }
