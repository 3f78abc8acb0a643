package duel

// evaluate works out the whole values of a component's nodes under the policy.
//
// A turn counts only if somebody wins in the end. Where the duel can be a draw,
// the first pass finds that chance, and the second uses it.
func (s *cellSolver) evaluate(c *component, sys *componentSystem) {
	if sys.stale {
		s.compile(c, sys)
	}
	p := &sys.program
	run(p.sums, p.terms, s.values, s.advantages)
	if !s.canDraw {
		return
	}
	for n := c.first; n < c.end; n++ {
		s.setTurnWeight(n, s.values[n].decided)
	}
	run(p.sums, p.terms, s.values, s.advantages)
}

// setTurnWeight says how much the turn counts that a node opens.
func (s *cellSolver) setTurnWeight(n int32, weight float64) {
	opens := &s.nodes[n].opensTurn
	s.values[s.turnsStart()+n] = value{firstTurns: weight * opens[0], secondTurns: weight * opens[1]}
}

const (
	maxFlattenedNodes = 4  // up to this size, it pays to flatten a program that never changes
	usualTermsPerNode = 12 // a program starts with this capacity
)

// compile writes the program that evaluates a component.
func (s *cellSolver) compile(c *component, sys *componentSystem) {
	sys.stale = false
	p := &sys.program
	p.reset()
	if p.sums == nil {
		nodes := int(c.end - c.first)
		p.sums = make([]sum, 0, 3*nodes)
		p.terms = make([]term, 0, usualTermsPerNode*nodes)
	}
	// What each node gets from outside the component.
	for n := c.first; n < c.end; n++ {
		p.begin(n)
		p.add(1, 0, s.chosen(n).outside()...)
		if s.nodes[n].opensTurn != [2]float64{} {
			p.add(1, s.turnsStart(), term{1, n})
		}
	}
	// The cut nodes, by forward and back substitution as in [factorization.solve].
	rows := sys.factors.rows
	scratch := s.scratchStart()
	for cut := range rows {
		p.begin(scratch + int32(cut))
		p.add(rows[cut].inversePivot, 0, sys.excursions[cut].visits...)
		p.add(rows[cut].inversePivot, scratch, rows[cut].lower...)
	}
	for cut := int32(len(rows)) - 1; cut >= 0; cut-- {
		p.begin(c.firstCut + cut)
		p.add(1, scratch, term{1, cut})
		p.add(1, c.firstCut, rows[cut].upper...)
	}
	// The other nodes, each after all that it leads to.
	for n := c.first; n < c.firstCut; n++ {
		if inside := s.chosen(n).inside(); len(inside) > 0 {
			p.begin(n)
			p.add(1, 0, term{1, n})
			p.add(1, 0, inside...)
		}
	}
	if !c.hasChoice && c.bandedNodes == nil && c.end-c.first <= maxFlattenedNodes {
		p.flatten(scratch)
	}
}
