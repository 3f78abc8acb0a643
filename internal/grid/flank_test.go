package grid_test

import (
	"testing"

	"example.com/riposte/internal/grid"
)

func TestG4_OppositeSides(t *testing.T) {
	rows := []string{".......", ".......", ".......", ".......", ".......", ".......", "......."}
	for _, shape := range []grid.Shape{grid.Square, grid.Hex} {
		m := grid.New(shape, rows)
		for _, center := range []grid.Cell{{Col: 3, Row: 3}, {Col: 3, Row: 2}} {
			for _, i := range m.Around(center) {
				for _, j := range m.Around(center) {
					a, b := m.At(i), m.At(j)
					if got, want := m.Opposite(a, b, center), b == m.Beyond(a, center); got != want {
						t.Errorf("shape %v: %v and %v around %v: got %t", shape, a, b, center, got)
					}
					if far := m.Beyond(center, b); m.Opposite(a, far, center) != (b == m.Beyond(a, center)) {
						t.Errorf("shape %v: %v and %v, two cells from %v", shape, a, far, center)
					}
				}
			}
		}
	}
	squares, center, aside := grid.New(grid.Square, rows), grid.Cell{Col: 3, Row: 3}, grid.Cell{Col: 5, Row: 4}
	if !squares.Opposite(grid.Cell{Col: 2, Row: 3}, aside, center) {
		t.Error("a line through a corner of the far edge does not flank")
	}
	if squares.Opposite(grid.Cell{Col: 2, Row: 2}, aside, center) {
		t.Error("a line through two edges that meet flanks")
	}
}
