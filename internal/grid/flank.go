package grid

// Opposite reports whether two cells are on opposite sides of a third, at any distance:
// the line between their centers goes in through one of its edges, and out through the one that faces it.
// A corner counts as part of both its edges.
func (m *Map) Opposite(a, b, center Cell) bool {
	from, to := m.acrossEdges(a, center), m.acrossEdges(b, center)
	for pair := range from {
		if from[pair]*to[pair] < 0 && meetsEdge(from, to, pair, -1) && meetsEdge(from, to, pair, 1) {
			return true
		}
	}
	return false
}

// acrossEdges measures where a cell lies from a center, across each pair of the center's facing edges.
// The edges themselves are at -1 and 1. A square has only two pairs.
func (m *Map) acrossEdges(c, center Cell) [3]int {
	cols, rows := c.Col-center.Col-(c.Row>>1-center.Row>>1)*m.skew, c.Row-center.Row
	if m.skew == 0 {
		return [3]int{2 * cols, 2 * rows}
	}
	return [3]int{cols - rows, cols + 2*rows, 2*cols + rows}
}

// meetsEdge reports whether a line crosses one edge of a pair between that edge's corners.
func meetsEdge(from, to [3]int, pair, edge int) bool {
	// The line gets there after part/whole of its length. All is multiplied by whole, to stay in whole numbers.
	part, whole := edge-from[pair], to[pair]-from[pair]
	for other := range from {
		if abs(from[other]*whole+part*(to[other]-from[other])) > abs(whole) {
			return false
		}
	}
	return true
}
