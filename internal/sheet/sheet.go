// Package sheet reads the file that describes a matchup, changes it, checks it,
// and turns it into an encounter.
package sheet

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// MaxFighters limits the fighters of a sheet, once each count is spelled out.
const MaxFighters = 1000

// A Sheet is a matchup as it was written, with its includes resolved but its values unchecked.
// It is immutable: a change gives a new Sheet that shares the rest.
type Sheet struct {
	System *combat.System

	at                         fault.Place
	catalog                    schema.Catalog
	shelf                      *trait.Shelf
	houseRules                 *tree.Node // a list, or nil
	options, situation, ground *tree.Node
	fighters                   []entry
	variants                   []*tree.Node
	roster                     []*tree.Node
	unread                     error // the mistakes found while reading, for Check to report with the rest
	run                        *Run  // what Apply made it from
}

// An entry is one of the sheet's fighters.
type entry struct {
	*tree.Node
	group string // the name that it shared with others before they were numbered
	index int    // in the document's list, which may also have fighters who could not be read
}

func (e entry) name() string { return e.Get("name").String() }

func (e entry) side() string { return cmp.Or(e.Get("side").String(), e.name()) }

// A Source says where a sheet comes from, and what else it may read.
type Source struct {
	Name    string         // the sheet's path in Files, and its name in messages
	Files   fs.FS          // nil forbids reading other files
	Library *Library       // offered as if the sheet used it
	Rules   *combat.System // holds if the sheet names none
}

// Parse reads the text of a sheet.
func Parse(text string, src Source) (*Sheet, error) {
	root, err := tree.Parse(spelling.Unfence(text), src.Name)
	if err != nil {
		return nil, err
	}
	return FromTree(root, src)
}

// FromTree reads a sheet that has been parsed. Unless the sheet cannot be read at all,
// its mistakes wait for [Sheet.Check].
func FromTree(root *tree.Node, src Source) (*Sheet, error) {
	if root.IsEmpty() {
		return nil, fault.At(fault.Place{File: src.Name},
			"the sheet is empty; start from one %s",
			fault.Say("that %s lists", fault.Command("example", "")).Plainly("of the examples"))
	}
	if !root.Is(tree.Map) {
		return nil, fault.At(root.At,
			"this is no sheet, which has keys such as rules: and fighters:; for a stat block, use %s",
			fault.Command("import", "the import"))
	}
	l := &loader{files: src.Files, read: map[string]*tree.Node{}}
	top := l.sections(root, sheetKeys)
	books := l.campaigns(top, []string{src.Name})
	system, err := l.system(top, books, src)
	if err != nil {
		return nil, err
	}
	if src.Library.serves(system) {
		books = slices.Concat(src.Library.books, books)
		l.known = src.Library.read
	}
	s := &Sheet{System: system, at: root.At, situation: top.Get("situation"), ground: top.Get("map")}
	l.shelve(s, books)
	l.resolveRoster(s, len(fightersOf(root)) == 0)
	l.enlist(s, top.Get("fighters"))
	l.readVariants(s, top.Get("variants"))
	s.unread = l.Problems.Err()
	return s, nil
}

var (
	sheetKeys = []string{
		"rules", "options", "situation", "house_rules", "fighters", "variants", "map", "use", "catalog", "roster",
		"$schema",
	}
	fighterLimit = fmt.Sprintf("more than the limit of %d fighters; split the fight, or lower a count", MaxFighters)
)

var germanSections = map[string]string{
	"Regeln": "rules", "Optionen": "options", "Hausregeln": houseRules, "Kämpfer": "fighters", "Varianten": "variants",
	"Karte": "map", "Katalog": "catalog",
}

// inEnglish returns the name of the section that a German key stands for, and any other key as it is.
func inEnglish(key string) string {
	for german, english := range germanSections {
		if spelling.Same(key, german) {
			return english
		}
	}
	return key
}

// part returns a section of a document, however its key is spelled there.
func part(root *tree.Node, name string) *tree.Node {
	for _, section := range root.Children() {
		if spelling.Same(inEnglish(section.Key), name) {
			return section
		}
	}
	return nil
}

// setPart gives a section of a document another value, or none.
func setPart(root *tree.Node, name string, value *tree.Node) {
	replace(root, part(root, name), name, value)
}

// sections returns a file's top-level keys under their proper names.
func (l *loader) sections(root *tree.Node, keys []string) *tree.Node {
	top := &tree.Node{Kind: tree.Map, At: root.At}
	for _, section := range root.Items {
		switch i := spelling.Find(inEnglish(section.Key), keys); {
		case l.Problems.Full():
		case i < 0:
			l.Problems.Add(section.At, "", "unknown key %.60q; %s", section.Key, spelling.Suggest(section.Key, keys))
		case top.Get(keys[i]) != nil:
			l.Problems.Add(section.At, "", "%s is given twice; join the two", keys[i])
		default:
			top.Set(keys[i], section)
		}
	}
	return top
}

// system returns the rule system that the sheet names, or else one of its campaign files.
func (l *loader) system(top *tree.Node, books []*tree.Node, src Source) (*combat.System, error) {
	var system *combat.System
	for _, book := range slices.Backward(books) {
		name := book.Get("rules")
		if name.IsEmpty() {
			continue
		}
		named, err := rules.Find(name.String())
		switch {
		case err != nil:
			l.Problems.Merge(name.At, err)
			return nil, l.Problems.Err()
		case system == nil:
			system = named
		case named != system:
			l.Problems.Add(name.At, "rules", "this file is for %s, but the sheet is for %s; use another",
				named.Name, system.Name)
			return nil, l.Problems.Err()
		}
	}
	if system == nil {
		system = src.Rules
	}
	if system == nil {
		l.Problems.Add(top.At, "", "rules is missing; add a line that names %s", spelling.List(rules.Names(), "or"))
		return nil, l.Problems.Err()
	}
	return system, nil
}

func (l *loader) enlist(s *Sheet, fighters *tree.Node) {
	listed := l.listed(fighters, "fighters")
	if len(listed) > MaxFighters {
		l.Problems.Add(fighters.At, "fighters", "%s", fighterLimit)
		return
	}
	for i, written := range listed {
		f := l.resolve(s, written, nil)
		if f == nil {
			continue
		}
		if f.Get("name").IsEmpty() {
			f = f.With("name", tree.NewText(fmt.Sprintf("Fighter %d", i+1)))
		}
		if spare := spareNamed(s, f, f.Get("weapon")); spare >= 0 {
			f = f.With("weapon", schema.Items(f.Get("weapons"))[spare])
		}
		s.fighters = append(s.fighters, entry{Node: f, index: i})
	}
}

// listed returns the fighters of a list, or of a map from their names.
func (l *loader) listed(n *tree.Node, path string) []*tree.Node {
	if n.IsScalar() {
		l.Problems.Add(n.At, path, "this takes a list, with a - before each fighter")
	}
	fighters := slices.DeleteFunc(slices.Clone(n.Children()), (*tree.Node).IsEmpty)
	for i, f := range fighters {
		switch {
		case !n.Is(tree.Map):
		case !f.Is(tree.Map):
			l.Problems.Add(f.At, path, "this takes a list, with a - before each fighter")
			return nil
		case f.Get("name") == nil:
			fighters[i] = f.With("name", tree.NewText(f.Key).Placed(f.At))
		}
	}
	return fighters
}

// fightersOf returns a document's fighters as they are written, and leaves its mistakes to Check.
func fightersOf(root *tree.Node) []*tree.Node { return new(loader).listed(part(root, "fighters"), "") }

// Catalog returns the system's catalog with the sheet's own additions.
func (s *Sheet) Catalog() schema.Catalog { return s.catalog }

// Shelf returns the system's library of traits with the sheet's own additions.
func (s *Sheet) Shelf() *trait.Shelf { return s.shelf }
