package grid

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestOddHexRowsSitToTheRight(t *testing.T) {
	m := New(Hex, []string{"...", "...", "..."})
	if got, want := m.Neighbors(nil, Cell{1, 1}), []Cell{{2, 1}, {0, 1}, {1, 0}, {2, 0}, {1, 2}, {2, 2}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := m.Beyond(Cell{1, 0}, Cell{1, 1}); got != (Cell{2, 2}) {
		t.Errorf("opposite is %v", got)
	}
}

func TestADiagonalWallHolds(t *testing.T) {
	m := New(Square, []string{".#", "#."})
	if len(m.Neighbors(nil, Cell{0, 0})) > 0 || m.Sees(Cell{0, 0}, Cell{1, 1}) {
		t.Error("the two corners reach each other")
	}
}

func TestDistancePathsAndSight(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		shape, coordinate := Shape(rapid.IntRange(0, 1).Draw(t, "shape")), rapid.IntRange(0, 7)
		a, b := Cell{coordinate.Draw(t, "a"), coordinate.Draw(t, "a")}, Cell{coordinate.Draw(t, "b"), coordinate.Draw(t, "b")}
		open := New(shape, slices.Repeat([]string{strings.Repeat(".", 8)}, 8))
		if path, _ := NewFinder(open).Path(a, Anywhere, func(c Cell) bool { return c == b }); len(path) != open.Distance(a, b) || !open.Sees(a, b) {
			t.Fatalf("on open ground the path is %v, at a distance of %d", path, open.Distance(a, b))
		}
		walled := New(shape, rapid.SliceOfN(rapid.StringMatching(`(#|\.|\.\.){8}`), 8, 8).Draw(t, "rows"))
		if walled.Ground(a) && walled.Ground(b) && walled.Sees(a, b) != walled.Sees(b, a) {
			t.Fatal("sight goes only one way")
		}
	})
}
