package block

import "strings"

var (
	// remark begins a line whose figures are not the creature's own, or hold only at times.
	remark = Pattern(AnyOf(
		`^[^:]*\((?:Ex|Su|Sp|Ps)\)`,
		`^\W*(?:when|while|without|if|in a rage|rage|raging|base statistics|before combat|during combat)\b`,
		`^\W*special (?:attacks?|qualities)\b[^;]*$`,
	))

	verb = CasePattern(`\b` + AnyOf(
		`is|are|was|were|has|have|had|gains?|gets?|becomes?|uses?|deals?|takes?|makes?|must|may|will|speaks?`,
		`hat|haben|ist|sind|wird|werden|kann|können`,
	) + ` `)

	// weaponFigures show that a sentence gives an attack, as in "He has Spear 45%".
	weaponFigures = Pattern(`\p{L} \d+ ?%|[+-]\d+[ a-z]*\(\d+d\d|\bTP\b`)
	abilityHead   = Pattern(`^[\pL '/-]{2,50}\((?:Ex|Su|Sp|Ps)\):? +\S`)
	// manyFigures are a row of a table, or a run of short labels.
	manyFigures = CasePattern(`(?:\b\p{Lu}\pL{1,2}:? +\d+\b.*){2}|\d[\d/-]* +\d[\d/-]*$`)
)

var (
	tacticsHeading    = Pattern(`^\W*tactics\W*$`)
	statisticsHeading = Pattern(`^\W*statistics\W*$`)

	proseHead = CasePattern(`^(?:Base Statistics|Before Combat|During Combat|Morale|When|While|Without)\b`)
)

// markProse marks the prose that stands among a block's figures.
// It often has other figures, such as those out of rage.
func markProse(lines []line) {
	const longestTactics = 40 // lines
	tactics := -longestTactics
	for i, l := range lines {
		lines[i].isProse = proseHead.MatchString(l.text) && !isTitle(l.text) || abilityHead.MatchString(l.text)
		switch {
		case tacticsHeading.MatchString(l.text):
			tactics = i
		case statisticsHeading.MatchString(l.text) && i-tactics < longestTactics:
			for j := tactics + 1; j < i; j++ {
				lines[j].isProse = true
			}
			tactics = -longestTactics
		}
	}
}

// isDescription reports whether a line is part of a description, whose figures must not be taken for the block's.
// Once one has begun, only a label over a list, or a weapon, ends it.
func isDescription(lines []line, i int, hasBegun bool) bool {
	const fewestWords = 6
	text := lines[i].text
	switch {
	case i > 0 && EndsOpen.MatchString(lines[i-1].text) && !isSentence(lines[i-1].text):
		return false
	case HasKnownLabel(text), colonLabel.MatchString(text):
		return hasBegun && isSentence(text)
	case hasBegun && !StartsPart(text) && !weaponFigures.MatchString(text) && !manyFigures.MatchString(text):
		return true
	}
	return isSentence(text) && len(strings.Fields(text)) >= fewestWords && !weaponFigures.MatchString(text)
}

func isSentence(text string) bool { return verb.MatchString(BlankBrackets(text)) }
