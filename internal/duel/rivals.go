package duel

// A policy mostly holds from one cell to the next. Rivals are the quick way to see that it does:
// a program for what each other move would gain, at the nodes where only one of the two chooses.
type rivals struct {
	program
	limits    []float64 // a rival that gains less is surely not the best
	contested []int32   // the nodes where both choose, which must be searched
	held      int       // the cells in which the policy has been found to hold
}

// patience is for how many cells a policy must hold, before it pays to list its rivals.
const patience = 2

// listRivals writes the rivals of a component's policy.
func (s *cellSolver) listRivals(c *component, r *rivals) {
	r.reset()
	r.limits, r.contested = r.limits[:0], r.contested[:0]
	for at := c.first; at < c.end; at++ {
		moves, sign := s.active[at], s.nodes[at].sign
		switch s.plansAmong(moves) {
		case 1: // only the reply is chosen
			s.addRivals(r, at, -sign)
		case moves.end - moves.first: // only the plan is chosen
			s.addRivals(r, at, sign)
		default:
			r.contested = append(r.contested, at)
		}
	}
}

func (l *layout) plansAmong(moves span) (plans int32) {
	for i := moves.first; i < moves.end; i = l.moves[i].planEnd {
		plans++
	}
	return plans
}

// addRivals adds those of a node, where the one who chooses wants the edge times a sign high.
func (s *cellSolver) addRivals(r *rivals, at int32, sign float64) {
	for i := s.active[at].first; i < s.active[at].end; i++ {
		if i == s.policy[at] {
			continue
		}
		r.begin(s.scratchAt() + int32(len(r.limits)))
		r.add(sign, 0, s.moves[i].terms...)
		r.add(-sign, 0, term{1, at})
		// A tie goes to the move that is listed first. The limits leave room for rounding.
		if i < s.policy[at] {
			r.limits = append(r.limits, -2*tie)
		} else {
			r.limits = append(r.limits, tie/2)
		}
	}
}

// policyHolds reports whether the policy of a component that has just been settled is the best.
func (s *cellSolver) policyHolds(c *component, r *rivals) bool {
	r.held++
	if r.held == patience+1 {
		s.listRivals(c, r)
	}
	if r.held <= patience || s.rivalComesClose(r) {
		for at := c.first; at < c.end; at++ {
			if !s.isBestAt(at) {
				return false
			}
		}
		return true
	}
	for _, at := range r.contested {
		if !s.isBestAt(at) {
			return false
		}
	}
	return true
}

func (s *cellSolver) rivalComesClose(r *rivals) bool {
	run(r.sums, r.terms, s.values, s.edges)
	gains := s.edges[s.scratchAt():][:len(r.limits)]
	for i, limit := range r.limits {
		if gains[i] >= limit {
			return true
		}
	}
	return false
}

func (s *cellSolver) isBestAt(at int32) bool {
	if moves := s.active[at]; moves.end-moves.first == 1 {
		return true
	}
	best, _ := s.bestMove(at, s.policy[at])
	return best == s.policy[at]
}
