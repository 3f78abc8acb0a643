package schema

import (
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// Tallies gives names a number each. It is written {bleeding: 2}, or as a list of names that count 1.
type Tallies map[string]int

func (c *Checker) counts(k *Key, n *tree.Node, path string) *tree.Node {
	checked := &tree.Node{Kind: tree.Map, At: n.At}
	if !n.Is(tree.Map) {
		for _, name := range Items(n) {
			if !name.IsScalar() {
				c.Problems.Add(name.At, path, "give a list of names, or names with numbers and no list, as in {name: 2}")
				continue
			}
			checked.Set(name.Text, tree.NewInt(1).Placed(name.Start()))
		}
		return checked
	}
	for _, entry := range n.Items {
		switch count, err := countOf(k, entry.Text); {
		case err != nil:
			c.Problems.Add(entry.At, path+"."+entry.Key, "%v", err)
		case checked.Get(entry.Key) != nil:
			c.Problems.Add(entry.At, path, "%.60q is given twice; remove one", entry.Key)
		default:
			checked.Set(entry.Key, tree.NewInt(count).Placed(entry.Opening()))
		}
	}
	return checked
}

// countOf reads a number, or true for 1 and false for 0.
func countOf(k *Key, text string) (int, error) {
	switch truth, err := spelling.Truth(text); {
	case err != nil:
		return spelling.Whole(text, k.Min, k.Max)
	case truth:
		return 1, nil
	}
	return 0, nil
}

func bindTallies(n *tree.Node) Tallies {
	tallies := Tallies{}
	for _, entry := range n.Items {
		tallies[entry.Key] = entry.Int()
	}
	return tallies
}
