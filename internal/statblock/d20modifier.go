package statblock

import (
	"regexp"
	"strings"
)

var (
	listItem   = regexp.MustCompile(`^\s*([+-] ?\d+)\s*(.*?)\s*$`)
	shieldWord = pattern(`shield|buckler|\btarge\b`)
)

// A modifier is an item of a list such as (+1 Dex, +5 chainmail).
type modifier struct {
	amount int
	source string
}

// modifiers returns the items of the list in a span of the text, and notes those that do not always count.
func (b *block) modifiers(from, to int) (all []modifier) {
	b.use(from, to)
	list := oneLine(strings.Trim(b.text[from:to], "()[]"))
	b.checkFiguresIn(list)
	for item := range strings.SplitSeq(list, ",") {
		if m := listItem.FindStringSubmatch(item); m != nil && !condition.MatchString(item) {
			all = append(all, modifier{integer(m[1]), strings.ToLower(m[2])})
		} else {
			b.noteUnusedText(item)
		}
	}
	return all
}
