// Package dsa3 reads the stat blocks of Das Schwarze Auge, in German or English: one line of figures,
// labelled lines, or a line for each weapon as later editions have it.
package dsa3

import (
	"cmp"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/statblock/spreadsheet"
	"example.com/riposte/internal/tree"
)

// Blocks is the layout of the stat blocks.
var Blocks = block.Layout{
	Sign: block.CasePattern(block.AnyOf(
		`\b(?:AT ?/ ?PA|PA|Parade|LE|LeP|Lebensenergie|MU|Mut|Courage)\b[ :=]*\d+`,
		`\bAT\b.*\bPA\b`,
	)),
	HitPoints:    block.Pattern(block.AnyOf(life.String(), rolledLife.String(), lifeAsHP.String())),
	OncePerBlock: []*block.Regexp{courage, block.Pattern(block.AnyOf(protection.String(), armorPair.String()))},
	Attack:       block.Pattern(`\b(?:AT|Attacke)\b(?: ?/ ?(?:PA|Parade))? *[:=]? *\d`),
	Irrelevant:   irrelevant,
	Read:         read,
}

// value matches a number after any of some names. It takes none that is the start of a roll, as in LE 2W+20.
func value(names string) *block.Regexp {
	return block.Pattern(`(?:^|[^\pL/])(?:` + names + `)(?:-Wert)? *[:=]?\s*(-?\d+)\b`)
}

const lifeNames = `LE|LeP|LP|Lebensenergie|Lebenspunkte|life(?: points| energy)?|vitality|VI|VP`

var (
	life       = value(lifeNames)
	rolledLife = block.Pattern(`\b(?:` + lifeNames + `) *[:=]?\s*` +
		block.AnyOf(`(\d* ?[wd]\d* ?\+ ?\d+)`, `(\d+ ?[wd]\d*)(?:[^\pL\d]|$)`))
	// English texts have HP for damage, so it is life only with two digits and no die.
	lifeAsHP = block.Pattern(`\b(?:HP|hit points) *[:=]?\s*(\d{2,})\b`)

	courage       = value(`MU|Mut|CO|COU|courage`)
	english       = block.Pattern(`\b(?:CO|COU|courage)\b`)
	shortStrength = value(`ST|STR`) // in German it is the level, Stufe
	shortLevel    = value(`(?-i:ST)`)
	twoFigures    = block.Pattern(`\b(?:AT|PA|LE|RS)\b *[:=]? *\d+ ?[/+-] ?\d+`)

	protection = value(`RS|R(?:ü|ue)stung(?:sschutz)?|PR|PRO|AR|protection|armou?r`)
	handicap   = value(`BE|Behinderung|handicap`)
	armorPair  = block.Pattern(`\b(?:RS|PRO?) ?/ ?(?:BE|ENC) *[:=]?\s*(\d+) ?/ ?(\d+|-)`)

	optionalKeys = []struct {
		key   string
		value *block.Regexp
	}{
		{"dodge", value(`AW|Ausweichen|dodge|(?-i:DO)`)},
		{"strength", value(`KK|Körperkraft|strength`)},
		{"self_control", value(`Selbstbeherrschung|self-?control`)},
		{"magic_resistance", value(`MR|Magieresistenz|magic resistance|(?-i:RM)`)},
		{"astral", value(`AE|AsP|Astralenergie|Astralpunkte|astral (?:energy|points)`)},
		{"level", value(`Stufe|level`)},
	}

	irrelevant = block.Pattern(block.AnyOf(
		`\b(?:KL|IN|CH|FF|GE|KO|MR|AU|AuP|AE|AsP|KE|KaP|GS|INI|SK|ZK|ST|MK|GW|WS|LZ|Schips?)\b *[:=]? *[\dWD+/-]+`,
		`\b(?:Stufe|Magieresistenz|Astralenergie|Karmaenergie|Ausdauer|Geschwindigkeit)\b *[:=]? *[\dWD+/-]+`,
		`\b(?:SGC|INT|CHA|DEX|AGI|CON|KP|SPI|TOU|MOV|RT)\b *[:=]? *[\d-]+`,
		`\b(?:RW|DK|RE|RA):? *(?:kurz|mittel|lang|short|medium|long|[HNSP]+\b|[\d/]+)`,
		`^(?:Talente|Sprachen|Schriften|Größe|Größenkategorie|Gewicht|Typus|Anzahl|Beute|Vorkommen|Sozialstatus)\b.*`,
	))
)

func read(b *block.Block) {
	readLife(b)
	readWeapons(b)
	for _, several := range twoFigures.FindAllString(attackPair.ReplaceAllString(b.Unbracketed, ""), maxWeapons) {
		b.Note("Took the first figure of %s.", several)
	}
	if !b.Take("courage", courage) {
		b.Note("Assumed courage 10.")
	}
	for _, optional := range optionalKeys {
		b.Take(optional.key, optional.value)
	}
	if b.Get("strength") == nil && english.MatchString(b.Text) {
		b.Take("strength", shortStrength)
	} else if b.Get("level") == nil && !english.MatchString(b.Text) {
		b.Take("level", shortLevel)
	}
	readArmor(b)
	readAbilities(b)
}

// readLife takes the average of a species' roll, as in LE 2W+20.
func readLife(b *block.Block) {
	if m := b.Find(rolledLife); m != nil {
		printed := cmp.Or(m[1:]...)
		b.SetInt("hp", draft.Average(b.Roll(printed)))
		b.Note("Assumed the average life of %s.", printed)
	} else if !b.Take("hp", life) && !b.Take("hp", lifeAsHP) {
		b.Lacks("life, such as LE 30")
	}
}

func readArmor(b *block.Block) {
	points, hasArmor := b.Number(protection)
	hindrance, _ := b.Number(handicap)
	if m := b.Find(armorPair); m != nil {
		points = block.Integer(m[1])
		hindrance = block.Integer(m[2])
		hasArmor = true
	}
	if hasArmor {
		b.Section("armor").Set("protection", tree.NewInt(points))
	} else {
		b.Note("Assumed no armor.")
	}
	if hindrance != 0 {
		b.Note("Assumed that the printed values hold the handicap of %d already.", hindrance)
	}
}

// Rows is the layout of the spreadsheets.
var Rows = spreadsheet.Layout{
	Columns: []*spreadsheet.Printed{spreadsheet.Damage, spreadsheet.Abilities},
	Match:   matchRow,
}

func matchRow(r *spreadsheet.Row) {
	if r.InWeapon[spreadsheet.Damage] {
		dropStrengthBonus(r.Draft, r.Weapon())
	}
	checker := schema.Checker{Catalog: r.System.Catalog}
	hindrance := 0
	for _, piece := range checker.Check(r.System.Fighter.Child("armor"), r.Get("armor"), "").Each() {
		hindrance += piece.Get("handicap").Int()
	}
	if hindrance > 0 {
		r.Note("The rules take the armor's handicap of %d off AT and PA. If they hold it already, "+
			"put 0 in a column BE.",
			hindrance)
	}
	for _, ability := range block.Items(r.Text(spreadsheet.Abilities)) {
		giveAbility(r.Draft, ability)
	}
}
