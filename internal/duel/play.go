package duel

import (
	"math"
	"slices"
)

// tie is the difference below which two choices count as equally good.
const tie = 1e-13

// improve finds a circle's best policy in this cell, starting from that of the last.
func (s *solver) improve(c *circle) {
	for i := s.nodes[c.first].first; i < s.lastMove(c); i++ {
		sum := 0.0
		for _, t := range s.moves[i].beyond {
			sum += t.chance * s.cell[t.of].edge
		}
		s.fixed[i] = sum
	}
	// Improving both sides at once is quick and nearly always settles,
	// but it can cycle, and it cannot see that waiting for ever is a draw.
	for try := 0; try < 8 && !c.canStall; try++ {
		s.evaluate(c)
		if !s.takeBest(c) {
			return
		}
	}
	s.improveInTurns(c)
}

func (s *solver) lastMove(c *circle) int32 {
	n := &s.nodes[c.last-1]
	return max(n.last, n.flight+1)
}

// evaluate finds what each move is worth to the first fighter if the policy is followed after it.
func (s *solver) evaluate(c *circle) {
	x := s.x[:len(c.policy)]
	for i, chosen := range c.policy {
		x[i] = s.fixed[chosen]
	}
	c.system.solve(x)
	for i, last := s.nodes[c.first].first, s.lastMove(c); i < last; i++ {
		s.worth[i] = s.fixed[i] + dot(s.moves[i].inside, x)
	}
}

// sign is 1 for the first fighter, who wants the worth high, and -1 for the second.
func (n *node) sign() float64 { return float64(1 - 2*n.actor) }

// takeBest gives each node the first listed of its best moves, and reports whether any changed.
func (s *solver) takeBest(c *circle) (changed bool) {
	for i := range c.policy {
		n := &s.nodes[int(c.first)+i]
		best := n.flight
		if best < 0 || !s.fleeing[n.actor] {
			best = s.bestMove(n)
		}
		if best != c.policy[i] {
			c.policy[i], changed = best, true
		}
	}
	if changed {
		s.factor(c)
	}
	return changed
}

// bestMove returns the actor's best choice, with the defender's best reply to it.
func (s *solver) bestMove(n *node) int32 {
	sign, best, most := n.sign(), n.first, math.Inf(-1)
	for i := n.first; i < n.last; {
		reply, least := i, sign*s.worth[i]
		end := s.moves[i].plan
		for i++; i < end; i++ {
			if worth := sign * s.worth[i]; worth < least-tie {
				reply, least = i, worth
			}
		}
		if least > most+tie {
			best, most = reply, least
		}
	}
	return best
}

// improveInTurns is the Hoffman-Karp iteration, which always settles: the second fighter improves
// until they cannot, and then the first does, once. Of two moves of the same worth, it takes the
// one that is better when each step is discounted a little, so whoever is ahead makes progress,
// and whoever is behind waits for ever if they can.
func (s *solver) improveInTurns(c *circle) {
	first := s.nodes[c.first].first
	g := patient{solver: s, circle: c, first: first, delay: make([]float64, s.lastMove(c)-first)}
	for range g.delay {
		g.reply = append(g.reply, first+int32(len(g.reply)))
	}
	for i := range c.policy {
		g.plan = append(g.plan, s.nodes[int(c.first)+i].first)
	}
	for range 1000 {
		if g.adopt(); !g.improve(1) && !g.improve(0) {
			break
		}
	}
	// The first listed of the best moves are taken, unless they stall.
	sure, values := slices.Clone(c.policy), g.values()
	if s.takeBest(c) {
		s.evaluate(c)
		if !slices.EqualFunc(values, g.values(), func(a, b float64) bool { return math.Abs(a-b) < 1e-11 }) {
			copy(c.policy, sure)
			s.factor(c)
		}
	}
}

// patient holds both fighters' strategies in a circle.
type patient struct {
	*solver
	circle *circle
	first  int32
	plan   []int32   // of each node: the first move of the actor's choice
	reply  []int32   // of each such move, counted from first: the move that the defender makes of it
	delay  []float64 // of each move: the worth that it puts off, times the steps for which it does
}

func (g *patient) values() []float64 {
	var values []float64
	for _, chosen := range g.circle.policy {
		values = append(values, g.worth[chosen])
	}
	return values
}

// adopt makes the strategies the circle's policy, and evaluates it.
func (g *patient) adopt() {
	c := g.circle
	for i, plan := range g.plan {
		c.policy[i] = g.reply[plan-g.first]
		if n := &g.nodes[int(c.first)+i]; n.flight >= 0 && g.fleeing[n.actor] {
			c.policy[i] = n.flight
		}
	}
	g.factor(c)
	g.evaluate(c)
	c.system.solve(g.x)
	for i := range g.delay {
		g.delay[i] = dot(g.moves[int(g.first)+i].inside, g.x)
	}
}

// better reports whether move a is strictly better than b for the fighter with the given sign.
func (g *patient) better(sign float64, a, b int32) bool {
	if gain := sign * (g.worth[a] - g.worth[b]); math.Abs(gain) > tie {
		return gain > 0
	}
	delayA, delayB := g.delay[a-g.first], g.delay[b-g.first]
	return sign*(delayB-delayA) > 1e-11*max(1, math.Abs(delayA))
}

// improve changes whatever one fighter can do better, and reports whether there was any.
func (g *patient) improve(who int32) (changed bool) {
	for i := range g.plan {
		n := &g.nodes[int(g.circle.first)+i]
		for plan := n.first; plan < n.last; plan = g.moves[plan].plan {
			reply := &g.reply[plan-g.first]
			if n.actor == who && g.better(n.sign(), *reply, g.reply[g.plan[i]-g.first]) {
				g.plan[i], changed = plan, true
			}
			for other := plan; n.actor != who && other < g.moves[plan].plan; other++ {
				if g.better(-n.sign(), other, *reply) {
					*reply, changed = other, true
				}
			}
		}
	}
	return changed
}
