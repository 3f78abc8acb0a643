package duel

import (
	"iter"
	"math"
	"slices"
)

// A reachability says in which cells each part of a graph can come up. Nothing needs solving in the others.
type reachability struct {
	*graph
	allowed [][][]int32 // the indexes of the steps that may be taken, by mode and band
	// The least life that each fighter has lost on the way there, or unreachable.
	lostBeforeMode, lostBeforeTransition [][2]int
	// By mode: it can come once somebody is hurt or healed. The others come up only with the life at the start.
	afterHit []bool
}

var unreachable = [2]int{math.MaxInt, math.MaxInt}

// newReachability lists the steps that a habit allows. The rest is left to findLeastLosses.
func newReachability(g *graph, h *habit) *reachability {
	r := &reachability{graph: g, allowed: make([][][]int32, len(g.modes))}
	var steps []int32
	for id := range g.modes {
		m := &g.modes[id]
		r.allowed[id] = make([][]int32, len(m.bandEnds))
		for band := range m.bandEnds {
			steps = h.appendAllowed(steps[:0], m, band)
			r.allowed[id][band] = slices.Clone(steps)
		}
	}
	return r
}

// stepsOf yields a mode's allowed steps, in all bands.
func (r *reachability) stepsOf(id modeID) iter.Seq[*step] {
	return func(yield func(*step) bool) {
		for _, steps := range r.allowed[id] {
			for _, i := range steps {
				if !yield(&r.modes[id].steps[i]) {
					return
				}
			}
		}
	}
}

// relax lowers the least known loss to a new one, for each fighter apart. It reports whether it changed.
func relax(least *[2]int, lost [2]int) bool {
	before := *least
	*least = [2]int{min(least[0], lost[0]), min(least[1], lost[1])}
	return *least != before
}

// findLeastLosses is a shortest-path search (Bellman-Ford, with a queue) in which a hit costs its least damage.
func (r *reachability) findLeastLosses() {
	r.lostBeforeMode = slices.Repeat([][2]int{unreachable}, len(r.modes))
	r.lostBeforeTransition = slices.Repeat([][2]int{unreachable}, len(r.transitions))
	var queue []modeID
	queued := make([]bool, len(r.modes))
	visit := func(m modeID, lost [2]int) {
		if relax(&r.lostBeforeMode[m], lost) && !queued[m] {
			queued[m] = true
			queue = append(queue, m)
		}
	}
	for _, s := range r.starts {
		visit(s.mode, r.lifeAfter(r.start)) // what is missing of the most life
	}
	least := r.leastDamage()
	for ; len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		queued[id] = false
		lost := r.lostBeforeMode[id]
		for s := range r.stepsOf(id) {
			for _, m := range s.misses {
				visit(m.mode, lost)
			}
			for _, h := range s.hits {
				if t := r.transitions[h.transition]; relax(&r.lostBeforeTransition[h.transition], lost) && t.mode != duelOver {
					visit(t.mode, [2]int{max(lost[0]+least[t.damage][0], 0), max(lost[1]+least[t.damage][1], 0)})
				}
			}
		}
	}
	r.markAfterHits()
}

// leastDamage returns for each distribution the least that each fighter loses, where the duel can go on.
func (g *graph) leastDamage() [][2]int {
	least := slices.Repeat([][2]int{g.size}, len(g.distributions))
	fullLife := g.lifeAfter([2]int{})
	for id, d := range g.distributions {
		for _, o := range d.outcomes {
			lost := &g.losses[o.loss]
			if _, end := g.after(lost, fullLife); end == goesOn {
				relax(&least[id], lost.total)
			}
		}
	}
	return least
}

func (r *reachability) markAfterHits() {
	r.afterHit = make([]bool, len(r.modes))
	var queue []modeID
	mark := func(m modeID) {
		if m != duelOver && !r.afterHit[m] {
			r.afterHit[m] = true
			queue = append(queue, m)
		}
	}
	for id, t := range r.transitions {
		if r.lostBeforeTransition[id] != unreachable {
			mark(t.mode)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for s := range r.stepsOf(queue[0]) {
			for _, m := range s.misses {
				mark(m.mode)
			}
		}
	}
}
