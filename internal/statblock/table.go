package statblock

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// readTable reads CSV or TSV with a fighter on each row, if the text is that.
func readTable(text, file string, system *combat.System) (drafts []*draft, isTable bool, err error) {
	header, r := findHeader(text, system)
	if r == nil {
		return nil, false, nil
	}
	t := &spreadsheet{header: header, remarks: remarksOn(header), system: system, Checker: schema.Checker{Catalog: system.Catalog}}
	line, _ := r.FieldPos(0)
	t.checkHeader(fault.Place{File: file, Line: line})
	for len(drafts) <= sheet.MaxFighters && !t.Problems.Full() {
		cells, err := r.Read()
		if err == io.EOF {
			break
		} else if err != nil {
			return nil, true, fault.At(fault.Place{File: file}, "%v; save the spreadsheet as CSV again", err)
		}
		line, _ = r.FieldPos(0)
		if slices.ContainsFunc(cells, func(cell string) bool { return holdsRows(cell, r.Comma, len(header)) }) {
			return nil, true, fault.At(fault.Place{File: file, Line: line}, "a quote is not closed, so a cell takes in the rows below; close it")
		}
		if d := t.readRow(cells, fault.Place{File: file, Line: line}); d != nil {
			drafts = append(drafts, d)
		}
	}
	if len(drafts) == 0 && t.Problems.Count() == 0 {
		t.Problems.Add(fault.Place{File: file}, "", "there is no fighter under the header; add a row for each")
	}
	for _, remark := range t.remarks[:min(len(t.remarks), maxNotes, len(drafts)*maxNotes)] {
		drafts[0].note("%s", remark)
	}
	return drafts, true, t.Problems.Err()
}

// holdsRows reports whether a cell has a later line with as many separators as a row.
func holdsRows(cell string, separator rune, columns int) bool {
	return slices.ContainsFunc(strings.Split(cell, "\n")[1:], func(line string) bool {
		return strings.Count(line, string(separator)) >= columns-1
	})
}

type spreadsheet struct {
	schema.Checker
	system  *combat.System
	header  []column
	remarks []string // about the whole table
	rows    int
}

func (t *spreadsheet) checkHeader(at fault.Place) {
	titles := map[string]string{}
	for _, c := range t.header {
		for _, f := range c.fields {
			if other, twice := titles[f.meaning()]; twice {
				t.Problems.Add(at, "", "the columns %q and %q are both %s; remove one, or say whose it is, as in \"shield parry\"", other, c.title, f.meaning())
			}
			titles[f.meaning()] = c.title
		}
		if nearest, slip := spelling.Nearest(c.title, t.system.Fighter.Names()); c.fields == nil && slip && len(c.title) > 4 {
			t.remarks = append(t.remarks, fmt.Sprintf("The column %s is not used. If it means %s, rename it.", c.title, nearest))
		}
	}
}

var (
	sumTitles = []string{"total", "totals", "sum", "Summe", "Gesamt", "average", "mean"}
	comment   = pattern(`\A#\D`) // #1 is a row's number
)

// readRow returns nil for a row that is no fighter: an empty one, a heading, a total or the header again.
func (t *spreadsheet) readRow(cells []string, at fault.Place) *draft {
	filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return strings.Trim(cell, " -:") == "" })
	repeatsHeader := slices.EqualFunc(cells, t.header, func(cell string, c column) bool { return strings.EqualFold(strings.TrimSpace(cell), c.title) })
	if len(filled) == 0 || repeatsHeader {
		return nil
	}
	if len(filled) == 1 && !strings.ContainsAny(filled[0], "\n;\t") || comment.MatchString(filled[0]) || spelling.Find(filled[0], sumTitles) >= 0 {
		t.remarks = append(t.remarks, fmt.Sprintf("Line %d is not a fighter: %.100s", at.Line, strings.Join(filled, " ")))
		return nil
	}
	t.rows++
	standIn := fmt.Sprintf("Fighter %d", t.rows)
	r := &row{draft: newDraft(t.system, standIn), printed: map[total]int{}, inWeapon: map[total]bool{}}
	before := t.Problems.Count()
	for i, cell := range cells {
		switch cell = strings.TrimSpace(cell); {
		case cell == "":
		case i >= len(t.header):
			t.Problems.Add(at, "", "%.40q is in no column; if a cell holds the separator, put it in quotes", cell)
		case t.header[i].fields == nil:
			r.noteUnusedText(fmt.Sprintf("%s: %.200s", cmp.Or(t.header[i].title, "a column with no name"), cell))
		default:
			t.put(r, t.header[i], cell, at)
		}
	}
	if r.Get("name").String() == standIn && !slices.Contains(cells, standIn) {
		r.note("Assumed a name, as none was found.")
	}
	r.Placed(at)
	if checked := t.Check(t.system.Fighter, r.Node, r.Get("name").String()); checked != nil {
		respell(r.Node, checked)
	}
	if l, found := layoutOf(t.system); found && t.Problems.Count() == before {
		t.Problems.Merge(at, l.matchRow(r))
	}
	r.Placed(at)
	return r.draft
}

func (t *spreadsheet) put(r *row, c column, cell string, at fault.Place) {
	values := []string{cell}
	if len(c.fields) > 1 {
		if values = strings.Split(cell, "/"); len(values) != len(c.fields) {
			t.Problems.Add(at, c.title, "%.40q does not have %d figures with / between them", cell, len(c.fields))
			return
		}
	}
	for i, f := range c.fields {
		if err := r.put(f, values[i]); err != nil {
			t.Problems.Add(at, r.Get("name").String()+"."+f.title, "%v; give the total alone, or rename the column to keep it as a comment", err)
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

// isBlank reports whether a cell stands for an empty one.
func isBlank(cell string) bool {
	return slices.Contains([]string{"", "n/a", "na", "null", "#n/a"}, strings.ToLower(strings.Trim(spelling.Plain(cell), "- ")))
}
