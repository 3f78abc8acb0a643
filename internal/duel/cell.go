package duel

import (
	"slices"
	"sync/atomic"
)

// A cellSolver solves one cell after another, each starting from the policy of the last. It serves one goroutine.
type cellSolver struct {
	*layout
	stopped *atomic.Bool // once it is set, the values mean nothing

	policy
	values     []value           // the vector that the [layout] describes
	advantages []float64         // the same, but only the advantage, which is all that choosing needs
	systems    []componentSystem // by component
	recycled   []componentSystem // of finished stages
	inRow      []int32           // the components of the stage that this row can reach

	changed  []bool    // by node: its choice has changed since its system was updated
	flow     []float64 // zeros, for tracing
	denseRow []float64 // zeros, for factoring

	targets []int32 // a buffer for the filler

	eliminationWork  int64 // since the filler last cleared it
	eliminationLimit int64 // for that, past which the solver stops
}

// A policy says which step each node takes.
type policy struct {
	choice    []int32 // by node: the index of its equation
	available []span  // by node: the equations of the band that it is in
}

func newPolicy(nodes int) policy { return policy{make([]int32, nodes), make([]span, nodes)} }

// A componentSystem holds a component's linear equations under the policy.
// Only their constant terms differ between cells, so it serves until the policy changes.
type componentSystem struct {
	excursions []excursion // by cut node
	factors    factorization
	program    program // that evaluates the component
	stale      bool    // the policy has changed since the program was compiled
}

// An excursion is all that can happen from one cut node until the duel is at a cut node again.
type excursion struct {
	visits      []term // the chance to pass each node
	returns     []term // and to come to each cut node, numbered from the first
	leaveChance float64
}

func newCellSolver(l *layout, stopped *atomic.Bool, eliminationLimit int64) *cellSolver {
	nodes := len(l.nodes)
	size := int(l.scratchStart()) + nodes
	return &cellSolver{
		layout:     l,
		stopped:    stopped,
		policy:     newPolicy(nodes),
		values:     make([]value, size),
		advantages: make([]float64, size),
		systems:    make([]componentSystem, len(l.components)),
		changed:    make([]bool, nodes),
		flow:       make([]float64, nodes),
		denseRow:   make([]float64, nodes),
		targets:    make([]int32, l.targetCount()),

		eliminationLimit: eliminationLimit,
	}
}

func (s *cellSolver) chosen(n int32) *equation { return &s.equations[s.choice[n]] }

// beginStage gives the nodes of a stage that is new to the solver their first steps.
func (s *cellSolver) beginStage(st *stage) {
	for n := st.nodes.first; n < st.nodes.end; n++ {
		s.setTurnWeight(n, 1)
		s.available[n] = s.nodes[n].bands[0]
		s.choice[n] = s.available[n].first
	}
	for i := st.components.first; i < st.components.end; i++ {
		c, sys := &s.components[i], &s.systems[i]
		if last := len(s.recycled) - 1; last >= 0 {
			*sys, s.recycled = s.recycled[last], s.recycled[:last]
		}
		cutNodes := int(c.end - c.firstCut)
		sys.excursions = slices.Grow(sys.excursions[:0], cutNodes)[:cutNodes]
		for cut := range sys.excursions {
			s.trace(c, int32(cut), &sys.excursions[cut])
		}
		sys.factors.factor(sys.excursions, s.denseRow, s.stopped)
		sys.stale = true
	}
}

// endStage keeps the memory of a stage that is finished for the next.
func (s *cellSolver) endStage(st *stage) {
	s.recycled = append(s.recycled, s.systems[st.components.first:st.components.end]...)
}

// beginRow lists a stage's components that can be reached in a row.
func (s *cellSolver) beginRow(st *stage, row int) {
	s.inRow = s.inRow[:0]
	for i := st.components.first; i < st.components.end; i++ {
		if c := &s.components[i]; row <= c.maxLife[0] && row >= c.minLife[0] {
			s.inRow = append(s.inRow, i)
		}
	}
}

// solve works out the stage's nodes in a cell whose lookups are done.
func (s *cellSolver) solve(life [2]int) {
	for _, i := range s.inRow {
		c, sys := &s.components[i], &s.systems[i]
		if !c.hasColumn(life[1]) {
			continue
		}
		if c.bandedNodes != nil {
			s.enterBands(c, sys, s.cell(life))
		}
		switch {
		case !c.hasChoice:
			s.evaluate(c, sys)
		case !s.tryLastPolicy(c, sys):
			s.iteratePolicy(c, sys)
			s.evaluate(c, sys)
		}
	}
}

// enterBands gives each node the steps that it has in a cell.
func (s *cellSolver) enterBands(c *component, sys *componentSystem, cell int) {
	anyChanged := false
	for _, n := range c.bandedNodes {
		band := s.nodes[n].bands[s.nodes[n].bandByCell[cell]]
		if band == s.available[n] {
			continue
		}
		position := s.choice[n] - s.available[n].first // the same one in the new band is a good guess
		s.choice[n] = min(band.first+position, band.end-1)
		s.available[n] = band
		s.changed[n] = true
		anyChanged = true
	}
	if anyChanged {
		s.updateSystem(c, sys)
	}
}

func (s *cellSolver) savePolicy(st *stage, to *policy) {
	first, end := st.nodes.first, st.nodes.end
	copy(to.available[first:], s.available[first:end])
	copy(to.choice[first:], s.choice[first:end])
}

func (s *cellSolver) loadPolicy(st *stage, from *policy) {
	for n := st.nodes.first; n < st.nodes.end; n++ {
		s.changed[n] = s.choice[n] != from.choice[n]
		s.available[n] = from.available[n]
		s.choice[n] = from.choice[n]
	}
	for i := st.components.first; i < st.components.end; i++ {
		s.updateSystem(&s.components[i], &s.systems[i])
	}
}

// updateSystem brings a system up to date with the policy, and reports whether any excursion changed.
func (s *cellSolver) updateSystem(c *component, sys *componentSystem) (changed bool) {
	if !slices.Contains(s.changed[c.first:c.end], true) {
		return false
	}
	for cut := range sys.excursions {
		e := &sys.excursions[cut]
		if slices.ContainsFunc(e.visits, func(t term) bool { return s.changed[t.index] }) {
			s.trace(c, int32(cut), e)
			changed = true
		}
	}
	clear(s.changed[c.first:c.end])
	sys.stale = true
	if changed {
		sys.factors.factor(sys.excursions, s.denseRow, s.stopped)
		s.eliminationWork += sys.factors.work
	}
	return changed
}

// trace follows the policy from a cut node, and writes its excursion.
func (s *cellSolver) trace(c *component, cut int32, e *excursion) {
	*e = excursion{visits: e.visits[:0], returns: e.returns[:0]}
	waiting := 0 // nodes with a flow
	visit := func(n int32, chance float64) {
		step := s.chosen(n)
		e.visits = append(e.visits, term{chance, n})
		e.leaveChance += float64(chance * step.leaveChance)
		for _, t := range step.inside() {
			if t.index >= c.firstCut {
				e.returns = append(e.returns, term{chance * t.chance, t.index - c.firstCut})
				continue
			}
			before := s.flow[t.index]
			s.flow[t.index] += float64(chance * t.chance)
			if before == 0 && s.flow[t.index] != 0 {
				waiting++
			}
		}
	}
	visit(c.firstCut+cut, 1)
	for n := c.firstCut - 1; waiting > 0; n-- {
		if chance := s.flow[n]; chance != 0 {
			s.flow[n] = 0
			waiting--
			visit(n, chance)
		}
	}
}
