package statblock

import (
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
)

// A PDF can put a space into a number, and a book a point. Reading only its first digits would give a wrong
// value that looks right, so a figure that more digits follow is refused.
var (
	digitsAfterFigure = pattern(`(?:\d|\d ?[wd])([ .,']\d+)`)
	// dieRange is a threat range, or the rolls that hit a location.
	dieRange = pattern(`\A[ ,](?:\d\d ?- ?\d\d\b|20/x)`)
	// attackGoesOn is what may follow a bonus: its damage, or the name of a weapon such as "+1 2-handed sword".
	attackGoesOn = pattern(`\A[ ,]\d+(?:d\d|-\pL)`)
	endsInBonus  = pattern(`[+-] ?\d+\z`)
	lastWords    = pattern(`(?:\pL+[:=]? +)?[^\s(]*\z`)
	firstWord    = regexp.MustCompile(`\A.[^\s,;()]*`)
)

// gaps returns each place in a text where a figure ends and more digits follow.
func gaps(text string) (places []int) {
	for from := 0; ; {
		at := digitsAfterFigure.FindStringSubmatchIndex(text[from:])
		if at == nil {
			return places
		}
		if from += at[2]; !dieRange.MatchString(text[from:]) {
			places = append(places, from)
		}
	}
}

// checkReadFigures refuses each figure that was read without the digits that follow it.
func (b *block) checkReadFigures() {
	for _, gap := range gaps(b.text) {
		if b.used[gap-1] && !b.used[gap+1] {
			b.refuseGap(b.text, gap)
		}
	}
}

// checkFiguresIn does so for a list of attacks or modifiers, which counts as read from end to end.
func (b *block) checkFiguresIn(list string) {
	for _, gap := range gaps(list) {
		if !endsInBonus.MatchString(justBefore(list, gap)) || !attackGoesOn.MatchString(list[gap:]) {
			b.refuseGap(list, gap)
		}
	}
}

func justBefore(text string, at int) string {
	const enough = 30
	return strings.ToValidUTF8(text[max(at-enough, 0):at], "")
}

func (b *block) refuseGap(text string, gap int) {
	if b.splitFigures.Count() >= maxNotes {
		return
	}
	before, after := lastWords.FindString(justBefore(text, gap)), firstWord.FindString(text[gap:])
	b.splitFigures.Add(b.placeOf(before+after), "", "%.60q can be read as one number or as two; write %.60q, or put a semicolon between the two",
		before+after, before+after[1:])
}

// placeOf returns the line that has an excerpt, or the block's first if a line break runs through it.
func (b *block) placeOf(excerpt string) fault.Place {
	i := slices.IndexFunc(b.lines, func(l line) bool { return strings.Contains(oneLine(l.text), oneLine(excerpt)) })
	if i < 0 {
		return b.At
	}
	return fault.Place{File: b.At.File, Line: b.lines[i].number}
}
