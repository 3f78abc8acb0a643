package grid

// NoLimit is more steps than any way has.
const NoLimit = MaxSide * MaxSide

// A Destination is a cell, or any next to it, with the terms for getting there.
type Destination struct {
	Goal   Cell
	Beside bool
	Limit  int     // on the steps, or NoLimit
	Avoid  []int32 // cells that the way does not cross, though it may end in one
}

// stepsFrom returns the fewest steps from a cell, if nothing were in the way.
func (d *Destination) stepsFrom(m *Map, at int32) int32 {
	steps := m.Distance(m.cells[at], d.Goal)
	if d.Beside {
		steps = max(steps-1, 0)
	}
	return int32(steps)
}

// Through returns a shortest way through a crowd. It is valid until the next call.
func (f *Finder) Through(crowd *Crowd, start Cell, to Destination) (path []Cell, found bool) {
	from := int32(f.m.Index(start))
	if int(to.stepsFrom(f.m, from)) > to.Limit {
		return nil, false
	}
	if to.Limit == NoLimit && start != to.Goal && f.isWalledIn(crowd, to.Goal, from) {
		return nil, false
	}
	f.begin(start)
	for _, at := range to.Avoid {
		if at != from && to.stepsFrom(f.m, at) > 0 {
			f.visits[at] = visit{search: f.search, done: true}
		}
	}
	return f.searchThrough(crowd, &to)
}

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
			if crowd.holders[n] == 0 && f.visits[n].search != f.search {
				f.visits[n].search = f.search
				queue = append(queue, n)
			}
		}
	}
	f.queues[0] = queue
	return len(queue) <= pocket
}

// searchThrough is the A* search.
// A step adds 0, 1 or 2 to the least length of a whole way, so three queues hold all that is open.
func (f *Finder) searchThrough(crowd *Crowd, to *Destination) ([]Cell, bool) {
	for q := &f.queues; len(q[0])+len(q[1])+len(q[2]) > 0; {
		if len(q[0]) == 0 {
			q[0], q[1], q[2] = q[1], q[2], q[0]
			continue
		}
		at := q[0][len(q[0])-1]
		q[0] = q[0][:len(q[0])-1]
		here := &f.visits[at]
		if here.done {
			continue
		}
		here.done = true
		f.Searched++
		rest, steps, links := to.stepsFrom(f.m, at), here.steps+1, f.m.links[at]
		if rest == 0 && !f.m.squeezed(f.m.cells[at], to.Goal) { // a corner of walls can cut off a neighbor
			return f.trace(at), true
		}
		for i := len(links) - 1; i >= 0; i-- {
			n := links[i]
			if there := &f.visits[n]; crowd.holders[n] == 0 && (there.search != f.search || there.steps > steps) {
				if left := to.stepsFrom(f.m, n); int(steps+left) <= to.Limit {
					*there = visit{search: f.search, from: at, steps: steps}
					q[1+left-rest] = append(q[1+left-rest], n)
				}
			}
		}
	}
	return nil, false
}
