package search

import (
	_ "embed"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
)

// notFigures are the numbers of a fighter that say nothing of how good they are.
var notFigures = []string{"count", "wounds", "arrives", "distance", "reach"}

// powers has a line for each trait of the libraries that no player can just take:
// a monster's ability, a spell, or a rule of another edition.
//
//go:embed powers.txt
var powers string

// steps returns an axis of the single steps that a fighter or a side could take:
// a point more in each of their figures, and in the main figure and the skills of each item that they use,
// and each trait of the library or the catalog but for the powers.
// One that does not apply changes nothing, and so is not listed.
func (sp *space) steps(name string) *axis {
	a := &axis{name: "step"}
	add := func(label, path, value string) {
		c, err := sheet.NewChange(name+"."+path, sheet.Add, value, fault.Place{})
		if err == nil {
			a.settings = append(a.settings, setting{label: label, changes: []sheet.Change{c}, isPoint: path != "traits"})
		}
	}
	target, _ := sp.applied.Locate(name) // it names somebody
	holders := sp.applied.Covered(target)
	lacks := func(key string) bool {
		return slices.ContainsFunc(holders, func(holder string) bool {
			value, _ := sp.applied.Value(holder, []string{key})
			return len(value.Each()) == 0
		})
	}
	for _, key := range sp.applied.System.Fighter.Keys {
		if key.Type == schema.Integer && !key.List && !slices.Contains(notFigures, key.Name) {
			add(words(key.Name)+" +1", key.Name, "1")
		}
		if key.Type != schema.Item || key.Name == "weapons" || lacks(key.Name) {
			continue
		}
		for _, figure := range key.Keys {
			if !figure.Main && !figure.Skill || figure.Type != schema.Integer && figure.Type != schema.Dice {
				continue
			}
			path := key.Name + "." + figure.Name
			if key.List {
				path = key.Name + ".1." + figure.Name
			}
			add(words(key.Name+" "+figure.Name)+" +1", path, "1")
		}
	}
	for _, listing := range sp.applied.Shelf().Traits() {
		if !listing.Library || spelling.Find(listing.Name, strings.Split(powers, "\n")) < 0 {
			add(listing.Name, "traits", listing.Name)
		}
	}
	return a
}

func words(key string) string { return strings.ReplaceAll(key, "_", " ") }
