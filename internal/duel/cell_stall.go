package duel

import (
	"math"
	"slices"
)

// iterateInTurns is the Hoffman-Karp iteration, which always converges:
// the second fighter improves until they cannot, and then the first does, once.
//
// Of two steps with the same advantage, it takes the one that is better when each step is discounted a little.
// So whoever is ahead makes progress, and whoever is behind waits for ever if they can.
func (s *cellSolver) iterateInTurns(c *component, sys *componentSystem) {
	g := strategies{cellSolver: s, c: c, sys: sys, firstEquation: s.nodes[c.first].bands[0].first}
	for n := c.first; n < c.end; n++ {
		g.groups = append(g.groups, s.available[n].first)
	}
	for i := g.firstEquation; i < s.available[c.end-1].end; i++ {
		g.replies = append(g.replies, i)
	}
	g.delays = make([]float64, c.end)
	for range 1000 {
		g.apply()
		if s.eliminationWork > s.eliminationLimit { // one cell may be all of the duel
			s.stopped.Store(true)
		}
		if s.stopped.Load() || !g.improveFor(1) && !g.improveFor(0) {
			break
		}
	}
	// The first listed of the best steps are taken, unless they stall.
	proven := slices.Clone(s.choice[c.first:c.end])
	advantages := slices.Clone(s.advantages[c.first:c.end])
	if s.improve(c) {
		g.findAdvantages()
		isNear := func(a, b float64) bool { return math.Abs(a-b) < 1e-11 }
		if !slices.EqualFunc(advantages, s.advantages[c.first:c.end], isNear) {
			g.setChoices(proven)
		}
	}
}

// strategies hold each fighter's play in a component apart, with a reply even to choices that are not made.
type strategies struct {
	*cellSolver
	c             *component
	sys           *componentSystem
	firstEquation int32
	groups        []int32 // by node of the component: the first equation of the leader's choice
	replies       []int32 // by such an equation, counted from firstEquation: the equation of the reply
	// By node: how fast its advantage shrinks as steps are discounted.
	// It is the advantage summed over the steps in the component.
	delays []float64
}

func (g *strategies) replyTo(group int32) *int32 { return &g.replies[group-g.firstEquation] }

// apply makes the strategies the policy, and finds its advantages and delays.
func (g *strategies) apply() {
	choices := make([]int32, len(g.groups))
	for i, group := range g.groups {
		choices[i] = *g.replyTo(group)
	}
	g.setChoices(choices)
	cutDelays := g.delays[g.c.firstCut:g.c.end]
	for cut, e := range g.sys.excursions {
		cutDelays[cut] = dot(e.visits, g.advantages)
	}
	g.sys.factors.solve(cutDelays)
	for n := g.c.first; n < g.c.firstCut; n++ {
		g.delays[n] = g.advantages[n] + dot(g.chosen(n).inside(), g.delays)
	}
}

func (g *strategies) setChoices(choices []int32) {
	for i, choice := range choices {
		n := int(g.c.first) + i
		g.changed[n] = g.changed[n] || g.choice[n] != choice
		g.choice[n] = choice
	}
	g.findAdvantages()
}

func (g *strategies) findAdvantages() {
	g.updateSystem(g.c, g.sys)
	g.solveCutNodes(g.c, g.sys)
	for n := g.c.first; n < g.c.firstCut; n++ {
		g.advantages[n] = dot(g.chosen(n).terms, g.advantages)
	}
}

// isBetter reports whether equation a is strictly better than b for the fighter with the given sign.
func (g *strategies) isBetter(sign float64, a, b int32) bool {
	one, other := &g.equations[a], &g.equations[b]
	if gain := sign * (dot(one.terms, g.advantages) - dot(other.terms, g.advantages)); math.Abs(gain) > tie {
		return gain > 0
	}
	delayA, delayB := dot(one.inside(), g.delays), dot(other.inside(), g.delays)
	return sign*(delayB-delayA) > 1e-11*max(1, math.Abs(delayA))
}

// improveFor changes whatever a fighter can do better, and reports whether there was any.
func (g *strategies) improveFor(who int) (changed bool) {
	sign := signOf(who)
	for i := range g.groups {
		n := int(g.c.first) + i
		leads := g.nodes[n].sign == sign
		for group := g.available[n].first; group < g.available[n].end; group = g.equations[group].groupEnd {
			reply := g.replyTo(group)
			if leads && g.isBetter(sign, *reply, *g.replyTo(g.groups[i])) {
				g.groups[i] = group
				changed = true
			}
			for other := group; !leads && other < g.equations[group].groupEnd; other++ {
				if g.isBetter(sign, other, *reply) {
					*reply = other
					changed = true
				}
			}
		}
	}
	return changed
}
