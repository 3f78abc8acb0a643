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
			checked.Set(name.Text, tree.NewInt(1).Placed(name.Start()))
		}
		return checked
	}
	for _, entry := range n.Items {
		count, err := spelling.Whole(entry.Text, k.Min, k.Max)
		if truth, notTruth := spelling.Truth(entry.Text); notTruth == nil {
			count, err = map[bool]int{true: 1}[truth], nil
		}
		if err != nil {
			c.Problems.Add(entry.At, path+"."+entry.Key, "%v", err)
			continue
		}
		checked.Set(entry.Key, tree.NewInt(count).Placed(entry.Opening()))
	}
	return checked
}

func bindTallies(n *tree.Node) Tallies {
	tallies := Tallies{}
	for _, entry := range n.Items {
		tallies[entry.Key] = entry.Int()
	}
	return tallies
}
