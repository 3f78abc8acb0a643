package statblock

import (
	"slices"
	"strings"
	"unicode"
)

// A start is where a block begins, and its name if one was found.
type start struct {
	line int
	name string
}

func (l layout) split(lines []string) []start {
	var starts []start
	var seen []bool
	lastFigures, opener := -1, 0
	for i, line := range lines {
		first, repeats, has := len(line), false, make([]bool, len(l.once))
		for j, figure := range l.once {
			if at := figure.FindStringIndex(line); at != nil {
				first, has[j], repeats = min(first, at[0]), true, repeats || seen == nil || seen[j]
			}
		}
		if first == len(line) {
			continue
		}
		if repeats {
			s := title(lines, lastFigures, i, line[:first])
			if seen != nil && s.name == "" && !has[opener] {
				continue // a remark, such as the figures in a rage
			}
			starts, seen, opener = append(starts, s), make([]bool, len(l.once)), slices.Index(has, true)
		}
		for j := range has {
			seen[j] = seen[j] || has[j]
		}
		lastFigures = i
	}
	return starts
}

var (
	titleTail = pattern(`\s*(\bCR\s*[\d/]|[,:;(]).*`)
	notATitle = pattern(`^\W*(size|((LG|NG|CG|LN|N|CN|LE|NE|CE) )?(` + sizes + `)(-size)? +(humanoid|animal|monstrous|giant|undead|dragon|aberration|construct|elemental|fey|magical|ooze|outsider|plant|vermin|beast)|characteristics|attributes|XP \d)|\d[dw]\d|%|[+=]|: *\S|\.$|,$|\d-\d|\d/\d+$`)
)

// title finds the name of the block whose figures begin in a line: in front of them, or in the lines above.
func title(lines []string, after, at int, before string) start {
	clean := func(s string) string { return strings.Trim(titleTail.ReplaceAllString(s, ""), " #*-|") }
	isTitle := func(i int) bool {
		line := strings.TrimSpace(lines[i])
		name := []rune(clean(line))
		continues := i > 0 && strings.HasSuffix(strings.TrimSpace(lines[i-1]), ",")
		return len(name) > 0 && len(name) <= 60 && !unicode.IsLower(name[0]) && slices.ContainsFunc(name, unicode.IsLetter) &&
			!continues && (!notATitle.MatchString(line) || challenge.MatchString(line) && !notATitle.MatchString(string(name)))
	}
	if name := clean(before); name != "" && !isLabel.MatchString(before) && !notATitle.MatchString(name) && unicode.IsUpper([]rune(name)[0]) {
		return start{at, name}
	}
	top := at - 1
	for top > max(after, at-30) && !isTitle(top) {
		top--
	}
	if top <= max(after, at-30) {
		return start{line: at}
	}
	for top-1 > max(after, at-30) && isTitle(top-1) && !challenge.MatchString(lines[top]) {
		top--
	}
	return start{top, clean(lines[top])}
}

var (
	challenge = pattern(`\S.*\bCR\s*[\d/]`)
	isLabel   = pattern(`^\W*(abilities|hit dice|HD|AC|saves|werte|kampfwerte|eigenschaften|characteristics|stats|male|female)\b|^\W*[\pL/]+[ :]*[+-]?\d[^:]*(:.*\d.*)?$`)
)
