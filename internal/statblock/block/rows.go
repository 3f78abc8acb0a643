package block

import (
	"slices"
	"strings"
)

// Roll matches the dice of a characteristic, which may be multiplied, as in 2D6+6, 3D6x2 or (2D6+6)x1.5.
const Roll = `(?:\(\d*[dw]\d+ ?[+-] ?\d+\) ?x ?\d+(?:\.\d+)?|\d*[dw]\d+(?: ?[+-] ?\d+)?(?: ?x ?\d+(?:\.\d+)?)?)`

// Or stands between the alternatives of a figure, as in "3D6 or 4D6" and 11/14.
const Or = `(?: ?/ ?| or )`

const (
	oneValue        = `(?:` + Roll + `|\d[\ddw+-]*)`
	wordsInBrackets = ` ?\(\pL[\pL ]*\)`
)

var (
	headerRow = CasePattern(`^(?:\p{Lu}\pL{1,2} +){2,}\p{Lu}\pL{1,2}$`)
	rowTitle  = Pattern(`^(?:characteristics?|stats?|rolls?|dice|averages?|avg\.?|values?):? +`)
	rowValue  = Pattern(AnyOf(oneValue+`(?:`+Or+oneValue+`)*\+?`, `-+|n/a|var\w*|none`) +
		`(?: ?\([+-]?\d+\)|` + wordsInBrackets + `)?`)
	inBrackets = Pattern(wordsInBrackets)
	anyDie     = Pattern(`[dw]\d`)
)

// pairWithHeaders turns a row such as "STR CON SIZ" over "14 13 12" into "STR 14 CON 13 SIZ 12".
// A species may have a row of rolls too, each of which then stands in front of its average.
func pairWithHeaders(lines []line) []line {
	for i := range lines {
		header := rowTitle.ReplaceAllString(lines[i].text, "")
		if !headerRow.MatchString(header) {
			continue
		}
		labels := strings.Fields(header)
		values := valuesIn(lines, i+1, len(labels))
		if values == nil {
			continue
		}
		lines[i+1].text = ""
		if second := valuesIn(lines, i+2, len(labels)); second != nil && hasRolls(values) != hasRolls(second) {
			values = mergeRows(values, second)
			lines[i+2].text = ""
		}
		for j := range labels {
			labels[j] += " " + values[j]
		}
		lines[i].text = strings.Join(labels, " ")
	}
	return lines
}

// valuesIn returns the cells of a line that holds so many values and nothing else, or nil.
func valuesIn(lines []line, i, count int) []string {
	if i >= len(lines) {
		return nil
	}
	row := rowTitle.ReplaceAllString(lines[i].text, "")
	values := rowValue.FindAllString(row, -1)
	if len(values) != count || strings.TrimSpace(rowValue.ReplaceAllString(row, "")) != "" {
		return nil
	}
	return values
}

func hasRolls(values []string) bool { return slices.ContainsFunc(values, anyDie.MatchString) }

// mergeRows joins a row of rolls and one of averages, which may come in either order.
func mergeRows(rolls, averages []string) []string {
	if hasRolls(averages) {
		rolls, averages = averages, rolls
	}
	for i, roll := range rolls {
		if anyDie.MatchString(roll) {
			averages[i] = inBrackets.ReplaceAllString(roll, "") + " " + averages[i]
		}
	}
	return averages
}
