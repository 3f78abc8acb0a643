package grid

// Opposite reports whether two cells are on opposite sides of a fighter's cells, at any distance:
// the line between their centers goes in through one edge of the fighter's space, and out through the one that faces it.
// A corner counts as part of both its edges. On hexes, the space of several cells is the hexagon around them.
func (m *Map) Opposite(a, b Cell, cells ...Cell) bool {
	if len(cells) == 1 && m.dot(cells[0], a, b) >= 0 {
		return false // they are not even a right angle apart
	}
	low := m.acrossEdges(cells[0])
	high := low
	for _, c := range cells[1:] {
		for pair, n := range m.acrossEdges(c) {
			low[pair], high[pair] = min(low[pair], n), max(high[pair], n)
		}
	}
	// All is measured from the middle of the space, and doubled to stay in whole numbers.
	line := crossing{from: m.acrossEdges(a), to: m.acrossEdges(b)}
	for pair := range low {
		line.from[pair] = 2*line.from[pair] - low[pair] - high[pair]
		line.to[pair] = 2*line.to[pair] - low[pair] - high[pair]
		line.edges[pair] = high[pair] - low[pair] + 2
	}
	for pair, edge := range line.edges {
		if line.from[pair]*line.to[pair] < 0 && line.meets(pair, -edge) && line.meets(pair, edge) {
			return true
		}
	}
	return false
}

// acrossEdges measures where a cell lies across each pair of a cell's facing edges, which are 1 from its center.
// A square has only two pairs.
func (m *Map) acrossEdges(c Cell) [3]int {
	c = m.straight(c)
	if m.skew == 0 {
		return [3]int{2 * c.Col, 2 * c.Row}
	}
	return [3]int{c.Col - c.Row, c.Col + 2*c.Row, 2*c.Col + c.Row}
}

// A crossing is a line's two ends and a space's edges, measured across each pair of those.
type crossing struct{ from, to, edges [3]int }

// meets reports whether the line crosses one edge of a pair between that edge's corners.
func (c *crossing) meets(pair, edge int) bool {
	// The line gets there after part/whole of its length. All is multiplied by whole, to stay in whole numbers.
	part, whole := edge-c.from[pair], c.to[pair]-c.from[pair]
	for other, limit := range c.edges {
		if abs(c.from[other]*whole+part*(c.to[other]-c.from[other])) > abs(whole)*limit {
			return false
		}
	}
	return true
}
