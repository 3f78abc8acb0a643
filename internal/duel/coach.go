package duel

import (
	"slices"
	"sync"

	"example.com/riposte/internal/card"
)

// A Coach turns one fighter's best play into rules that a person can follow. It serves one goroutine.
//
// The solved duel knows what each choice loses in each state, and a sample tells how often each
// state comes up. The rules are fitted to that.
type Coach struct {
	*assessor
	Rules []card.Rule // one for each decision that comes up

	who       int
	visits    []visit // of best play
	topics    []*topic
	revisions int
}

// Coaches returns both fighters' coaches. The duel must have been solved with Edges.
func (s *Solution) Coaches() [2]*Coach {
	var visits []visit
	if s.HasChoices() {
		visits = s.sample(func(m modeID) bool { return s.column[m] >= 0 })
	}
	var coaches [2]*Coach
	var group sync.WaitGroup
	for who := range coaches {
		c := &Coach{assessor: newAssessor(s), who: who, visits: visits}
		coaches[who] = c
		group.Go(func() {
			c.noteTopics(visits)
			c.learn(visits)
		})
	}
	group.Wait()
	return coaches
}

// noteTopics adds the decisions that the fighter meets in some visits.
func (c *Coach) noteTopics(visits []visit) {
	for kind := range c.Kinds(c.statusOf(c.who)) {
		isKnown := slices.ContainsFunc(c.topics, func(t *topic) bool { return t.kind == kind })
		comesUp := func(v visit) bool { return c.bestAt(v.state).answer(c.who, kind) != none }
		if isKnown || !slices.ContainsFunc(visits, comesUp) {
			continue
		}
		if t := c.newTopic(c.who, kind); len(t.Options) > 0 {
			c.topics = append(c.topics, t)
		}
	}
}

// mostAssessed is how many states are enough to fit three lines to.
const mostAssessed = 1500

// learn fits the rules to some visits, and to all before them.
func (c *Coach) learn(visits []visit) {
	chooses := map[modeID]bool{}
	visits = slices.DeleteFunc(slices.Clone(visits), func(v visit) bool {
		if _, known := chooses[v.mode]; !known {
			chooses[v.mode] = c.choosesIn(v.mode)
		}
		return !chooses[v.mode]
	})
	visits = thin(visits, mostAssessed)
	// Visits to one cell share its spreads.
	slices.SortStableFunc(visits, func(a, b visit) int { return c.cell(a.life) - c.cell(b.life) })
	for _, v := range visits {
		c.assess(v.state)
		for _, t := range c.topics {
			if met, comesUp := t.caseAt(c.assessor); comesUp {
				met.Often = v.often
				t.add(met)
			}
		}
	}
	c.topics = slices.DeleteFunc(c.topics, func(t *topic) bool { return t.Cases == nil })
	c.Rules = nil
	for _, t := range c.topics {
		c.Rules = append(c.Rules, card.Fit(&t.Topic))
	}
}

func (c *Coach) choosesIn(m modeID) bool {
	return slices.ContainsFunc(c.modes[m].steps, func(s step) bool {
		return slices.ContainsFunc(c.topics, func(t *topic) bool { return s.answer(c.who, t.kind) != none })
	})
}

// Expected returns the score that the rules give up, as far as best play's own states tell.
func (c *Coach) Expected() (loss float64) {
	for _, r := range c.Rules {
		loss += r.Loss
	}
	return loss
}

// Revise fits the rules again, having seen how a foe who knows them takes advantage.
// That is the solved duel in which the rules were the fighter's tactics.
func (c *Coach) Revise(exploited *Solution) {
	var visits []visit
	for _, v := range exploited.sample(func(modeID) bool { return true }) {
		if m, known := c.index.find(exploited.modes[v.mode].Mode); known && c.column[m] >= 0 {
			v.mode = m
			visits = append(visits, v)
		}
	}
	for _, t := range c.topics {
		t.scale(1 - c.newShare())
	}
	for i := range visits {
		visits[i].often *= c.newShare()
	}
	c.revisions++
	c.noteTopics(visits)
	c.learn(visits)
}

// newShare is how much the next revision's visits weigh, beside all before them.
func (c *Coach) newShare() float64 { return 1 / float64(c.revisions+2) }

// About returns the name of a rule's decision.
func (c *Coach) About(rule int) string { return c.topics[rule].about.Name }
