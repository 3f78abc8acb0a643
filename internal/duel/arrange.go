package duel

import (
	"slices"
	"sync"
)

// arrange lays out what a habit leaves of a graph. A nil habit leaves all.
func arrange(g *graph, h *habit) *layout {
	l := &layout{graph: g, nodeOf: slices.Repeat([]int32{-1}, len(g.modes))}
	p := placer{layout: l, reach: &reach{steps: g.allowedSteps(h)}}
	var measuring sync.WaitGroup // placing the nodes needs only the allowed steps, so the two go side by side
	measuring.Go(func() { p.reach.measure(g) })
	p.placeNodes()
	measuring.Wait()
	p.boundComponents()
	p.fallOf, p.bringerOf = slices.Repeat([]int32{-1}, len(g.spreads)), slices.Repeat([]int32{-1}, len(l.nodes))
	p.slotOf, p.neededBy = make([]int32, len(l.nodes)), make([]*stage, len(g.spreads))
	p.waiting, l.falls = make([][]spreadID, len(g.shapes)), make([]fall, 0, 2*len(g.spreads))
	p.placeBlows()
	p.placeSlots()
	for i := range l.stages {
		st := &l.stages[i]
		p.placeFalls(st)
		for c := st.components.first; c < st.components.end; c++ {
			p.fill(st, &l.components[c])
		}
	}
	l.work += len(l.terms) + 4*len(l.moves)
	l.canDraw = l.canDraw || g.standoff
	return l
}

// A placer gives nodes, moves, falls and slots their places, in the order in which the solver will need them.
type placer struct {
	*layout
	reach  *reach
	inCell digraph

	firstBlow []int32 // by shape
	slotOf    []int32 // by node
	fallOf    []int32 // by spread: its last fall so far, or -1
	bringerOf []int32 // by node: the last fall so far that brings its value to a later stage, or -1

	bandRoom slab[span]
	needed   []spreadID
	neededBy []*stage     // by spread
	waiting  [][]spreadID // by shape: those that do not make four yet
}

// stageTerms is about how many terms a stage has, which keeps it in a core's own cache.
const stageTerms = 2000

// placeNodes orders the modes that can be reached into components, and those into stages.
func (p *placer) placeNodes() {
	var anywhere digraph
	p.inCell, anywhere = p.digraphs(p.reach)
	var starts []modeID
	for _, s := range p.starts {
		starts = append(starts, s.mode)
	}
	p.nodes = make([]node, 0, len(p.modes))
	cycles, waiting := newSplitter(&p.inCell), make([]bool, len(p.modes))
	var st stage
	moves, terms, termsBefore := 0, 0, 0
	count := func(s *step) { moves, terms = moves+1, terms+len(s.stays)+len(s.leaves) }
	// Once a duel has left a stratum, as when a shield wears, it never comes back.
	strata := newSplitter(&anywhere).split(starts)
	for i, stratum := range strata {
		for _, members := range cycles.split(stratum) {
			p.placeComponent(p.cut(&p.inCell, members, waiting))
		}
		for _, id := range stratum {
			p.reach.each(&p.modes[id], id, count)
		}
		if terms-termsBefore >= stageTerms || i == len(strata)-1 {
			st.components.end, st.nodes.end = int32(len(p.components)), int32(len(p.nodes))
			p.stages, termsBefore = append(p.stages, st), terms
			st.components.first, st.nodes.first = st.components.end, st.nodes.end
		}
	}
	p.moves, p.terms = make([]move, 0, moves), make([]term, 0, terms)
}

func (p *placer) placeComponent(ordered []modeID, hubs int) {
	c := component{first: int32(len(p.nodes))}
	for _, id := range ordered {
		p.nodeOf[id] = int32(len(p.nodes))
		p.nodes = append(p.nodes, newNode(id, &p.modes[id]))
	}
	c.end = int32(len(p.nodes))
	c.hubs = c.end - int32(hubs)
	p.components = append(p.components, c)
}

// boundComponents says with how much life each can be reached.
func (p *placer) boundComponents() {
	for i := range p.components {
		c := &p.components[i]
		m := p.nodes[c.first].mode
		c.top = p.topAfter(p.reach.toMode[m])
		if !p.reach.afterBlow[m] {
			c.bottom = c.top
		}
	}
}

func newNode(id modeID, m *mode) node {
	n := node{mode: id, sign: float64(1 - 2*m.Leader()), bandAt: m.bandAt}
	if m.opensTurn() {
		n.opens[m.Turn.Actor] = 1
	}
	return n
}

func (p *placer) fill(st *stage, c *component) {
	for at := c.first; at < c.end; at++ {
		n := &p.nodes[at]
		m := &p.modes[n.mode]
		n.bands = p.bandRoom.take(len(m.bands))
		for band, steps := range p.reach.steps[n.mode] {
			first := int32(len(p.moves))
			_, bandEnd := m.stepsIn(band)
			for i, index := range steps {
				mv := p.move(st, c, &m.steps[index])
				sharing, _ := slices.BinarySearch(steps[i:], m.planEnd(index, bandEnd))
				mv.step, mv.planEnd = uint16(index), first+int32(i+sharing)
				p.moves = append(p.moves, mv)
			}
			n.bands[band] = span{first, int32(len(p.moves))}
			c.choices = c.choices || len(steps) > 1
		}
		if n.bandAt != nil {
			c.banded = append(c.banded, at)
		}
	}
	c.canStall = p.canStall(c)
	p.canDraw = p.canDraw || c.canStall
}

func (p *placer) move(st *stage, c *component, s *step) move {
	var mv move
	begin := len(p.terms)
	for _, t := range s.leaves {
		p.terms = append(p.terms, term{t.chance, int32(len(p.nodes)) + p.fallOf[t.spread]})
		mv.leave += t.chance * p.shapes[p.spreads[t.spread].shape].chance
	}
	for _, t := range s.stays {
		to := p.nodeOf[t.mode]
		if to >= c.first {
			continue
		}
		if to < st.nodes.first {
			to = int32(len(p.nodes)) + p.bringerOf[to]
		}
		p.terms = append(p.terms, term{t.chance, to})
		mv.leave += t.chance
	}
	mv.beyond = int32(len(p.terms) - begin)
	for _, t := range s.stays {
		if to := p.nodeOf[t.mode]; to >= c.first {
			p.terms = append(p.terms, term{t.chance, to})
		}
	}
	mv.terms = p.terms[begin:]
	return mv
}

// canStall reports whether some of a component's nodes have moves that keep the duel among them for ever.
func (l *layout) canStall(c *component) bool {
	gone := make([]bool, c.end-c.first)
	stays := func(mv move) bool {
		return mv.leave == 0 && !slices.ContainsFunc(mv.terms, func(t term) bool { return gone[t.at-c.first] })
	}
	for changed := true; changed; {
		changed = false
		for i, n := range l.nodes[c.first:c.end] {
			moves := l.moves[n.bands[0].first:n.bands[len(n.bands)-1].end]
			if !gone[i] && !slices.ContainsFunc(moves, stays) {
				gone[i], changed = true, true
			}
		}
	}
	return slices.Contains(gone, false)
}
