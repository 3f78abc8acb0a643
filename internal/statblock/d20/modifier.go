package d20

import (
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

var (
	amountFirst = block.CasePattern(`^([+-] ?\d+)\s*(.*)$`)
	amountLast  = block.CasePattern(`^(\pL.*?) *([+-] ?\d+)$`)
	shieldWord  = block.Pattern(`shield|buckler|\btarge\b`)
)

// A Modifier is an item of a list such as (+1 Dex, +5 chainmail).
type Modifier struct {
	Amount int
	Source string
}

// IsShield reports whether the modifier comes from one.
func (m Modifier) IsShield() bool { return shieldWord.MatchString(m.Source) }

// Modifiers returns the items of the list in a span of the text, but for those that do not always count.
func Modifiers(b *block.Block, from, to int) []Modifier {
	b.Use(from, to)
	list := draft.OneLine(strings.Trim(b.Text[from:to], "()[]"))
	b.CheckFiguresIn(list)
	var all []Modifier
	for _, item := range block.Items(list) {
		m := amountFirst.FindStringSubmatch(amountLast.ReplaceAllString(item, "$2 $1"))
		if m == nil || block.Condition.MatchString(item) {
			b.Unused(item)
			continue
		}
		all = append(all, Modifier{block.Integer(m[1]), strings.ToLower(m[2])})
	}
	return all
}
