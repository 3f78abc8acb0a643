package sheet

import (
	"slices"
	"strconv"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// An Edit changes a sheet's document as a form does, and keeps its comments and its spelling.
type Edit struct {
	Path  []string   `json:"path" doc:"Keys and indexes, such as fighters, 0, weapon, damage. An index past the end appends."`
	Value *tree.Node `json:"value,omitempty" doc:"Null deletes."`
}

// sectionKey returns the key that describes a section of a document, or nil.
func sectionKey(system *combat.System, name string) *schema.Key {
	fighters := *system.Fighter
	fighters.List = true
	return map[string]*schema.Key{"options": system.Options, "situation": system.Situation, "fighters": &fighters,
		"house_rules": system.Fighter.Child("traits")}[name]
}

// Apply makes the edit in place.
func (e Edit) Apply(system *combat.System, root *tree.Node) error {
	if len(e.Path) == 0 || len(e.Path) > tree.MaxDepth || !root.Is(tree.Map) {
		return fault.New("an edit needs a sheet, and a path into it")
	}
	if fighters := sectionOf(root, "fighters"); fighters.Is(tree.Map) {
		root.Set(fighters.Key, tree.NewList(fightersOf(root)...))
	}
	name := e.Path[0]
	setSection(root, name, edit(sectionKey(system, name), sectionOf(root, name), e.Path[1:], e.Value))
	return nil
}

// writtenKey returns the item of a map that a key's first name stands for, however it is spelled there.
func writtenKey(n *tree.Node, k *schema.Key, name string) *tree.Node {
	i := slices.IndexFunc(n.Children(), func(item *tree.Node) bool {
		return spelling.Same(item.Key, name) || k != nil && k.Child(name) != nil && k.Child(item.Key) == k.Child(name)
	})
	if i < 0 {
		return nil
	}
	return n.Items[i]
}

// replace sets a key of a map. If old is there for it, its spelling and its comments stay.
func replace(n, old *tree.Node, name string, value *tree.Node) {
	if old != nil {
		name = old.Key
		if value != nil {
			value.Comments = old.Comments
		}
	}
	n.Set(name, value)
}

// edit returns n with a value at the end of a path. What that leaves empty is dropped.
func edit(k *schema.Key, n *tree.Node, path []string, value *tree.Node) *tree.Node {
	if len(path) == 0 {
		return value
	}
	if index, err := strconv.Atoi(path[0]); err == nil && k != nil && k.List {
		return editList(k, n, max(index, 0), path[1:], value)
	}
	var inner *schema.Key
	if k != nil {
		n = keysOrInclude(k, n)
		inner = k.Child(path[0])
		if n.Is(tree.Map) && k.Type == schema.Item {
			n.Flow = true
		}
	}
	if !n.Is(tree.Map) {
		n = tree.NewMap()
	}
	old := writtenKey(n, k, path[0])
	replace(n, old, path[0], edit(inner, old, path[1:], value))
	switch {
	case len(n.Items) == 0 && (k == nil || k.Name != "fighter"):
		return nil
	case k != nil && k.Type == schema.Item && len(n.Items) == 1 && n.Items[0].Key == "name":
		return n.Items[0]
	}
	return n
}

func editList(k *schema.Key, n *tree.Node, index int, path []string, value *tree.Node) *tree.Node {
	items := slices.DeleteFunc(slices.Clone(schema.Items(n)), (*tree.Node).IsEmpty)
	if index >= len(items) {
		index = len(items)
		items = append(items, nil)
	}
	items[index] = edit(oneOf(k), items[index], path, value)
	items = slices.DeleteFunc(items, (*tree.Node).IsEmpty)
	switch {
	case len(items) == 0:
		return nil
	case len(items) == 1 && k.Name == "armor":
		return items[0]
	}
	return tree.NewList(items...)
}

// keysOrInclude returns the keys that a value stands for. A fighter who is only a name is included by it.
func keysOrInclude(k *schema.Key, n *tree.Node) *tree.Node {
	switch {
	case n.IsNone():
		return nil
	case n.IsScalar() && k.Name == "fighter":
		return tree.NewMap().Set("include", n)
	}
	return schema.Expand(k, n)
}
