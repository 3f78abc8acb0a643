package block

import (
	"strings"

	"example.com/riposte/internal/statblock/draft"
)

// maxBracket is the most characters between a pair of brackets. Further apart, one of a pair was lost.
const maxBracket = 400

// bracketed matches a pair of brackets with no other inside.
var bracketed = CasePattern(`\([^()]*\)`)

// BlankBrackets replaces what is in brackets by spaces, so that all else keeps its place.
func BlankBrackets(text string) string {
	bare := []byte(text)
	var open []int
	for i := range len(text) {
		if text[i] == '(' {
			open = append(open, i)
		}
		if text[i] != ')' || len(open) == 0 {
			continue
		}
		from := open[len(open)-1] + 1
		open = open[:len(open)-1]
		if i-from <= maxBracket {
			copy(bare[from:i], strings.Repeat(" ", i-from))
		}
	}
	return string(bare)
}

// WithoutBrackets returns a text on one line, without its brackets and what they hold.
func WithoutBrackets(text string) string {
	return draft.OneLine(bracketed.ReplaceAllString(BlankBrackets(text), " "))
}

// InsideBrackets returns what a text's first pair of brackets holds, or "".
func InsideBrackets(text string) string { return strings.Trim(bracketed.FindString(text), "() ") }

// Items returns the items of a list, which commas and semicolons outside brackets divide.
func Items(list string) []string {
	var items []string
	from := 0
	for i, r := range BlankBrackets(list) + "," {
		if r != ',' && r != ';' {
			continue
		}
		if item := strings.Trim(list[from:i], " .\n"); item != "" {
			items = append(items, item)
		}
		from = i + 1
	}
	return items
}
