package planner

import (
	"cmp"
	"maps"
	"slices"

	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// This file proposes lines to hold on a map. It only proposes: playing tells which is any good.

// A line is some neighboring cells that are all equally far from the foes, by the shortest way.
type line struct {
	cells  []grid.Cell
	places []grid.Cell // from which the foes can strike at it
	depth  int         // its steps from the foes
	cost   int         // low if it is narrow, and soon reached
}

// Limits on the lines that are tried.
const (
	mostLines   = 5
	mostAlike   = 3 // of one width, with as many places
	widestLine  = 6
	mostPlaced  = 8 // a larger side has only its line placed, cell by cell
	furthestOff = 16
	mostLate    = 2 // steps of the foes
)

// lineFormations returns the ways to hold the most promising lines.
func (s *search) lineFormations(side *side, free []int) (all []formation) {
	if len(free) == 0 {
		return nil
	}
	fromFoes, fromUs := s.stepsFrom(s.positions(side.foes)), s.stepsFrom(s.positions(free))
	for _, l := range s.lines(fromFoes, fromUs, min(len(free), widestLine), s.speedOf(free), s.speedOf(side.foes)) {
		fromLine := s.stepsFrom(l.cells)
		isWalledOff := func(who int) bool { return fromLine[s.Map.Index(s.scene.Position(who))] == unreached }
		coming := slices.DeleteFunc(slices.Clone(free), isWalledOff)
		manned := min(len(l.cells), len(coming))
		inMelee := len(slices.DeleteFunc(slices.Clone(coming), s.holdsMissile))
		front, rest := s.man(l, coming, manned)
		all = append(all,
			s.backed(front, rest, l, fromFoes, wellBack),
			with(front, rest, advance),
			s.backed(front, rest, l, fromFoes, closeUp),
		)
		if inMelee > 0 && inMelee < manned { // a gap may be better than a shooter in the line
			front, rest = s.man(l, coming, inMelee)
			all = append(all, s.backed(front, rest, l, fromFoes, wellBack))
		}
	}
	return all
}

// with returns a formation with one ground for some more fighters.
func with(f formation, fighters []int, ground engine.Ground) formation {
	f = maps.Clone(f)
	for _, who := range fighters {
		f[who] = ground
	}
	return f
}

func (s *search) positions(fighters []int) (cells []grid.Cell) {
	for _, who := range fighters {
		cells = append(cells, s.scene.Position(who))
	}
	return cells
}

const unreached = grid.NoLimit

// stepsFrom returns the steps to each cell of the empty map from the nearest of some.
func (s *search) stepsFrom(starts []grid.Cell) []int {
	m := s.Map
	steps := slices.Repeat([]int{unreached}, m.Width*m.Height)
	queue := slices.Clone(starts)
	for _, c := range starts {
		steps[m.Index(c)] = 0
	}
	for i := 0; i < len(queue); i++ {
		for _, next := range m.Around(queue[i]) {
			if steps[next] == unreached {
				steps[next] = steps[m.Index(queue[i])] + 1
				queue = append(queue, m.At(next))
			}
		}
	}
	return steps
}

// speedOf returns that of the fastest of some fighters.
func (s *search) speedOf(fighters []int) (speed int) {
	for _, who := range fighters {
		speed = max(speed, s.scene.Speed(who))
	}
	return speed
}

// lines returns the cheapest that so many fighters can hold, and that the foes do not reach long before us.
func (s *search) lines(fromFoes, fromUs []int, widest, ourSpeed, theirSpeed int) (lines []line) {
	seen := make([]bool, len(fromFoes))
	for at, depth := range fromFoes {
		if seen[at] || depth == 0 || depth == unreached || fromUs[at] > furthestOff {
			continue
		}
		l := s.lineThrough(int32(at), fromFoes, seen)
		isBehindAGap := len(l.cells) <= widestLine && len(l.places) < widest // which the foes must pass one by one
		if len(l.cells) > widest && !isBehindAGap {
			continue
		}
		far := 0
		for _, c := range l.cells {
			far = max(far, fromUs[s.Map.Index(c)])
		}
		if far*theirSpeed > (depth+mostLate)*ourSpeed && far > depth {
			continue
		}
		late := max(far-depth, 0)
		l.cost = 6*len(l.places) - 4*min(len(l.cells), widest) + far + 2*late
		lines = append(lines, l)
	}
	slices.SortStableFunc(lines, func(a, b line) int { return a.cost - b.cost })
	alike := map[[2]int]int{}
	lines = slices.DeleteFunc(lines, func(l line) bool {
		shape := [2]int{len(l.cells), len(l.places)}
		alike[shape]++
		return alike[shape] > mostAlike
	})
	return lines[:min(len(lines), mostLines)]
}

// lineThrough returns the line that a cell is part of, and marks its cells as seen.
func (s *search) lineThrough(start int32, fromFoes []int, seen []bool) line {
	m := s.Map
	l := line{cells: []grid.Cell{m.At(start)}, depth: fromFoes[start]}
	seen[start] = true
	for i := 0; i < len(l.cells); i++ {
		for _, next := range m.Around(l.cells[i]) {
			switch cell := m.At(next); {
			case fromFoes[next] == l.depth && !seen[next]:
				seen[next] = true
				l.cells = append(l.cells, cell)
			case fromFoes[next] < l.depth && len(l.cells) <= widestLine && !slices.Contains(l.places, cell):
				l.places = append(l.places, cell)
			}
		}
	}
	return l
}

// man gives cells of a line to so many fighters: to those who fight in melee first, and of them to the near and the tough.
func (s *search) man(l line, free []int, n int) (front formation, rest []int) {
	const hpPerStep = 4
	nearest := func(who int, cells []grid.Cell) grid.Cell {
		from := s.scene.Position(who)
		return slices.MinFunc(cells, func(a, b grid.Cell) int { return s.Map.Distance(from, a) - s.Map.Distance(from, b) })
	}
	cost := func(who int) int {
		cost := hpPerStep*s.Map.Distance(s.scene.Position(who), nearest(who, l.cells)) - s.scene.Fighters[who].HP
		if s.holdsMissile(who) {
			cost += unreached
		}
		return cost
	}
	ranked := slices.SortedStableFunc(slices.Values(free), func(a, b int) int { return cost(a) - cost(b) })
	front = formation{}
	vacant := slices.Clone(l.cells)
	for _, who := range ranked[:n] {
		front[who] = engine.Ground{Way: engine.HoldCell, Cell: nearest(who, vacant)}
		vacant = slices.DeleteFunc(vacant, func(c grid.Cell) bool { return c == front[who].Cell })
	}
	return front, ranked[n:]
}

// The steps behind a line at which shooters are tried: where they close its gaps, and where no long weapon gets at them.
const (
	closeUp  = 1
	wellBack = 2
)

// backed returns a formation with some more fighters behind its line:
// where they reach the most of the foes' places, or else the nearest.
func (s *search) backed(front formation, fighters []int, l line, fromFoes []int, shootersBack int) formation {
	const deepest = 3
	f := with(front, fighters, hold)
	if len(f) > mostPlaced {
		return f
	}
	var vacant []grid.Cell
	fromLine := s.stepsFrom(l.cells)
	for at, steps := range fromLine {
		if steps > 0 && steps <= deepest && fromFoes[at] > l.depth {
			vacant = append(vacant, s.Map.At(int32(at)))
		}
	}
	for _, who := range slices.Backward(fighters) { // shooters choose first
		if len(vacant) == 0 {
			break
		}
		reach, from := s.scene.Reach(who, 1), s.scene.Position(who)
		covered := func(c grid.Cell) (places int) {
			for _, place := range l.places {
				if reach.Covers(s.Map.Distance(c, place)) && s.Map.Sees(c, place) {
					places++
				}
			}
			return places
		}
		offLine := func(c grid.Cell) int {
			if reach.Missile && shootersBack > closeUp {
				return -min(fromLine[s.Map.Index(c)], shootersBack)
			}
			return fromLine[s.Map.Index(c)]
		}
		best := slices.MinFunc(vacant, func(a, b grid.Cell) int {
			return cmp.Or(covered(b)-covered(a), offLine(a)-offLine(b), s.Map.Distance(from, a)-s.Map.Distance(from, b))
		})
		f[who] = engine.Ground{Way: engine.HoldCell, Cell: best}
		vacant = slices.DeleteFunc(vacant, func(c grid.Cell) bool { return c == best })
	}
	return f
}
