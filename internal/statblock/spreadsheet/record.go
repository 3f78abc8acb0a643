package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// A record is the cells of one fighter, and what came of them.
type record struct {
	cells   []string
	at      fault.Place
	fighter *draft.Draft
	schema.Checker
}

func (rec *record) isSound() bool { return rec.Problems.Count() == 0 }

func (rec *record) firstProblem() string {
	return draft.Cause(rec.fighter.Name(), fault.Problems(rec.Problems.Err())[0])
}

func fightersOf(records []*record) []*draft.Draft {
	drafts := make([]*draft.Draft, len(records))
	for i, r := range records {
		drafts[i] = r.fighter
	}
	return drafts
}

// checkTogether finds the rows that only a whole sheet's check refuses, such as a shield beside a weapon in two hands.
func (t *Table) checkTogether(records []*record) {
	for {
		byLine := map[int]*record{}
		var fighters []*tree.Node
		for _, r := range records {
			if r.isSound() {
				byLine[r.at.Line] = r
				fighters = append(fighters, r.fighter.Clone().Placed(r.at))
			}
		}
		_, err := draft.Check(draft.Sheet(t.system, fighters...))
		isOfARow := false
		for _, p := range fault.Problems(err) {
			if r := byLine[p.Line]; r != nil {
				r.Problems.Merge(r.at, &report.Refusal{Problems: []report.Problem{p}})
				isOfARow = true
			}
		}
		if !isOfARow {
			return
		}
	}
}

func (t *Table) readRow(rec *record, number int, speedIsInFeet bool) {
	cells, at := rec.cells, rec.at
	standIn := fmt.Sprintf("Fighter %d", number)
	r := newRow(draft.New(t.system, standIn), speedIsInFeet)
	rec.fighter = r.Draft
	for i, cell := range cells {
		switch cell := emphasized.ReplaceAllString(strings.TrimSpace(cell), "$1"); {
		case cell == "":
		case i >= len(t.header):
			rec.Problems.Add(at, "", "%.40q is in no column; if a cell holds the separator, put it in quotes", cell)
		case t.header[i].fields == nil:
			r.Unused(cmp.Or(t.header[i].title, "a column with no name") + ": " + cell)
		default:
			rec.put(r, t.header[i], cell)
		}
	}
	if r.Name() == standIn && !slices.Contains(cells, standIn) {
		r.Note("Assumed a name, as none was found.")
	}
	r.Placed(at)
	if checked := rec.Check(t.system.Fighter, r.Node, r.Name()); checked != nil {
		respell(r.Node, checked)
	}
	if t.layout.Match != nil && rec.isSound() {
		t.layout.Match(r)
		rec.Problems.Merge(at, fault.Within(r.Name(), r.Err()))
	}
}

func (rec *record) put(r *Row, c column, cell string) {
	values := []string{cell}
	if len(c.fields) > 1 {
		values = strings.Split(cell, "/")
	}
	if len(values) != len(c.fields) {
		rec.Problems.Add(rec.at, c.title, "%.40q does not have %d figures with / between them", cell, len(c.fields))
		return
	}
	for i, f := range c.fields {
		if err := r.put(f, values[i]); err != nil {
			rec.Problems.Add(rec.at, r.Name()+"."+f.title, "%v", err)
		}
	}
}

// respell writes each value as the check has read it, so that the sheet shows what was understood.
func respell(written, checked *tree.Node) {
	for _, item := range written.Items {
		switch read := checked.Get(item.Key); {
		case item.Is(tree.Map):
			respell(item, read)
		case read.IsScalar():
			item.Kind, item.Text = read.Kind, read.Text
		case read.Get("name") != nil:
			item.Text = read.Get("name").Text
		}
	}
}
