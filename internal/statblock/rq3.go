package statblock

import (
	"regexp"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/tree"
)

// characteristic also reads a species' "STR 3D6+6 16-17", of which it takes the first average.
func characteristic(name string) *regexp.Regexp {
	return pattern(`\b` + name + `\b:? *(?:\d+d\d+(?: ?\+ ?\d+)? +\(?)?(\d+)\b(?:-\d+\b)?\)?`)
}

const skill = `\d+(?: ?[+-] ?\d+)? ?%?`

var (
	characteristics = map[string]*regexp.Regexp{"str": characteristic("STR"), "con": characteristic("CON"), "siz": characteristic("SIZ"), "dex": characteristic("DEX")}
	twoAverages     = pattern(`\b(?:STR|CON|SIZ|DEX)\b[:\dd +(]* \(?\d+-\d+\b`)
	totalPoints     = pattern(`\b(?:hit\s+points|HP)\b:? *(\d+)(?:[^\d/]|$)`)
	dodgeSkill      = pattern(`\bdodge\b:? *(` + skill + `)`)

	rqLayout = layout{
		system: "rq3", sign: pattern(`\bSIZ\b`), read: readRQ,
		once:   []*regexp.Regexp{characteristics["str"], characteristics["siz"], weaponHeader},
		totals: []totalColumn{damageColumn, srColumn}, matchRow: matchRQRow,
	}
)

func readRQ(b *block) error {
	for _, key := range []string{"str", "con", "siz", "dex"} {
		if !b.take(key, characteristics[key]) {
			b.Set(key, tree.NewInt(10))
			b.note("Assumed %s 10.", strings.ToUpper(key))
		}
	}
	if twoAverages.MatchString(b.text) {
		b.note("Took the lower figure of each average that has two.")
	}
	b.take("hp", totalPoints)
	if m := b.find(b.text, dodgeSkill); m != nil {
		b.Set("dodge", percent(m[1]))
	}
	if err := readRQWeapons(b); err != nil {
		return err
	}
	return readRQBody(b)
}

func matchRQRow(r *row) error {
	w := r.weapon()
	if r.inWeapon[fullDamage] {
		separateModifier(r.draft, []*tree.Node{w}, r.Get("damage_modifier").String(), false)
	}
	if r.inWeapon[strikeRank] {
		return separateStrikeRank(r.draft, w)
	}
	return nil
}

// percent reads a skill such as 65% or 25+5, and returns nil for a dash.
func percent(text string) *tree.Node {
	e, err := dice.Parse(strings.TrimSuffix(strings.TrimSpace(text), "%"))
	if err != nil {
		return nil
	}
	return tree.NewInt(e.Flat())
}
