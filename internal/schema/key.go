// Package schema declares the keys of a sheet once, as the tags of the structs that the rules read.
// From them come validation, the forms, the JSON Schema and the manual's tables.
//
// A field is a key if it has a key tag:
//
//	key      its name, then any other names, separated by commas
//	doc      what it means
//	default  its value when left out
//	unset    in words, what holds when it is left out and there is no one default
//	range    lo..hi for a number (default -1000..1000)
//	of       the words that it may be, separated by |, each with any other names after commas
//	shelf    the section of the catalog, for an item
//	unless   for a required key: another of its group, if there is that one, which gives it in its place
//	is       any of the words below, separated by commas
//	each     for a tactic: turn, attack or defense, the moment at which its lines are read (T9)
//
// The words of the is tag:
//
//	required  a sheet must give it
//	main      the figure that a user's own item must give
//	bare      a lone number in place of its group stands for this key
//	skill     it stays when the item is replaced
//	weight    it stands in for an item's weight
//	score     nobody writes it with a sign, unless they mean to add
//	fighter   it names a fighter
//	gear      it is carried, though it is no item
//	open      a group that keeps keys which it does not know, for traits to claim
//
// Slices are lists, pointers and [Maybe] are optional, and embedded structs lend their keys.
package schema

import (
	"cmp"
	"reflect"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// Maybe is a value that a sheet can leave out.
type Maybe[T int | bool] struct {
	Value T
	Given bool
}

// Or returns the value if it was given, and otherwise the fallback.
func (m Maybe[T]) Or(fallback T) T {
	if m.Given {
		return m.Value
	}
	return fallback
}

// Default gives the value a fallback, if it has none.
func (m *Maybe[T]) Default(fallback T) { m.Value, m.Given = m.Or(fallback), true }

func (Maybe[T]) optional() {}

// A TraitEntry is a trait as it was written. Package trait reads it.
type TraitEntry struct{ Written *tree.Node }

// A Type says how a key's value is written.
type Type string

// The types of keys.
const (
	Integer  Type = "integer"
	Decimal  Type = "number"
	Boolean  Type = "boolean"
	Words    Type = "text"
	Choice   Type = "choice"
	Dice     Type = "dice"
	Notation Type = "notation" // text with a syntax of its own, such as 19-20/x2
	Ranges   Type = "ranges"   // a table of rolls and texts
	Counts   Type = "counts"   // names with a number each
	Trait    Type = "trait"    // a name, a name with parameters, or a whole definition
	Group    Type = "group"
	Item     Type = "item" // a group that may come from the catalog
)

// A Key describes one key of a sheet.
type Key struct {
	Name, Doc      string
	Aliases        []string
	Type           Type
	List           bool
	Default, Unset string
	Min, Max       int
	Choices        []string
	Shelf          string
	Each           string
	Keys           []*Key
	Unless         string
	Implied        Implier // of an item, if not nil

	Required, Main, Bare, Skill, Weight, Score, Fighter, Gear, Open bool

	Mixed bool // a choice that is a [Mix]

	path     []string // the names that lead to it, from its section's to its own
	field    []int
	goType   reflect.Type // of one value, with no slice, pointer or Maybe around it
	fallback *tree.Node
	byName   map[string]*Key
	words    map[string]string // the choices by their other names; for a group, those of all its keys
}

// MayBeNone reports whether "none" can be written for the key.
func (k *Key) MayBeNone() bool { return !k.Required && k.Default == "" && k.Type != Boolean }

// Child returns the key in a group that name spells, or nil.
func (k *Key) Child(name string) *Key {
	if child, ok := k.byName[name]; ok {
		return child
	}
	return k.byName[spelling.Letters(name)]
}

// Choose returns the index of the word that is meant among some, or -1.
// It knows the other names of the key's choices, or of those of a group's keys.
func (k *Key) Choose(word string, among []string) int {
	return spelling.Find(cmp.Or(k.words[spelling.Letters(word)], word), among)
}

// WeightOf returns what a checked item weighs, or nil.
func (k *Key) WeightOf(item *tree.Node) *tree.Node {
	weight := item.Get("weight")
	for _, child := range k.Keys {
		if child.Weight {
			weight = cmp.Or(weight, item.Get(child.Name))
		}
	}
	return weight
}

// Names returns the names of a group's keys.
func (k *Key) Names() []string {
	names := make([]string, len(k.Keys))
	for i, child := range k.Keys {
		names[i] = child.Name
	}
	return names
}

// Describe returns a group's keys for the manual and the forms.
func (k *Key) Describe() []report.Key {
	var keys []report.Key
	for _, c := range k.Keys {
		d := report.Key{
			Name: c.Name, Aliases: c.Aliases, Type: string(c.Type), List: c.List, Doc: c.Doc, Required: c.Required,
			Default: c.Default, Unset: c.Unset, Choices: c.Choices, Catalog: c.Shelf, Keys: c.Describe(),
			Bare: c.Bare, Skill: c.Skill, Each: c.Each,
		}
		if c.Type == Integer || c.Type == Decimal {
			d.Range = []int{c.Min, c.Max}
		}
		keys = append(keys, d)
	}
	return keys
}
