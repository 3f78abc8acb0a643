package grid

import "math"

// This file finds the way through a crowd to one goal, by A*.

const unreachable = math.MaxUint16

// NoLimit is more steps than any way has.
const NoLimit = unreachable - 2

// A Quest asks for the way to a cell, or to any next to it.
type Quest struct {
	Goal    Cell
	Beside  bool
	Limit   int     // on the steps, or NoLimit
	Shunned []int32 // cells that the way does not cross, though it may end in one
}

// Through returns a shortest way through a crowd. It is valid until the next call.
func (f *Finder) Through(crowd *Crowd, start Cell, q Quest) (path []Cell, found bool) {
	g := guide{m: f.m, goal: q.Goal, field: f.fieldOf(q.Goal)}
	if q.Beside {
		g.short = 1
	}
	from, limit := int32(f.m.Index(start)), int32(q.Limit)
	if g.left(from) > limit {
		return nil, false
	}
	if q.Shunned == nil && f.goStraight(crowd, from, &g) {
		return f.path, true
	}
	if q.Limit == NoLimit && f.isWalledIn(crowd, q.Goal, from) {
		return nil, false
	}
	f.begin(start)
	for _, at := range q.Shunned {
		if at != from && g.left(at) > 0 {
			f.marks[at] = mark{search: f.search, done: true}
		}
	}
	return f.searchThrough(crowd, &g, limit)
}

// Straight returns a way to beside a goal on which each step is one nearer, if the first that it tries is free.
func (f *Finder) Straight(crowd *Crowd, start, goal Cell) (path []Cell, found bool) {
	g := guide{m: f.m, goal: goal, short: 1, field: f.fieldOf(goal)}
	found = f.goStraight(crowd, int32(f.m.Index(start)), &g)
	return f.path, found
}

// Fewest returns a number of steps that no way to beside a goal is shorter than.
// If the walls leave none it may say so, but on a large map it cannot tell.
func (f *Finder) Fewest(start, goal Cell) (steps int, possible bool) {
	if field := f.fieldOf(goal); field != nil {
		steps = int(field[f.m.Index(start)].steps)
	} else {
		steps = f.m.Distance(start, goal)
	}
	return max(steps-1, 0), steps < unreachable
}

// A guide knows the fewest steps to a goal, if nobody were in the way.
type guide struct {
	m     *Map
	goal  Cell
	short int32 // by so many steps
	field field // or nil, if the distance will do
}

func (g *guide) left(at int32) int32 {
	if g.field != nil {
		return max(int32(g.field[at].steps)-g.short, 0)
	}
	return max(int32(g.m.Distance(g.m.cells[at], g.goal))-g.short, 0)
}

// nearer returns the neighbors of a cell that have fewer steps left.
func (g *guide) nearer(at int32) linkSet {
	if g.field != nil {
		return g.field[at].nearer
	}
	return g.nearerOverOpenGround(at)
}

func (g *guide) nearerOverOpenGround(at int32) (set linkSet) {
	for i, neighbor := range g.m.links[at] {
		if g.left(neighbor) < g.left(at) {
			set |= 1 << i
		}
	}
	return set
}

// goStraight tries the way on which each step is one nearer. It is mostly free, and then there is nothing to search.
func (f *Finder) goStraight(crowd *Crowd, at int32, g *guide) bool {
	f.path = f.path[:0]
	for range g.left(at) {
		free := g.nearer(at) &^ crowd.beside[at]
		if free == 0 {
			return false
		}
		at = f.m.links[at][firstOf(free)]
		f.path = append(f.path, f.m.cells[at])
	}
	return g.arrives(at)
}

// arrives reports whether a cell with no steps left is not cut off from the goal by a corner of walls.
func (g *guide) arrives(at int32) bool { return !g.m.squeezed(g.m.cells[at], g.goal) }

// pocket is the most free cells around a goal that are looked at, to see if there is any way in.
const pocket = 12

// isWalledIn reports whether a goal lies in a small pocket that does not touch the start.
// It saves a search of the whole map.
func (f *Finder) isWalledIn(crowd *Crowd, goal Cell, start int32) bool {
	f.begin(goal)
	queue := f.queues[0]
	for i := 0; i < len(queue) && len(queue) <= pocket; i++ {
		for _, n := range f.m.links[queue[i]] {
			if n == start {
				return false
			}
			if crowd.holders[n] == 0 && f.marks[n].search != f.search {
				f.marks[n].search, queue = f.search, append(queue, n)
			}
		}
	}
	f.queues[0] = queue
	return len(queue) <= pocket
}

// searchThrough is the A* search.
// A step adds 0, 1 or 2 to the least length of a whole way, so three queues hold all that is open.
func (f *Finder) searchThrough(crowd *Crowd, g *guide, limit int32) ([]Cell, bool) {
	for q := &f.queues; len(q[0])+len(q[1])+len(q[2]) > 0; {
		if len(q[0]) == 0 {
			q[0], q[1], q[2] = q[1], q[2], q[0]
			continue
		}
		at := q[0][len(q[0])-1]
		q[0] = q[0][:len(q[0])-1]
		here := &f.marks[at]
		if here.done {
			continue
		}
		here.done = true
		f.Searched++
		rest, steps, links := g.left(at), here.steps+1, f.m.links[at]
		if rest == 0 && g.arrives(at) {
			return f.trace(at), true
		}
		for i := len(links) - 1; i >= 0; i-- {
			n := links[i]
			if there := &f.marks[n]; crowd.holders[n] == 0 && (there.search != f.search || there.steps > steps) {
				if left := g.left(n); steps+left <= limit {
					*there = mark{search: f.search, from: at, steps: steps}
					q[1+left-rest] = append(q[1+left-rest], n)
				}
			}
		}
	}
	return nil, false
}
