package duel

import (
	"math"
	"slices"
)

// A layoutBuilder holds what is needed only while a layout is made.
type layoutBuilder struct {
	*layout
	reach      *reachability
	missGraph  digraph
	stageTerms int // about how many a stage has

	firstOutcome []int32 // by distribution
	storedIndex  []int32 // by node: its index in storedNodes
	lookupOf     []int32 // by transition: its latest lookup, or -1
	copyOf       []int32 // by node: the latest lookup that copies its value to a later stage, or -1

	used      []transitionID   // by the stage that is being built
	usedBy    []*stage         // by transition: the latest
	unbatched [][]transitionID // by distribution: those that do not make four yet
}

// newLayout lays out the steps of a graph that a habit allows. A nil habit allows all.
func newLayout(g *graph, h *habit) *layout {
	// Many modes lead to each pause. Were they in later stages, the table would have to keep it.
	// But healing that spends something is solved only by stages.
	if !g.hasHealing() && slices.ContainsFunc(g.modes, func(m mode) bool { return m.reaction != nil }) {
		return newLayoutInStages(g, h, math.MaxInt)
	}
	return newLayoutInStages(g, h, termsInCache)
}

func (g *graph) hasHealing() bool {
	return slices.ContainsFunc(g.losses, func(lost loss) bool { return lost.heals })
}

// newLayoutInStages gives each stage about so many terms.
func newLayoutInStages(g *graph, h *habit, stageTerms int) *layout {
	l := &layout{graph: g, habit: h, nodeOf: slices.Repeat([]int32{-1}, len(g.modes)), heals: g.hasHealing()}
	b := layoutBuilder{layout: l, reach: newReachability(g, h), stageTerms: stageTerms}
	inParallel(b.addNodes, b.reach.findLeastLosses) // each needs only the allowed steps
	b.boundComponents()
	b.prepareLookups()
	for i := range l.stages {
		st := &l.stages[i]
		b.addLookups(st)
		for c := st.components.first; c < st.components.end; c++ {
			b.addEquations(st, &l.components[c])
		}
	}
	l.workPerCell += len(l.terms) + 4*len(l.equations)
	l.canDraw = l.canDraw || g.hasStandoff
	return l
}

// termsInCache is the size of a stage that stays in a core's own cache.
const termsInCache = 2000

// addNodes orders the modes that can be reached into components, and those into stages.
func (b *layoutBuilder) addNodes() {
	var wholeGraph digraph
	b.missGraph, wholeGraph = b.reach.digraphs()
	var starts []modeID
	for _, s := range b.starts {
		starts = append(starts, s.mode)
	}
	b.nodes = make([]node, 0, len(b.modes))
	inCell := newComponentFinder(&b.missGraph)
	unvisited := make([]bool, len(b.modes))
	var st stage
	var equations, terms, termsBefore int
	endStage := func() {
		st.components.end, st.nodes.end = int32(len(b.components)), int32(len(b.nodes))
		b.stages = append(b.stages, st)
		st = stage{components: span{first: st.components.end}, nodes: span{first: st.nodes.end}}
		termsBefore = terms
	}
	// These are the components when hits count too. A duel that leaves one, as when a shield wears, never comes back.
	parts := newComponentFinder(&wholeGraph).find(starts)
	for i, part := range parts {
		again, intoStage := b.healingOf(part, &st)
		if intoStage {
			endStage() // which is then solved in all cells before they are read
		}
		st.healsAgain = st.healsAgain || again
		for _, members := range inCell.find(part) {
			b.addComponent(b.orderComponent(members, unvisited))
		}
		for _, id := range part {
			for s := range b.reach.stepsOf(id) {
				equations++
				terms += len(s.misses) + len(s.hits)
			}
		}
		if terms-termsBefore >= b.stageTerms || i == len(parts)-1 {
			endStage()
		}
	}
	b.equations = make([]equation, 0, equations)
	b.terms = make([]term, 0, terms)
}

// healingOf reports whether the part that comes next has healing that leads back into it,
// and healing that leads into the parts before it in a stage. It notes who heals again.
func (b *layoutBuilder) healingOf(part []modeID, st *stage) (again, intoStage bool) {
	if !b.heals {
		return false, false
	}
	for _, id := range part {
		for s := range b.reach.stepsOf(id) {
			for _, h := range s.hits {
				t := b.transitions[h.transition]
				for who, rises := range b.distributions[t.damage].raises {
					switch {
					case !rises || t.mode == duelOver:
					case b.nodeOf[t.mode] < 0:
						again, b.healsAgain[who] = true, true
					case b.nodeOf[t.mode] >= st.nodes.first:
						intoStage = true
					}
				}
			}
		}
	}
	return again, intoStage
}

func (b *layoutBuilder) addComponent(ordered []modeID, cutNodes int) {
	c := component{first: int32(len(b.nodes))}
	for _, id := range ordered {
		m := &b.modes[id]
		n := node{mode: id, sign: signOf(m.Leader()), bandByCell: m.bandByCell}
		if m.opensTurn() {
			n.opensTurn[m.Turn.Actor] = 1
		}
		b.nodeOf[id] = int32(len(b.nodes))
		b.nodes = append(b.nodes, n)
	}
	c.end = int32(len(b.nodes))
	c.firstCut = c.end - int32(cutNodes)
	b.components = append(b.components, c)
}

// boundComponents says with how much life each can be reached.
func (b *layoutBuilder) boundComponents() {
	for i := range b.components {
		c := &b.components[i]
		m := b.nodes[c.first].mode
		c.maxLife = b.lifeAfter(b.reach.lostBeforeMode[m])
		if !b.reach.afterHit[m] {
			c.minLife = c.maxLife
		}
	}
}

func (b *layoutBuilder) addEquations(st *stage, c *component) {
	for index := c.first; index < c.end; index++ {
		n := &b.nodes[index]
		m := &b.modes[n.mode]
		n.bands = make([]span, len(m.bandEnds))
		for band, steps := range b.reach.allowed[n.mode] {
			first := int32(len(b.equations))
			for i, step := range steps {
				e := b.newEquation(st, c, &m.steps[step])
				e.step = uint16(step)
				leftInGroup, _ := slices.BinarySearch(steps[i:], m.groupEnd(step))
				e.groupEnd = first + int32(i+leftInGroup)
				b.equations = append(b.equations, e)
			}
			n.bands[band] = span{first, int32(len(b.equations))}
			c.hasChoice = c.hasChoice || len(steps) > 1
		}
		if n.bandByCell != nil {
			c.bandedNodes = append(c.bandedNodes, index)
		}
	}
	c.canStall = b.canStall(c)
	b.canDraw = b.canDraw || c.canStall
}

func (b *layoutBuilder) newEquation(st *stage, c *component, s *step) (e equation) {
	begin := len(b.terms)
	for _, h := range s.hits {
		b.terms = append(b.terms, term{h.chance, b.lookupsStart() + b.lookupOf[h.transition]})
		e.leaveChance += float64(h.chance * b.distributions[b.transitions[h.transition].damage].chance)
	}
	for _, m := range s.misses {
		to := b.nodeOf[m.mode]
		if to >= c.first {
			continue
		}
		if to < st.nodes.first {
			to = b.lookupsStart() + b.copyOf[to]
		}
		b.terms = append(b.terms, term{m.chance, to})
		e.leaveChance += m.chance
	}
	e.outsideEnd = int32(len(b.terms) - begin)
	for _, m := range s.misses {
		if to := b.nodeOf[m.mode]; to >= c.first {
			b.terms = append(b.terms, term{m.chance, to})
		}
	}
	e.terms = b.terms[begin:]
	return e
}

// canStall reports whether some of a component's nodes have steps that keep the duel among them for ever.
func (l *layout) canStall(c *component) bool {
	mustLeave := make([]bool, c.end-c.first)
	stays := func(e equation) bool {
		return e.leaveChance == 0 && !slices.ContainsFunc(e.terms, func(t term) bool { return mustLeave[t.index-c.first] })
	}
	for changed := true; changed; {
		changed = false
		for i, n := range l.nodes[c.first:c.end] {
			equations := l.equations[n.bands[0].first:n.bands[len(n.bands)-1].end]
			if !mustLeave[i] && !slices.ContainsFunc(equations, stays) {
				mustLeave[i] = true
				changed = true
			}
		}
	}
	return slices.Contains(mustLeave, false)
}
