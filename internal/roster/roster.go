// Package roster holds Riposte's own fighters: a YAML file for each system, read when it is first asked for.
package roster

import (
	"embed"
	"slices"
	"sync"

	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// Tiers names the tiers. Tier 1 is the first.
var Tiers = []string{"Novice", "Seasoned", "Veteran", "Master"}

// An Entry is one built-in fighter. Entries are shared, so nobody may change one.
type Entry struct {
	Name      string     // such as Veteran Fencer, or Ogre
	Archetype string     // such as Fencer; empty for one who stays out of a study
	Tier      int        // from 1 to 4; 0 for a common foe
	Text      string     // how they fight, in a sentence
	Fighter   *tree.Node // as a sheet would have it, with its name
}

//go:embed *.yaml
var files embed.FS

var parsed sync.Map // of []Entry, by system

// Of returns a system's fighters: the archetypes by tier, and then the others. A system may have none.
func Of(system string) []Entry {
	entries, ok := parsed.Load(system)
	if !ok {
		entries, _ = parsed.LoadOrStore(system, parse(system))
	}
	return slices.Clone(entries.([]Entry))
}

// Archetypes returns the fighters that a study pairs within each tier.
func Archetypes(system string) []Entry {
	return slices.DeleteFunc(Of(system), func(e Entry) bool { return e.Archetype == "" })
}

// Names returns the names of a system's fighters, in the order of [Of].
func Names(system string) []string {
	var names []string
	for _, e := range Of(system) {
		names = append(names, e.Name)
	}
	return names
}

// Describe lists a system's fighters for a reader.
func Describe(system string) report.Roster {
	listing := report.Roster{Rules: system, Fighters: []report.RosterEntry{}}
	for _, e := range Of(system) {
		listing.Fighters = append(listing.Fighters, report.RosterEntry{
			Name: e.Name, Archetype: e.Archetype, Tier: e.Tier, Text: e.Text, Definition: tree.NewList(e.Fighter).YAML(),
		})
	}
	return listing
}

// readFile returns nil if there is no such file.
func readFile(name string) *tree.Node {
	text, err := files.ReadFile(name + ".yaml")
	if err != nil {
		return nil
	}
	root, err := tree.Parse(string(text), "")
	if err != nil {
		panic(err) // a test reads each file
	}
	return root
}

func parse(system string) []Entry {
	root := readFile(system)
	entries := inTiers(root.Get("archetypes"))
	for _, e := range inTiers(root.Get("casters")) {
		e.Archetype = ""
		entries = append(entries, e)
	}
	for _, foe := range root.Get("foes").Children() {
		entries = append(entries, newEntry(foe.Key, foe.Get("text"), foe.Get("fighter")))
	}
	return entries
}

// inTiers returns each of some kinds of fighter at each tier, from the lowest.
func inTiers(kinds *tree.Node) []Entry {
	var entries []Entry
	for i, tier := range Tiers {
		for _, kind := range kinds.Children() {
			e := newEntry(tier+" "+kind.Key, kind.Get("text"), kind.Get(tier))
			e.Archetype, e.Tier = kind.Key, i+1
			entries = append(entries, e)
		}
	}
	return entries
}

func newEntry(name string, text, keys *tree.Node) Entry {
	fighter := tree.NewMap().Set("name", tree.NewText(name))
	fighter.Items = append(fighter.Items, keys.Items...)
	return Entry{Name: name, Text: text.String(), Fighter: fighter}
}
