package rules

import (
	"maps"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// DescribeTraits returns some traits of a shelf. Each definition is an entry for a list of traits.
func DescribeTraits(listings []trait.Listing) []report.Trait {
	traits := []report.Trait{}
	for _, l := range listings {
		t := report.Trait{Name: l.Name, Text: l.Written.Get("text").String(), Main: l.Written.Get("main").String()}
		t.Spell = engine.DefinesSpell(l.Written)
		if choice := l.Written.Get("choice"); choice != nil {
			var moments []string
			for _, each := range schema.Items(choice.Get("each")) {
				moments = append(moments, trait.ChoiceTimes[max(spelling.Find(each.Text, trait.ChoiceTimes), 0)])
			}
			t.Choice = strings.Join(moments, ", ")
		}
		for _, p := range l.Written.Get("with").Children() {
			if t.Parameters == nil {
				t.Parameters = map[string]string{}
			}
			t.Parameters[p.Key] = strings.Join(p.Texts(), ", ")
		}
		entry := tree.NewMap().Set("name", tree.NewText(l.Name))
		entry.Items = append(entry.Items, l.Written.Clone().Items...)
		t.Definition = tree.NewList(entry).YAML()
		traits = append(traits, t)
	}
	return traits
}

// describeMarks returns the conditions of a library. Each definition is a part of a sheet.
func describeMarks(listings []trait.Listing) []report.Trait {
	marks := []report.Trait{}
	for _, l := range listings {
		sheet := tree.NewMap()
		sheet.Section("catalog").Section("marks").Set(l.Name, l.Written.Clone())
		marks = append(marks, report.Trait{
			Name: l.Name, Text: l.Written.Get("text").String(), Definition: sheet.YAML(),
		})
	}
	return marks
}

// FindTrait returns the trait or the condition of a system's library that name spells.
func FindTrait(s *combat.System, name string) (report.Trait, error) {
	all := slices.Concat(DescribeTraits(s.Library.Traits()), describeMarks(s.Library.Marks()))
	names := slices.Concat(trait.Names(s.Library.Traits()), trait.Names(s.Library.Marks()))
	i := spelling.Find(s.Library.NameOf(tree.NewText(name)), names)
	if i < 0 {
		return report.Trait{}, fault.New("%s has no trait %.60q; %s", s.Name, name, spelling.Suggest(name, names))
	}
	return all[i], nil
}

// A TraitList is one table about traits in the manual: names, and what each means.
type TraitList struct {
	Title string
	Rows  [][2]string
}

// TraitLists returns what a system's traits are made of, and those that are built in.
func TraitLists(s report.System) []TraitList {
	figures := TraitList{Title: "Figures that a trait can change"}
	facts := TraitList{Title: "Names that a trait can read, beside a fighter's keys"}
	for _, f := range s.Figures {
		figures.Rows = append(figures.Rows, [2]string{f.Name, f.Doc + " (" + f.Whose + ")"})
	}
	for _, f := range s.Facts {
		text := f.Doc
		if f.Where != "" {
			text += " (known " + f.Where + ")"
		}
		facts.Rows = append(facts.Rows, [2]string{f.Name, text})
	}
	lists := []TraitList{
		{"Library of traits", traitRows(s.Library)},
		{"Conditions", traitRows(s.Conditions)},
		figures,
		facts,
	}
	return slices.DeleteFunc(lists, func(l TraitList) bool { return l.Rows == nil })
}

// traitRows puts each trait's parameters after its text, the main one first.
func traitRows(traits []report.Trait) (rows [][2]string) {
	for _, t := range traits {
		var parameters []string
		if t.Main != "" {
			parameters = []string{t.Main + ": " + t.Parameters[t.Main]}
		}
		for _, name := range slices.Sorted(maps.Keys(t.Parameters)) {
			if name != t.Main {
				parameters = append(parameters, name+": "+t.Parameters[name])
			}
		}
		text := t.Text
		if parameters != nil {
			text += " (" + strings.Join(parameters, "; ") + ")"
		}
		rows = append(rows, [2]string{t.Name, text})
	}
	return rows
}
