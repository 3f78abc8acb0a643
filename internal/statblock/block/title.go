package block

import (
	"slices"
	"strings"
	"unicode"

	"example.com/riposte/internal/statblock/draft"
)

// The sizes and types of d20's creatures. A line with them stands where a name could.
const (
	Sizes         = `fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal`
	CreatureTypes = `humanoid|animal|monstrous humanoid|giant|undead|dragon|aberration|construct|elemental|fey|` +
		`magical beast|ooze|outsider|plant|vermin|beast`
)

// SizeOf returns the size that is printed, in full or as its first letter, or "".
func SizeOf(printed string) string {
	for size := range strings.SplitSeq(Sizes, "|") {
		if strings.EqualFold(printed, size) || strings.EqualFold(printed, size[:1]) {
			return size
		}
	}
	return ""
}

const (
	titleLines = 30 // how far above its first figures a block's name may stand
	maxName    = 60 // characters
)

var (
	// titleTail is what follows a name. A comma may belong to it, as in "Bear, Polar", unless a description follows.
	titleTail = CasePattern(`\s*` + AnyOf(
		`\bCR:?\s*[\d/]`, `[:;(]`, `,\s*(?:\p{Ll}|(?i:male|female)\b|$)`,
		`\s(?i:(?:`+Sizes+`)(?:-size)? +(?:\pL+ \d|(?:`+CreatureTypes+`)(?: *\(| +\pL+ \d)))`,
	) + `.*`)

	notATitle = Pattern(AnyOf(
		`^\W*(?:size|characteristics|attributes|feats|skills|languages|senses|aura|possessions|gear|SQ)\b`,
		`^(?:`+colonLabels+`):|^(?:environment|organi[sz]ation|treasure|special abilities)\b`,
		`^\W*(?:XP|CR|EL|challenge(?: rating)?)\W*\d|^[\d,]+ XP\b`,
		`^\W*(?:(?:LG|NG|CG|LN|N|CN|LE|NE|CE) )?(?:`+Sizes+`)(?:-size)? +(?:`+CreatureTypes+`)(?:\W|$)`,
		`^\W*(?:combat|defen[cs]e|offen[cs]e|statistics|tactics|attacks|weapons|ecology)\W*$`,
		`\d[dw]\d|%|[+=]|: *\S|\.$|,$|\d-\d|\d/\d+$`, // figures, or the end of a sentence
	))

	numberedName = Pattern(`^\pL[\pL ]+ \d+:\s*$`)
	challenge    = Pattern(`\S.*\bCR\s*[\d/]`)
	leadingLabel = Pattern(AnyOf(
		`^\W*(?:abilities|hit dice|HD|AC|saves|werte|kampfwerte|eigenschaften|characteristics|stats|male|female)\b`,
		`^\W*[\pL/]+[ :]*[+-]?\d[^:]*(?::.*\d.*)?$`,
	))
)

func cleanTitle(text string) string {
	return draft.OneLine(strings.Trim(titleTail.ReplaceAllString(text, ""), " #-,"))
}

// isTitle reports whether a line could be a creature's name.
func isTitle(text string) bool {
	name := []rune(cleanTitle(text))
	if len(name) == 0 || len(name) > maxName || unicode.IsLower(name[0]) {
		return false
	}
	if challenge.MatchString(text) {
		text = string(name)
	}
	return slices.ContainsFunc(name, unicode.IsLetter) && !notATitle.MatchString(text)
}

// title finds the name of the block whose figures begin in a line: in front of them, or in the lines above.
func (s *splitter) title(at int) start {
	before := s.lines[at].before
	name := cleanTitle(before)
	isLabel := leadingLabel.MatchString(before) && !numberedName.MatchString(before)
	isWeapon := s.lines[at].found == attackFigure && !numberedName.MatchString(before) &&
		at-1 > s.lastFigures && isTitle(s.lines[at-1].text)
	if name != "" && !isLabel && !isWeapon && !notATitle.MatchString(name) && unicode.IsUpper([]rune(name)[0]) {
		return start{at, name}
	}
	return s.titleAbove(at, max(s.lastFigures, at-titleLines))
}

var rating = Pattern(`^\W*(?:CR|XP)\W*\d`)

// isAboveRating reports whether the next line that is not empty holds a CR or the XP.
func (s *splitter) isAboveRating(at int) bool {
	below := slices.IndexFunc(s.lines[at+1:], func(l scannedLine) bool { return l.text != "" })
	return below >= 0 && rating.MatchString(s.lines[at+1+below].text)
}

// titleAbove looks for a name between two lines.
func (s *splitter) titleAbove(at, limit int) start {
	hasTitle := func(i int) bool {
		goesOn := i > 0 && strings.HasSuffix(s.lines[i-1].text, ",")
		return !goesOn && !s.lines[i].isProse && isTitle(s.lines[i].text)
	}
	top := at - 1
	for top > limit && !hasTitle(top) {
		top--
	}
	if top <= limit {
		return start{line: at}
	}
	// The newer layout heads a block with its name and CR, above lines that can look like names.
	const headLines = 8
	for i := top; i > max(limit, top-headLines); i-- {
		if hasTitle(i) && (challenge.MatchString(s.lines[i].text) || s.isAboveRating(i)) {
			return start{i, cleanTitle(s.lines[i].text)}
		}
	}
	for top-1 > limit && hasTitle(top-1) {
		top--
	}
	return start{top, cleanTitle(s.lines[top].text)}
}
