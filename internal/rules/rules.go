// Package rules lists the rule systems, and describes them for the manual and the forms.
package rules

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules/conan"
	"example.com/riposte/internal/rules/d20parry"
	"example.com/riposte/internal/rules/dsa3"
	"example.com/riposte/internal/rules/rq3"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// A listing opens its system when it is first needed, so that a command pays only for its own.
type listing struct {
	name string
	open func() *combat.System
}

var systems = []listing{
	{"conan", conan.System},
	{"d20-parry", d20parry.System},
	{"dsa3", dsa3.System},
	{"rq3", rq3.System},
}

// Names returns the names of the systems.
func Names() []string {
	var names []string
	for _, s := range systems {
		names = append(names, s.name)
	}
	return names
}

// All returns every system.
func All() []*combat.System {
	var all []*combat.System
	for _, s := range systems {
		all = append(all, s.open())
	}
	return all
}

// Find returns the system that name spells.
func Find(name string) (*combat.System, error) {
	i := spelling.Find(name, Names())
	if i < 0 {
		return nil, fault.New("there is no rule system %.40q; %s", name, spelling.Suggest(name, Names()))
	}
	return systems[i].open(), nil
}

// Elsewhere names the systems that have a key which own lacks, as a fighter is often copied from one to another.
func Elsewhere(own *combat.System) schema.Elsewhere {
	return func(path []string) (fault.Phrase, bool) {
		var owners []string
		for _, s := range All() {
			if s.Fighter.Has(path) || s.Options.Has(path) || s.Situation.Has(path) {
				owners = append(owners, s.Name)
			}
		}
		reference := fault.Command("rules "+own.Name, "the reference of "+own.Name)
		return fault.Say("it is a key of %s, and %s lists this system's", spelling.List(owners, "and"), reference), owners != nil
	}
}

//go:embed general.yaml
var general string

// generalRules returns the rules that all systems share.
var generalRules = sync.OnceValue(func() []report.Rule {
	book, err := tree.Parse(general, "general.yaml")
	if err != nil {
		panic(err)
	}
	return combat.ReadRules(book)
})

// Describe returns a system's keys, rules and catalog. The rules end with those that all systems share.
func Describe(s *combat.System) report.System {
	d := report.System{
		Name: s.Name, Title: s.Title, Summary: s.Summary, Defenses: s.Defense.Choices, Notes: s.Notes,
		Fighter: s.Fighter.Describe(), Situation: s.Situation.Describe(), Options: s.Options.Describe(),
		Rules:      slices.Concat(s.Rules, generalRules()),
		Marks:      s.Markable(),
		Roster:     roster.Names(s.Name),
		Figures:    s.DescribeFigures(),
		Facts:      engine.DescribeFacts(s),
		Library:    DescribeTraits(s.Library.Traits()),
		Conditions: describeMarks(s.Library.Marks()),
	}
	for _, e := range s.EventNames() {
		d.Events = append(d.Events, e.Name)
	}
	for _, name := range s.Fighter.Shelves() {
		d.Catalog = append(d.Catalog, DescribeShelf(name, s.Catalog[name]))
	}
	if s.Classes != nil {
		d.Catalog = append(d.Catalog, s.Classes.Describe())
	}
	return d
}

// DescribeShelf returns one section of a catalog.
func DescribeShelf(name string, entries []schema.Entry) report.Shelf {
	shelf := report.Shelf{Name: name}
	for _, entry := range entries {
		item := report.Item{Name: entry.Names[0], Aliases: entry.Names[1:], Figures: map[string]string{}}
		for _, figure := range entry.Figures.Items[1:] {
			item.Figures[figure.Key] = strings.Join(figure.Texts(), ", ")
			if !slices.Contains(shelf.Columns, figure.Key) {
				shelf.Columns = append(shelf.Columns, figure.Key)
			}
		}
		shelf.Items = append(shelf.Items, item)
	}
	return shelf
}
