package statblock

import (
	"encoding/csv"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules"
)

// maxTitleLines is how far down a spreadsheet's header may stand.
const maxTitleLines = 30

func newReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

// findHeader returns the first row that is mostly the names of keys and totals, and a reader that stands after it.
func findHeader(text string, system *combat.System) (header []column, rest *csv.Reader) {
	most := 1
	for _, separator := range ",;\t|" {
		r := newReader(text, separator)
		r.LazyQuotes = true
		for range maxTitleLines {
			titles, err := r.Read()
			if err != nil {
				break
			}
			if columns, known := asHeader(titles, system); known > most {
				header, rest, most = columns, r, known
				break
			}
		}
	}
	return header, rest
}

// asHeader reads a row as titles, and returns how many are known, or 0 if the row is no header.
func asHeader(titles []string, system *combat.System) (columns []column, known int) {
	columns = make([]column, len(titles))
	filled, named := 0, false
	for i, title := range titles[:min(len(titles), 200)] {
		if columns[i] = readColumn(system, title); columns[i].title != "" {
			filled++
		}
		if columns[i].fields != nil {
			known, named = known+1, named || columns[i].fields[0].meaning() == "name"
		}
	}
	if !named && (known < 3 || 3*known < 2*filled || weaponHeader.MatchString(strings.Join(titles, " "))) {
		return nil, 0
	}
	return columns, known
}

// systemOfTable returns the one system that knows the most of a spreadsheet's columns, or "".
func systemOfTable(text string) (best string) {
	most := 0
	for _, name := range rules.Names() {
		system, _ := rules.Find(name) // the name is one of its own
		header, _ := findHeader(text, system)
		known := 0
		for _, c := range header {
			for _, f := range c.fields {
				if known++; f.rival == nil { // a sure one counts double
					known++
				}
			}
		}
		if known > most {
			best, most = name, known
		} else if known == most {
			best = ""
		}
	}
	return best
}
