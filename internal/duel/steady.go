package duel

import "slices"

// Where nobody chooses and no duel is drawn, each cell of a row is the same sum of the cells below.
// In a duel of few modes and many hit points, it pays to write that sum once for a stretch of cells.

const (
	stretch        = 32 // cells
	fewestInRow    = 8 * stretch
	mostSteadyWork = 100
)

// turnValues stand in the past after the endings, so that a sum can count a turn of either fighter.
var turnValues = [2]value{{firstTurns: 1}, {secondTurns: 1}}

// steadyPrograms are what a cell solver keeps from row to row.
type steadyPrograms struct {
	ofCell    *program
	ofCellFor []int // the components that it settles
	ofStretch program
}

// isSteady reports whether the filling's rows can be done stretch by stretch.
func (f *filling) isSteady() bool {
	varies := func(c component) bool { return c.choices || c.banded != nil }
	isPlain := !f.edgeOnly && !f.canDraw && !slices.ContainsFunc(f.components, varies)
	return isPlain && f.work <= mostSteadyWork && f.life[1] >= fewestInRow
}

// cellSums returns what the nodes of the row's cells are, in terms of falls and turns.
func (s *cellSolver) cellSums() *program {
	if s.ofCell != nil && slices.Equal(s.ofCellFor, s.inRow) {
		return s.ofCell
	}
	all := new(program)
	for _, i := range s.inRow {
		if c, cy := &s.components[i], &s.cycles[i]; c.bottom[1] == 0 {
			s.compile(c, cy)
			all.sums, all.terms = append(all.sums, cy.sums...), append(all.terms, cy.terms...)
		}
	}
	all.flatten(s.turnsAt())
	s.ofCell, s.ofCellFor = all, slices.Clone(s.inRow)
	return all
}

// writeStretch writes the program that fills a stretch of a row's slots, from the past alone.
// It counts from where the targets do, so it serves for any stretch that is past the deepest loss.
func (f *filling) writeStretch(p *program, s *cellSolver, targets []int32, row int) {
	var cell program
	flat := s.cellSums()
	rest := flat.terms
	for _, sum := range flat.sums {
		if slot := slices.Index(f.slots, sum.into); slot >= 0 {
			cell.begin(int32(row+f.reach*f.width) + f.seats[slot])
			for _, t := range rest[:sum.terms] {
				f.addFromPast(&cell, t, targets)
			}
		}
		rest = rest[sum.terms:]
	}
	p.reset()
	for i := range stretch {
		along, terms := int32(i*f.width), cell.terms
		for _, sum := range cell.sums {
			p.begin(sum.into + along)
			p.add(1, along, terms[:sum.terms]...)
			terms = terms[sum.terms:]
		}
	}
}

// addFromPast adds a term of a cell's own vector, a fall or a turn, as terms of the past.
func (f *filling) addFromPast(p *program, t term, targets []int32) {
	switch nodes := int32(len(f.nodes)); {
	case t.at >= f.turnsAt():
		actor := slices.Index(f.nodes[t.at-f.turnsAt()].opens[:], 1)
		p.add(t.chance, 0, term{1, int32(f.endingsAt + (len(endings)+actor)*f.endingSize)})
	case t.at >= nodes:
		fall := &f.falls[t.at-nodes]
		for _, b := range f.blows[fall.first:fall.end] {
			p.add(t.chance, targets[b.loss], term{b.chance, fall.seat})
		}
	}
}

// fillStretches fills whole stretches of a row from a cell on, but never its last cell.
// It returns the next cell to fill.
func (f *filling) fillStretches(s *cellSolver, targets []int32, a, b int) int {
	p := &s.ofStretch
	f.writeStretch(p, s, targets, f.rowAt(a))
	for ; b+stretch < f.life[1] && !f.stopped.Load(); b += stretch {
		if a > 0 {
			f.await(a-1, b+stretch-1)
		}
		from := (b - f.reach) * f.width
		run(p.sums, p.terms, f.past[from:], f.pastEdges[from:])
		f.rows[a].done.Store(int64(b + stretch))
	}
	return b
}
