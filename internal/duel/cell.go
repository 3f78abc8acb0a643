package duel

import "slices"

// A cellSolver solves one cell after another, each starting from the policy of the last. It serves one goroutine.
type cellSolver struct {
	*layout
	edgeOnly bool

	values []value   // of each node and each fall, and more that settling needs
	edges  []float64 // the same, but only the edge
	active []span
	policy []int32 // the move of each node
	cycles []cycles
	spare  []cycles // of finished stages, whose memory is used again
	inRow  []int    // the components of the stage that this row can reach
	steadyPrograms

	changed []bool    // of each node: its move has changed since its laps were traced
	flow    []float64 // zeros, for tracing
	work    []float64 // zeros, for factoring
}

// cycles holds how a component's hubs lead to each other under the policy.
type cycles struct {
	laps    []lap
	system  system
	program // that settles the component
	rivals  rivals
	stale   bool // the policy has changed since it was compiled
}

// A lap is all that can happen from one hub until the duel is at a hub again.
type lap struct {
	visits  []term // the chance to pass each node
	returns []term // and to come to each hub, numbered from the first
	leave   float64
}

func newCellSolver(l *layout, edgeOnly bool) *cellSolver {
	nodes := len(l.nodes)
	size := l.scratchAt() + l.mostMoves()
	s := &cellSolver{layout: l, edgeOnly: edgeOnly, cycles: make([]cycles, len(l.components))}
	s.values, s.edges = make([]value, size), make([]float64, size)
	s.changed, s.flow, s.work = make([]bool, nodes), make([]float64, nodes), make([]float64, nodes)
	s.active, s.policy = make([]span, nodes), make([]int32, nodes)
	return s
}

// beginStage gives the nodes of a stage that is new to the solver their first moves.
func (s *cellSolver) beginStage(st *stage) {
	for at := st.nodes.first; at < st.nodes.end; at++ {
		s.countTurn(at, 1)
		s.active[at] = s.nodes[at].bands[0]
		s.policy[at] = s.active[at].first
	}
	for i := st.components.first; i < st.components.end; i++ {
		c, cy := &s.components[i], &s.cycles[i]
		if last := len(s.spare) - 1; last >= 0 {
			*cy, s.spare = s.spare[last], s.spare[:last]
		}
		hubs := int(c.end - c.hubs)
		cy.laps, cy.stale = slices.Grow(cy.laps[:0], hubs)[:hubs], true
		for hub := range cy.laps {
			s.trace(c, int32(hub), &cy.laps[hub])
		}
		cy.system.factor(cy.laps, s.work)
	}
}

// endStage keeps the memory of a stage that is finished for the next.
func (s *cellSolver) endStage(st *stage) {
	s.spare = append(s.spare, s.cycles[st.components.first:st.components.end]...)
}

// solve works out the stage's nodes in a cell whose falls are known.
func (s *cellSolver) solve(life [2]int) {
	for _, i := range s.inRow {
		c, cy := &s.components[i], &s.cycles[i]
		if life[1] > c.top[1] || life[1] < c.bottom[1] {
			continue
		}
		if c.banded != nil {
			s.enterBands(c, cy, s.cell(life))
		}
		switch {
		case s.edgeOnly:
			s.improve(c, cy)
		case !c.choices:
			s.settle(c, cy)
		case !s.settleIfBest(c, cy):
			s.improve(c, cy)
			s.settle(c, cy)
		}
	}
}

// settleIfBest settles a component whose policy has held for a while,
// and reports whether it is the best in this cell too.
func (s *cellSolver) settleIfBest(c *component, cy *cycles) bool {
	if cy.stale || c.canStall {
		return false
	}
	s.settle(c, cy)
	if s.policyHolds(c, &cy.rivals) {
		return true
	}
	s.sweep(c)
	s.retrace(c, cy)
	return false
}

// beginRow lists a stage's components that can be reached with so much life of the first fighter's.
func (s *cellSolver) beginRow(st *stage, life int) {
	s.inRow = s.inRow[:0]
	for i := int(st.components.first); i < int(st.components.end); i++ {
		if c := &s.components[i]; life <= c.top[0] && life >= c.bottom[0] {
			s.inRow = append(s.inRow, i)
		}
	}
}

// enterBands gives each node the moves that it has in a cell.
func (s *cellSolver) enterBands(c *component, cy *cycles, cell int) {
	moved := false
	for _, at := range c.banded {
		n := &s.nodes[at]
		if moves := n.bands[n.bandAt[cell]]; moves != s.active[at] {
			like := min(moves.first+s.policy[at]-s.active[at].first, moves.end-1)
			s.active[at], s.policy[at], s.changed[at], moved = moves, like, true, true
		}
	}
	if moved {
		s.retrace(c, cy)
	}
}

// A handover is the policy that one solver leaves for another.
type handover struct {
	active []span
	policy []int32
}

// hand leaves a stage's policy.
func (s *cellSolver) hand(st *stage, h *handover) {
	first, end := st.nodes.first, st.nodes.end
	copy(h.active[first:], s.active[first:end])
	copy(h.policy[first:], s.policy[first:end])
}

// adopt takes on a stage's policy.
func (s *cellSolver) adopt(st *stage, h *handover) {
	for at := st.nodes.first; at < st.nodes.end; at++ {
		s.changed[at] = s.policy[at] != h.policy[at]
		s.active[at], s.policy[at] = h.active[at], h.policy[at]
	}
	for i := st.components.first; i < st.components.end; i++ {
		s.retrace(&s.components[i], &s.cycles[i])
	}
}

// retrace brings the cycles up to date with the policy, and reports whether they changed.
func (s *cellSolver) retrace(c *component, cy *cycles) (changed bool) {
	for hub := range cy.laps {
		l := &cy.laps[hub]
		for _, t := range l.visits {
			if s.changed[t.at] {
				s.trace(c, int32(hub), l)
				changed = true
				break
			}
		}
	}
	cy.stale = cy.stale || slices.Contains(s.changed[c.first:c.end], true)
	clear(s.changed[c.first:c.end])
	if changed {
		cy.system.factor(cy.laps, s.work)
	}
	return changed
}

// trace follows the policy from a hub.
func (s *cellSolver) trace(c *component, hub int32, l *lap) {
	l.visits, l.returns, l.leave = l.visits[:0], l.returns[:0], 0
	waiting := 0
	pass := func(at int32, chance float64) {
		mv := &s.moves[s.policy[at]]
		l.visits = append(l.visits, term{chance, at})
		l.leave += chance * mv.leave
		for _, t := range mv.inward() {
			if t.at >= c.hubs {
				l.returns = append(l.returns, term{chance * t.chance, t.at - c.hubs})
				continue
			}
			before := s.flow[t.at]
			s.flow[t.at] += chance * t.chance
			if before == 0 && s.flow[t.at] != 0 {
				waiting++
			}
		}
	}
	pass(c.hubs+hub, 1)
	for at := c.hubs - 1; waiting > 0; at-- {
		if chance := s.flow[at]; chance != 0 {
			s.flow[at] = 0
			waiting--
			pass(at, chance)
		}
	}
}
