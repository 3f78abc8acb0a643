package grid

import "slices"

// A Finder finds shortest paths on one map. It reuses its memory, so it serves one goroutine.
type Finder struct {
	m      *Map
	search int
	seen   []int // the last search that reached each cell
	from   []Cell
	queue  []Cell
	path   []Cell
}

// NewFinder returns a Finder for m.
func NewFinder(m *Map) *Finder {
	return &Finder{m: m, seen: make([]int, len(m.walls)), from: make([]Cell, len(m.walls))}
}

// Path returns the steps from start, over passable ground, to the nearest goal.
// They are valid until the next call.
func (f *Finder) Path(start Cell, passable, goal func(Cell) bool) (path []Cell, found bool) {
	f.search++
	f.seen[f.m.Index(start)] = f.search
	f.queue = append(f.queue[:0], start)
	var around [8]Cell
	for i := 0; i < len(f.queue); i++ {
		c := f.queue[i]
		if goal(c) {
			return f.trace(start, c), true
		}
		for _, n := range f.m.Neighbors(around[:0], c) {
			if at := f.m.Index(n); f.seen[at] != f.search && passable(n) {
				f.seen[at], f.from[at] = f.search, c
				f.queue = append(f.queue, n)
			}
		}
	}
	return nil, false
}

func (f *Finder) trace(start, end Cell) []Cell {
	f.path = f.path[:0]
	for c := end; c != start; c = f.from[f.m.Index(c)] {
		f.path = append(f.path, c)
	}
	slices.Reverse(f.path)
	return f.path
}

// Anywhere lets a path cross all ground.
func Anywhere(Cell) bool { return true }
