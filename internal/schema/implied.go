package schema

import (
	"slices"

	"example.com/riposte/internal/tree"
)

// An Implier reads a name that says more than the catalog's does, such as "+1 longsword".
// It returns the keys that the name stands for, with the catalog's name among them, or nil.
type Implier func(c Catalog, shelf, name string) *tree.Node

// WithImplied returns an item's keys, with those that its name implies where it does not give them.
// An item that gives its main figure is the user's own, so its name is only a name.
func (k *Key) WithImplied(c Catalog, item *tree.Node) *tree.Node {
	name := item.Get("name")
	givesMain := func(child *Key) bool { return child.Main && item.Get(child.Name) != nil }
	if k.Implied == nil || !name.IsScalar() || slices.ContainsFunc(k.Keys, givesMain) ||
		c.Find(k.Shelf, name.Text) != nil {
		return item
	}
	implied := k.Implied(c, k.Shelf, name.Text)
	if implied == nil {
		return item
	}
	implied = implied.Placed(item.At)
	for _, given := range item.Items {
		if given != name {
			implied.Set(given.Key, given)
		}
	}
	return implied
}
