package d20

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/spreadsheet"
)

func textColumn(titles ...string) *spreadsheet.Printed {
	return &spreadsheet.Printed{Name: titles[0], IsText: true, Titles: titles}
}

var (
	typeColumn  = textColumn("type", "creature type", "monster type", "subtype", "subtypes", "size/type", "size and type")
	spaceColumn = textColumn("space/reach", "face/reach")

	hitDiceColumn = textColumn("hit dice", "HD")
	savesColumn   = textColumn("saves", "saving throws", "SV", "fort/ref/will")

	// specialColumn holds a book's names. Under Traits or Feats, a name means the library's trait as it is.
	specialColumn = textColumn(spreadsheet.SpecialTitles...)

	preparedColumn  = textColumn("spells", "spells prepared", "prepared spells")
	knownColumn     = textColumn("spells known", "known spells")
	spellLikeColumn = textColumn("spell-like abilities", "SLA", "SLAs")
)

// The cells of these columns complete their first title, as "fire" does "immunity to".
var (
	immunityColumn        = textColumn("immunity to", "immune", "immunity", "immunities")
	resistanceColumn      = textColumn("resistance to", "resist", "resistance", "resistances")
	healingColumn         = textColumn("fast healing")
	regenerationColumn    = textColumn("regeneration")
	spellResistanceColumn = textColumn("spell resistance", "SR")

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
	abilities := &Abilities{Kind: rowKind(r), use: func(block.Paragraph) {}}
	readRowBody(r)
	abilities.add(r.Text(spreadsheet.Abilities), "")
	abilities.typed = slices.Clone(abilities.items)
	for _, cell := range r.Texts[specialColumn] {
		paragraphs := block.ParagraphsIn(cell)
		if paragraphs != nil && paragraphs[0].IsMarked && isParagraph.MatchString(cell) {
			abilities.paragraphs = append(abilities.paragraphs, paragraphs...)
		} else {
			abilities.add(cell, "")
		}
	}
	for _, column := range []*spreadsheet.Printed{preparedColumn, knownColumn, spellLikeColumn} {
		for _, cell := range r.Texts[column] {
			abilities.paragraphs = append(abilities.paragraphs, spellsInCell(column, cell))
		}
	}
	for _, column := range completedColumns {
		for _, cell := range r.Texts[column] {
			if cell != "0" {
				abilities.add(cell, column.Name+" ")
			}
		}
	}
	return abilities
}

// isParagraph tells "Howl (Su): All who hear..." from the list "Howl (Su), scent".
var isParagraph = block.Pattern(`\A[^()]*\([^()]*\):? +[\pL\d]`)

// spellsInCell writes a cell as a block would. One that only lists names has them once a day.
func spellsInCell(column *spreadsheet.Printed, cell string) block.Paragraph {
	if !spellGroup.MatchString(cell) {
		cell = "1/day-" + cell
	}
	p := block.Paragraph{Name: block.Spells, Text: column.Name + " " + cell}
	if column == spellLikeColumn {
		p.Name = block.SpellLike
	}
	return p
}

var (
	wholeHitDice = block.Pattern(`\A\(?(?:(` + hitDiceRoll + `)|(\d+)(?: ?HD)?\z)`)
	spaceInCell  = block.Pattern(`\A(\d+)(?:[ -]\d/\d|\.5)? ?(?:ft\b\.?|feet|')? ?/ ?\d+ ?(?:ft|feet|'|\z)`)
)

// readRowBody reads the figures that a row has in a block's own words. A column that spells the key goes first.
func readRowBody(r *spreadsheet.Row) {
	for _, cell := range r.Texts[hitDiceColumn] {
		if n, err := spelling.Whole(cell, 0, math.MaxInt32); err == nil { // a spreadsheet may save 3 as 3.0
			cell = strconv.Itoa(n)
		}
		if m := wholeHitDice.FindStringSubmatch(cell); m != nil && !r.Has("level") && !r.Has("class") {
			setLevel(r.Draft, m[1]+m[2])
		} else {
			r.Unused("HD: " + cell)
		}
	}
	for _, cell := range r.Texts[savesColumn] {
		if r.Has("fortitude") || r.Has("reflex") || r.Has("will") {
			r.Unused("Saves: " + cell)
		} else {
			block.ReadCells(r.Draft, []string{"Saves: " + cell}, readSaves)
		}
	}
	if m := spaceInCell.FindStringSubmatch(r.Text(spaceColumn)); m != nil && !r.Has("space") {
		setSpace(r.Draft, m[1])
	}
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
