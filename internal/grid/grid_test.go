package grid

import (
	"flag"
	"math/rand/v2"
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

func TestTheCellBeyondIsOnTheSameLine(t *testing.T) {
	for _, shape := range []Shape{Hex, Square} {
		m := New(shape, slices.Repeat([]string{"......"}, 6))
		for _, center := range []Cell{{2, 2}, {2, 3}} {
			for _, from := range m.Neighbors(nil, center) {
				a, b := m.straight(from), m.straight(center)
				if got, want := m.Beyond(from, center), m.offset(Cell{2*b.Col - a.Col, 2*b.Row - a.Row}); got != want {
					t.Errorf("%v: beyond %v from %v is %v, want %v", shape, center, from, got, want)
				}
			}
		}
	}
}

func TestKeptSightIsTrueSight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rows := make([]string, 30) // with more pairs than are kept
	for row := range rows {
		for range 30 {
			rows[row] += string(".......#"[random.IntN(8)])
		}
	}
	m := New(Square, rows)
	for range 100_000 {
		a, b := m.At(random.Int32N(300)), m.At(random.Int32N(300))
		if m.Sees(a, b) != m.isClear(a, b) {
			t.Fatalf("from %v to %v, Sees says %v", a, b, m.Sees(a, b))
		}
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

func TestAGoalThatIsWalledInCostsNoSearchOfTheMap(t *testing.T) {
	m := New(Square, slices.Repeat([]string{strings.Repeat(".", 100)}, 100))
	crowd, goal, finder := NewCrowd(m), Cell{90, 90}, NewFinder(m)
	for _, at := range m.Around(goal) {
		crowd.Put(0, m.At(at))
	}
	if _, found := finder.Through(crowd, Cell{}, Destination{Goal: goal, Beside: true, Limit: NoLimit}); found || finder.Searched > 100 {
		t.Errorf("found is %v, after %d cells", found, finder.Searched)
	}
}

func TestG4_AWayThroughACrowdIsAShortestOne(t *testing.T) {
	random, flooded := rand.New(rand.NewPCG(1, 2)), 0
	var flood Flood
	for trial := range 900 {
		side := []int{5, 8, 15, 16, 31, 40, 100}[trial%7] // each pitch; the last is too large for one strip
		rows := make([]string, side)
		for row := range rows {
			for range side {
				rows[row] += string("....#"[random.IntN(5)])
			}
		}
		m := New([]Shape{Hex, Square}[trial%2], rows)
		crowd := NewCrowd(m)
		for _, c := range m.cells {
			if m.Ground(c) {
				crowd.Put(0, c)
				crowd.Put(random.IntN(4)/3-1, c) // most leave again
			}
		}
		start, span := Cell{random.IntN(side), random.IntN(side)}, min(side/2, Near+4)
		goal := Cell{start.Col - span + random.IntN(2*span+1), start.Row - span + random.IntN(2*span+1)}
		if !m.Ground(start) || !m.Ground(goal) || start == goal {
			continue
		}
		crowd.Put(0, start)
		crowd.Put(1, goal)
		isFree := crowd.Free
		var beside []int
		for _, c := range m.Neighbors(nil, start) {
			if !isFree(c) {
				beside = append(beside, crowd.Holder(c))
			}
		}
		if got := slices.Collect(crowd.On(m.Around(start))); !slices.Equal(got, beside) || crowd.Room(m.Around(start)) != len(m.Around(start))-len(beside) {
			t.Fatalf("%v: beside %v stand %v with room for %d, want %v", rows, start, got, crowd.Room(m.Around(start)), beside)
		}
		want, isOpen := NewFinder(m).Path(start, isFree, func(c Cell) bool { return m.Distance(c, goal) == 1 && m.Sees(c, goal) })
		if got, found := NewFinder(m).Through(crowd, start, Destination{Goal: goal, Beside: true, Limit: NoLimit}); found != isOpen || len(got) != len(want) {
			t.Fatalf("%v from %v to %v: Through gives %v, want the like of %v", rows, start, goal, got, want)
		}
		flood.Begin(NewCrowd(m), goal) // an earlier search must leave nothing behind
		flood.StepsTo(start, NoLimit)
		flood.Begin(crowd, start)
		steps, found := flood.StepsTo(goal, NoLimit)
		if found != (isOpen && len(want) < Near) || found && steps != len(want)+1 || isOpen && flood.IsComplete() && !found {
			t.Fatalf("%v from %v to %v: a flood takes %d steps (%v), want one more than %v", rows, start, goal, steps, found, want)
		}
		if !found {
			continue
		}
		flooded++
		last := start
		for _, c := range flood.PathTo(goal) {
			if !slices.Contains(m.Neighbors(nil, last), c) || !isFree(c) && c != goal {
				t.Fatalf("%v from %v to %v: a flood goes by %v", rows, start, goal, flood.PathTo(goal))
			}
			last = c
		}
	}
	if flooded < 100 {
		t.Errorf("only %d floods found a way", flooded)
	}
}
