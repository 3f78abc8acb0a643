package schema

import (
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// Shelves returns the sections of the catalog that a fighter's items come from.
func (k *Key) Shelves() []string {
	var shelves []string
	for _, child := range k.Keys {
		if child.Shelf != "" && !slices.Contains(shelves, child.Shelf) {
			shelves = append(shelves, child.Shelf)
		}
	}
	return shelves
}

// ItemOf returns the first of a fighter's keys whose items come from one of its [Key.Shelves].
func (k *Key) ItemOf(shelf string) *Key {
	return k.Keys[slices.IndexFunc(k.Keys, func(child *Key) bool { return child.Shelf == shelf })]
}

// traitShelves are the sections of a catalog that package trait reads.
var traitShelves = []string{"traits", "marks"}

// A Catalog holds named items by shelf.
type Catalog map[string][]Entry

// An Entry is one item of a catalog.
type Entry struct {
	Names   []string   // its name, then any others
	Figures *tree.Node // checked, with the name
	folded  []string
}

// Find returns the entry that name spells, or nil. "Ordinary shield" finds "ordinary".
func (c Catalog) Find(shelf, name string) *Entry {
	kind := strings.TrimSuffix(shelf, "s")
	forms := spelling.Readings(name)
	for _, folded := range forms {
		forms = append(forms, strings.TrimSuffix(folded, kind), strings.TrimSuffix(folded, "s"+kind), folded+kind)
	}
	for _, form := range forms {
		for i, entry := range c[shelf] {
			if slices.Contains(entry.folded, form) {
				return &c[shelf][i]
			}
		}
	}
	return nil
}

// Names returns all the names on a shelf.
func (c Catalog) Names(shelf string) []string {
	var names []string
	for _, entry := range c[shelf] {
		names = append(names, entry.Names...)
	}
	return names
}

// Stock adds the items of a catalog section to the checker's, over any of the same name.
// An item may start from another by naming it, and "aka" gives it further names.
func (c *Checker) Stock(fighter *Key, section *tree.Node) {
	stocked := Catalog{}
	for shelf, entries := range c.Catalog {
		stocked[shelf] = slices.Clone(entries)
	}
	c.Catalog = stocked
	shelves := fighter.Shelves()
	if !section.IsEmpty() && !section.Is(tree.Map) {
		c.Problems.Add(section.At, "catalog", "this takes %s", spelling.List(shelves, "and"))
		return
	}
	RefuseTwins(section.Children(), "catalog", &c.Problems)
	for _, items := range section.Children() {
		i := spelling.Find(items.Key, shelves)
		switch {
		case spelling.Find(items.Key, traitShelves) >= 0:
		case i < 0:
			fix := spelling.Suggest(items.Key, slices.Concat(shelves, traitShelves))
			c.Problems.Add(items.At, "catalog", "unknown key %q; %s", items.Key, fix)
		case !items.IsEmpty() && !items.Is(tree.Map):
			c.Problems.Add(items.At, "catalog."+shelves[i],
				"this takes names and their figures, such as {heirloom: {...}}")
		case len(items.Items) > maxShelf:
			c.Problems.Add(items.At, "catalog."+shelves[i], "more than the limit of %d items", maxShelf)
		default:
			RefuseTwins(items.Items, "catalog."+shelves[i], &c.Problems)
			for _, item := range items.Items {
				c.addItem(fighter.shelfKey(shelves[i]), item)
			}
		}
	}
}

const maxShelf = 2000

// RefuseTwins notes the entries of one section whose names are spellings of one name, as one would hide the other.
func RefuseTwins(entries []*tree.Node, path string, problems *fault.List) {
	owners := map[string]*tree.Node{}
	for _, entry := range entries {
		for _, name := range append([]string{entry.Key}, entry.Get("aka").Texts()...) {
			for _, reading := range spelling.Readings(name) {
				if owner := owners[reading]; owner != nil && owner != entry {
					problems.Add(entry.At, path, "%.60q and %.60q can both be called %.60q; rename or remove one",
						owner.Key, entry.Key, name)
					break
				}
				owners[reading] = entry
			}
		}
	}
}

// shelfKey returns the key of a shelf's items, with no skill required: a catalog knows none.
func (k *Key) shelfKey(shelf string) *Key {
	item := *k.ItemOf(shelf)
	item.List = false
	item.Keys = slices.DeleteFunc(slices.Clone(item.Keys), func(child *Key) bool { return child.Skill })
	return &item
}

func (c *Checker) addItem(k *Key, item *tree.Node) {
	path := "catalog." + k.Shelf + "." + item.Key
	name, err := spelling.Label(item.Key)
	if err != nil || item.IsEmpty() {
		c.Problems.Add(item.At, path, "an item needs a plain name and its figures")
		return
	}
	written := item.Clone()
	entry := Entry{Names: append([]string{name}, written.Get("aka").Texts()...)}
	readings := spelling.Readings(name)
	old := slices.IndexFunc(c.Catalog[k.Shelf], func(e Entry) bool { return spelling.Overlap(e.folded, readings) })
	if written.Is(tree.Map) {
		written.Set("aka", nil)
		if old >= 0 && written.Get("name") == nil {
			written.Set("name", tree.NewText(name)) // overrule only the figures given
		}
	}
	figures := c.Check(k, written, path)
	if figures == nil {
		return
	}
	if old >= 0 {
		entry.Names = slices.Concat(c.Catalog[k.Shelf][old].Names, entry.Names[1:])
	}
	entry.Figures = tree.NewMap().Set("name", tree.NewText(entry.Names[0]))
	entry.Figures.Items = append(entry.Figures.Items, figures.Set("name", nil).Items...)
	for _, n := range entry.Names {
		entry.folded = append(entry.folded, spelling.Readings(n)...)
	}
	if old >= 0 {
		c.Catalog[k.Shelf][old] = entry
	} else {
		c.Catalog[k.Shelf] = append(c.Catalog[k.Shelf], entry)
	}
}
