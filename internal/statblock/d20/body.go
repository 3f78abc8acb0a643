// Package d20 reads what the stat blocks of conan and d20-parry share: the body, the attacks and the abilities.
package d20

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	rules "example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

// signed matches a modifier, whose plus may be left out.
const signed = `([+-] ?\d+|\d+)\b`

// Score returns the pattern of a number after any of some names.
func Score(names string) *block.Regexp { return block.Pattern(`\b(?:` + names + `)\b[:.]?\s*(\d+)\b`) }

// HitPoints matches the hit points, with any hit dice in front of them.
var HitPoints = block.Pattern(block.AnyOf(
	`(?:\b(?:hit dice|HD):?\s*(?:[\dd +/-]|plus)+)?\(\s*(\d[\d,]*)\s*(?:hp|hit\s+points)\s*\)`,
	`\b(?:hp|hit\s+points)\b:?\s*(\d+(?:,\d{3})?)\b`,
	`\bhit\s+points:?\s*\d+d[\dd +-]+\((\d+)\)`,
))

var (
	initiative = block.Pattern(`\binit(?:iative)?\b:?\s*` + signed)
	baseAttack = block.Pattern(`\b(?:base\s+(?:attack|atk)(?:\s+bonus)?|BAB)\b(?:\s*/\s*(?:grapple|grp))?:?\s*` +
		signed + `(?: ?/ ?[+-]\d*)*`)
	strength     = Score(`str|strength`)
	dexterity    = Score(`dex|dexterity`)
	noScore      = block.Pattern(`\b(str|dex|con)\b:? *[-Ø](?:\D|$)`)
	constitution = Score(`con|constitution`)
	speed        = block.Pattern(`\b(?:speed|spd)\b:?\s*(?:(?:walk|land|base|fly|swim|climb|burrow):? )?` +
		`(\d+)\s*(?:ft\b|feet\b|')`)
	reach = block.Pattern(block.AnyOf(
		`\b(?:space|face) ?/ ?reach:? *[^\n;]*?(?:ft|feet|'|\))\.? ?/ ?(\d+) ?(?:ft|feet|')`,
		`(?:^|[^/ ] *)\breach:? *(\d+) ?(?:ft|feet|')`,
	))

	// runTogether is a row of a table whose columns have lost what divided them.
	runTogether = block.Pattern(block.AnyOf(
		`\(\d+ hp\) +\d+d\d+.*\(\d+ hp\)`,
		`^ *(?:initiative|armou?r class|dodge defen[cs]e):(?: +[+-]?\d+){2,} *$`,
	))
)

// OncePerBlock lists what a block has once, beside its hit points and its defenses.
var OncePerBlock = []*block.Regexp{initiative, block.Pattern(`\bstr\b:? *(\d+|-|Ø),? +dex\b`), baseAttack}

// Irrelevant matches what has no part in a fight as these rules play it.
var Irrelevant = block.Pattern(block.AnyOf(
	`(?:^|; *|\. +)`+block.AnyOf(
		`environment|climate/terrain|organi[sz]ation|challenge rating|treasure|alignment|advancement|level adjustment`,
		`languages?|racial modifiers|allegiances?|code of hono\w+|reputation|leadership|corruption|magic attack`,
	)+`\b.*`,
	`(?:^|; *|\. +)(?:skills|senses|saves|SV|spd|space|face|AL|HD|hit dice|size/type|type)\b[^;\n]*`,
	`\bspeed\b[^;\n]*(?:; *(?:\d|base|fly|swim|climb|burrow)[^;\n]*)*`,
	`\b(?:fort(?:itude)?|ref(?:lex)?|will|listen|spot|perception|grp|grapple|CMB|CMD)\b:? *[+-]? ?\d*`,
	`\b(?:str|dex|con|int|wis|cha)\b:? *\d+ \( {2,3}\)`, // a score's modifier
	`\b(?:con|int|wis|cha)\b:? *(?:\d+|-|Ø)|\b(?:CR|EL|XP)\b:? *[\d,/]+`,
	`(?:^|, )(?:male|female) [\pL\d /-]+|\bvision:.*?\)|\bAL: \w+|^(?:(?:[LNC][GNE]|N)\b)`,
	`^(?:ecology|combat|defen[cs]e|offen[cs]e|statistics|tactics)$`,
))

const noBaseAttack = "No base attack is printed: assumed the least that gives the attacks."

// ReadBody reads the hit points, the size, the scores and the other plain figures.
func ReadBody(b *block.Block) Kind {
	if runTogether.MatchString(b.Text) {
		b.Fail(fault.New("this table has several creatures side by side, with nothing between the columns; " +
			"put a tab between the cells, or paste one column at a time"))
		return Kind{}
	}
	if !b.Take("hp", HitPoints) {
		b.Lacks("hit points, such as hp 22")
	}
	kind := readKind(b)
	readScores(b)
	readHitDice(b)
	readSaves(b)
	if m := b.Find(space); m != nil {
		setSpace(b.Draft, m[1])
	}
	if !b.Take("base_attack", baseAttack) {
		b.Note(noBaseAttack)
	}
	b.Take("initiative", initiative)
	const usualSpeed = 30 // feet
	if feet, found := b.Number(speed); found && feet != usualSpeed {
		b.SetInt("speed", feet/grid.FeetPerCell)
	}
	if feet, found := b.Number(reach); found && feet != grid.FeetPerCell {
		b.SetInt("reach", feet)
	}
	return kind
}

// readScores reads Str, Dex and Con. A dash is no score, which has the modifier of a 10.
func readScores(b *block.Block) {
	lacks := map[string]bool{}
	for _, m := range b.FindAll(noScore) {
		lacks[strings.ToLower(m[1])] = true
	}
	if !lacks["str"] && !b.Take("str", strength) {
		b.Note("Assumed Str 10.")
	}
	if !lacks["dex"] && !b.Take("dex", dexterity) {
		b.Note("Assumed Dex 10.")
	}
	if con, _ := b.Number(constitution); con > 0 && !lacks["con"] { // some programs print 0 for none
		b.SetInt("con", con)
	}
}

// A Kind is a creature's type and subtypes, in lower case.
type Kind struct {
	Type     string
	Subtypes string
}

var (
	sizeAndType = block.Pattern(`\b(` + block.Sizes + `)(?:-size)?\s+` +
		`(` + block.CreatureTypes + `|monstrous|magical)\b` +
		`(?: *\((\pL[^()]*)\))?`)
	sizeAlone = block.Pattern(`\bsize(?:/type)?:? *(` + block.Sizes + `|[FDTSMLHGC])\b`)
	typeAlone = block.Pattern(`\btype:? *(` + block.CreatureTypes + `)\b(?: *\((\pL[^()]*)\))?`)
)

func readKind(b *block.Block) Kind {
	m := b.Find(sizeAndType)
	if m == nil {
		m = []string{"", "", "", ""}
		if size := b.Find(sizeAlone); size != nil {
			m[1] = size[1]
		}
		if kind := b.Find(typeAlone); kind != nil {
			copy(m[2:], kind[1:])
		}
	}
	if m[1] == "" {
		b.Note("Assumed medium size.")
	}
	setSize(b.Draft, cmp.Or(m[1], "medium"))
	return Kind{strings.ToLower(m[2]), strings.ToLower(m[3])}
}

func setSize(d *draft.Draft, printed string) {
	if size := block.SizeOf(printed); size != "medium" {
		d.SetText("size", size)
	}
}

// space may have a fraction, as in 2-1/2 ft. The older "Face 5 ft. by 10 ft." is no square, and is left to the size.
var space = block.Pattern(`\bspace(?: ?/ ?reach)?:? *(\d+)(?:[ -]\d/\d|/\d|\.5)? ?(?:ft\b|feet\b|')`)

// setSpace gives a space in feet, where it is not that of the size (G12).
func setSpace(d *draft.Draft, feet string) {
	const widest = 6 // cells
	cells := max(block.Integer(feet)/grid.FeetPerCell, 1)
	if cells > widest {
		d.Note("The space is printed as %s feet, but no fighter fills more than %d cells across.", feet, widest)
	}
	cells = min(cells, widest)
	if cells != sizeOf(d).Space() {
		d.SetInt("space", cells)
	}
}

func sizeOf(d *draft.Draft) rules.Size {
	fromLargest := strings.Split(block.Sizes, "|")
	slices.Reverse(fromLargest)
	return rules.Size(slices.Index(fromLargest, cmp.Or(block.SizeOf(d.Get("size").String()), "medium")))
}

// AbilityModifier returns the modifier of one of a fighter's scores.
func AbilityModifier(d *draft.Draft, score string) int { return rules.Modifier(d.Score(score)) }
