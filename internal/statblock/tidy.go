package statblock

import (
	"regexp"
	"strings"

	"example.com/riposte/internal/spelling"
)

var (
	markup        = strings.NewReplacer("*", "", "__", "", "\t", "  ", "•", " ", "†", "")
	colorCode     = regexp.MustCompile(`\x1b\[[\d;]*m`)
	splitLigature = regexp.MustCompile(`([ﬁﬂ]|\bfl) (\p{Ll})`)
	nameLabel     = pattern(`^ *name: *`)
	dashColon     = pattern(`((?:^ *|/ )(?:hit points|hp|DR|speed|AC|armou?r class|[a-z ]*(?:defen[cs]e|attack)|melee|ranged)) +- +|(\pL) +- +([+-]\d)`)
	adjacentLines = regexp.MustCompile(`\S *\n *\S`)
	brokenWord    = regexp.MustCompile(`(\pL)-\n *(\p{Ll})`)
	brokenDice    = regexp.MustCompile(`([\dwW:] ?[+/-]) *\n *(\d)`)
	brokenList    = regexp.MustCompile(`([(,]) *\n *`)
)

// tidy undoes what typesetting, a web page or a terminal does to text.
func tidy(text string) string {
	text = splitLigature.ReplaceAllString(colorCode.ReplaceAllString(text, ""), "$1$2")
	text = markup.Replace(spelling.Plain(strings.ReplaceAll(text, "\u00ad\n", "")))
	return dashColon.ReplaceAllString(nameLabel.ReplaceAllString(text, ""), "$1$2: $3")
}

// linesOf returns the lines of a text and their numbers. Where a blank line follows each line,
// as some PDF viewers copy them, the blank ones mean nothing and are left out.
func linesOf(text string) (lines []string, numbers []int) {
	doubleSpaced := !adjacentLines.MatchString(text)
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line != "" || !doubleSpaced {
			lines, numbers = append(lines, line), append(numbers, i+1)
		}
	}
	return lines, numbers
}

// unwrap joins the lines that were broken in a word, a roll or a list.
func unwrap(text string) string {
	text = brokenWord.ReplaceAllString(text, "$1$2")
	text = brokenDice.ReplaceAllString(text, "$1$2")
	return brokenList.ReplaceAllString(text, "$1 ")
}
