// Package spreadsheet reads CSV or TSV with a fighter on each row.
package spreadsheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
)

// A Layout knows the columns of one system's spreadsheets that spell no key of the sheet.
type Layout struct {
	Columns []*Printed
	Match   func(*Row) // makes the rules give the totals of a row whose keys have been checked
}

// A Printed column holds what a stat block prints: a total with its modifiers in it, or text.
type Printed struct {
	Name      string
	Titles    []string
	PlainKey  string // the key that holds the same figure without modifiers, if there is one
	WeaponKey string // the weapon's key that takes the total as printed, to be checked there and then corrected
	IsText    bool   // the layout reads its cells, and several columns may be of this kind
}

// The columns that several systems have.
var (
	Damage = &Printed{
		Name: "damage", PlainKey: "weapon damage", WeaponKey: "damage",
		Titles: []string{"damage", "dmg", "total damage", "TP", "Trefferpunkte", "Schaden"},
	}
	Abilities = &Printed{
		Name: "abilities", IsText: true,
		Titles: append([]string{"feats", "traits", "Sonderfertigkeiten", "SF"}, SpecialTitles...),
	}
)

// SpecialTitles stand over the abilities of a creature from a book.
var SpecialTitles = []string{
	"special", "special abilities", "special attacks", "special qualities", "SA", "SQ",
	"defensive abilities", "offensive abilities", "weaknesses",
}

// byTitle returns the columns by the [titleKey] of each title. Of two with one title, the first has it.
func (l Layout) byTitle() map[string]*Printed {
	columns := map[string]*Printed{}
	for _, column := range slices.Backward(l.Columns) {
		for _, title := range column.Titles {
			columns[titleKey(title)] = column
		}
	}
	return columns
}

// titleKey is the same for two spellings of a title. A slash counts, as it makes two columns of "Dodge/Defense".
func titleKey(title string) string {
	if strings.Contains(title, "/") {
		return spelling.Letters(title) + "/"
	}
	return spelling.Letters(title)
}
