package spreadsheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// A Table is a spreadsheet whose header has been found.
type Table struct {
	system  *combat.System
	layout  Layout
	reader  *csv.Reader
	header  []column
	remarks []string // about the whole table
}

// A record is the cells of one fighter, and what came of them.
type record struct {
	cells   []string
	at      fault.Place
	fighter *draft.Draft
	schema.Checker
}

// Read returns a fighter for each row under the header. A row that cannot be read is named, and passed over.
// If most cannot, the cause is likely a column's, and all are refused.
func (t *Table) Read(file string) ([]*draft.Draft, error) {
	t.remarks = remarksOn(t.header)
	if err := t.checkHeader(t.place(file)); err != nil {
		return nil, err
	}
	records, err := t.records(file)
	if err != nil {
		return nil, err
	}
	speedIsInFeet := t.hasSpeedInFeet(records)
	names := draft.Names{}
	for i, r := range records {
		t.readRow(r, i+1, speedIsInFeet)
		names.MakeUnique(r.fighter)
	}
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
	for _, remark := range t.remarks {
		drafts[0].Note("%s", remark)
	}
	return drafts, nil
}

func (r *record) isSound() bool { return r.Problems.Count() == 0 }

func (r *record) firstProblem() string {
	refusal, _ := errors.AsType[*report.Refusal](r.Problems.Err()) // a list gives no other error
	first := refusal.Problems[0]
	name := r.fighter.Name()
	key := strings.TrimPrefix(strings.TrimPrefix(first.Path, name), ".")
	return strings.TrimPrefix(key+": "+strings.TrimPrefix(fault.Cause(first).String(), name+": "), ": ")
}

// records returns the rows that hold a fighter each.
func (t *Table) records(file string) ([]*record, error) {
	var records []*record
	for {
		cells, err := t.reader.Read()
		switch {
		case err == io.EOF && records == nil:
			return nil, fault.At(fault.Place{File: file}, "there is no fighter under the header; add a row for each")
		case err == io.EOF:
			return records, nil
		case err != nil:
			return nil, fault.At(fault.Place{File: file}, "%v; save the spreadsheet as CSV again", err)
		}
		at := t.place(file)
		if slices.ContainsFunc(cells, t.holdsRows) {
			return nil, fault.At(at, "a quote is not closed, so a cell takes in the rows below; close it")
		}
		if t.isFighter(cells, at) {
			records = append(records, &record{cells: cells, at: at, Checker: schema.Checker{Catalog: t.system.Catalog}})
		}
		if len(records) > sheet.MaxFighters {
			return nil, fault.At(at, "more than the limit of %d fighters; import fewer at a time", sheet.MaxFighters)
		}
	}
}

// hasSpeedInFeet reports whether the bare figures of a column of speeds are feet, though the key is in cells.
// They are if all are multiples of 5, and one is more than anybody walks in cells.
func (t *Table) hasSpeedInFeet(records []*record) bool {
	const fewestFeet = 20
	i := slices.IndexFunc(t.header, func(c column) bool { return len(c.fields) == 1 && c.fields[0].meaning() == "speed" })
	if i < 0 {
		return false
	}
	fastest := 0
	for _, r := range records {
		if i >= len(r.cells) {
			continue
		}
		if m := distance.FindStringSubmatch(strings.TrimSpace(r.cells[i])); m != nil && m[3] == "" {
			if block.Integer(m[2])%grid.FeetPerCell != 0 {
				return false
			}
			fastest = max(fastest, block.Integer(m[2]))
		}
	}
	if fastest >= fewestFeet {
		t.remark(`The column %s was taken as feet. For cells, write "%d cells".`, t.header[i].title, fastest)
	}
	return fastest >= fewestFeet
}

// checkTogether finds the rows that only a whole sheet's check refuses, such as a shield beside a weapon in two hands.
func (t *Table) checkTogether(records []*record) {
	for {
		byLine := map[int]*record{}
		fighters := tree.NewList()
		for _, r := range records {
			if r.isSound() {
				byLine[r.at.Line] = r
				fighters.Items = append(fighters.Items, r.fighter.Clone().Placed(r.at))
			}
		}
		_, err := draft.Check(tree.NewMap().Set("rules", tree.NewText(t.system.Name)).Set("fighters", fighters))
		refusal, isRefused := errors.AsType[*report.Refusal](err)
		if !isRefused {
			return
		}
		isOfARow := false
		for _, p := range refusal.Problems {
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

// place returns where the row just read begins.
func (t *Table) place(file string) fault.Place {
	line, _ := t.reader.FieldPos(0)
	return fault.Place{File: file, Line: line}
}

// holdsRows reports whether a cell has a later line with as many separators as a row.
func (t *Table) holdsRows(cell string) bool {
	return slices.ContainsFunc(strings.Split(cell, "\n")[1:], func(line string) bool {
		return strings.Count(line, string(t.reader.Comma)) >= len(t.header)-1
	})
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
		if c.fields == nil && isSlip && len(c.title) > 4 {
			t.remark("The column %s is not used. If it means %s, rename it.", c.title, nearest)
		}
	}
	return problems.Err()
}

func (t *Table) remark(format string, args ...any) {
	t.remarks = append(t.remarks, fmt.Sprintf(format, args...))
}

var (
	sumTitles  = []string{"total", "totals", "sum", "Summe", "Gesamt", "average", "mean"}
	comment    = regexp.MustCompile(`\A#\D`) // #1 is a row's number
	emphasized = regexp.MustCompile(`\A\*\*(.+)\*\*\z`)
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
		rec.Problems.Merge(at, t.layout.Match(r))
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
