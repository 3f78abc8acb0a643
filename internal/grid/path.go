package grid

import "slices"

// A Finder finds shortest paths of any length on one map. It reuses its memory, so it serves one goroutine.
type Finder struct {
	Searched int64 // cells looked at so far

	m      *Map
	search int32
	visits []visit
	queues [3][]int32
	path   []Cell
}

// A visit is what a search knows about a cell.
type visit struct {
	search      int32 // the last that reached it
	from, steps int32
	done        bool
}

// NewFinder returns a Finder for m.
func NewFinder(m *Map) *Finder {
	return &Finder{m: m, visits: make([]visit, len(m.cells))}
}

func (f *Finder) begin(start Cell) {
	f.search++
	if f.search < 0 {
		clear(f.visits)
		f.search = 1
	}
	at := int32(f.m.Index(start))
	f.visits[at] = visit{search: f.search, from: -1}
	f.queues = [3][]int32{append(f.queues[0][:0], at), f.queues[1][:0], f.queues[2][:0]}
}

// Path returns the steps from start, over passable ground, to the nearest goal.
// They are valid until the next call.
func (f *Finder) Path(start Cell, passable, goal func(Cell) bool) (path []Cell, found bool) {
	return f.PathWithin(start, len(f.visits), passable, goal)
}

// Connects reports whether there is any way between two cells of ground.
func (m *Map) Connects(start, goal Cell) bool {
	_, found := NewFinder(m).Path(start, Anywhere, func(c Cell) bool { return c == goal })
	return found
}

// PathWithin is Path for a goal at most so many steps away.
func (f *Finder) PathWithin(start Cell, steps int, passable, goal func(Cell) bool) (path []Cell, found bool) {
	f.begin(start)
	queue := f.queues[0]
	defer func() { f.queues[0] = queue }()
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		f.Searched++
		if goal(f.m.cells[at]) {
			return f.trace(at), true
		}
		further := f.visits[at].steps + 1
		for _, n := range f.m.links[at] {
			if int(further) <= steps && f.visits[n].search != f.search && passable(f.m.cells[n]) {
				f.visits[n] = visit{search: f.search, from: at, steps: further}
				queue = append(queue, n)
			}
		}
	}
	return nil, false
}

// Toil is [Finder.PathWithin] over ground that takes 1 step to enter, or 2, or 0 if it cannot be entered.
// The path names a cell twice if it takes two, so that its length is what it takes.
func (f *Finder) Toil(start Cell, limit int, steps func(Cell) int, goal func(Cell) bool) (path []Cell, found bool) {
	f.begin(start)
	f.visits[f.m.Index(start)].done = true
	queue := f.queues[0]
	defer func() { f.queues[0] = queue }()
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		here := &f.visits[at]
		if !here.done { // it takes a second step, and so a second turn in the queue
			here.done = true
			queue = append(queue, at)
			continue
		}
		f.Searched++
		if goal(f.m.cells[at]) {
			return f.traceToil(at), true
		}
		for _, n := range f.m.links[at] {
			if f.visits[n].search == f.search {
				continue
			}
			more := int32(steps(f.m.cells[n]))
			f.visits[n] = visit{search: f.search, from: at, steps: here.steps + more, done: more == 1}
			if more > 0 && int(here.steps+more) <= limit {
				queue = append(queue, n)
			}
		}
	}
	return nil, false
}

func (f *Finder) traceToil(end int32) []Cell {
	f.path = f.path[:0]
	for at := end; f.visits[at].from >= 0; at = f.visits[at].from {
		f.path = append(f.path, f.m.cells[at])
		if f.visits[at].steps > f.visits[f.visits[at].from].steps+1 {
			f.path = append(f.path, f.m.cells[at])
		}
	}
	slices.Reverse(f.path)
	return f.path
}

func (f *Finder) trace(end int32) []Cell {
	f.path = f.path[:0]
	for at := end; f.visits[at].from >= 0; at = f.visits[at].from {
		f.path = append(f.path, f.m.cells[at])
	}
	slices.Reverse(f.path)
	return f.path
}

// Anywhere lets a path cross all ground.
func Anywhere(Cell) bool { return true }
