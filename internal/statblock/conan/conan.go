// Package conan reads the stat blocks of both editions of Conan d20.
package conan

import (
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/d20"
	"example.com/riposte/internal/statblock/spreadsheet"
	"example.com/riposte/internal/tree"
)

// Blocks is the layout of the stat blocks.
var Blocks = block.Layout{
	Sign:         block.Pattern(`\b(dodge|parry) +defen[cs]e\b|\bDV\b|\bparry\)?:? *\d|\d \((dodge|parry)\)`),
	HitPoints:    d20.HitPoints,
	OncePerBlock: append([]*block.Regexp{parryValue}, d20.OncePerBlock...),
	Irrelevant:   d20.Irrelevant,
	Repair:       d20.WithoutPageBreaks,
	Read:         read,
}

// armorReduction has no slash after it. One such as 10/silver is an ability, which no AP pierces.
var armorReduction = block.Pattern(`\b(?:DR|damage\s+reduction)\b:?\s*(\d+)(?: ?/ ?-|$|[^\d/])`)

func read(b *block.Block) {
	kind := d20.ReadBody(b)
	if b.Get("fortitude") == nil { // massive damage asks for it (C18)
		b.Note("No Fortitude save is printed: assumed the Con modifier.")
	}
	dr, _ := b.Number(armorReduction)
	if dr > 0 {
		b.Section("armor").Set("dr", tree.NewInt(dr))
	}
	arsenal := d20.ReadAttacks(b)
	if b.Err() != nil {
		return
	}
	printed := readDefenses(b)
	if len(printed) == 0 {
		b.Lacks("Dodge or Parry, such as Dodge Defence: 13")
	}
	completeWeapons(b.Draft, arsenal.All())
	abilities := d20.ReadAbilities(b, kind)
	abilities.TakeReduction(dr)
	abilities.GiveThoseInTotals(b.Draft, arsenal.All())
	arsenal.Equip(b.Draft)
	readShield(b)
	forbidUnprinted(b.Draft, printed)
	matchDefenses(b.Draft, printed, abilities)
	abilities.GiveTheRest(b.Draft, arsenal)
}

var piercingColumn = &spreadsheet.Printed{
	Name: "AP", PlainKey: "weapon ap", WeaponKey: "ap", Titles: []string{"AP", "armor piercing"},
}

// Rows is the layout of the spreadsheets.
var Rows = spreadsheet.Layout{
	Columns: append([]*spreadsheet.Printed{dodge, parry, piercingColumn}, d20.Columns...),
	Match:   matchRow,
}

func matchRow(r *spreadsheet.Row) {
	inHand := &d20.Attack{Weapon: r.Weapon()}
	if r.InWeapon[piercingColumn] {
		inHand.Piercing = new(inHand.Weapon.Get("ap").Int())
	}
	arsenal := d20.RowAttacks(r)
	if arsenal.Routine == nil {
		matchPiercing(r.Draft, []*d20.Attack{inHand})
	} else {
		if main := arsenal.Routine[0]; main.Piercing == nil {
			main.Piercing = inHand.Piercing
		}
		completeWeapons(r.Draft, arsenal.All())
	}
	d20.MatchRow(r, arsenal, func(abilities *d20.Abilities) {
		for _, defense := range defenses {
			if _, found := r.Totals[defense]; !found && len(r.Totals) > 0 {
				r.Note("No %s is printed, so it is what the rules give.", defense.Name)
			}
		}
		matchDefenses(r.Draft, r.Totals, abilities)
	})
}
