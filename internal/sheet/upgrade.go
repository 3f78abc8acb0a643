package sheet

import (
	"slices"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// Upgrade returns the sheet of a fight that was saved while names were told apart by their letters alone.
// Each name is spelled as what it then stood for: "curse +1" becomes "curse -1", if the catalog kept only that.
// An item of the user's own stays as it was, where the catalog has gained one of its name.
func Upgrade(stored *tree.Node) *tree.Node {
	doc := stored.Clone()
	s, err := FromTree(doc, Source{})
	if err != nil {
		return stored
	}
	listings := slices.Concat(s.shelf.Traits(), s.shelf.Marks())
	names := trait.Names(listings)
	for _, l := range listings {
		for _, mark := range l.Written.Get("marks").Children() {
			names = append(names, mark.Key)
		}
	}
	byLetters := map[string]string{}
	for _, name := range slices.Backward(names) {
		byLetters[spelling.Letters(name)] = name
	}
	respellNames(doc.Get("catalog").Get("traits"), byLetters)
	respellNames(doc.Get("catalog").Get("marks"), byLetters)
	respellNames(doc.Get(houseRules), byLetters)
	for _, fighter := range doc.Get("fighters").Children() {
		for _, value := range fighter.Items {
			if !value.IsScalar() { // a fighter keeps their name and their side
				respellNames(value, byLetters)
			}
		}
		keepOwnItems(s.System.Fighter, fighter, s.catalog)
	}
	for _, shelf := range s.System.Fighter.Shelves() {
		dropTakenAliases(doc.Get("catalog").Get(shelf))
	}
	return doc
}

// keepOwnItems writes down the usual value of each figure that an item lacks and the catalog would give it.
// A stored item from the catalog has them all.
func keepOwnItems(k *schema.Key, fighter *tree.Node, catalog schema.Catalog) {
	writeMissingAsNone(k, fighter, catalog)
	for _, key := range k.Keys {
		for _, item := range fighter.Get(key.Name).Each() {
			listed := catalog.Find(key.Shelf, item.Get("name").String())
			for _, figure := range key.Keys {
				wouldGain := listed != nil && item.Get(figure.Name) == nil && listed.Figures.Get(figure.Name) != nil
				if wouldGain && figure.Default != "" {
					item.Set(figure.Name, tree.NewText(figure.Default))
				}
			}
		}
	}
}

func respellNames(n *tree.Node, byLetters map[string]string) {
	for _, item := range n.Children() {
		for _, word := range []*string{&item.Key, &item.Text} {
			if name := byLetters[spelling.Letters(*word)]; name != "" && !spelling.Same(name, *word) {
				*word = name
			}
		}
		respellNames(item, byLetters)
	}
}

// dropTakenAliases leaves each name to the first item that has it.
func dropTakenAliases(shelf *tree.Node) {
	taken := map[string]bool{}
	for _, item := range shelf.Children() {
		taken[spelling.Letters(item.Key)] = true
		free := tree.NewList()
		for _, alias := range item.Get("aka").Each() {
			if letters := spelling.Letters(alias.Text); !taken[letters] {
				taken[letters] = true
				free.Items = append(free.Items, alias)
			}
		}
		item.Set("aka", free)
	}
}
