package duel

import (
	"slices"

	"example.com/riposte/internal/card"
)

// A CardFitter turns one fighter's best play into rules that a person can follow. It serves one goroutine.
//
// The solved duel knows what each choice loses in each state, and a sample tells how often each
// state comes up. The rules are fitted to that.
type CardFitter struct {
	*stepValuer
	Rules []card.Rule // one for each decision that comes up

	who       int
	visits    []visit // of best play
	decisions []*decision
	revisions int
}

// CardFitters returns both fighters' fitters. The duel must have been solved with KeepAdvantages.
func (s *Solution) CardFitters() [2]*CardFitter {
	var visits []visit
	if s.HasChoices() {
		visits = s.sample(func(m modeID) bool { return s.choiceIndex[m] >= 0 })
	}
	var fitters [2]*CardFitter
	fit := func(who int) {
		c := &CardFitter{stepValuer: &stepValuer{Solution: s}, who: who, visits: visits}
		c.addDecisions(visits)
		c.fitRules(visits)
		fitters[who] = c
	}
	inParallel(func() { fit(0) }, func() { fit(1) })
	return fitters
}

// addDecisions adds the decisions that the fighter meets in some visits.
func (c *CardFitter) addDecisions(visits []visit) {
	status := c.startStatus(c.who)
	for kind := range c.Kinds(status) {
		moments := c.Decision(status, kind).At.All()
		if moments == nil {
			c.addDecision(question{c.who, kind, 0}, visits)
		}
		for _, moment := range moments {
			c.addDecision(question{c.who, kind, moment}, visits)
		}
	}
}

func (c *CardFitter) addDecision(q question, visits []visit) {
	isKnown := slices.ContainsFunc(c.decisions, func(d *decision) bool { return d.question == q })
	if isKnown || !slices.ContainsFunc(visits, func(v visit) bool { return c.isAsked(q, v.state) }) {
		return
	}
	if d := c.newDecision(q); len(d.Options) > 0 {
		c.decisions = append(c.decisions, d)
	}
}

// roundingCost is the score that a card may give up for round numbers: half a point.
const roundingCost = 0.005

// maxFittedStates is how many states are enough to fit three lines to.
const maxFittedStates = 1500

// fitRules fits the rules to some visits, and to all before them.
func (c *CardFitter) fitRules(visits []visit) {
	chooses := map[modeID]bool{}
	visits = slices.DeleteFunc(slices.Clone(visits), func(v visit) bool {
		if _, known := chooses[v.mode]; !known {
			chooses[v.mode] = c.choosesIn(v.mode)
		}
		return !chooses[v.mode]
	})
	visits = subsample(visits, maxFittedStates)
	for _, v := range visits {
		c.setState(v.state)
		for _, d := range c.decisions {
			if found, comesUp := d.caseAt(c.stepValuer); comesUp {
				found.Frequency = v.frequency
				d.Cases = append(d.Cases, found)
			}
		}
	}
	c.decisions = slices.DeleteFunc(c.decisions, func(d *decision) bool { return d.Cases == nil })
	c.Rules = nil
	for _, d := range c.decisions {
		c.Rules = append(c.Rules, card.Fit(&d.Decision, roundingCost/float64(len(c.decisions))))
	}
}

func (c *CardFitter) choosesIn(m modeID) bool {
	return slices.ContainsFunc(c.modes[m].steps, func(s step) bool {
		return slices.ContainsFunc(c.decisions, func(d *decision) bool { return s.answer(c.who, d.kind) != noChoice })
	})
}

// ExpectedLoss returns the score that the rules give up, as far as best play's own states tell.
func (c *CardFitter) ExpectedLoss() (loss float64) {
	for _, r := range c.Rules {
		loss += r.Loss
	}
	return loss
}

// Revise fits the rules again, having seen how a foe who knows them exploits them.
// That is the solved duel in which the rules were the fighter's tactics.
func (c *CardFitter) Revise(exploited *Solution) {
	c.revisions++
	share := 1 / float64(c.revisions+1) // how much the new visits weigh, beside all before them
	var visits []visit
	for _, v := range exploited.sample(func(m modeID) bool { return exploited.modes[m].reaction == nil }) {
		if m, known := c.index.find(exploited.modes[v.mode].Mode); known && c.choiceIndex[m] >= 0 {
			v.mode, v.frequency = m, v.frequency*share
			visits = append(visits, v)
		}
	}
	for _, d := range c.decisions {
		for i := 0; i < len(d.Cases) && d.definition.At == 0; i++ { // the other duel's pauses tell nothing of this one's
			d.Cases[i].Frequency *= 1 - share
		}
	}
	c.addDecisions(visits)
	c.fitRules(visits)
}
