package trait

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// maxShelf limits the traits, and the marks, of one catalog.
const maxShelf = 2000

// A Shelf holds the traits and the marks that can be named: a system's library, and a sheet's catalog over it.
// It is immutable.
type Shelf struct {
	System  string
	Systems []string // all that an effect's rules may name; nil allows any

	traits, marks []Listing
}

// A Listing is a trait or a mark on a shelf, as it was written.
type Listing struct {
	Name    string
	Written *tree.Node
	Library bool

	readings     []string // of its name
	markReadings []string // of the names of the marks that it declares
	mark         *Mark    // of a library, read once for all fights
}

// Traits returns the traits on the shelf.
func (s *Shelf) Traits() []Listing { return s.traits }

// Marks returns the marks on the shelf that belong to no trait.
func (s *Shelf) Marks() []Listing { return s.marks }

// Names returns the names of some listings.
func Names(listings []Listing) []string {
	names := make([]string, len(listings))
	for i, l := range listings {
		names[i] = l.Name
	}
	return names
}

func index(listings []Listing, name string) int {
	readings := spelling.Readings(name)
	return slices.IndexFunc(listings, func(l Listing) bool { return spelling.Overlap(l.readings, readings) })
}

// Find returns the trait that name spells, or nil.
func (s *Shelf) Find(name string) *Listing {
	if i := index(s.traits, name); i >= 0 {
		return &s.traits[i]
	}
	return nil
}

// Declaring returns a trait that declares the mark which name spells, or nil.
func (s *Shelf) Declaring(mark string) *Listing {
	readings := spelling.Readings(mark)
	for i := len(s.traits) - 1; i >= 0; i-- {
		if spelling.Overlap(s.traits[i].markReadings, readings) {
			return &s.traits[i]
		}
	}
	return nil
}

// HasPool reports whether any trait declares the pool which name spells.
func (s *Shelf) HasPool(name string) bool {
	return slices.ContainsFunc(s.traits, func(l Listing) bool { return l.Written.Get("pools").Field(name) != nil })
}

// HasAction reports whether any trait or mark has the action which name spells.
func (s *Shelf) HasAction(name string) bool {
	has := func(owner string, written *tree.Node) bool {
		action := written.Field("action")
		return action != nil && spelling.Same(cmp.Or(action.Field("name").String(), owner), name)
	}
	return slices.ContainsFunc(slices.Concat(s.traits, s.marks), func(l Listing) bool {
		declares := func(mark *tree.Node) bool { return has(mark.Key, mark) }
		return has(l.Name, l.Written) || slices.ContainsFunc(l.Written.Field("marks").Children(), declares)
	})
}

// Stock returns the shelf with the traits and marks of a catalog added, over any of the same name.
func (s *Shelf) Stock(catalog *tree.Node, library bool, problems *fault.List) *Shelf {
	stocked := &Shelf{
		System:  s.System,
		Systems: s.Systems,
		traits:  slices.Clone(s.traits),
		marks:   slices.Clone(s.marks),
	}
	put := func(listings *[]Listing, name string, written *tree.Node) {
		listing := Listing{Name: name, Written: written, Library: library, readings: spelling.Readings(name)}
		for _, mark := range written.Get("marks").Children() {
			listing.markReadings = append(listing.markReadings, spelling.Readings(mark.Key)...)
		}
		if i := index(*listings, name); i >= 0 {
			(*listings)[i] = listing
		} else {
			*listings = append(*listings, listing)
		}
	}
	r := reader{Shelf: stocked, problems: problems, path: "catalog.traits"}
	for _, written := range r.listed(catalog.Field("traits")) {
		if name := r.label(written, written.Key); name != "" {
			put(&stocked.traits, name, r.within(name).derived(name, written))
		}
	}
	r.path = "catalog.marks"
	for _, written := range r.listed(catalog.Field("marks")) {
		if name := r.label(written, written.Key); name != "" {
			put(&stocked.marks, name, written)
		}
	}
	for i, l := range stocked.marks {
		if l.Library && l.mark == nil {
			stocked.marks[i].mark = stocked.ReadMark(l, problems)
		}
	}
	return stocked
}

// listed returns the entries of a catalog's section: a map by name,
// or a list of definitions as `rules --trait` prints them.
func (r reader) listed(n *tree.Node) []*tree.Node {
	if len(n.Children()) > maxShelf {
		r.blame(n, "more than the limit of %d entries", maxShelf)
		return nil
	}
	var named []*tree.Node
	if n.Is(tree.List) {
		for _, item := range n.Items {
			entry := *item
			entry.Key = item.Field("name").String()
			named = append(named, &entry)
		}
	} else {
		named = r.entries(n, "{last stand: {effects: [...]}}")
	}
	schema.RefuseTwins(named, r.path, r.problems)
	return named
}

// derived returns a catalog's definition in full. It may start from another trait, by naming it.
func (r reader) derived(name string, written *tree.Node) *tree.Node {
	entry := &tree.Node{Kind: tree.Map, At: written.At}
	switch {
	case written.IsScalar():
		entry.Set("name", written)
	case written.Field("name") == nil:
		entry.Items = slices.Clone(r.entries(written, "{effects: [...]}"))
		entry.Set("name", tree.NewText(name).Placed(written.At))
	default:
		entry.Items = written.Items
	}
	isNew := spelling.Same(entry.Field("name").String(), name)
	definition, _ := r.wholeDefinition(entry, isNew)
	if definition == nil {
		return &tree.Node{Kind: tree.Map, At: written.At}
	}
	return definition.Set("name", nil)
}

// Expand returns an entry as a map with its name: "smite 4" gives {name: smite, damage: 4}.
func (s *Shelf) Expand(entry *tree.Node) *tree.Node {
	expanded := &tree.Node{Kind: tree.Map, At: entry.At}
	name := entry.Field("name")
	switch {
	case entry.IsScalar():
		name = entry
	case name == nil && len(entry.Items) == 1 && entry.Is(tree.Map) && s.Find(entry.Items[0].Key) != nil:
		return s.expandShort(entry.Items[0])
	case name == nil:
		return entry
	}
	listing, value := s.cut(name.Text)
	if listing == nil || entry.Field("effects") != nil || value != "" && listing.Written.Field("main") == nil {
		expanded.Set("name", name)
	} else {
		expanded.Set("name", tree.NewText(listing.Name).Placed(name.Start()))
		if value != "" {
			expanded.Set(listing.Written.Field("main").Text, tree.NewText(value).Placed(name.Start()))
		}
	}
	for _, item := range entry.Items {
		if item != name {
			expanded.Items = append(expanded.Items, item)
		}
	}
	return expanded
}

// expandShort reads {smite: 4} and {smite: {uses: 2}}.
func (s *Shelf) expandShort(item *tree.Node) *tree.Node {
	if !item.Is(tree.Map) {
		return s.Expand(tree.NewText(item.Key + " " + item.Text).Placed(item.Opening()))
	}
	entry := item.Clone()
	return s.Expand(entry.Set("name", tree.NewText(item.Key).Placed(item.Opening())))
}

// cut finds the trait that a text starts with, and the value after its name, as in "rend 2d6+9".
// Where the trait has no main parameter, other words make another name.
func (s *Shelf) cut(text string) (listing *Listing, value string) {
	if whole := s.Find(text); whole != nil {
		return whole, ""
	}
	words := strings.Fields(text)
	for n := min(len(words)-1, 20); n > 0; n-- {
		listing = s.Find(strings.Join(words[:n], " "))
		value = strings.Join(words[n:], " ")
		if listing == nil || !spelling.HasLetters(words[n-1]) {
			continue
		}
		if listing.Written.Field("main") == nil && !isValue(value) {
			continue
		}
		if inner, bracketed := strings.CutPrefix(value, "("); bracketed {
			value = strings.TrimSuffix(inner, ")")
		}
		return listing, value
	}
	return nil, ""
}

func isValue(text string) bool {
	_, err := spelling.Truth(text)
	return err == nil || strings.ContainsAny(text, "0123456789")
}

// NameOf returns the name of the trait that an entry stands for.
func (s *Shelf) NameOf(entry *tree.Node) string { return s.Expand(entry).Get("name").String() }
