package grid

import (
	"math/bits"
	"slices"
)

// Near is the most steps that a [Flood] spreads.
const Near = 16

// A Flood is a breadth-first search of what is near one cell, which spreads only as far as its questions need.
// It reaches a cell that somebody fills, but does not cross it.
//
// Cells are bits, so each step takes a few shifts for each [block] of up to 64.
type Flood struct {
	m      *Map
	crowd  *Crowd
	strip  *strip
	start  Cell
	blocks []floodBlock // those of the strip, and one more with no ground
	steps  int          // taken so far
	done   bool         // it has reached all that it can
	path   []Cell
}

type floodBlock struct {
	block
	filled, reached uint64
	within          [Near + 1]uint64 // what had been reached after each step that can have come to this block
}

// Begin starts a search through a crowd. The start can be left, whoever stands there.
// Once somebody has moved, the search must be begun again.
func (f *Flood) Begin(crowd *Crowd, start Cell) {
	m, number := crowd.m, max(start.Col-Near, 0)/stripShift
	if f.strip != &m.strips[number] {
		f.load(m, &m.strips[number])
	}
	f.crowd = crowd
	f.start = start
	f.steps = 0
	f.done = false
	filled := crowd.filled[number]
	for i := m.blockOf(max(start.Row-Near, 0)); i < min(m.blockOf(start.Row+Near)+2, len(filled)); i++ {
		f.blocks[i].filled, f.blocks[i].reached = filled[i], 0
	}
	first, bit := f.locate(start)
	first.filled &^= bit
	first.reached, first.within[0] = bit, bit
}

func (f *Flood) load(m *Map, s *strip) {
	if f.m != m {
		f.m, f.blocks = m, make([]floodBlock, len(s.blocks)+1)
	}
	f.strip = s
	for i, b := range s.blocks {
		f.blocks[i].block = b
	}
}

// locate returns a cell's block and its bit there, which is 0 if it is not in the strip.
func (f *Flood) locate(c Cell) (*floodBlock, uint64) {
	return &f.blocks[f.m.blockOf(c.Row)], f.m.bitOf(c, f.strip.left)
}

// spread takes one more step.
func (f *Flood) spread() {
	f.steps++
	first := f.m.blockOf(max(f.start.Row-f.steps, 0))
	last := f.m.blockOf(min(f.start.Row+f.steps, f.m.Height-1))
	f.done = spreadOver(f.blocks[first:last+2], int(f.m.pitch), f.steps) == 0
}

// spreadOver takes a step in all of some blocks but the last, and returns the bits that any has gained.
func spreadOver(blocks []floodBlock, pitch, step int) (gained uint64) {
	firstRow := ^uint64(0) >> ((64 - pitch) & 63)
	var turnedBefore uint64
	b := &blocks[0]
	here := b.reached &^ b.filled
	for i := 1; i < len(blocks); i++ {
		next := blocks[i].reached &^ blocks[i].filled
		// A rotation moves all rows by one, and the row that comes round is taken from the next block instead.
		turned := bits.RotateLeft64(here, pitch)
		down := turned&^firstRow | turnedBefore&firstRow
		up := bits.RotateLeft64(here&^firstRow|next&firstRow, -pitch)
		left := (here | down&b.downLeft | up&b.upLeft) >> 1
		right := (here | down&b.downRight | up&b.upRight) << 1

		found := (down | up | left | right) & b.ground &^ b.reached
		gained |= found
		b.reached |= found
		b.within[step] = b.reached
		b = &blocks[i]
		here = next
		turnedBefore = turned
	}
	return gained
}

// IsComplete reports whether it has been found that nothing more can be reached.
func (f *Flood) IsComplete() bool { return f.done }

// rowsFrom returns how many rows lie between the start and a cell, which no way has fewer steps than.
func (f *Flood) rowsFrom(c Cell) int { return abs(c.Row - f.start.Row) }

// StepsTo returns the length of a shortest way to a cell, and whether there is one within a limit and within Near.
func (f *Flood) StepsTo(goal Cell, limit int) (steps int, found bool) {
	b, bit := f.locate(goal)
	steps, limit = f.rowsFrom(goal), min(limit, Near)
	for steps > f.steps || b.reached&bit == 0 {
		if f.done || f.steps >= limit {
			return 0, false
		}
		f.spread()
		steps = max(steps, f.steps)
	}
	for b.within[steps]&bit == 0 {
		steps++
	}
	return steps, steps <= limit
}

// PathTo returns the steps to a cell that has been reached. They are valid until the next call.
func (f *Flood) PathTo(goal Cell) []Cell {
	steps, _ := f.StepsTo(goal, Near)
	f.path = slices.Grow(f.path[:0], steps)[:steps]
	for i := steps - 1; i > 0; i-- {
		f.path[i], goal = goal, f.before(goal, i)
	}
	if steps > 0 {
		f.path[0] = goal
	}
	return f.path
}

// before returns the first of a cell's neighbors that is free, and reached in so many steps.
func (f *Flood) before(c Cell, steps int) Cell {
	for _, at := range f.m.Around(c) {
		neighbor := f.m.cells[at]
		b, bit := f.locate(neighbor)
		if b.within[steps]&bit != 0 && f.crowd.holders[at] == 0 && f.rowsFrom(neighbor) <= steps {
			return neighbor
		}
	}
	panic("a flood has reached a cell from nowhere")
}

// PathBeside is [Flood.PathTo] without the last step.
func (f *Flood) PathBeside(goal Cell) []Cell {
	path := f.PathTo(goal)
	return path[:max(len(path)-1, 0)]
}
