package statblock

import (
	"regexp"
	"slices"
	"strings"
)

// labels are the words that begin a part of a block with no colon after them.
const labels = `init|senses|languages|aura|AC|hp|HD|fort|SV|immune|resist|SR|weakness(?:es)?|speed|spd|melee|ranged|full atk|atk|space|base atk|BAB|grp|special|` +
	`combat gear|gear|abilities|str|SQ|SA|AL|feats|skills|possessions|spells|DR|DV`

var nextPart = regexp.MustCompile(`(?:\n|;|\.\s)\s*(?:\p{Lu}[\pL /()-]{1,30}:|(?:` + titled(labels) + `)\b)|\n\s*\n|\n\p{Lu}[\p{Lu} ]{5,}\n`)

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

// part returns the text from a label up to the next, on one line.
func (b *block) part(label *regexp.Regexp) string {
	matches := label.FindAllStringSubmatchIndex(b.bare, -1)
	i := slices.IndexFunc(matches, func(at []int) bool { return at[2] < 0 || !longerLabel.MatchString(b.bare[at[2]:]) })
	if i < 0 {
		return ""
	}
	at := matches[i]
	from, to := at[1], len(b.text)
	if at[2] >= 0 {
		from = at[2]
	}
	if next := nextPart.FindStringIndex(b.bare[from:]); next != nil {
		to = from + next[0]
	}
	b.use(at[0], to)
	return strings.Join(strings.Fields(b.text[from:to]), " ")
}
