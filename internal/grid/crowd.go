package grid

import "iter"

// Nobody holds a cell that is empty, or a wall.
const Nobody = -1

// A Crowd is who stands where on a map.
type Crowd struct {
	m       *Map
	holders []int32    // of each cell, counted from 1
	filled  [][]uint64 // the same as bits, for each of the map's strips
}

// NewCrowd returns a crowd of nobody.
func NewCrowd(m *Map) *Crowd {
	c := &Crowd{m: m, holders: make([]int32, len(m.cells))}
	for _, s := range m.strips {
		c.filled = append(c.filled, make([]uint64, len(s.blocks)))
	}
	return c
}

// Clear takes everybody off the map.
func (c *Crowd) Clear() {
	clear(c.holders)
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

// Room returns how many of some ground is free, which is given by its indexes.
func (c *Crowd) Room(ground []int32) (free int) {
	for _, at := range ground {
		if c.holders[at] == 0 {
			free++
		}
	}
	return free
}

// On yields the holder of each cell of some ground that has one.
func (c *Crowd) On(ground []int32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, at := range ground {
			if holder := c.holders[at]; holder != 0 && !yield(int(holder)-1) {
				return
			}
		}
	}
}
