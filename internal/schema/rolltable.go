package schema

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A RollTable gives a text for a roll. It is written {1-5: Drop the weapon, 6: Stumble}.
type RollTable map[int]string

func (c *Checker) rollTable(k *Key, n *tree.Node, path string) *tree.Node {
	if !n.Is(tree.Map) {
		c.Problems.Add(n.At, path, "this takes rolls and texts, such as {%d-5: Drop the weapon}", k.Min)
		return nil
	}
	checked, taken := tree.NewMap(), map[int]string{}
	for _, row := range n.Items {
		lo, hi, err := readRange(k, row.Key)
		for roll := lo; err == nil && roll <= hi; roll++ {
			if other, ok := taken[roll]; ok {
				err = fmt.Errorf("%s and %s overlap; give each roll one text", other, row.Key)
			}
			taken[roll] = row.Key
		}
		var text string
		if err == nil {
			text, err = spelling.Label(row.String())
		}
		if err == nil && text == "" {
			err = fmt.Errorf("%s needs a text; put it in quotes if it holds a comma or a colon", row.Key)
		}
		if err != nil {
			c.Problems.Add(row.At, path, "%v", err)
			continue
		}
		checked.Set(fmt.Sprintf("%d-%d", lo, hi), tree.NewText(text))
	}
	return checked
}

func readRange(k *Key, text string) (lo, hi int, err error) {
	roll := func(s string) (int, error) {
		if strings.TrimSpace(s) == "00" {
			s = "100"
		}
		return spelling.Whole(s, k.Min, k.Max)
	}
	from, to, isRange := strings.Cut(spelling.Plain(text), "-")
	if !isRange {
		to = from
	}
	lo, badLo := roll(from)
	hi, badHi := roll(to)
	if err := cmp.Or(badLo, badHi); err != nil {
		return 0, 0, err
	}
	if hi < lo {
		return 0, 0, fmt.Errorf("%s runs backwards; put the lower roll first", text)
	}
	return lo, hi, nil
}

func bindRollTable(k *Key, n *tree.Node) RollTable {
	table := RollTable{}
	for _, row := range n.Items {
		lo, hi, _ := readRange(k, row.Key)
		for roll := lo; roll <= hi; roll++ {
			table[roll] = row.Text
		}
	}
	return table
}
