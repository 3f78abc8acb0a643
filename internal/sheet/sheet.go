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
	definitions

	at                          fault.Place
	houseRules                  *tree.Node // a list, or nil
	options, situation, mapNode *tree.Node
	fighters                    []entry
	variants                    []*tree.Node
	roster                      []*tree.Node
	mistakes                    error // found while reading, for Check to report with the rest
	run                         *Run  // what Apply made it from
}

// definitions are what the names in a sheet stand for: the system's, with the sheet's own additions.
type definitions struct {
	System  *combat.System
	catalog schema.Catalog
	shelf   *trait.Shelf
}

// Catalog returns the items.
func (d definitions) Catalog() schema.Catalog { return d.catalog }

// Shelf returns the traits and marks.
func (d definitions) Shelf() *trait.Shelf { return d.shelf }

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
	layers := l.campaigns(top, []string{src.Name})
	system, err := l.system(top, layers, src)
	if err != nil {
		return nil, err
	}
	if src.Library.serves(system) {
		layers = slices.Concat(src.Library.layers, layers)
		l.known = src.Library.read
	}
	s := &Sheet{at: root.At, situation: top.Get("situation"), mapNode: top.Get("map")}
	l.applyLayers(s, system, layers)
	l.resolveRoster(s, len(fightersOf(root)) == 0)
	l.readFighters(s, top.Get("fighters"))
	l.readVariants(s, top.Get("variants"))
	s.mistakes = l.Problems.Err()
	return s, nil
}

var (
	sheetKeys = []string{
		"rules", "options", "situation", "house_rules", "fighters", "variants", "map", "use", "catalog", "roster",
		"$schema",
	}
	fighterLimit = fmt.Sprintf("more than the limit of %d fighters; split the fight, or lower a count", MaxFighters)
)

// system returns the rule system that the sheet names, or else one of its campaign files.
func (l *loader) system(top *tree.Node, layers []*tree.Node, src Source) (*combat.System, error) {
	var system *combat.System
	for _, layer := range slices.Backward(layers) {
		name := layer.Get("rules")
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

func (l *loader) readFighters(s *Sheet, fighters *tree.Node) {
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
