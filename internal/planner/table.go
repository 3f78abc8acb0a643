package planner

import (
	"slices"

	"example.com/riposte/internal/wits"
)

// Answers can go round in a circle: a trick beats plain play, a counter beats the trick, and plain play beats the counter.
// So the plans of two sides meet in a table, where each of the first side's is judged by the second's best answer (maximin).

// A table has a row for each plan of the first side, and a column for each of the second's.
type table struct {
	*search
	first, second *side   // the second may be nil
	sides         []*side // those that are not
	budget, began int64   // the work that it may take, and what was done before
	rows          []*row
	columns       []plan
	safest        *row
	caution       float64 // by how many standard errors a cell must trail to be left alone
	dice          []int   // by trial; all cells share them
}

// A plan is the orders of one side.
type plan struct {
	take change
	key  string // its tactics, to know one that comes again
}

// A row is a plan of the first side's, with what is known about it.
type row struct {
	plan
	cells  []*cell // by column
	answer *cell   // the second side's best so far

	// The work of the last search for a better answer to it, and for better details. With 0, one is overdue.
	answered, refined int64
	wasAnswered       bool // there has been a search for an answer
}

// A cell is a pair of plans, and the two sides' scores in its trials.
type cell struct {
	orders wits.Orders
	column int
	scores [][2]float64
}

func (s *search) planOf(side *side, orders wits.Orders) plan {
	if side == nil {
		return plan{take: func(wits.Orders) {}}
	}
	take := func(into wits.Orders) {
		for _, who := range side.members {
			into[who] = orders[who]
		}
	}
	return plan{take, Brief(s.Encounter, nil, orders, side.number).Tactics().JSON()}
}

// newTable returns one with the plans that the sides have.
func (s *search) newTable(first, second *side, budget int64) *table {
	t := &table{search: s, first: first, second: second, sides: []*side{first}, budget: budget, began: s.work, caution: firstCaution}
	if second != nil {
		t.sides = append(t.sides, second)
	}
	t.addColumn(s.Orders)
	t.safest = t.addRow(s.Orders)
	return t
}

// addRow returns the row for the first side's plan in some orders.
func (t *table) addRow(orders wits.Orders) *row {
	p := t.planOf(t.first, orders)
	if at := slices.IndexFunc(t.rows, func(r *row) bool { return r.key == p.key }); at >= 0 {
		return t.rows[at]
	}
	r := &row{plan: p}
	for column := range t.columns {
		t.addCell(r, column)
	}
	r.answer = r.cells[0]
	t.rows = append(t.rows, r)
	return r
}

// addColumn returns the column for the second side's plan in some orders.
func (t *table) addColumn(orders wits.Orders) int {
	p := t.planOf(t.second, orders)
	if at := slices.IndexFunc(t.columns, func(c plan) bool { return c.key == p.key }); at >= 0 {
		return at
	}
	t.columns = append(t.columns, p)
	for _, r := range t.rows {
		t.addCell(r, len(t.columns)-1)
	}
	return len(t.columns) - 1
}

func (t *table) addCell(r *row, column int) {
	r.cells = append(r.cells, &cell{orders: t.columns[column].take.applied(r.take.applied(t.Orders)), column: column})
}

// gainOver returns what one of the two sides gains by this cell over another, in the trials that both have had.
func (c *cell) gainOver(other *cell, side int) *estimate {
	e := new(estimate)
	for i := range min(len(c.scores), len(other.scores)) {
		e.add(c.scores[i][side] - other.scores[i][side])
	}
	return e
}

// setAnswer gives a row another answer. Its details were not chosen against that one, so their search counts as a shorter one.
func (r *row) setAnswer(c *cell) {
	r.answer = c
	r.refined /= 2
}
