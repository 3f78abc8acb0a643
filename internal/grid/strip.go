package grid

// A strip is up to 64 columns of a map, as bits.
type strip struct {
	left   int // the column of each row's lowest bit
	blocks []block
}

// A block is the cells in one word: a row of a strip, or several rows of a narrow map.
type block struct {
	ground uint64
	// A flood takes a diagonal step as one down or up to a corner, and then one sideways.
	// These have the corners from which it may go on.
	downLeft, downRight, upLeft, upRight uint64
}

// Strips begin every stripShift columns, so that one of them holds all that is near any cell.
const stripShift = 64 - 2*Near

// pitchFor returns how many bits a row takes. One is left empty, unless the word ends, so that no step wraps around.
func pitchFor(width int) uint {
	pitch := 8
	for pitch <= width && pitch < 64 {
		pitch *= 2
	}
	return uint(pitch)
}

// blockOf returns the index of the block that holds a row.
func (m *Map) blockOf(row int) int { return int(uint(row) * m.pitch / 64) }

// bitOf returns a cell's bit in its block, or 0 if it is not in the strip that begins at a column.
// Only a map with one row to a block has cells outside a strip.
func (m *Map) bitOf(c Cell, left int) uint64 { return 1 << (uint(c.Row)*m.pitch%64 + uint(c.Col-left)) }

func (m *Map) newStrips() (strips []strip) {
	for left := 0; left == 0 || left+Near < m.Width; left += stripShift {
		s := strip{left: left, blocks: make([]block, m.blockOf(m.Height)+1)}
		for row := range m.Height {
			for col := left; col < min(left+64, m.Width); col++ {
				s.add(m, Cell{col, row})
			}
		}
		strips = append(strips, s)
	}
	return strips
}

func (s *strip) add(m *Map, c Cell) {
	if !m.Ground(c) {
		return
	}
	s.blocks[m.blockOf(c.Row)].ground |= m.bitOf(c, s.left)
	for _, at := range m.Around(c) {
		to := m.cells[at]
		b, corner := &s.blocks[m.blockOf(to.Row)], m.bitOf(Cell{c.Col, to.Row}, s.left)
		switch to {
		case Cell{c.Col - 1, c.Row + 1}:
			b.downLeft |= corner
		case Cell{c.Col + 1, c.Row + 1}:
			b.downRight |= corner
		case Cell{c.Col - 1, c.Row - 1}:
			b.upLeft |= corner
		case Cell{c.Col + 1, c.Row - 1}:
			b.upRight |= corner
		}
	}
}
