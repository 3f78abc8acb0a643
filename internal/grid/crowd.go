package grid

import (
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
	filled  [][]uint64 // for each of the map's strips
}

// NewCrowd returns a crowd of nobody.
func NewCrowd(m *Map) *Crowd {
	c := &Crowd{m: m, holders: make([]int32, len(m.cells)), beside: make([]linkSet, len(m.cells))}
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
	beside, back := c.beside, &m.backLinks[at]
	for i, neighbor := range m.links[at] {
		beside[neighbor] ^= back[i%maxLinks]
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
	return len(c.m.links[at]) - bits.OnesCount8(uint8(c.beside[at]))
}

// Beside yields the fighters who stand next to a cell.
func (c *Crowd) Beside(cell Cell) iter.Seq[int] {
	return func(yield func(int) bool) {
		at := c.m.Index(cell)
		for set := c.beside[at]; set != 0; set = set.rest() {
			if !yield(int(c.holders[c.m.links[at][set.first()]]) - 1) {
				return
			}
		}
	}
}

// IsBesideAnybody reports whether somebody stands next to a cell.
func (c *Crowd) IsBesideAnybody(cell Cell) bool { return c.beside[c.m.Index(cell)] != 0 }

// maxLinks is the most neighbors that a cell has.
const maxLinks = 8

// A linkSet has a bit for each of a cell's neighbors, in the order of [Map.Around].
type linkSet uint8

func (s linkSet) first() int    { return bits.TrailingZeros8(uint8(s)) }
func (s linkSet) rest() linkSet { return s & (s - 1) }
