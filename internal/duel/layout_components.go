package duel

import (
	"cmp"
	"slices"
)

// A digraph lists for each mode those that it leads to.
type digraph struct {
	to    []modeID // of all modes, side by side
	begin []int32  // by mode, and one more
}

func (d *digraph) successors(m modeID) []modeID { return d.to[d.begin[m]:d.begin[m+1]] }

// digraphs returns where the allowed steps lead by a miss, and where they lead at all.
func (r *reachability) digraphs() (misses, all digraph) {
	misses.begin = make([]int32, 1, len(r.modes)+1)
	all.begin = make([]int32, 1, len(r.modes)+1)
	listedFor := slices.Repeat([]modeID{-1}, len(r.modes))
	for id := range modeID(len(r.modes)) {
		add := func(to modeID) {
			if to != duelOver && listedFor[to] != id {
				listedFor[to] = id
				all.to = append(all.to, to)
			}
		}
		for s := range r.stepsOf(id) {
			for _, m := range s.misses {
				add(m.mode)
			}
		}
		misses.to = append(misses.to, all.to[all.begin[id]:]...)
		for s := range r.stepsOf(id) {
			for _, h := range s.hits {
				add(r.transitions[h.transition].mode)
			}
		}
		misses.begin = append(misses.begin, int32(len(misses.to)))
		all.begin = append(all.begin, int32(len(all.to)))
	}
	return misses, all
}

// A componentFinder finds the strongly connected components of a digraph, by Tarjan's algorithm.
type componentFinder struct {
	*digraph
	lowLink []int32 // 0 until a mode is visited
	visited int32
	stack   []modeID
	found   [][]modeID
}

func newComponentFinder(d *digraph) *componentFinder {
	return &componentFinder{digraph: d, lowLink: make([]int32, len(d.begin)-1)}
}

// find returns the components that some modes lead to and that no earlier call found, each after all that it leads to.
func (f *componentFinder) find(from []modeID) [][]modeID {
	f.found = nil
	for _, m := range from {
		if f.lowLink[m] == 0 {
			f.visit(m)
		}
	}
	return f.found
}

func (f *componentFinder) visit(m modeID) {
	const finished = 1 << 30
	f.visited++
	number := f.visited
	height := len(f.stack)
	f.lowLink[m] = number
	f.stack = append(f.stack, m)
	for _, next := range f.successors(m) {
		if f.lowLink[next] == 0 {
			f.visit(next)
		}
		f.lowLink[m] = min(f.lowLink[m], f.lowLink[next])
	}
	if f.lowLink[m] < number {
		return
	}
	members := slices.Clone(f.stack[height:])
	for _, member := range members {
		f.lowLink[member] = finished
	}
	f.found = append(f.found, members)
	f.stack = f.stack[:height]
}

// orderComponent puts a [component]'s modes in order, and returns how many cut nodes it ends with.
// Every cycle passes through the start of each fighter's turn, so those of either fighter will do.
// Unvisited is scratch space, all false before and after.
func (b *layoutBuilder) orderComponent(members []modeID, unvisited []bool) (ordered []modeID, cutNodes int) {
	if len(members) == 1 {
		return members, 0
	}
	var turnStarts [2][]modeID
	for _, id := range members {
		unvisited[id] = true
		if m := &b.modes[id]; m.opensTurn() {
			turnStarts[m.Turn.Actor] = append(turnStarts[m.Turn.Actor], id)
		}
	}
	cut := turnStarts[0]
	if len(turnStarts[1]) < len(cut) {
		cut = turnStarts[1]
	}
	for _, id := range cut {
		unvisited[id] = false
	}
	ordered = make([]modeID, 0, len(members))
	var visit func(id modeID)
	visit = func(id modeID) {
		if !unvisited[id] {
			return
		}
		unvisited[id] = false
		for _, next := range b.missGraph.successors(id) {
			visit(next)
		}
		ordered = append(ordered, id)
	}
	for _, id := range members {
		visit(id)
	}
	slices.Reverse(cut)     // eliminating the last found first keeps the equations sparse
	if b.heldCells != nil { // but a round changes life by only so much, which makes them a band
		slices.SortStableFunc(cut, func(x, y modeID) int { return cmp.Compare(b.heldCells[x], b.heldCells[y]) })
	}
	return append(ordered, cut...), len(cut)
}
