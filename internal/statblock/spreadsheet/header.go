package spreadsheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
)

const (
	maxTitleLines = 30 // how far down the header may stand
	maxColumns    = 200
)

// Find returns the table whose header is the first row that is mostly names of keys and totals, or nil.
func Find(text string, system *combat.System, layout Layout) *Table {
	var best *Table
	printed := layout.byTitle()
	for _, separator := range ",;\t|" {
		t := &Table{system: system, layout: layout, printed: printed, separator: separator}
		if t.findHeader(text) && (best == nil || t.Fit() > best.Fit()) {
			best = t
		}
	}
	return best
}

// findHeader reports whether there is one, and leaves the reader after it.
func (t *Table) findHeader(text string) bool {
	t.startReading(text, 0)
	for range maxTitleLines {
		from := t.reader.InputOffset()
		titles, err := t.reader.Read()
		if err != nil {
			return false
		}
		t.headerLine = t.line()
		if row := t.rowFrom(from); strings.Contains(row, "\n") && t.isMisquoted(row) {
			titles = t.skipLine(from, t.headerLine)
		}
		t.header = make([]column, len(titles))
		for i, title := range titles[:min(len(titles), maxColumns)] {
			t.header[i] = t.readColumn(title)
		}
		if t.hasHeader() {
			return true
		}
	}
	return false
}

// hasHeader reports whether the row just read names the columns of fighters.
func (t *Table) hasHeader() bool {
	var meanings []string
	filled := 0
	for _, c := range t.header {
		if c.title != "" {
			filled++
		}
		if c.fields != nil && !slices.Contains(meanings, c.fields[0].meaning()) {
			meanings = append(meanings, c.fields[0].meaning())
		}
	}
	known := len(meanings)
	if slices.Contains(meanings, "name") {
		return known > 1
	}
	// A stat block may hold a small table too, of its characteristics or its weapons.
	isOfWeapons := known > 0 && meanings[0] == "weapon"
	isMostlyKnown := known >= 3 && 3*known >= 2*filled
	if !isMostlyKnown || isOfWeapons {
		return false
	}
	rows, others := t.countRows(t.text[t.reader.InputOffset():])
	isOfScores := !slices.ContainsFunc(meanings, func(m string) bool { return !slices.Contains(scores, m) })
	return others == 0 || !isOfScores && rows >= 2*others
}

var scores = []string{"str", "con", "siz", "dex"}

// countRows counts the lines of a text that have cells enough to be rows under the header, and the others.
func (t *Table) countRows(text string) (rows, others int) {
	for line := range strings.Lines(text) {
		cells := strings.Count(line, string(t.separator)) + 1
		switch {
		case !spelling.HasLetters(line):
		case cells == len(t.header), t.separator != '|' && 2*cells > len(t.header): // only CSV drops empty cells
			rows++
		default:
			others++
		}
	}
	return rows, others
}

// Fit says how well the system knows the table's columns. One that it is sure of counts double.
func (t *Table) Fit() int {
	fit := 0
	for _, c := range t.header {
		for _, f := range c.fields {
			fit++
			if f.rival == nil {
				fit++
			}
		}
	}
	return fit
}
