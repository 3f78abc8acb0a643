// Package sheettest gives tests their sheets.
package sheettest

import (
	"slices"
	"testing"

	"example.com/riposte/examples"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

// Parse reads a sheet, or the example of that name, with some changes.
func Parse(t *testing.T, text string, sets ...string) *sheet.Sheet {
	t.Helper()
	all := examples.All()
	if i := slices.IndexFunc(all, func(e report.Example) bool { return e.Name == text }); i >= 0 {
		text = all[i].Sheet
	}
	s, err := sheet.Parse(text, sheet.Source{})
	if err == nil {
		s, err = s.Apply("", sets)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Encounter reads a sheet as Parse does, and sets up its fight.
func Encounter(t *testing.T, text string, sets ...string) *arena.Encounter {
	t.Helper()
	checked, err := Parse(t, text, sets...).Check()
	if err != nil {
		t.Fatal(err)
	}
	e, err := checked.ForFight()
	if err != nil {
		t.Fatal(err)
	}
	return e
}
