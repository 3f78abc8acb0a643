package english

import (
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

const byDefault = "the default"

// Value names a value of a sheet in words: {name: novadi, bf: 2} is "novadi with bf 2".
func Value(n *tree.Node) string {
	switch {
	case n.IsEmpty():
		return "unset"
	case n.IsScalar():
		return n.Text
	case n.Is(tree.List) && len(n.Items) == 0:
		return "none"
	case n.Is(tree.List):
		var entries []string
		for _, entry := range n.Items {
			entries = append(entries, Value(entry))
		}
		return spelling.List(entries, "and")
	case len(n.Items) == 0:
		return byDefault
	}
	name := n.Get("name")
	rest := spelling.List(describeKeys(n.With("name", nil)), "and")
	switch {
	case name == nil:
		return rest
	case rest == "" || n.Get("effects") != nil || n.Get("triggers") != nil: // a trait's name says more than its text
		return Value(name)
	}
	return Value(name) + " with " + rest
}

// describeKeys names each key of a map with its value: "bf 2", "hit locations off", "wear as single".
func describeKeys(n *tree.Node) (all []string) {
	for _, child := range n.Children() {
		key := strings.ReplaceAll(child.Key, "_", " ")
		if child.Is(tree.Map) && len(child.Items) > 0 && child.Get("name") == nil {
			for _, inner := range describeKeys(child) {
				all = append(all, key+" "+inner)
			}
			continue
		}
		switch value := Value(child); {
		case value == "true":
			all = append(all, key+" on")
		case value == "false":
			all = append(all, key+" off")
		case amount.MatchString(value):
			all = append(all, key+" "+value)
		default:
			all = append(all, key+" as "+value)
		}
	}
	return all
}
