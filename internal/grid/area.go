package grid

// An AreaShape is the kind of an area.
type AreaShape uint8

// The shapes of areas.
const (
	Burst AreaShape = iota
	Cone
	Line
)

// An Area is what an action covers (A5).
type Area struct {
	Shape AreaShape
	Feet  int // a burst's radius, or else the length
}

// Holds returns how many of its possible targets the area holds with no map.
func (a Area) Holds() int {
	feetForEach := [...]int{Burst: 5, Cone: 10, Line: 30}[a.Shape]
	return (a.Feet + feetForEach - 1) / feetForEach
}

// Covers reports whether an area holds a cell. A burst lies around the aim; a cone or a line points there from a cell.
func (m *Map) Covers(a Area, from, aim, c Cell) bool {
	if a.Shape == Burst {
		from = aim
	}
	distance := m.dot(from, c, c)
	if distance*FeetPerCell*FeetPerCell > 2*int64(a.Feet)*int64(a.Feet) {
		return false
	}
	along, way := m.dot(from, aim, c), m.dot(from, aim, aim)
	isWithin := true
	switch a.Shape {
	case Cone: // the square of the cosine of 45° is a half
		isWithin = along > 0 && 2*along*along >= distance*way
	case Line: // by Pythagoras, the square of the way from the line is at most a quarter
		isWithin = along > 0 && 2*(distance*way-along*along) <= way
	}
	return isWithin && m.Ground(c) && (a.Shape != Burst || m.Ground(aim)) && m.Sees(from, c)
}

// Squared returns a measure that orders pairs of cells by the straight line between their centers.
func (m *Map) Squared(a, b Cell) int { return int(m.dot(a, b, b)) }

// dot returns twice the dot product of the ways from a cell to two others, in cells. That is whole on hexes too.
func (m *Map) dot(from, a, b Cell) int64 {
	from = m.straight(from)
	a = m.straight(a)
	b = m.straight(b)
	ax, ay := int64(a.Col-from.Col), int64(a.Row-from.Row)
	bx, by := int64(b.Col-from.Col), int64(b.Row-from.Row)
	return 2*(ax*bx+ay*by) + (ax*by+ay*bx)*int64(m.skew)
}
