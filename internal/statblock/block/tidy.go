package block

import (
	"strings"

	"example.com/riposte/internal/spelling"
)

// symbolTimes is × in the Symbol font, as a word processor hands it on.
const symbolTimes = "\uf0d7"

var (
	markup        = strings.NewReplacer("*", "", "__", "", "\t", "  ", "•", " ", "|", "  ", symbolTimes, "x")
	footnoteMark  = CasePattern(`[¹²³⁰⁴-⁹†‡ᴬ-ᵂ]`) // a raised digit would join the figure before it
	splitLigature = CasePattern(`([ﬁﬂ]|\bfl) (\p{Ll})`)
	starAsTimes   = Pattern(`(\dd\d+(?:[+-]\d+\)?)?) ?\* ?(\d)`)
	wideGap       = CasePattern(` {3,}`)
	spacedDice    = Pattern(`(\d) ?([wd]) (3|4|6|8|10|12|20|100)\b`)
	spacedColon   = Pattern(`([\pL)]) +:`)
	nameLabel     = Pattern(`^ *name: *`)

	// Some books have a dash where others have a colon.
	dashBeforeBonus = Pattern(`(\pL) +- +([+-]\d)`)
	dashAfterLabel  = Pattern(`((?:^ *|/ )` + AnyOf(
		`hit points|hp|DR|speed|AC|armou?r class|melee|ranged`, `[a-z ]*(?:defen[cs]e|attack)`) + `) +- +`)
)

// Tidy undoes what typesetting or a web page does to text. Lines keep their numbers.
func Tidy(text string) string {
	text = splitLigature.ReplaceAllString(text, "$1$2")
	text = footnoteMark.ReplaceAllString(text, "")
	text = starAsTimes.ReplaceAllString(text, "${1}x$2")
	text = markup.Replace(spelling.Plain(text))
	text = wideGap.ReplaceAllString(text, "  ")
	text = spacedDice.ReplaceAllString(text, "$1$2$3")
	text = spacedColon.ReplaceAllString(text, "$1:")
	text = nameLabel.ReplaceAllString(text, "")
	text = dashAfterLabel.ReplaceAllString(text, "$1: ")
	return dashBeforeBonus.ReplaceAllString(text, "$1: $2")
}

var (
	brokenWord = CasePattern(`(\pL)-\n *(\p{Ll})`)
	brokenDice = CasePattern(`([\dwW:] ?[+/-]) *\n *(\d)`)
	brokenList = CasePattern(`([(,]) *\n *`)
)

// unwrap joins the lines that were broken in a word, a roll or a list.
func unwrap(text string) string {
	text = brokenWord.ReplaceAllString(text, "$1$2")
	text = brokenDice.ReplaceAllString(text, "$1$2")
	return brokenList.ReplaceAllString(text, "$1 ")
}
