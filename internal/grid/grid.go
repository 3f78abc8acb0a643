// Package grid is the ground of a fight: hexes or squares, walls, sight and paths.
package grid

import (
	"fmt"
	"iter"
	"slices"
	"sync/atomic"
)

// MaxSide limits the columns and the rows of a map.
const MaxSide = 200

// FeetPerCell is the width of a hex or a square.
const FeetPerCell = 5

// A Shape is the kind of a grid's cells.
type Shape uint8

// Odd rows of hexes sit half a hex to the right.
const (
	Hex Shape = iota
	Square
)

func (s Shape) String() string { return [...]string{"hex", "square"}[s] }

// Neighbors returns how many cells touch one.
func (s Shape) Neighbors() int { return len(steps[s]) }

// A Cell is a column and a row, counted from 0 at the top left.
type Cell struct{ Col, Row int }

func (c Cell) String() string { return fmt.Sprintf("%d,%d", c.Col, c.Row) }

// Pairs returns cells as an answer lists them: the column, and then the row.
func Pairs(cells []Cell) (pairs [][2]int) {
	for _, c := range cells {
		pairs = append(pairs, [2]int{c.Col, c.Row})
	}
	return pairs
}

// A Map never changes, and is safe for concurrent use.
type Map struct {
	Shape         Shape
	Width, Height int
	skew          int // 1 for hexes, whose columns lean, and else 0
	walls         []bool
	open          bool      // it has no wall
	cells         []Cell    // by index
	links         [][]int32 // the indexes of each cell's neighbors
	strips        []strip
	pitch         uint            // the bits of a row in a [block]
	sights        []atomic.Uint32 // see [Map.Sees]
	footprints    [MaxSpace + 1]footprints
}

// New returns the map that rows draw, with # for a wall. What a short row leaves out is wall.
func New(shape Shape, rows []string) *Map {
	m := &Map{Shape: shape, Height: len(rows)}
	if shape == Hex {
		m.skew = 1
	}
	for _, row := range rows {
		m.Width = max(m.Width, len(row))
	}
	for _, row := range rows {
		for col := range m.Width {
			m.walls = append(m.walls, col >= len(row) || row[col] == '#')
		}
	}
	m.open = !slices.Contains(m.walls, true)
	m.link()
	m.pitch = pitchFor(m.Width)
	m.strips = m.newStrips()
	m.sights = make([]atomic.Uint32, sightsFor(len(m.cells)))
	return m
}

func (m *Map) link() {
	all := make([]int32, 0, len(m.walls)*m.Shape.Neighbors())
	var around [8]Cell
	for i := range m.walls {
		c, begin := Cell{i % m.Width, i / m.Width}, len(all)
		for _, n := range m.Neighbors(around[:0], c) {
			all = append(all, int32(m.Index(n)))
		}
		m.cells = append(m.cells, c)
		m.links = append(m.links, all[begin:])
	}
}

// Around returns the indexes of a cell's neighbors. The caller must not change them.
func (m *Map) Around(c Cell) []int32 { return m.links[m.Index(c)] }

// At is the reverse of Index.
func (m *Map) At(index int32) Cell { return m.cells[index] }

// Contains reports whether c is on the map.
func (m *Map) Contains(c Cell) bool {
	return uint(c.Col) < uint(m.Width) && uint(c.Row) < uint(m.Height)
}

// Index numbers the cells of the map, row by row.
func (m *Map) Index(c Cell) int { return c.Row*m.Width + c.Col }

// Ground reports whether c is on the map and no wall.
func (m *Map) Ground(c Cell) bool { return m.Contains(c) && !m.walls[m.Index(c)] }

// steps lead to a cell's neighbors, in straight coordinates.
var steps = [...][]Cell{
	Hex:    {{1, 0}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}, {0, 1}},
	Square: {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}},
}

// straight gives coordinates in which cells add like vectors: axial ones for hexes.
func (m *Map) straight(c Cell) Cell { return Cell{c.Col - c.Row>>1*m.skew, c.Row} }

func (m *Map) offset(c Cell) Cell { return Cell{c.Col + c.Row>>1*m.skew, c.Row} }

// Neighbors appends the ground that is one step from c.
// A diagonal step cannot squeeze between two walls.
func (m *Map) Neighbors(cells []Cell, c Cell) []Cell {
	s := m.straight(c)
	for _, step := range steps[m.Shape] {
		if n := m.offset(Cell{s.Col + step.Col, s.Row + step.Row}); m.Ground(n) && !m.squeezed(c, n) {
			cells = append(cells, n)
		}
	}
	return cells
}

func (m *Map) squeezed(a, b Cell) bool {
	return m.Shape == Square && a.Col != b.Col && a.Row != b.Row &&
		!m.Ground(Cell{a.Col, b.Row}) && !m.Ground(Cell{b.Col, a.Row})
}

// IsStep reports whether one step leads from a to b.
func (m *Map) IsStep(a, b Cell) bool { return m.Distance(a, b) == 1 && !m.squeezed(a, b) }

// Distance returns the steps from a to b over open ground. A diagonal is one step.
func (m *Map) Distance(a, b Cell) int {
	cols, rows := a.Col-b.Col-(a.Row>>1-b.Row>>1)*m.skew, a.Row-b.Row
	return max(abs(cols), abs(rows), abs(cols+rows)*m.skew)
}

// abs has no branch, which the processor would often guess wrong. The shift gives -1 for a negative n, and else 0.
func abs(n int) int { return (n ^ (n >> 63)) - (n >> 63) }

// Ring yields the ground that is so many steps from a cell, if nothing is in the way.
func (m *Map) Ring(center Cell, steps int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := max(center.Row-steps, 0); row <= min(center.Row+steps, m.Height-1); row++ {
			for col := max(center.Col-steps, 0); col <= min(center.Col+steps, m.Width-1); col++ {
				if c := (Cell{col, row}); m.Distance(center, c) == steps && m.Ground(c) && !yield(c) {
					return
				}
			}
		}
	}
}

// Shift moves a cell as far as it is from one cell to another, and the same way.
func (m *Map) Shift(c, from, to Cell) Cell {
	c = m.straight(c)
	from = m.straight(from)
	to = m.straight(to)
	return m.offset(Cell{c.Col + to.Col - from.Col, c.Row + to.Row - from.Row})
}

// Beyond returns the cell opposite from, as seen from center.
func (m *Map) Beyond(from, center Cell) Cell {
	row := 2*center.Row - from.Row
	lean := row>>1 + from.Row>>1 - 2*(center.Row>>1)
	return Cell{2*center.Col - from.Col + lean*m.skew, row}
}
