package duel

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// A layout is the part of a graph that some way of playing can reach, arranged for solving one cell after another.
type layout struct {
	*graph
	circles []circle // each after all that it leads to
	nodes   []node   // circle by circle
	moves   []move
	nodeOf  []int32 // of each mode, or -1
	blows   []blow  // of all spreads in use, with a slot in place of the mode
	ends    []int   // of each spread in blows
	slots   []int32 // the nodes that a blow can lead to, which outlive their cell
	terms   []term  // of all moves, side by side
	canDraw bool
	work    int // terms to go through in each cell
}

// A node is a mode in its place.
type node struct {
	mode        int32
	first, last int32 // its moves are moves[first:last]
	flight      int32 // the move that a fighter who flees must take, or -1
	actor       int32
	opens       [2]float64 // 1 for the fighter whose turn it opens
}

// A move is a step in its place.
type move struct {
	step   uint16  // its index in its mode
	plan   int32   // the moves that share the actor's choice end here
	leave  float64 // the chance that it leaves its circle
	inside []term  // to the nodes of its circle, numbered from the circle's first
	beyond []term  // to nodes solved before, and after them to spreads
}

// A circle is a set of nodes that all lead to each other without damage: a strongly connected component.
type circle struct {
	first, last int32
	choices     bool // somebody chooses in it
	canStall    bool // some choices never leave it
	policy      []int32
	system      system // of that policy
}

// A habit limits one fighter's choices.
type habit struct {
	who int
	combat.Habit
}

// allowed returns the indexes of a mode's steps that a habit leaves.
func (h *habit) allowed(m *mode) []int {
	var all, habitual []int
	for i, s := range m.steps {
		all = append(all, i)
		if h == nil {
			continue
		}
		c, acts := s.choice, int(m.turn.Actor) == h.who
		if !acts {
			c = s.reply
		}
		if c != none && h.Choices.Has(c) && (acts && h.Kind == m.asks || !acts && h.Kind == combat.Defense) {
			habitual = append(habitual, i)
		}
	}
	if habitual == nil {
		return all
	}
	return habitual
}

func arrange(g *graph, h *habit) *layout {
	l := &layout{graph: g, nodeOf: slices.Repeat([]int32{-1}, len(g.modes))}
	steps, moves, terms := l.reach(h)
	l.moves, l.terms = make([]move, 0, moves), make([]term, 0, terms)
	spreadOf := slices.Repeat([]int32{-1}, len(g.spreads))
	for _, modes := range components(g, steps) {
		c := circle{first: int32(len(l.nodes))}
		for _, m := range modes {
			l.nodeOf[m] = int32(len(l.nodes))
			l.number(&g.modes[m], steps[m], spreadOf)
			l.nodes = append(l.nodes, node{mode: m, actor: g.modes[m].turn.Actor, flight: -1})
		}
		c.last = int32(len(l.nodes))
		l.circles = append(l.circles, c)
	}
	for i := range l.circles {
		l.fill(&l.circles[i], steps, spreadOf)
	}
	slotOf := slices.Repeat([]int32{-1}, len(g.modes))
	for i, b := range l.blows {
		if l.ending(b) {
			continue
		}
		if slotOf[b.mode] < 0 {
			slotOf[b.mode], l.slots = int32(len(l.slots)), append(l.slots, l.nodeOf[b.mode])
		}
		l.blows[i].mode = slotOf[b.mode]
	}
	l.work = len(l.blows) + len(l.terms) + 4*len(l.moves)
	l.canDraw = l.canDraw || slices.ContainsFunc(l.losses, func(lost loss) bool { return lost[0] > 0 && lost[1] > 0 })
	return l
}

// ending reports whether a blow ends the duel from any cell, and so leads to no mode.
func (g *graph) ending(b blow) bool {
	return g.losses[b.loss][0] >= g.life[0] || g.losses[b.loss][1] >= g.life[1]
}

// reach returns the allowed steps of each mode that can be reached, and counts them and their terms.
func (l *layout) reach(h *habit) (steps [][]int, moves, terms int) {
	steps = make([][]int, len(l.modes))
	used, blows := make([]bool, len(l.spreads)), 0
	var queue []int32
	visit := func(m int32) {
		if steps[m] == nil {
			steps[m], queue = h.allowed(&l.modes[m]), append(queue, m)
		}
	}
	use := func(spread int32) {
		used[spread], blows = true, blows+len(l.spreads[spread])
		for _, b := range l.spreads[spread] {
			if !l.ending(b) {
				visit(b.mode)
			}
		}
	}
	for _, s := range l.starts {
		visit(s.mode)
	}
	for at := 0; at < len(queue); at++ {
		for _, i := range steps[queue[at]] {
			s := &l.modes[queue[at]].steps[i]
			moves, terms = moves+1, terms+len(s.stays)+len(s.leaves)
			for _, t := range s.stays {
				visit(t.of)
			}
			for _, t := range s.leaves {
				if !used[t.of] {
					use(t.of)
				}
			}
		}
	}
	l.blows = make([]blow, 0, blows)
	return steps, moves, terms
}

// number gives a mode's spreads their places, in the order in which the solver will need them.
func (l *layout) number(m *mode, steps []int, spreadOf []int32) {
	for _, i := range steps {
		for _, t := range m.steps[i].leaves {
			if spreadOf[t.of] < 0 {
				l.blows = append(l.blows, l.spreads[t.of]...)
				spreadOf[t.of], l.ends = int32(len(l.ends)), append(l.ends, len(l.blows))
			}
		}
	}
}

// fill gives a circle's nodes their moves.
func (l *layout) fill(c *circle, steps [][]int, spreadOf []int32) {
	for at := c.first; at < c.last; at++ {
		n := &l.nodes[at]
		m := &l.modes[n.mode]
		n.first = int32(len(l.moves))
		for _, i := range steps[n.mode] {
			l.moves = append(l.moves, l.place(c, &m.steps[i], i, spreadOf))
		}
		n.last = int32(len(l.moves))
		for i, end := n.last-1, n.last; i >= n.first; i-- {
			if i+1 < n.last && m.steps[l.moves[i].step].choice != m.steps[l.moves[i+1].step].choice {
				end = i + 1
			}
			l.moves[i].plan = end
		}
		if m.turn.Fresh {
			n.opens[n.actor] = 1
		}
		if m.turn.Fresh && l.Profiles[n.actor].FleeBelow > 0 {
			n.flight = int32(len(l.moves))
			l.moves = append(l.moves, move{leave: 1, beyond: []term{{1, int32(len(l.nodes)+len(l.ends)) + n.actor}}})
		}
		c.choices = c.choices || n.last-n.first > 1 || n.flight >= 0
		c.policy = append(c.policy, n.first)
	}
	c.canStall = l.canStall(c)
	l.canDraw = l.canDraw || c.canStall
}

func (l *layout) place(c *circle, s *step, index int, spreadOf []int32) move {
	mv, begin := move{step: uint16(index)}, len(l.terms)
	for _, t := range s.stays {
		if to := l.nodeOf[t.of]; to >= c.first {
			l.terms = append(l.terms, term{t.chance, to - c.first})
		}
	}
	middle := len(l.terms)
	for _, t := range s.stays {
		if to := l.nodeOf[t.of]; to < c.first {
			l.terms, mv.leave = append(l.terms, term{t.chance, to}), mv.leave+t.chance
		}
	}
	for _, t := range s.leaves {
		l.terms = append(l.terms, term{t.chance, int32(len(l.nodes)) + spreadOf[t.of]})
		for _, b := range l.spreads[t.of] {
			mv.leave += t.chance * b.chance
		}
	}
	mv.inside, mv.beyond = l.terms[begin:middle], l.terms[middle:]
	return mv
}

// canStall reports whether some of a circle's nodes have moves that keep the duel among them for ever.
func (l *layout) canStall(c *circle) bool {
	nodes := l.nodes[c.first:c.last]
	gone := make([]bool, len(nodes))
	stays := func(mv move) bool {
		return mv.leave == 0 && !slices.ContainsFunc(mv.inside, func(t term) bool { return gone[t.of] })
	}
	for changed := true; changed; {
		changed = false
		for i, n := range nodes {
			if !gone[i] && !slices.ContainsFunc(l.moves[n.first:n.last], stays) {
				gone[i], changed = true, true
			}
		}
	}
	return slices.Contains(gone, false)
}

// components returns the strongly connected components of the steps that stay
// in a cell, each after all that it leads to. It is Tarjan's algorithm.
func components(g *graph, steps [][]int) [][]int32 {
	const finished = 1 << 30
	var all [][]int32
	var stack []int32
	low, count := make([]int, len(g.modes)), 0
	var visit func(m int32)
	visit = func(m int32) {
		count++
		number, height := count, len(stack)
		low[m], stack = number, append(stack, m)
		for _, i := range steps[m] {
			for _, t := range g.modes[m].steps[i].stays {
				if low[t.of] == 0 {
					visit(t.of)
				}
				low[m] = min(low[m], low[t.of])
			}
		}
		if low[m] < number {
			return
		}
		members := slices.Clone(stack[height:])
		slices.Reverse(members) // eliminating the last found first keeps the equations sparse
		for _, member := range members {
			low[member] = finished
		}
		all, stack = append(all, members), stack[:height]
	}
	for m := range g.modes {
		if steps[m] != nil && low[m] == 0 {
			visit(int32(m))
		}
	}
	return all
}
