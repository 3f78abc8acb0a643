package statblock

import (
	"regexp"
	"strings"

	"example.com/riposte/internal/spelling"
)

var (
	markup        = strings.NewReplacer("*", "", "__", "", "\t", "  ", "•", " ")
	footnoteMark  = regexp.MustCompile(`[¹²³⁰⁴-⁹†‡]`) // a raised digit would join the figure before it
	spacedDice    = pattern(`(\d) ?([wd]) (3|4|6|8|10|12|20|100)\b`)
	brokenName    = regexp.MustCompile(`^[\pL' ]{0,60}\pL{3}-$`)
	capitalized   = regexp.MustCompile(`^\p{Lu}\p{Ll}`)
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
	text = footnoteMark.ReplaceAllString(strings.ReplaceAll(text, "\u00ad\n", ""), "")
	text = spacedDice.ReplaceAllString(markup.Replace(spelling.Plain(text)), "$1$2$3")
	return dashColon.ReplaceAllString(nameLabel.ReplaceAllString(text, ""), "$1$2: $3")
}

// A line is one of the pasted text, with its number there.
type line struct {
	text   string
	number int
}

// linesOf returns the lines of a text, with a hyphenated name on one. Where a blank line follows each line,
// as some PDF viewers copy them, the blank ones mean nothing and are left out.
func linesOf(text string) (lines []line) {
	doubleSpaced := !adjacentLines.MatchString(text)
	for i, text := range strings.Split(text, "\n") {
		last := len(lines) - 1
		switch text = strings.TrimSpace(text); {
		case text == "" && doubleSpaced:
		case last >= 0 && brokenName.MatchString(lines[last].text) && !startsPart(text):
			if !capitalized.MatchString(text) { // Half-Orc keeps its hyphen
				lines[last].text = strings.TrimSuffix(lines[last].text, "-")
			}
			lines[last].text += text
		default:
			lines = append(lines, line{text, i + 1})
		}
	}
	return lines
}

func textsOf(lines []line) []string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return texts
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// unwrap joins the lines that were broken in a word, a roll or a list.
func unwrap(text string) string {
	text = brokenWord.ReplaceAllString(text, "$1$2")
	text = brokenDice.ReplaceAllString(text, "$1$2")
	return brokenList.ReplaceAllString(text, "$1 ")
}
