package d20

import (
	"strings"
	"unicode"

	"example.com/riposte/internal/statblock/block"
)

const (
	pageNumber    = `\d{1,3}`
	runningHeader = `\p{Lu}[\pL\d :'&|-]{2,60}`
	// loudHeader may share the number's line, where any other could pass for a figure.
	loudHeader = `(?:(?i:chapter)|\p{Lu}[\p{Lu} ]{5})[\pL\d :'&|-]{0,60}`
)

var (
	pageBreak = block.CasePattern(`\A\n+(` + strings.Join([]string{
		pageNumber + `\n+` + runningHeader, runningHeader + `\n+` + pageNumber,
		pageNumber + ` +` + loudHeader, loudHeader + ` ` + pageNumber, `\d{2,3}`,
	}, "|") + `)\n+`)
	awaitsNumber    = block.Pattern(`(?:[+/-]|\dd|\b(?:hp|AC|AP|DR|str|dex|con):?)\z`)
	startsWithDigit = block.CasePattern(`\A\d`)
	startsMidway    = block.CasePattern(`\A(?:[\p{Ll}(+-]|\d+d\d)`)
)

// WithoutPageBreaks takes page numbers and running headers out of the attacks that they interrupt.
func WithoutPageBreaks(text string) (rest string, removed []string) {
	var kept []string
	for inAttack := false; text != ""; text = strings.TrimPrefix(text, "\n") {
		above := firstLine(text)
		kept = append(kept, above)
		text = text[len(above):]
		inAttack = hasAttackLabel(above) || inAttack && !block.StartsPart(above)
		if !inAttack {
			continue
		}
		m := pageBreak.FindStringSubmatch(text)
		if m != nil && interrupts(above, m[1], firstLine(text[len(m[0]):])) {
			removed = append(removed, m[1])
			text = text[len(m[0]):]
		}
	}
	return strings.Join(kept, "\n"), removed
}

// interrupts reports whether a sentence runs from the line above to the line below, past what is between them.
func interrupts(above, between, below string) bool {
	switch {
	case block.HasKnownLabel(between):
		return false
	case awaitsNumber.MatchString(above): // the number between is the one awaited, unless another comes below
		return startsWithDigit.MatchString(below) && strings.ContainsFunc(between, unicode.IsLetter)
	}
	return block.EndsOpen.MatchString(above) || startsMidway.MatchString(below) && !block.HasKnownLabel(below)
}

func firstLine(text string) string {
	first, _, _ := strings.Cut(text, "\n")
	return first
}
