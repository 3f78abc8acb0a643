package sheet

import (
	"slices"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// withFirstNames returns a map with its known keys under their first names.
// A key that is given twice is left as written, for Check to report.
func withFirstNames(k *schema.Key, n *tree.Node) *tree.Node {
	if !n.Is(tree.Map) {
		return n
	}
	c := *n
	c.Items = slices.Clone(n.Items)
	seen := map[*schema.Key]bool{}
	for i, item := range c.Items {
		if child := k.Child(item.Key); child != nil && !seen[child] {
			seen[child] = true
			renamed := *item
			renamed.Key = child.Name
			c.Items[i] = &renamed
		}
	}
	return &c
}

// keysOf returns the keys that a group or an item has, however it was written.
func keysOf(k *schema.Key, n *tree.Node) *tree.Node {
	if n.IsNone() {
		return nil
	}
	return withFirstNames(k, schema.Expand(k, n))
}

// overlay returns base with changes laid over it. Groups merge key by key.
// An item with a name or its main figure replaces the old one, but for the fighter's skills with it.
func overlay(k *schema.Key, base, changes *tree.Node) *tree.Node {
	if changes.IsEmpty() {
		return base
	}
	old, given := keysOf(k, base), keysOf(k, changes)
	if old == nil || given == nil || k.Type == schema.Group && changes.IsScalar() {
		return changes
	}
	merged := &tree.Node{Kind: tree.Map, At: changes.At}
	replaces := isWholeItem(k, given)
	for _, item := range old.Items {
		if child := k.Child(item.Key); given.Get(item.Key) == nil && (!replaces || child != nil && child.Skill) {
			merged.Items = append(merged.Items, item)
		}
	}
	for _, item := range given.Items {
		if child := k.Child(item.Key); child != nil && child.Keys != nil && !replaces && !item.IsEmpty() {
			laid := *overlay(child, old.Get(item.Key), item)
			laid.Key = item.Key
			item = &laid
		}
		merged.Items = append(merged.Items, item)
	}
	return merged
}

// isWholeItem reports whether some keys are an item of their own, and not changes to another.
func isWholeItem(k *schema.Key, given *tree.Node) bool {
	return k.Type == schema.Item && slices.ContainsFunc(k.Keys, func(child *schema.Key) bool {
		return (child.Main || child.Name == "name") && given.Get(child.Name) != nil
	})
}

// withField returns a copy of a map in which a key, however it is spelled, has another value or none.
func withField(n *tree.Node, key string, value *tree.Node) *tree.Node {
	if old := n.Field(key); old != nil {
		key = old.Key
	}
	return n.With(key, value)
}
