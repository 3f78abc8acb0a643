package d20

import (
	"strings"

	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/spreadsheet"
)

func textColumn(titles ...string) *spreadsheet.Printed {
	return &spreadsheet.Printed{Name: titles[0], IsText: true, Titles: titles}
}

var (
	typeColumn  = textColumn("type", "creature type", "monster type", "subtype", "subtypes", "size/type", "size and type")
	spaceColumn = textColumn("space/reach", "face/reach")
)

// The cells of these columns complete their first title, as "fire" does "immunity to".
var (
	immunityColumn        = textColumn("immunity to", "immune", "immunity", "immunities")
	resistanceColumn      = textColumn("resistance to", "resist", "resistance", "resistances")
	healingColumn         = textColumn("fast healing")
	regenerationColumn    = textColumn("regeneration")
	spellResistanceColumn = textColumn("spell resistance")

	// Reduction is for a system in which it is an ability, and no key of the armor.
	Reduction = textColumn("damage reduction", "DR")

	completedColumns = []*spreadsheet.Printed{
		immunityColumn, resistanceColumn, healingColumn, regenerationColumn, spellResistanceColumn, Reduction,
	}
)

var (
	sizeFirst   = block.Pattern(`\A(` + block.Sizes + `)\b`)
	anyType     = block.Pattern(`\b(?:` + block.CreatureTypes + `|swarm|incorporeal)\b|` + alignedSubtype.String())
	reachInCell = block.Pattern(`(?:ft|feet|'|\d)\.? ?/ ?(\d+) ?(?:ft|feet|'|\z)`)
)

// rowAbilities reads the columns that describe a creature, and returns what it can do.
func rowAbilities(r *spreadsheet.Row) *Abilities {
	for _, cell := range r.Texts[spaceColumn] {
		if m := reachInCell.FindStringSubmatch(cell); m == nil || r.Has("reach") {
			r.Unused("Space/Reach: " + cell)
		} else if feet := block.Integer(m[1]); feet != grid.FeetPerCell {
			r.SetInt("reach", feet)
		}
	}
	abilities := TypedAbilities(r.Text(spreadsheet.Abilities), rowKind(r))
	for _, column := range completedColumns {
		for _, cell := range r.Texts[column] {
			if cell != "0" {
				abilities.add(cell, column.Name+" ")
			}
		}
	}
	return abilities
}

func rowKind(r *spreadsheet.Row) Kind {
	for _, cell := range r.Texts[typeColumn] {
		if size := sizeFirst.FindString(cell); size != "" && !r.Has("size") {
			setSize(r.Draft, size)
		} else if !anyType.MatchString(cell) {
			r.Unused("Type: " + cell)
		}
	}
	words := strings.ToLower(r.Text(typeColumn))
	return Kind{Type: words, Subtypes: words}
}
