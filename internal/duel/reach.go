package duel

import (
	"math"
	"slices"

	"example.com/riposte/internal/combat"
)

// A habit limits one fighter's choices.
type habit struct {
	who int
	combat.Habit
}

// allowed appends the indexes of the steps that a habit leaves, in one band of a mode. A nil habit leaves all.
func (h *habit) allowed(steps []int32, m *mode, band int) []int32 {
	first, end := m.stepsIn(band)
	for first < end {
		last := end
		if h != nil && h.who != m.Leader() {
			last = m.planEnd(first, end)
		}
		before := len(steps)
		for i := first; h != nil && i < last; i++ {
			if c := m.steps[i].answer(h.who, h.Kind); c != none && h.Choices.Has(c) {
				steps = append(steps, i)
			}
		}
		for i, isFree := first, len(steps) == before; isFree && i < last; i++ {
			steps = append(steps, i)
		}
		first = last
	}
	return steps
}

// limits reports whether the habit takes any step from a mode.
func (h *habit) limits(m *mode) bool {
	var left []int32
	for band := range m.bands {
		left = h.allowed(left, m, band)
	}
	return len(left) < len(m.steps)
}

// planEnd returns where the steps end that share a step's plan.
func (m *mode) planEnd(step, end int32) int32 {
	step++
	for step < end && !m.steps[step].newPlan {
		step++
	}
	return step
}

// A reach is the part of a graph that some way of playing can come to.
type reach struct {
	steps [][][]int32 // that are allowed, by mode and band
	// The least life that each fighter has lost on the way. Nothing needs solving in the cells above that.
	toMode, toSpread [][2]int
	// Of each mode: it can come once somebody is hurt. The others need solving in the top cell only.
	afterBlow []bool
}

var never = [2]int{math.MaxInt, math.MaxInt}

// lower reports whether a way that costs so much lowers the least known cost.
func lower(least *[2]int, cost [2]int) bool {
	before := *least
	*least = [2]int{min(least[0], cost[0]), min(least[1], cost[1])}
	return *least != before
}

// allowedSteps returns those that a habit leaves, by mode and band.
func (g *graph) allowedSteps(h *habit) [][][]int32 {
	var lists slab[[]int32]
	var indexes slab[int32]
	var allowed []int32
	steps := make([][][]int32, len(g.modes))
	for id := range g.modes {
		m := &g.modes[id]
		steps[id] = lists.take(len(m.bands))
		for band := range m.bands {
			allowed = h.allowed(allowed[:0], m, band)
			steps[id][band] = indexes.clone(allowed)
		}
	}
	return steps
}

// measure finds where the allowed steps can come, and with how much life.
func (r *reach) measure(g *graph) {
	r.toMode, r.toSpread = slices.Repeat([][2]int{never}, len(g.modes)), slices.Repeat([][2]int{never}, len(g.spreads))
	var queue []modeID
	queued := make([]bool, len(g.modes))
	visit := func(m modeID, cost [2]int) {
		if m != nowhere && lower(&r.toMode[m], cost) && !queued[m] {
			queued[m], queue = true, append(queue, m)
		}
	}
	least := g.leastLosses()
	follow := func(s *step, cost [2]int) {
		for _, t := range s.stays {
			visit(t.mode, cost)
		}
		for _, t := range s.leaves {
			if to := g.spreads[t.spread]; lower(&r.toSpread[t.spread], cost) && to.mode != nowhere {
				visit(to.mode, [2]int{cost[0] + least[to.shape][0], cost[1] + least[to.shape][1]})
			}
		}
	}
	for _, s := range g.starts {
		visit(s.mode, [2]int{})
	}
	for ; len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		queued[id] = false
		r.each(&g.modes[id], id, func(s *step) { follow(s, r.toMode[id]) })
	}
	r.markAfterBlows(g)
}

// leastLosses returns for each shape the least that each fighter loses, in the blows that need not end the duel.
func (g *graph) leastLosses() [][2]int {
	least, top := slices.Repeat([][2]int{never}, len(g.shapes)), [2]int{g.life[0] - 1, g.life[1] - 1}
	for id, s := range g.shapes {
		for _, b := range s.blows {
			if lost := &g.losses[b.loss]; lost.from(top) == goesOn {
				lower(&least[id], lost.total)
			}
		}
	}
	return least
}

func (r *reach) markAfterBlows(g *graph) {
	r.afterBlow = make([]bool, len(g.modes))
	var open []modeID
	mark := func(m modeID) {
		if m != nowhere && !r.afterBlow[m] {
			r.afterBlow[m], open = true, append(open, m)
		}
	}
	for id, spread := range g.spreads {
		if r.toSpread[id] != never {
			mark(spread.mode)
		}
	}
	for ; len(open) > 0; open = open[1:] {
		r.each(&g.modes[open[0]], open[0], func(s *step) {
			for _, t := range s.stays {
				mark(t.mode)
			}
		})
	}
}

func (r *reach) each(m *mode, id modeID, visit func(*step)) {
	for _, steps := range r.steps[id] {
		for _, i := range steps {
			visit(&m.steps[i])
		}
	}
}
