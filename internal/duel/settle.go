package duel

// A cell solver's vector has the nodes, then the falls,
// then for each node the turn that it opens, and then room for the hubs or the rivals of one component.
func (l *layout) turnsAt() int32   { return int32(len(l.nodes) + len(l.falls)) }
func (l *layout) scratchAt() int32 { return l.turnsAt() + int32(len(l.nodes)) }

// mostMoves returns the most moves that any one component has.
func (l *layout) mostMoves() (most int32) {
	for i := range l.components {
		c := &l.components[i]
		last := l.nodes[c.end-1].bands
		most = max(most, last[len(last)-1].end-l.nodes[c.first].bands[0].first)
	}
	return most
}

// settle works out the whole values of a component's nodes under the policy.
//
// A turn counts only if somebody wins in the end. Where the duel can be a draw,
// the first pass finds that chance, and the second uses it.
func (s *cellSolver) settle(c *component, cy *cycles) {
	if cy.stale {
		s.compile(c, cy)
	}
	run(cy.sums, cy.terms, s.values, s.edges)
	if !s.canDraw {
		return
	}
	for at := c.first; at < c.end; at++ {
		s.countTurn(at, s.values[at].decided)
	}
	run(cy.sums, cy.terms, s.values, s.edges)
}

// countTurn says how much the turn counts that a node opens.
func (s *cellSolver) countTurn(at int32, weight float64) {
	opens := &s.nodes[at].opens
	s.values[s.turnsAt()+at] = value{firstTurns: weight * opens[0], secondTurns: weight * opens[1]}
}

// fewNodes is the size of a component up to which it pays to flatten a program that never changes.
const fewNodes = 4

// termsOfNode is the room that a program starts with, which is enough for most.
const termsOfNode = 12

// compile writes the program that settles a component. It holds from cell to cell, until the policy changes.
func (s *cellSolver) compile(c *component, cy *cycles) {
	p, parts := &cy.program, s.scratchAt()
	p.reset()
	if p.sums == nil {
		nodes := int(c.end - c.first)
		p.sums, p.terms = make([]sum, 0, 3*nodes), make([]term, 0, termsOfNode*nodes)
	}
	cy.stale, cy.rivals.held = false, 0
	// What each node gets from beyond the component.
	for at := c.first; at < c.end; at++ {
		p.begin(at)
		p.add(1, 0, s.moves[s.policy[at]].outward()...)
		if s.nodes[at].opens != [2]float64{} {
			p.add(1, s.turnsAt(), term{1, at})
		}
	}
	// The hubs, by the two halves of [system.solve].
	rows := cy.system.rows
	for hub := range rows {
		p.begin(parts + int32(hub))
		p.add(rows[hub].scale, 0, cy.laps[hub].visits...)
		p.add(rows[hub].scale, parts, rows[hub].lower...)
	}
	for hub := int32(len(rows)) - 1; hub >= 0; hub-- {
		p.begin(c.hubs + hub)
		p.add(1, parts, term{1, hub})
		p.add(1, c.hubs, rows[hub].upper...)
	}
	// The other nodes, each after all that it leads to.
	for at := c.first; at < c.hubs; at++ {
		if inward := s.moves[s.policy[at]].inward(); len(inward) > 0 {
			p.begin(at)
			p.add(1, 0, term{1, at})
			p.add(1, 0, inward...)
		}
	}
	if !c.choices && c.banded == nil && c.end-c.first <= fewNodes {
		p.flatten(parts)
	}
}
