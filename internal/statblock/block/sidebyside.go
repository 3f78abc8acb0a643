package block

import (
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/statblock/draft"
)

// maxHeaderRows is the most rows above a table's first label: the names, and a type that takes two.
const maxHeaderRows = 4

// A table has several creatures side by side, with a label in front of each row.
type table struct {
	divider string // a tab, a bar, or "" where spaces line the cells up
	starts  []int  // where each creature's cells begin in the row of hit points
}

// A cell is part of a row, with the number of characters in front of it.
type cell struct {
	text  string
	start int
}

var (
	spacedCell = CasePattern(`\S+(?: \S+)*`)
	gluedLabel = CasePattern(`^([^:\d]+:) *(\S.*)$`)
	sameAs     = Pattern(`^\(?same as [^,()]*\)?`)
)

// splitTables rewrites each table of creatures side by side as one creature after another.
// It leaves out one that it cannot read, and says why.
func (l Layout) splitTables(lines []line, file string) (done []line, unreadable []error) {
	next := 0 // the first line that is not done
	for i := 0; i < len(lines); i++ {
		t, found := l.tableAt(lines[i].text)
		if !found {
			continue
		}
		top := t.top(lines, next, i)
		end := l.endOf(t, lines, i)
		if end-top < 3 {
			continue
		}
		above, heading := cutHeading(lines[next:top])
		creatures, err := t.creatures(lines[top:end], heading, l.Irrelevant, file)
		if err != nil {
			unreadable = append(unreadable, err)
		}
		done = append(append(done, above...), creatures...)
		next, i = end, end-1
	}
	return append(done, lines[next:]...), unreadable
}

// tableAt returns the table of a row that has hit points in each of several cells.
func (l Layout) tableAt(row string) (t table, found bool) {
	if i := strings.IndexAny(row, "\t|"); i >= 0 {
		t.divider = row[i : i+1]
	}
	label, cells := t.cut(row)
	for _, c := range cells {
		if c.text == "" {
			continue
		}
		if len(cells) < 2 || label == "" || !l.HitPoints.MatchString(Tidy(label+" "+c.text)) {
			return table{}, false
		}
		t.starts = append(t.starts, c.start)
	}
	return t, len(t.starts) > 1 && !l.HitPoints.MatchString(Tidy(label))
}

// cut returns a row's label, which may be empty, and its other cells up to the last that holds something.
func (t table) cut(row string) (label string, cells []cell) {
	switch t.divider {
	case "":
		for _, at := range spacedCell.FindAllStringIndex(row, -1) {
			cells = append(cells, cell{row[at[0]:at[1]], len([]rune(row[:at[0]]))})
		}
		if cells != nil && t.starts != nil && cells[0].start > t.starts[0]/2 {
			return "", cells
		}
	default:
		for text := range strings.SplitSeq(strings.TrimPrefix(strings.TrimLeft(row, " "), "|"), t.divider) {
			cells = append(cells, cell{text: strings.TrimSpace(text)})
		}
	}
	for len(cells) > 0 && cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		return "", nil
	}
	return cells[0].text, cells[1:]
}

// row returns a row's label and its text for each creature. It does not fit if its cells cannot be shared out.
func (t table) row(text string) (label string, texts []string, fits bool) {
	label, cells := t.cut(text)
	width := len(t.starts)
	if len(cells) == width-1 { // the divider after the label may be lost, or a header may have no corner
		glued := gluedLabel.FindStringSubmatch(strings.ReplaceAll(label, "*", ""))
		if glued != nil {
			label, cells = glued[1], slices.Insert(cells, 0, cell{text: glued[2]})
		} else if label != "" && !StartsPart(Tidy(label)) && !strings.ContainsAny(text, "0123456789") {
			label, cells = "", slices.Insert(cells, 0, cell{text: label})
		}
	}
	texts = make([]string, width)
	hasAllDividers := t.divider != "" && strings.Count(strings.Trim(text, " |"), t.divider) >= width
	switch {
	case len(cells) == width, len(cells) < width && hasAllDividers:
		for i, c := range cells {
			texts[i] = c.text
		}
	case t.divider == "":
		for _, c := range cells {
			i := t.columnAt(c.start)
			texts[i] = strings.TrimSpace(texts[i] + " " + c.text)
		}
	case len(cells) == 1: // one cell spans the table
		return label, slices.Repeat([]string{cells[0].text}, width), true
	default:
		return label, texts, len(cells) == 0
	}
	return label, texts, true
}

// columnAt returns the creature under whose column a cell begins.
func (t table) columnAt(start int) int {
	const slack = 3 // characters
	i := len(t.starts) - 1
	for i > 0 && start+slack < t.starts[i] {
		i--
	}
	return i
}

func (t table) isRow(text string) bool {
	_, cells := t.cut(text)
	return len(cells) > 0
}

// top returns the first row of the table, whose hit points are in a given line.
func (t table) top(lines []line, limit, hitPointsRow int) int {
	top := hitPointsRow
	for top > limit && t.isRow(lines[top-1].text) {
		top--
	}
	return top
}

// endOf returns the line after a table: the first that is no row, or the top of the next table.
func (l Layout) endOf(t table, lines []line, hitPointsRow int) int {
	isPart := func(i int) bool { return i < len(lines) && t.isRow(lines[i].text) }
	end := hitPointsRow + 1
	for isPart(end) || isPart(end+1) && strings.TrimSpace(lines[end].text) != "" {
		if _, isNext := l.tableAt(lines[end].text); isNext {
			return t.topOfHeader(lines, hitPointsRow+1, end)
		}
		end++
	}
	return end
}

// topOfHeader returns where the rows with no label begin that stand above a line, or their heading.
func (t table) topOfHeader(lines []line, limit, below int) int {
	top := below
	for top > max(limit, below-maxHeaderRows) {
		text := lines[top-1].text
		if !t.isRow(text) {
			return top - 1
		}
		if label, _, _ := t.row(text); label != "" {
			break
		}
		top--
	}
	return top
}

// cutHeading takes the table's heading off the lines above it.
func cutHeading(above []line) (rest []line, heading string) {
	last := len(above) - 1
	for last >= 0 && strings.TrimSpace(above[last].text) == "" {
		last--
	}
	if last < 0 || !isTitle(Tidy(above[last].text)) {
		return above, ""
	}
	return above[:last], above[last].text
}

// creatures returns the lines of each creature of the table in turn.
func (t table) creatures(rows []line, heading string, irrelevant *Regexp, file string) ([]line, error) {
	columns := make([][]line, len(t.starts))
	for _, row := range t.joinWrapped(rows) {
		label, texts, fits := t.row(row.text)
		if !fits && !irrelevant.MatchString(Tidy(label+" x")) {
			return nil, fault.At(fault.Place{File: file, Line: row.number}, "%d creatures are side by side, "+
				"but this row does not have a cell for each; mend it, or paste one column at a time", len(columns))
		}
		if !t.isRow(row.text) {
			continue // such as a heading across the table
		}
		for i, text := range texts {
			if rest := text[len(sameAs.FindString(text)):]; rest != text {
				text = texts[0] + rest
			}
			if columns[i] == nil {
				columns[i] = opening(label, text, heading, row.number)
			} else if text != "" {
				columns[i] = append(columns[i], line{text: strings.TrimSpace(label + " " + text), number: row.number})
			}
		}
	}
	all := slices.Concat(columns...)
	for i := range all {
		all[i].table = rows[0].number
	}
	return all, nil
}

// opening returns the lines for a creature's first cell. If that is no name, the table's heading is.
func opening(label, text, heading string, number int) []line {
	label = strings.TrimSpace(Tidy(label + " "))
	isName := !StartsPart(label) && isTitle(Tidy(text))
	if isName {
		return []line{{text: text, number: number, opensBlock: true}}
	}
	return []line{{text: heading, number: number, opensBlock: true}, {text: label + " " + text, number: number}}
}

// joinWrapped joins a row with too few cells to the lines that a break within a cell has cut off.
func (t table) joinWrapped(rows []line) []line {
	var joined []line
	for _, row := range rows {
		last := len(joined) - 1
		if last >= 0 && t.goesOn(joined[last].text, row.text) {
			joined[last].text += " " + row.text
		} else {
			joined = append(joined, row)
		}
	}
	return joined
}

func (t table) goesOn(above, below string) bool {
	first, _ := t.cut(below)
	if t.divider != "\t" || first == "" || StartsPart(draft.OneLine(Tidy(first))) {
		return false
	}
	return strings.Count(strings.TrimRight(above+below, "\t "), "\t") <= len(t.starts)
}
