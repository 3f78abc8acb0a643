// Package rq3 reads the stat blocks of RuneQuest's editions and of Basic Roleplaying: characteristics,
// weapons in a table or in running text, and armor by location or as one figure.
package rq3

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/statblock/spreadsheet"
	"example.com/riposte/internal/tree"
)

// Blocks is the layout of the stat blocks. A weapon may have hit points too, so STR is what marks a block.
var Blocks = block.Layout{
	Sign:      block.Pattern(`\bSIZ\b|^ *weapons?\b.*\bSR\b|^[\pL\d ]+ \d+%,? +\d+d\d+`),
	HitPoints: block.Pattern(`\bSTR\b[:.]? *(?:` + speciesRolls + ` +\(?)?\d+(?:[^\dd%]|$)`),
	OncePerBlock: []*block.Regexp{
		block.Pattern(`\bSIZ\b[:.]? *\(?\d`), block.Pattern(`^(?:hit points|HP)\b:? *\d`), meleeHeader,
	},
	Irrelevant: block.Pattern(block.AnyOf(
		`\b(?:INT|POW|APP|CHA|EDU|SAN)\b[:.]? *(?:(?:`+block.Roll+`|\d[\d+-]*|-+|n/a)`+block.Or+`? *)+`,
		`\b(?:move(?:ment)?|MOV|fatigue(?: points)?|FP|(?:magic|power) points|MP|PP|(?:DEX|SIZ|base) SR)\b`+
			`:? *[\d/=+-]+`,
		`\b\d+ (?:FP|MP)[,.;]`,
		`^(?:(?:other )?skills|languages?|passions|runes|treasure|characteristics?|attributes)\b.*`,
		`^(?:attacks|weapons|combat(?: skills)?)\W*$`,
	)),
	Read: read,
}

const (
	speciesRoll  = `\d+d\d+(?: ?[+-] ?\d+)?`
	speciesRolls = block.Roll + `(?:` + block.Or + block.Roll + `)*`
	// skill may be a base and a modifier, as in 25+5.
	skill = `\d+(?: ?[+-] ?\d+)? ?%?`
)

var characteristicKeys = []string{"str", "con", "siz", "dex", "pow"}

// characteristic matches a number, a species' roll and its average as in "3D6+6 16-17", or the roll alone.
// Its groups are the number, any range or alternatives after it, the roll alone, and any alternatives to that.
func characteristic(name string) *block.Regexp {
	return block.Pattern(`\b` + name + `\b[:.]? *` +
		block.AnyOf(
			`(?:`+speciesRolls+` +\(?)?(\d+)\b((?:(?:-|`+block.Or+`)\d+\b)*)\)?`,
			`(`+block.Roll+`)((?:`+block.Or+block.Roll+`)*)`,
		))
}

var characteristics = map[string]*block.Regexp{
	"str": characteristic("STR"),
	"con": characteristic("CON"),
	"siz": characteristic("SIZ"),
	"dex": characteristic("DEX"),
	"pow": characteristic("POW"),
}

var (
	pointsThenLabel = block.Pattern(`(?:^|[,.;\]] *)(\d+) *(?:HP|hit points)\b`)
	labelThenPoints = block.Pattern(`\b(?:hit\s+points|HP)\b[:.]? *(\d+)(?:-\d+\b|[^\d/]|$)`)
	weaponFigures   = block.Pattern(`%.*\dd\d|\dd\d.*%`)
	dodgeSkill      = block.Pattern(`\bdodge\b(?: skill)?:? *\(?(` + skill + `)\)?`)
)

func read(b *block.Block) {
	readCharacteristics(b)
	if b.Encounter(b.Node) == nil { // no damage modifier can be derived from characteristics that are past their limits
		return
	}
	readHitPoints(b)
	if m := b.Find(dodgeSkill); m != nil {
		b.Set("dodge", percent(m[1]))
	}
	modifier := readModifier(b)
	locations := readLocations(b)
	readWeapons(b, modifier)
	readArmor(b, locations)
	readAbilities(b)
	checkLocations(b.Draft, locations)
}

func readCharacteristics(b *block.Block) {
	for _, key := range characteristicKeys {
		m := b.Find(characteristics[key])
		switch {
		case m == nil && key == "pow": // only spells ask for it
		case m == nil:
			b.SetInt(key, 10)
			b.Note("Assumed %s 10.", strings.ToUpper(key))
		case m[3] != "":
			b.SetInt(key, averageOf(b.Draft, m[3]))
			b.Note("Took the average of each characteristic that is a roll.")
		default:
			b.SetInt(key, block.Integer(m[1]))
		}
		if m != nil && m[2]+m[4] != "" {
			b.Note("Took the first figure of each characteristic that has several.")
		}
	}
}

// averageOf returns the average of a roll that may be multiplied, as in 3D6x1.5, rounded down.
func averageOf(d *draft.Draft, printed string) int {
	rolled, times, _ := strings.Cut(strings.ToLower(printed), "x")
	roll := d.Roll(rolled)
	factor, _ := strconv.ParseFloat(cmp.Or(strings.TrimSpace(times), "1"), 64) // the pattern has found it to be a number
	return int(min(float64(roll.Min()+roll.Max())*factor/2, math.MaxInt32))
}

// readHitPoints passes over those that follow a weapon's figures, which are the weapon's.
func readHitPoints(b *block.Block) {
	for _, p := range []*block.Regexp{pointsThenLabel, labelThenPoints} {
		for _, at := range p.FindAllStringSubmatchIndex(b.Text, maxWeapons) {
			lineStart := strings.LastIndexByte(b.Text[:at[0]], '\n') + 1
			if !weaponFigures.MatchString(b.Text[lineStart:at[0]]) && !b.IsUsed(at[2], at[3]) {
				b.SetInt("hp", block.Integer(b.UseMatch(at)[1]))
				return
			}
		}
	}
}

// percent reads a skill such as 65% or 25+5, and returns nil for a dash.
func percent(text string) *tree.Node {
	sum, err := dice.Parse(strings.Trim(text, " %"))
	if err != nil || sum.Min() != sum.Max() {
		return nil
	}
	return tree.NewInt(sum.Flat())
}

var strikeRankColumn = &spreadsheet.Printed{
	Name: "SR", PlainKey: "weapon sr", WeaponKey: "sr", Titles: []string{"SR", "strike rank"},
}

// Rows is the layout of the spreadsheets.
var Rows = spreadsheet.Layout{
	Columns: []*spreadsheet.Printed{spreadsheet.Damage, strikeRankColumn, spreadsheet.Abilities},
	Match:   matchRow,
}

func matchRow(r *spreadsheet.Row) {
	weapon := r.Weapon()
	if r.InWeapon[spreadsheet.Damage] {
		stated := cmp.Or(r.Get("damage_modifier"), tree.NewText("")).Text
		separateModifier(r.Draft, []blow{{weapon: weapon}}, stated)
	}
	if r.InWeapon[strikeRankColumn] {
		separateStrikeRank(r.Draft, weapon)
	}
	for _, ability := range block.Items(r.Text(spreadsheet.Abilities)) {
		r.GiveAsTyped(ability)
	}
}
