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
		Titles: []string{
			"feats", "traits", "special", "special abilities", "special attacks", "special qualities", "SA", "SQ",
			"defensive abilities", "offensive abilities", "weaknesses", "Sonderfertigkeiten", "SF",
		},
	}
)

// isTitled minds a slash, which makes two columns of one, as in "Dodge/Defense".
func (p *Printed) isTitled(title string) bool {
	return slices.ContainsFunc(p.Titles, func(t string) bool {
		return spelling.Letters(t) == spelling.Letters(title) && strings.Contains(t, "/") == strings.Contains(title, "/")
	})
}
