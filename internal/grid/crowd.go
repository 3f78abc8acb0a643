package grid

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// Nobody holds a cell that is empty, or a wall.
const Nobody = -1

// A Crowd is who stands where on a map. Paths ask about it far more often than it changes,
// so it is kept in each of the forms that they need.
type Crowd struct {
	m       *Map
	holders []int32    // of each cell, counted from 1
	beside  []linkSet  // of each cell: the neighbors in which somebody stands
	padded  []linkSet  // the memory of beside, with a margin for a stamp at the map's edges
	filled  [][]uint64 // for each of the map's strips
}

// NewCrowd returns a crowd of nobody.
func NewCrowd(m *Map) *Crowd {
	c := &Crowd{m: m, holders: make([]int32, len(m.cells))}
	margin := m.Width + 1
	c.padded = make([]linkSet, margin+len(m.cells)+margin+1)
	c.beside = c.padded[margin:]
	for _, s := range m.strips {
		c.filled = append(c.filled, make([]uint64, len(s.blocks)))
	}
	return c
}

// Clear takes everybody off the map.
func (c *Crowd) Clear() {
	clear(c.holders)
	clear(c.beside)
	for _, words := range c.filled {
		clear(words)
	}
}

// Put makes a fighter, or Nobody, the holder of a cell.
func (c *Crowd) Put(who int, cell Cell) {
	m, at := c.m, c.m.Index(cell)
	wasEmpty := c.holders[at] == 0
	c.holders[at] = int32(who + 1)
	if wasEmpty == (who == Nobody) {
		return
	}
	for row, marks := range &m.stamps[at] {
		sets := c.padded[at+row*m.Width:][:4] // the margin makes row 0 begin above and left of the cell
		binary.LittleEndian.PutUint32(sets, binary.LittleEndian.Uint32(sets)^marks)
	}
	for i, words := range c.filled {
		words[m.blockOf(cell.Row)] ^= m.bitOf(cell, m.strips[i].left)
	}
}

// Holder returns the fighter in a cell, which may be off the map, or Nobody.
func (c *Crowd) Holder(cell Cell) int {
	if !c.m.Contains(cell) {
		return Nobody
	}
	return int(c.holders[c.m.Index(cell)]) - 1
}

// Free reports whether a cell is ground that nobody fills.
func (c *Crowd) Free(cell Cell) bool { return c.m.Ground(cell) && c.holders[c.m.Index(cell)] == 0 }

// Room returns how many free cells are next to one.
func (c *Crowd) Room(cell Cell) int {
	at := c.m.Index(cell)
	return len(c.m.links[at]) - bits.OnesCount8(c.beside[at])
}

// Beside yields the fighters who stand next to a cell.
func (c *Crowd) Beside(cell Cell) iter.Seq[int] {
	return func(yield func(int) bool) {
		at := c.m.Index(cell)
		for set := c.beside[at]; set != 0; set &= set - 1 {
			if !yield(int(c.holders[c.m.links[at][firstOf(set)]]) - 1) {
				return
			}
		}
	}
}

// IsBesideAnybody reports whether somebody stands next to a cell.
func (c *Crowd) IsBesideAnybody(cell Cell) bool { return c.beside[c.m.Index(cell)] != 0 }

// A linkSet has a bit for each of a cell's neighbors, in the order of [Map.Around].
type linkSet = uint8

func firstOf(s linkSet) int { return bits.TrailingZeros8(s) }

// A stamp is what somebody in a cell adds to the link sets of the three by three around it, a row to a word.
type stamp [3]uint32

func (m *Map) cutStamps() []stamp {
	stamps := make([]stamp, len(m.cells))
	for at, center := range m.cells {
		for _, neighbor := range m.links[at] {
			c := m.cells[neighbor]
			row, col := c.Row-center.Row+1, c.Col-center.Col+1
			stamps[at][row] |= uint32(m.linkTo(neighbor, int32(at))) << (8 * col)
		}
	}
	return stamps
}
