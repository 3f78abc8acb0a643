package block

import (
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/statblock/draft"
)

// A PDF can put a space into a number, and a book a point. Reading only its first digits would give a wrong
// value that looks right, so a figure that more digits follow is refused.
var (
	digitsAfterFigure = Pattern(`(?:\d|\d ?[wd])([ .,']\d+)`)
	// otherFigure cannot be the end of a number: a threat range, the rolls that hit a location, or feet.
	otherFigure = Pattern(`\A[ ,](?:\d\d ?- ?\d\d\b|20/x|\d+'/)`)
	// attackGoesOn is what may follow a bonus: its damage, or the name of a weapon such as "+1 2-handed sword".
	attackGoesOn = Pattern(`\A[ ,]\d+(?:d\d|-\pL)`)
	endsInBonus  = Pattern(`[+-] ?\d+\z`)
	lastWords    = Pattern(`(?:\pL+[:=]? +)?[^\s(]*\z`)
	firstWord    = CasePattern(`\A.[^\s,;()]*`)
)

// splitFigures returns each place in a text where a figure ends and more digits follow.
func splitFigures(text string) []int {
	var places []int
	from := 0
	for {
		at := digitsAfterFigure.FindStringSubmatchIndex(text[from:])
		if at == nil {
			return places
		}
		from += at[2]
		if !otherFigure.MatchString(text[from:]) {
			places = append(places, from)
		}
	}
}

// checkReadFigures refuses each figure that was read without the digits that follow it.
func (b *Block) checkReadFigures() {
	for _, gap := range splitFigures(b.Text) {
		if b.used[gap-1] && !b.used[gap+1] {
			b.RefuseSplitFigure(b.Text, gap)
		}
	}
}

// CheckFiguresIn does so for a list of attacks or modifiers, which counts as read from end to end.
func (b *Block) CheckFiguresIn(list string) {
	for _, gap := range splitFigures(list) {
		if !endsInBonus.MatchString(justBefore(list, gap)) || !attackGoesOn.MatchString(list[gap:]) {
			b.RefuseSplitFigure(list, gap)
		}
	}
}

func justBefore(text string, at int) string {
	const enough = 30
	return strings.ToValidUTF8(text[max(at-enough, 0):at], "")
}

// RefuseSplitFigure refuses the figure that is split at a place in a text.
func (b *Block) RefuseSplitFigure(text string, gap int) {
	const enough = 20
	if b.SplitFigures.Count() >= enough {
		return
	}
	before := lastWords.FindString(justBefore(text, gap))
	after := firstWord.FindString(text[gap:])
	b.SplitFigures.Add(b.placeOf(before+after), "",
		"%.60q can be read as one number or as two; write %.60q, or put a semicolon between the two",
		before+after, before+after[1:])
}

// placeOf returns the line that has an excerpt, or the block's first if a line break runs through it.
func (b *Block) placeOf(excerpt string) fault.Place {
	for _, l := range b.lines {
		if strings.Contains(draft.OneLine(l.text), draft.OneLine(excerpt)) {
			return fault.Place{File: b.At.File, Line: l.number}
		}
	}
	return b.At
}
