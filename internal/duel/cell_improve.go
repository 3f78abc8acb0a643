package duel

import "math"

// tie is the difference below which two choices count as equally good.
const tie = 1e-13

// tryLastPolicy evaluates a component under the policy of the last cell, and reports whether that is still the best.
// It mostly is.
func (s *cellSolver) tryLastPolicy(c *component, sys *componentSystem) bool {
	if sys.stale || c.canStall {
		return false
	}
	s.evaluate(c, sys)
	for n := c.first; n < c.end; n++ {
		if steps := s.available[n]; steps.end-steps.first == 1 {
			continue
		}
		if best, _ := s.minimax(n, s.choice[n]); best != s.choice[n] {
			s.improve(c)
			s.updateSystem(c, sys)
			return false
		}
	}
	return true
}

// iteratePolicy finds a component's best policy in this cell, and its advantages, by policy iteration.
// Improving both sides at once is quick and nearly always converges,
// but it can cycle, and it cannot see that waiting for ever is a draw.
func (s *cellSolver) iteratePolicy(c *component, sys *componentSystem) {
	const quickTries = 8
	for try := 0; try < quickTries && !(c.canStall && c.hasChoice); try++ {
		s.solveCutNodes(c, sys)
		if !s.improve(c) || !s.updateSystem(c, sys) {
			return
		}
	}
	s.iterateInTurns(c, sys)
}

// solveCutNodes finds the cut nodes' advantages under the policy.
func (s *cellSolver) solveCutNodes(c *component, sys *componentSystem) {
	x := s.advantages[c.firstCut:c.end]
	for cut := range x {
		sum := 0.0
		for _, t := range sys.excursions[cut].visits {
			sum += float64(t.chance * dot(s.chosen(t.index).outside(), s.advantages))
		}
		x[cut] = sum
	}
	sys.factors.solve(x)
}

// improve gives each node the first listed of its best steps, given the cut nodes' advantages.
// It reports whether any changed.
func (s *cellSolver) improve(c *component) (changed bool) {
	for n := c.first; n < c.end; n++ {
		best, advantage := s.minimax(n, noEquation)
		if n < c.firstCut {
			s.advantages[n] = advantage
		}
		if best != s.choice[n] {
			s.choice[n] = best
			s.changed[n] = true
			changed = true
		}
	}
	return changed
}

const noEquation = -1

// minimax returns the equation of the leader's best choice with the best reply to it, and its advantage.
// Known is an equation whose advantage the node already has, or noEquation.
func (s *cellSolver) minimax(n, known int32) (best int32, advantage float64) {
	steps := s.available[n]
	equations, advantages := s.equations, s.advantages
	sign := s.nodes[n].sign
	most := math.Inf(-1)
	for i := steps.first; i < steps.end; {
		reply, least := i, math.Inf(1)
		end := equations[i].groupEnd
		// Once a reply makes the choice no better than the best so far, the other replies do not matter.
		for ; i < end && least > most+tie; i++ {
			worth := sign * advantages[n]
			if i != known {
				worth = sign * dot(equations[i].terms, advantages)
			}
			if worth < least-tie {
				reply, least = i, worth
			}
		}
		if least > most+tie {
			best, most = reply, least
		}
		i = end
	}
	return best, sign * most
}
