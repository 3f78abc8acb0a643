package statblock

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/tree"
)

const (
	defenseWord = `(?:DV|defen[cs]e(?:\s+value)?)`
	// valueThenName is one such as "16 (+3 level, +3 Dex) (Dodge)".
	valueThenName = `(\d+)\s*(?:\([+-][^()]*\)\s*)?\((dodge|parry)\)`
)

func defenseValue(name string) *regexp.Regexp {
	return pattern(`(?:\b` + defenseWord + ` *\(|\b)` + name + `(?:\s+` + defenseWord + `:?\s*|\)?:\s*|\)? *)(\d+)\b`)
}

var (
	dodgeValue   = defenseValue("dodge")
	parryValue   = defenseValue("parry")
	plainDefense = score(defenseWord)
	namesFirst   = pattern(`\b(?:` + defenseWord + ` *\(?)?(dodge|parry) ?/ ?(dodge|parry)(?: ` + defenseWord + `)?\)?:?\s*(\d+) ?/ ?(\d+)`)
	valuesFirst  = pattern(`\b` + defenseWord + `:?\s*` + valueThenName + `(?:(?: *[,;/]\s*| +or\s+| +)` + valueThenName + `)?`)
	parryList    = pattern(`\bparry\b[^\d(\n]{0,20}\d[\d/]*\s*(\([+-][^()]*\))|\d\s*(\([+-][^()]*\))\s*\(parry\)`)
	reduction    = pattern(`\b(?:DR|damage\s+reduction)\b:?\s*(\d+)\b`)
	constitution = score(`con|constitution`)
	fortitude    = pattern(`\bfort(?:itude)?\b:?\s*` + signed)
	sneakAttack  = pattern(`\bsneak\s+attack:?\s*\(?\+?(\d+d\d+)`)

	conanDefenses = []total{dodge, parry}

	conanLayout = layout{
		system: "conan", read: readConan,
		sign:   pattern(`\b(dodge|parry) +defen[cs]e\b|\bDV\b|\bparry\)?:? *\d|\d \((dodge|parry)\)`),
		once:   append([]*regexp.Regexp{parryValue}, d20Once...),
		totals: []totalColumn{defenseColumn(dodge), defenseColumn(parry), attackColumn, damageColumn, apColumn}, matchRow: matchConanRow,
	}
)

func readConan(b *block) error {
	if err := readBody(b); err != nil {
		return err
	}
	b.take("con", constitution)
	if !b.take("fortitude", fortitude) {
		b.note("No Fortitude save is printed: assumed the Con modifier.")
	}
	if m := b.find(b.text, sneakAttack); m != nil {
		b.Set("sneak_attack", tree.NewText(m[1]))
	}
	readFeats(b)
	if dr, found := b.number(reduction); found && dr > 0 {
		b.Section("armor").Set("dr", tree.NewInt(dr))
	}
	if err := readAttacks(b); err != nil {
		return err
	}
	printed := printedDefenses(b)
	if len(printed) == 0 {
		return fault.New("the stat block has no Dodge or Parry, such as Dodge Defence: 13; add them")
	}
	readShield(b)
	for _, name := range conanDefenses {
		if _, found := printed[name]; !found {
			b.Section("tactics").Set("forbid", tree.NewTexts(string(name)))
			b.note("No %s is printed, so the tactics forbid it.", name)
		}
	}
	return matchDefenses(b.draft, printed)
}

// readShield finds a shield among the modifiers of Parry. It adds to Dodge too, against missiles (C8).
func readShield(b *block) {
	at := parryList.FindStringSubmatchIndex(b.text)
	if at == nil {
		return
	}
	for _, m := range b.modifiers(max(at[2], at[4]), max(at[3], at[5])) {
		switch {
		case m.amount <= 0 || !shieldWord.MatchString(m.source):
		case b.takesTwoHands(b.Get("weapon")):
			b.note("Left out the %s, as the weapon takes two hands. Parry still holds its %+d.", m.source, m.amount)
		default:
			shield := b.Section("shield")
			shield.Set("name", cmp.Or(shield.Get("name"), tree.NewText(m.source))).Set("bonus", tree.NewInt(shield.Get("bonus").Int()+m.amount))
		}
	}
}

// printedDefenses returns the values of dodge and parry, or of the one that is printed.
func printedDefenses(b *block) map[total]int {
	printed := map[total]int{}
	put := func(name, value string) {
		if name != "" {
			printed[total(strings.ToLower(name))] = integer(value)
		}
	}
	if m := b.find(b.text, namesFirst); m != nil {
		put(m[1], m[3])
		put(m[2], m[4])
		return printed
	}
	if m := b.find(b.text, valuesFirst); m != nil {
		put(m[2], m[1])
		put(m[4], m[3])
	}
	for _, d := range []struct {
		name  total
		value *regexp.Regexp
	}{{parry, parryValue}, {dodge, dodgeValue}, {dodge, plainDefense}} {
		if _, known := printed[d.name]; known {
			continue
		}
		if n, found := b.freshNumber(d.value); found {
			printed[d.name] = n
		}
	}
	return printed
}

// matchDefenses makes the rules give those of Dodge and Parry that are printed.
func matchDefenses(d *draft, printed map[total]int) error {
	values, err := d.defenses("defense")
	if err != nil {
		return err
	}
	for _, name := range conanDefenses {
		if value, found := printed[name]; found && value != values[string(name)] {
			raise(d.Node, string(name)+"_bonus", value-values[string(name)])
			d.note("dodge_bonus and parry_bonus hold the rest of the printed defenses.")
		}
	}
	return nil
}

func matchConanRow(r *row) error {
	if w := r.weapon(); r.inWeapon[fullPiercing] {
		matchPiercing(r.draft, []*printedAttack{{weapon: w, piercing: new(w.Get("ap").Int())}})
	}
	if err := r.matchAttack(); err != nil || len(r.printed) == 0 {
		return err
	}
	for _, name := range conanDefenses {
		if _, found := r.printed[name]; !found {
			r.note("No %s is printed, so it is what the rules give.", name)
		}
	}
	return matchDefenses(r.draft, r.printed)
}
