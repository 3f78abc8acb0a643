package sheet

import (
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// Tree returns the sheet as a document that needs no other file, and reads back the same.
func (c *Checked) Tree() *tree.Node {
	root := tree.NewMap().Set("rules", tree.NewText(c.System.Name))
	keys := []string{"options", "situation", "catalog", "house_rules", "map"}
	for i, section := range []*tree.Node{c.Options, c.Situation, c.ownCatalog(), c.HouseRules, c.Ground} {
		if len(section.Children()) > 0 {
			root.Set(keys[i], section.Clone())
		}
	}
	fighters := tree.NewList(c.Fighters...).Clone()
	for _, f := range fighters.Items {
		writeMissingAsNone(c.System.Fighter, f, c.catalog)
	}
	return root.Set("fighters", fighters)
}

// TreeWith is [Checked.Tree] with the traits and marks of another sheet's catalog too, for its fighters to join.
// The sheet's own hold where both have one of a name.
func (c *Checked) TreeWith(other *Sheet) *tree.Node {
	root := c.Tree()
	for _, section := range ownTraits(other.shelf).Items {
		own := root.Section("catalog").Section(section.Key)
		for _, entry := range section.Items {
			if own.Get(entry.Key) == nil {
				own.Set(entry.Key, entry)
			}
		}
	}
	return root
}

// ownCatalog returns the items, traits and marks that the sheet adds to the system's catalog, or overrules.
func (d definitions) ownCatalog() *tree.Node {
	own := tree.NewMap()
	for _, shelf := range d.System.Fighter.Shelves() {
		k := d.System.Fighter.ItemOf(shelf)
		builtIn := d.System.Catalog[shelf]
		for i, entry := range d.catalog[shelf] {
			if i < len(builtIn) && entry.Figures == builtIn[i].Figures {
				continue
			}
			item := entry.Figures.Clone()
			writeMissingAsNone(k, item, d.System.Catalog)
			if i >= len(builtIn) && len(entry.Names) > 1 {
				item.Set("aka", tree.NewTexts(entry.Names[1:]...))
			}
			own.Section(shelf).Set(entry.Names[0], item.Set("name", nil))
		}
	}
	own.Items = append(own.Items, ownTraits(d.shelf).Items...)
	return own
}

// ownTraits returns a catalog of the traits and marks that are not the library's.
func ownTraits(shelf *trait.Shelf) *tree.Node {
	catalog := tree.NewMap()
	add := func(section string, listings []trait.Listing) {
		for _, l := range listings {
			if !l.Library {
				catalog.Section(section).Set(l.Name, l.Written.Clone())
			}
		}
	}
	add("traits", shelf.Traits())
	add("marks", shelf.Marks())
	return catalog
}

// writeMissingAsNone writes "none" for each figure that an item lacks and the catalog's item of that name would give it.
func writeMissingAsNone(k *schema.Key, n *tree.Node, catalog schema.Catalog) {
	listed := catalog.Find(k.Shelf, n.Get("name").String())
	for _, child := range k.Keys {
		if listed != nil && n.Get(child.Name) == nil && listed.Figures.Get(child.Name) != nil && child.MayBeNone() {
			n.Set(child.Name, tree.NewText("none"))
		}
		for _, item := range n.Get(child.Name).Each() {
			if item.Is(tree.Map) && child.Keys != nil {
				writeMissingAsNone(child, item, catalog)
			}
		}
	}
}
