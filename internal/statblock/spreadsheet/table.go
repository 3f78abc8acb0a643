package spreadsheet

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

// A Table is a spreadsheet whose header has been found.
type Table struct {
	system  *combat.System
	layout  Layout
	printed map[string]*Printed // the layout's columns by title
	header  []column
	remarks []string // about the whole table

	separator  rune
	reader     *csv.Reader
	text       string // what the reader reads
	linesAbove int    // in the file
	headerLine int
}

// Read returns a fighter for each row under the header. A row that cannot be read is named, and passed over.
// If most cannot, the cause is likely a column's, and all are refused.
func (t *Table) Read(file string) ([]*draft.Draft, error) {
	records, err := t.read(context.Background(), func(float64) {}, file, sheet.MaxFighters)
	if err != nil {
		return nil, err
	}
	draft.TellApart(fightersOf(records))
	t.checkTogether(records)

	var drafts []*draft.Draft
	var problems fault.List
	for _, r := range records {
		if r.isSound() {
			drafts = append(drafts, r.fighter)
		}
		problems.Merge(r.at, r.Problems.Err())
	}
	if 2*len(drafts) < len(records) {
		return nil, problems.Err()
	}
	for _, r := range records {
		if !r.isSound() {
			drafts[0].PassOver(fmt.Sprintf("%s, on line %d", r.fighter.Name(), r.at.Line), r.firstProblem())
		}
	}
	t.noteRemarks(drafts[0])
	return drafts, nil
}

// ReadEach returns a draft for each row of a bestiary, those that failed too.
func (t *Table) ReadEach(ctx context.Context, progress func(float64), file string) ([]*draft.Draft, error) {
	records, err := t.read(ctx, progress, file, sheet.MaxRoster)
	if err != nil {
		return nil, err
	}
	for _, r := range records {
		r.fighter.Fail(r.Problems.Err())
	}
	if first := slices.IndexFunc(records, (*record).isSound); first >= 0 {
		t.noteRemarks(records[first].fighter)
	}
	return fightersOf(records), nil
}

// read returns the rows under the header, each with its fighter.
func (t *Table) read(ctx context.Context, progress func(float64), file string, limit int) ([]*record, error) {
	t.remarks = remarksOn(t.header)
	if err := t.checkHeader(fault.Place{File: file, Line: t.headerLine}); err != nil {
		return nil, err
	}
	records, err := t.records(file, limit)
	if err != nil {
		return nil, err
	}
	speedIsInFeet := t.hasSpeedInFeet(records)
	_, err = draft.Many(ctx, progress, len(records), func(n int) *draft.Draft {
		t.readRow(records[n], n+1, speedIsInFeet)
		return records[n].fighter
	})
	return records, err
}

// records returns the rows that hold a fighter each.
func (t *Table) records(file string, limit int) ([]*record, error) {
	var records []*record
	for openQuotes := 0; ; {
		from := t.reader.InputOffset()
		cells, err := t.reader.Read()
		switch {
		case err == io.EOF && records == nil:
			return nil, fault.At(fault.Place{File: file}, "there is no fighter under the header; add a row for each")
		case err == io.EOF:
			return records, nil
		case err != nil:
			return nil, fault.At(fault.Place{File: file}, "%v; save the spreadsheet as CSV again", err)
		}
		at := fault.Place{File: file, Line: t.line()}
		rec := &record{cells: cells, at: at, Checker: schema.Checker{Catalog: t.system.Catalog}}
		if t.hasOpenQuote(cells, from) {
			openQuotes++
			if openQuotes > maxOpenQuotes {
				return nil, fault.At(rec.at, openQuote)
			}
			rec.cells = t.skipLine(from, rec.at.Line)
			rec.Problems.Add(rec.at, "", openQuote)
		}
		if !rec.isSound() || t.isFighter(cells, rec.at) {
			records = append(records, rec)
		}
		if len(records) > limit {
			return nil, draft.TooMany(rec.at, limit)
		}
	}
}

// line returns where the row just read begins.
func (t *Table) line() int {
	line, _ := t.reader.FieldPos(0)
	return t.linesAbove + line
}

func (t *Table) checkHeader(at fault.Place) error {
	var problems fault.List
	titles := map[string]string{}
	for _, c := range t.header {
		for _, f := range c.fields {
			other, isTwice := titles[f.meaning()]
			if isTwice && !f.isText() {
				problems.Add(at, "", `the columns %q and %q are both %s; remove one, or say whose it is, `+
					`as in "shield parry"`, other, c.title, f.meaning())
			}
			titles[f.meaning()] = c.title
		}
		nearest, isSlip := spelling.Nearest(c.title, t.system.Fighter.Names())
		if c.fields == nil && isSlip && len(c.title) > 4 && !spelling.Same(c.title, "remarks") {
			t.remark("The column %s is not used. If it means %s, rename it.", c.title, nearest)
		}
	}
	return problems.Err()
}

func (t *Table) remark(format string, args ...any) {
	t.remarks = append(t.remarks, fmt.Sprintf(format, args...))
}

func (t *Table) noteRemarks(d *draft.Draft) {
	for _, remark := range t.remarks {
		d.Note("%s", remark)
	}
}

var (
	sumTitles  = []string{"total", "totals", "sum", "Summe", "Gesamt", "average", "mean"}
	comment    = block.CasePattern(`\A#\D`) // #1 is a row's number
	emphasized = block.CasePattern(`\A\*\*(.+)\*\*\z`)
)

// isFighter is false for an empty row, the header again, a heading, a comment or a total.
func (t *Table) isFighter(cells []string, at fault.Place) bool {
	isEmpty := func(cell string) bool { return strings.Trim(cell, " -:") == "" }
	isTitle := func(cell string, c column) bool { return strings.EqualFold(strings.TrimSpace(cell), c.title) }
	filled := slices.DeleteFunc(slices.Clone(cells), isEmpty)
	if len(filled) == 0 || slices.EqualFunc(cells, t.header, isTitle) {
		return false
	}
	isHeading := len(filled) == 1 && !strings.ContainsAny(filled[0], "\n;\t")
	if isHeading || comment.MatchString(filled[0]) || spelling.Find(filled[0], sumTitles) >= 0 {
		t.remark("Line %d is not a fighter: %.100s", at.Line, strings.Join(filled, " "))
		return false
	}
	return true
}
