// Package d20parry reads the stat blocks of 3.5 and its relatives: the older table, the newer layout, and the
// paragraph that adventures and character programs print.
package d20parry

import (
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/d20"
	"example.com/riposte/internal/statblock/spreadsheet"
)

// Blocks is the layout of the stat blocks.
var Blocks = block.Layout{
	Sign:         armorClass,
	HitPoints:    d20.HitPoints,
	OncePerBlock: append([]*block.Regexp{block.Pattern(`^\W*(armou?r class|AC)\b:? *\d`)}, d20.OncePerBlock...),
	Irrelevant:   d20.Irrelevant,
	Repair:       repair,
	Read:         read,
}

// unlabeledAttacks follow the AC with only a comma between.
var unlabeledAttacks = block.Pattern(`(\bAC:? \d+ \([^()]*\)),\s*(\+?\d* ?\pL[^;:\n]*?[+-]\d+[^;:()\n]*\( ?\d+d\d)`)

func repair(text string) (repaired string, removed []string) {
	return d20.WithoutPageBreaks(unlabeledAttacks.ReplaceAllString(text, "$1; Atk $2"))
}

func read(b *block.Block) {
	kind := d20.ReadBody(b)
	printed := readArmorClasses(b)
	if printed == nil {
		b.Lacks("armor class, such as AC 18")
	}
	readTumble(b)
	arsenal := d20.ReadAttacks(b)
	if b.Err() != nil {
		return
	}
	abilities := d20.ReadAbilities(b, kind)
	abilities.GiveThoseInTotals(b.Draft, arsenal.All())
	// The shield comes before the attacks are matched, as its check penalty bears on weapon finesse.
	isItemized := readModifiers(b, printed, arsenal.Routine[0].Weapon)
	arsenal.Equip(b.Draft)
	matchArmorClass(b.Draft, printed, isItemized, abilities)
	abilities.GiveTheRest(b.Draft, arsenal)
}

var tumbleSkill = block.Pattern(`\btumble\s*\+ ?(\d+)`)

func readTumble(b *block.Block) {
	dex := d20.AbilityModifier(b.Draft, "dex")
	if skill, found := b.Number(tumbleSkill); found && skill > dex {
		b.SetInt("tumble", skill-dex)
		b.Note("Assumed that the ranks in Tumble are %d: the skill less Dex, with no check penalty.", skill-dex)
	}
}

// Rows is the layout of the spreadsheets.
var Rows = spreadsheet.Layout{
	Columns: append([]*spreadsheet.Printed{normalAC, touchAC, flatFootedAC, d20.Reduction}, d20.Columns...),
	Match:   matchRow,
}

func matchRow(r *spreadsheet.Row) {
	d20.MatchRow(r, d20.RowAttacks(r), func(abilities *d20.Abilities) {
		matchArmorClass(r.Draft, r.Totals, r.Has("armor"), abilities)
	})
}
