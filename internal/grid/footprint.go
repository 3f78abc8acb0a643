package grid

import (
	"slices"
	"sync"
	"sync/atomic"
)

// This file says which cells a fighter fills, and where they fit (G12).

// MaxSpace is the most cells across that a fighter fills.
const MaxSpace = 6

// A Footprint is what a fighter of some space covers at one position, which is its top left cell.
type Footprint struct {
	Cells  []Cell  // the position is the first
	Around []int32 // the indexes of the ground next to them
	Fit    Fit
}

// A Fit says how a fighter fits between the walls.
type Fit uint8

// The fits.
const (
	Whole    Fit = iota
	Squeezed     // the way is narrower than their space, and they fill what there is of it
	Blocked      // they cannot stand there
)

// hexRows has the first and the last straight column of each row that a space covers on hexes.
var hexRows = [MaxSpace + 1][][2]int{
	1: {{0, 0}},
	2: {{0, 1}, {0, 0}},
	3: {{0, 1}, {-1, 1}, {-1, 0}},
	4: {{0, 2}, {-1, 2}, {-1, 1}, {-1, 0}},
	5: {{0, 2}, {-1, 2}, {-2, 2}, {-2, 1}, {-2, 0}},
	6: {{0, 2}, {-1, 2}, {-2, 2}, {-2, 1}, {-2, 0}},
}

// block returns the cells that a space covers at a position, walls and all.
func (m *Map) block(space int, at Cell) (cells []Cell) {
	rows := hexRows[space]
	if m.Shape == Square {
		rows = slices.Repeat([][2]int{{0, space - 1}}, space)
	}
	for row, cols := range rows {
		for col := cols[0]; col <= cols[1]; col++ {
			cells = append(cells, m.Shift(at, Cell{}, m.offset(Cell{col, row})))
		}
	}
	return cells
}

// footprints keeps those of one space, by position. Each is worked out when it is first asked for.
type footprints struct {
	once sync.Once
	at   []atomic.Pointer[Footprint]
}

// Footprint returns what a space covers at a position, which may be off the map. The caller must not change it.
func (m *Map) Footprint(space int, at Cell) *Footprint {
	if !m.Contains(at) {
		return &Footprint{Cells: []Cell{at}, Fit: Blocked}
	}
	kept := &m.footprints[space]
	kept.once.Do(func() { kept.at = make([]atomic.Pointer[Footprint], len(m.cells)) })
	slot := &kept.at[m.Index(at)]
	if slot.Load() == nil {
		slot.Store(m.newFootprint(space, at))
	}
	return slot.Load()
}

func (m *Map) newFootprint(space int, at Cell) *Footprint {
	p := &Footprint{Cells: m.block(space, at)}
	switch {
	case m.isOpen(p.Cells):
	case m.isOpen(m.block((space+1)/2, at)) && (m.IsNarrow(space, at) || m.isPinched(p.Cells)):
		p.Fit = Squeezed
		p.Cells = slices.DeleteFunc(p.Cells, func(c Cell) bool { return !m.Ground(c) || !m.Sees(at, c) })
	default:
		p.Fit, p.Cells = Blocked, p.Cells[:1]
	}
	for _, c := range p.Cells {
		for _, n := range m.Around(c) {
			if !slices.Contains(p.Around, n) && !slices.Contains(p.Cells, m.At(n)) {
				p.Around = append(p.Around, n)
			}
		}
	}
	return p
}

func (m *Map) isOpen(cells []Cell) bool {
	return !slices.ContainsFunc(cells, func(c Cell) bool { return !m.Ground(c) })
}

// IsNarrow reports whether a fighter of some space can cover a cell only by squeezing, if at all.
func (m *Map) IsNarrow(space int, c Cell) bool {
	coversWith := func(own Cell) bool { return m.isOpen(m.block(space, m.Shift(c, own, c))) }
	return !slices.ContainsFunc(m.block(space, c), coversWith)
}

// isPinched reports whether the walls in and around a block are in several pieces, as at a door.
// One piece is a wall or a pillar that leaves room to stand clear of it.
func (m *Map) isPinched(block []Cell) bool {
	var walls []Cell
	for _, c := range block {
		for _, step := range steps[m.Shape] {
			if n := m.Shift(c, Cell{}, m.offset(step)); !m.Ground(n) && !slices.Contains(walls, n) {
				walls = append(walls, n)
			}
		}
	}
	joined := 1 // the first so many are one piece
	for i := 0; i < joined; i++ {
		for j := joined; j < len(walls); j++ {
			if m.Distance(walls[i], walls[j]) == 1 {
				walls[joined], walls[j] = walls[j], walls[joined]
				joined++
			}
		}
	}
	return joined < len(walls)
}

// Nearest returns the two cells, one of each list, that are the fewest steps apart, and those steps.
func (m *Map) Nearest(these, those []Cell) (this, that Cell, steps int) {
	steps = NoLimit
	for _, a := range these {
		for _, b := range those {
			if d := m.Distance(a, b); d < steps || d == steps && m.Squared(a, b) < m.Squared(this, that) {
				this = a
				that = b
				steps = d
			}
		}
	}
	return this, that, steps
}

// Apart returns the steps between the nearest cells of two lists.
func (m *Map) Apart(these, those []Cell) int {
	steps := NoLimit
	for _, a := range these {
		for _, b := range those {
			steps = min(steps, m.Distance(a, b))
		}
	}
	return steps
}
