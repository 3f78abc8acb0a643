package schema

import (
	"slices"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A Mix is one of a key's choices, or several with a number each, in the order written: {fighter: 4, rogue: 2}.
type Mix []Part

// A Part is one choice of a [Mix]. Its Count is 0 if it was written alone, with no number.
type Part struct {
	Choice string
	Count  int
}

// String returns the first choice, which is what an expression reads.
func (m Mix) String() string {
	if len(m) == 0 {
		return ""
	}
	return m[0].Choice
}

// MixOf returns the mix that a checked node holds.
func MixOf(n *tree.Node) (m Mix) {
	if n.IsScalar() {
		return Mix{{Choice: n.Text}}
	}
	for _, entry := range n.Children() {
		m = append(m, Part{entry.Key, entry.Int()})
	}
	return m
}

// mix checks several choices with their numbers, and leaves out those with 0.
func (c *Checker) mix(k *Key, n *tree.Node, path string) *tree.Node {
	if !n.Is(tree.Map) {
		c.Problems.Add(n.At, path, "give each its number, as in {%s: 4, %s: 2}", k.Choices[0], k.Choices[1])
		return nil
	}
	checked := &tree.Node{Kind: tree.Map, At: n.At}
	for _, entry := range n.Items {
		i := k.Choose(entry.Key, k.Choices)
		count, err := spelling.Whole(entry.Text, k.Min, k.Max)
		switch {
		case i < 0:
			c.Problems.Add(entry.At, path, "%.40q is not one of %s", entry.Key, spelling.List(k.Choices, "or"))
		case err != nil:
			c.Problems.Add(entry.At, path+"."+entry.Key, "%v", err)
		case checked.Get(k.Choices[i]) != nil:
			c.Problems.Add(entry.At, path, "%s is given twice; add the two up", k.Choices[i])
		default:
			checked.Set(k.Choices[i], tree.NewInt(count).Placed(entry.At))
		}
	}
	checked.Items = slices.DeleteFunc(checked.Items, func(entry *tree.Node) bool { return entry.Int() == 0 })
	if len(checked.Items) == 0 {
		return nil
	}
	return checked
}
