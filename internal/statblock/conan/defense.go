package conan

import (
	"cmp"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/d20"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/statblock/spreadsheet"
	"example.com/riposte/internal/tree"
)

var (
	dodge    = defenseColumn("dodge")
	parry    = defenseColumn("parry")
	defenses = []*spreadsheet.Printed{dodge, parry}
)

func defenseColumn(name string) *spreadsheet.Printed {
	return &spreadsheet.Printed{
		Name: name, PlainKey: "base_" + name,
		Titles: []string{name, name + " defense", "defense " + name, name + " DV", "DV " + name},
	}
}

// defenseValues holds those that are printed.
type defenseValues = map[*spreadsheet.Printed]int

const (
	defenseWord = `(?:DV|defen[cs]e(?:\s+value)?)`
	// valueThenName is one such as "16 (+3 level, +3 Dex) (Dodge)".
	valueThenName = `(\d+)\s*(?:\([+-][^()]*\)\s*)?\((dodge|parry)\)`
)

func defenseValue(name string) *block.Regexp {
	return block.Pattern(`(?:\b` + defenseWord + ` *\(|\b)` + name +
		`(?:\s+` + defenseWord + `:?\s*|\)?:\s*|\)? *)(\d+)\b`)
}

var (
	dodgeValue   = defenseValue("dodge")
	parryValue   = defenseValue("parry")
	plainDefense = d20.Score(defenseWord)
	namesFirst   = block.Pattern(`\b(?:` + defenseWord + ` *\(?)?(dodge|parry) ?/ ?(dodge|parry)` +
		`(?: ` + defenseWord + `)?\)?:?\s*(\d+) ?/ ?(\d+)`)
	valuesFirst = block.Pattern(`\b` + defenseWord + `:?\s*` + valueThenName +
		`(?:(?: *[,;/]\s*| +or\s+| +)` + valueThenName + `)?`)
	parryModifiers = block.Pattern(block.AnyOf(
		`\bparry\b[^\d(\n]{0,20}\d[\d/]*\s*(\([+-][^()]*\))`,
		`\d\s*(\([+-][^()]*\))\s*\(parry\)`,
	))
)

// readDefenses returns the values of dodge and parry, or of the one that is printed.
func readDefenses(b *block.Block) defenseValues {
	printed := defenseValues{}
	put := func(name, value string) {
		for _, defense := range defenses {
			if strings.EqualFold(name, defense.Name) {
				printed[defense] = block.Integer(value)
			}
		}
	}
	look := func(defense *spreadsheet.Printed, value *block.Regexp) {
		if _, isKnown := printed[defense]; isKnown {
			return
		}
		if n, found := b.FreshNumber(value); found {
			printed[defense] = n
		}
	}
	if m := b.Find(namesFirst); m != nil {
		put(m[1], m[3])
		put(m[2], m[4])
		return printed
	}
	if m := b.Find(valuesFirst); m != nil {
		put(m[2], m[1])
		put(m[4], m[3])
	}
	look(parry, parryValue)
	look(dodge, dodgeValue)
	look(dodge, plainDefense)
	return printed
}

// readShield finds a shield among the modifiers of Parry. It adds to Dodge too, against missiles (C8).
func readShield(b *block.Block) {
	at := parryModifiers.FindStringSubmatchIndex(b.Text)
	if at == nil {
		return
	}
	for _, m := range d20.Modifiers(b, max(at[2], at[4]), max(at[3], at[5])) {
		switch {
		case m.Amount <= 0 || !m.IsShield():
		case b.TakesTwoHands(b.Get("weapon")):
			b.Note("Left out the %s, as the weapon takes two hands. Parry still holds its %+d.", m.Source, m.Amount)
		default:
			shield := b.Section("shield")
			shield.Set("name", cmp.Or(shield.Get("name"), tree.NewText(m.Source)))
			draft.Raise(shield, "bonus", m.Amount)
		}
	}
}

func forbidUnprinted(d *draft.Draft, printed defenseValues) {
	for _, defense := range defenses {
		if _, found := printed[defense]; !found {
			d.Section("tactics").Set("forbid", tree.NewTexts(defense.Name))
			d.Note("No %s is printed, so the tactics forbid it.", defense.Name)
		}
	}
}

// featsInDefenses are held by the printed Dodge and Parry.
var featsInDefenses = []string{"dodge", "parry", "improved unarmed strike"}

// matchDefenses makes the rules give those of Dodge and Parry that are printed.
func matchDefenses(d *draft.Draft, printed defenseValues, abilities *d20.Abilities) {
	for _, feat := range featsInDefenses {
		if abilities.Take(feat) {
			d.Give(draft.Trait(feat))
		}
	}
	if len(printed) == 0 {
		return
	}
	given := d.Defenses("defense")
	for _, defense := range defenses {
		if value, found := printed[defense]; found {
			draft.Raise(d.Node, defense.Name+"_bonus", value-given[defense.Name])
		}
	}
}
