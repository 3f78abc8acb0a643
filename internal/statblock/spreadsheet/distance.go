package spreadsheet

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
)

var (
	// distance is the first figure of a speed or a reach, as in "fly 60 ft. (good), swim 30 ft.".
	distance = block.Pattern(`\A(?:(walk|land|base|fly|swim|climb|burrow)(?: speed)?:? *)?` +
		`(\d+)(?:[.,]00?\b)? *(ft\b\.?|feet|foot|'|squares?|sq\b\.?|cells?|hexes)? *((?:[,;(/]|\pL{2}).*)?\z`)
	inFeet = block.Pattern(`\A[f']`)
)

// distance returns a speed in cells or a reach in feet, as the keys have them. Other text is left to their check.
func (r *Row) distance(f field, text string) string {
	m := distance.FindStringSubmatch(spelling.Plain(text))
	if m == nil {
		return text
	}
	manner, figure, unit, rest := m[1], block.Integer(m[2]), m[3], m[4]
	if unit == "" && strings.IndexFunc(rest, unicode.IsLetter) == 0 { // a unit that is not known
		return text
	}
	if rest != "" {
		r.Unused(f.title + " " + strings.TrimLeft(rest, ",;/ "))
	}
	isSpeed := f.meaning() == "speed"
	isInFeet := inFeet.MatchString(unit) || unit == "" && (!isSpeed || manner != "" || r.speedIsInFeet)
	switch {
	case isSpeed && isInFeet:
		figure /= grid.FeetPerCell
	case !isSpeed && !isInFeet:
		figure *= grid.FeetPerCell
	}
	return strconv.Itoa(figure)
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

var spaceInFeet = block.Pattern(`\A(\d+)([ -]\d/\d|/\d|[.,]5)? *(ft\b\.?|feet|foot|')?(?: *\(.*\))?\z`)

// spaceInCells reads a space as feet, unless it is a bare figure that only cells can be. Other text is left to its check.
func spaceInCells(text string) string {
	const widest = 6 // cells
	m := spaceInFeet.FindStringSubmatch(spelling.Plain(text))
	if m == nil || m[2]+m[3] == "" && block.Integer(m[1])%grid.FeetPerCell != 0 {
		return text
	}
	return strconv.Itoa(min(max(block.Integer(m[1])/grid.FeetPerCell, 1), widest))
}
