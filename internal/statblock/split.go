package statblock

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A start is where a block begins, and its name if one was found.
type start struct {
	line int
	name string
}

// figures is a set of a layout's once patterns, a bit for each, and of its attack pattern.
type figures uint

const attackFigure figures = 1

const (
	nearLines  = 3  // how far apart the first figures of a block may stand
	titleLines = 30 // how far above them its name may stand
)

// scan returns the figures in a line, and the text in front of them.
func (l layout) scan(line string) (found figures, before string) {
	first := len(line)
	look := func(p *regexp.Regexp, figure figures) {
		if at := p.FindStringIndex(line); at != nil {
			found, first = found|figure, min(first, at[0])
		}
	}
	if l.attack != nil {
		look(l.attack, attackFigure)
	}
	for i, p := range l.once {
		look(p, attackFigure<<(i+1))
	}
	return found, line[:first]
}

// split finds where each block begins. Blank lines are no guide, as a PDF drops and adds them,
// so a block begins where a figure comes a second time.
func (l layout) split(lines []string) []start {
	var starts []start
	var seen, opening figures
	// A block may open with a figure that the one before it lacks, and then shows only some lines later.
	var suspect start
	var sinceSuspect figures
	lastFigures := -1
	for i, line := range lines {
		found, before := l.scan(line)
		if found == 0 || starts != nil && remark.MatchString(before) {
			continue
		}
		s := title(lines, lastFigures, i, before)
		switch {
		case starts != nil && found&seen == 0:
			if s.name != "" && bits.OnesCount(uint(seen)) > 1 {
				suspect, sinceSuspect = s, 0
			}
			seen, sinceSuspect = seen|found, sinceSuspect|found
		case s.name == "" && suspect.name != "" && found&sinceSuspect == 0 && i-lastFigures <= nearLines:
			starts, seen, opening, suspect = append(starts, suspect), sinceSuspect|found, sinceSuspect, start{}
		case starts != nil && s.name == "" && found&opening == 0:
			continue // a remark, such as the figures in a rage
		case starts != nil && found == attackFigure && s.line == i && !l.goesOnAfresh(lines[i+1:], seen):
			continue // one more weapon
		default:
			starts, seen, opening, suspect = append(starts, s), found, found, start{}
		}
		lastFigures = i
	}
	return starts
}

// goesOnAfresh reports whether the next figures are repeated ones, with no name or attack of their own.
// The attack above them then opens a block.
func (l layout) goesOnAfresh(rest []string, seen figures) bool {
	for _, line := range rest[:min(len(rest), nearLines)] {
		if found, before := l.scan(line); found != 0 {
			return found&seen != 0 && found&attackFigure == 0 && before == ""
		}
	}
	return false
}

var (
	titleTail = pattern(`\s*(\bCR\s*[\d/]|[,:;(]).*`)
	notATitle = pattern(strings.Join([]string{
		`^\W*(size|characteristics|attributes|feats|skills|languages|senses|possessions|gear|SQ|XP \d)\b`,
		`^\W*((LG|NG|CG|LN|N|CN|LE|NE|CE) )?(` + sizes + `)(-size)? +(` + creatureTypes + `)`,
		`^\W*(combat|defen[cs]e|offen[cs]e|statistics|tactics)\W*$`,
		`\d[dw]\d|%|[+=]|: *\S|\.$|,$|\d-\d|\d/\d+$`, // figures, or the end of a sentence
	}, "|"))
)

// title finds the name of the block whose figures begin in a line: in front of them, or in the lines above.
func title(lines []string, after, at int, before string) start {
	clean := func(s string) string { return strings.Trim(titleTail.ReplaceAllString(s, ""), " #*-|") }
	isTitle := func(i int) bool {
		line := lines[i]
		name := []rune(clean(line))
		continues := i > 0 && strings.HasSuffix(lines[i-1], ",")
		return len(name) > 0 && len(name) <= 60 && !unicode.IsLower(name[0]) && slices.ContainsFunc(name, unicode.IsLetter) &&
			!continues && (!notATitle.MatchString(line) || challenge.MatchString(line) && !notATitle.MatchString(string(name)))
	}
	if name := clean(before); name != "" && (numberedName.MatchString(before) || !isLabel.MatchString(before)) && !notATitle.MatchString(name) && unicode.IsUpper([]rune(name)[0]) {
		return start{at, name}
	}
	top, limit := at-1, max(after, at-titleLines)
	for top > limit && !isTitle(top) {
		top--
	}
	if top <= limit {
		return start{line: at}
	}
	// The newer layout heads a block with its name and CR, above lines that can look like names.
	for i := top; i > max(limit, top-nearLines); i-- {
		if isTitle(i) && challenge.MatchString(lines[i]) {
			return start{i, clean(lines[i])}
		}
	}
	for top-1 > limit && isTitle(top-1) {
		top--
	}
	return start{top, clean(lines[top])}
}

var (
	numberedName = pattern(`^\pL[\pL ]+ \d+:\s*$`)
	remark       = pattern(`\((Ex|Su|Sp)\)|^\W*(when|while|without|if|in a rage|rage|raging|base statistics)\b`)
	challenge    = pattern(`\S.*\bCR\s*[\d/]`)
	isLabel      = pattern(`^\W*(abilities|hit dice|HD|AC|saves|werte|kampfwerte|eigenschaften|characteristics|stats|male|female)\b|^\W*[\pL/]+[ :]*[+-]?\d[^:]*(:.*\d.*)?$`)
)
