package spreadsheet

import (
	"encoding/csv"
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
)

const (
	openQuote = "a quote is not closed where its cell ends, so the cell takes in what follows; close it there"
	// maxOpenQuotes bounds the work, as each may be read to the end of the file.
	maxOpenQuotes = 50
)

// startReading reads on from the start of a text, which has so many lines above it.
func (t *Table) startReading(text string, linesAbove int) {
	t.text, t.linesAbove = text, linesAbove
	t.reader = t.newReader(text)
	t.reader.LazyQuotes = true
}

func (t *Table) newReader(text string) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = t.separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = t.separator != '\t'
	return reader
}

// hasOpenQuote reports whether a cell of the row just read, which began at an offset, takes in other cells or rows.
func (t *Table) hasOpenQuote(cells []string, from int64) bool {
	holdsCells := func(cell string) bool { return strings.ContainsRune(cell, t.separator) }
	row := t.rowFrom(from)
	if !strings.Contains(row, "\n") {
		return len(cells) < len(t.header) && slices.ContainsFunc(cells, holdsCells) && t.isMisquoted(row)
	}
	return t.isMisquoted(row) || slices.ContainsFunc(cells, t.holdsRows)
}

// rowFrom returns the text of the row just read, which began at an offset.
func (t *Table) rowFrom(offset int64) string {
	return strings.Trim(t.text[offset:t.reader.InputOffset()], "\r\n")
}

func (t *Table) isMisquoted(row string) bool {
	_, err := t.newReader(row).Read()
	return err != nil
}

var onlyNumber = block.CasePattern(`\A\s*[+-]?\d+\s*\z`)

// holdsRows reports whether a cell has a later line that looks like a row. Prose has commas too, but no bare numbers.
func (t *Table) holdsRows(cell string) bool {
	return slices.ContainsFunc(strings.Split(cell, "\n")[1:], func(line string) bool {
		cells := strings.Split(line, string(t.separator))
		return 2*len(cells) > len(t.header) && slices.ContainsFunc(cells[1:], onlyNumber.MatchString)
	})
}

// skipLine goes on below the first line of the row that began at an offset, and returns that line's cells.
func (t *Table) skipLine(from int64, number int) []string {
	line, below, _ := strings.Cut(strings.TrimLeft(t.text[from:], "\r\n"), "\n")
	t.startReading(below, number)
	return strings.Split(strings.ReplaceAll(line, `"`, ""), string(t.separator))
}
