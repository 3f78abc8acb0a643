package spreadsheet

import (
	"encoding/csv"
	"slices"
	"strings"
)

const (
	openQuote = "a quote is not closed, so a cell takes in the rows below; close it"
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

// hasOpenQuote reports whether the row just read, which began at an offset, runs on into the rows below.
func (t *Table) hasOpenQuote(cells []string, from int64) bool {
	row := strings.Trim(t.text[from:t.reader.InputOffset()], "\r\n")
	if !strings.Contains(row, "\n") {
		return false
	}
	_, err := t.newReader(row).Read()
	return err != nil || slices.ContainsFunc(cells, t.holdsRows)
}

// holdsRows reports whether a cell has a later line with as many separators as a row.
func (t *Table) holdsRows(cell string) bool {
	return slices.ContainsFunc(strings.Split(cell, "\n")[1:], func(line string) bool {
		return strings.Count(line, string(t.separator)) >= len(t.header)-1
	})
}

// skipLine goes on below the first line of the row that began at an offset, and returns that line's cells.
func (t *Table) skipLine(from int64, number int) []string {
	line, below, _ := strings.Cut(strings.TrimLeft(t.text[from:], "\r\n"), "\n")
	t.startReading(below, number)
	return strings.Split(strings.ReplaceAll(line, `"`, ""), string(t.separator))
}
