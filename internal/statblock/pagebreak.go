package statblock

import (
	"regexp"
	"strings"
	"unicode"
)

const (
	pageNumber    = `\d{1,3}`
	runningHeader = `\p{Lu}[\pL\d :'&|-]{2,60}`
	loudHeader    = `(?:(?i:chapter)|\p{Lu}[\p{Lu} ]{5})[\pL\d :'&|-]{0,60}` // on the number's line, where it could pass for a figure
)

var (
	pageBreak = regexp.MustCompile(`\A\n+(` + strings.Join([]string{
		pageNumber + `\n+` + runningHeader, runningHeader + `\n+` + pageNumber,
		pageNumber + ` +` + loudHeader, loudHeader + ` ` + pageNumber, `\d{2,3}`,
	}, "|") + `)\n+`)
	awaitsNumber    = pattern(`(?:[+/-]|\dd|\b(?:hp|AC|AP|DR|str|dex|con):?)\z`)
	endsOpen        = pattern(`(?:\bor|\band|,)\z`)
	startsWithDigit = regexp.MustCompile(`\A\d`)
	startsMidway    = regexp.MustCompile(`\A(?:[\p{Ll}(+-]|\d+d\d)`)
)

// withoutPageBreaks takes page numbers and running headers out of the attacks that they interrupt, and returns them too.
func withoutPageBreaks(text string) (rest string, removed []string) {
	var kept []string
	for inAttack := false; text != ""; text = strings.TrimPrefix(text, "\n") {
		above := firstLine(text)
		kept, text = append(kept, above), text[len(above):]
		if inAttack = hasAttackLabel(above) || inAttack && !startsPart(above); !inAttack {
			continue
		}
		if m := pageBreak.FindStringSubmatch(text); m != nil && interrupts(above, m[1], firstLine(text[len(m[0]):])) {
			removed, text = append(removed, m[1]), text[len(m[0]):]
		}
	}
	return strings.Join(kept, "\n"), removed
}

// interrupts reports whether a sentence runs from the line above to the line below, past what is between them.
func interrupts(above, between, below string) bool {
	switch {
	case knownLabel.MatchString(between):
		return false
	case awaitsNumber.MatchString(above): // the number between is the one awaited, unless another comes below
		return startsWithDigit.MatchString(below) && strings.ContainsFunc(between, unicode.IsLetter)
	}
	return endsOpen.MatchString(above) || startsMidway.MatchString(below) && !knownLabel.MatchString(below)
}

func firstLine(text string) string {
	first, _, _ := strings.Cut(text, "\n")
	return first
}
