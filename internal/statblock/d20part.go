package statblock

import (
	"regexp"
	"strings"
)

// labels are the words that begin a part of a block with no colon after them.
const labels = `init|senses|languages|aura|AC|hp|HD|fort|SV|immune|resist|SR|weakness(?:es)?|speed|spd|melee|ranged|full atk|atk|space|base atk|BAB|grp|special|` +
	`combat gear|gear|abilities|str|SQ|SA|AL|feats|skills|possessions|spells|DR|DV`

var nextPart = regexp.MustCompile(`(?:\n|;|\.\s)\s*(?:\p{Lu}[\pL /()-]{1,30}:|(?:` + titled(labels) + `)\b)|\n\s*\n|\n\p{Lu}[\p{Lu} ]{5,}\n`)

var knownLabel = regexp.MustCompile(`(?m)^(?:` + titled(labels) + `)\b`)

func startsPart(line string) bool {
	at := nextPart.FindStringIndex("\n" + line)
	return at != nil && at[0] == 0
}

// titled makes each alternative begin with a capital, so that a wrapped "melee (1d8)" is no label.
func titled(alternatives string) string {
	var all []string
	for word := range strings.SplitSeq(alternatives, "|") {
		all = append(all, strings.ToUpper(word[:1])+"(?i:"+word[1:]+")")
	}
	return strings.Join(all, "|") + "|hp"
}

func label(names string) *regexp.Regexp {
	return pattern(`(?:^|;|\.\s) *(?:` + names + `)(?: *:|\b *([^\s(:]))`)
}

// longerLabel is what makes another label of one, as in "Atk Options" and "Damage Reduction".
var longerLabel = regexp.MustCompile(`^(?i:options|reduction|bonus)\b`)

// parts returns the text from a label up to the next, on one line, and again each time that the label repeats there.
func (b *block) parts(label *regexp.Regexp) (texts []string) {
	to := 0
	for _, at := range label.FindAllStringSubmatchIndex(b.bare, -1) {
		if at[0] < to || at[2] >= 0 && longerLabel.MatchString(b.bare[at[2]:]) {
			continue
		}
		if between := strings.TrimSpace(b.bare[to:at[0]]); texts != nil && between != "" && !endsOpen.MatchString(between) {
			break // a later one belongs to a remark, such as the figures in a rage
		}
		from := at[1]
		if at[2] >= 0 {
			from = at[2]
		}
		to = len(b.text)
		if next := nextPart.FindStringIndex(b.bare[from:]); next != nil {
			to = from + next[0]
		}
		b.use(at[0], to)
		texts = append(texts, oneLine(b.text[from:to]))
	}
	return texts
}
