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
	reduction    = pattern(`\b(?:DR|damage\s+reduction)\b:?\s*(\d+)\b`)
	constitution = score(`con|constitution`)
	fortitude    = pattern(`\bfort(?:itude)?\b:?\s*` + signed)
	sneakAttack  = pattern(`\bsneak\s+attack:?\s*\(?\+?(\d+d\d+)`)

	conanLayout = layout{
		system: "conan", read: readConan,
		sign: pattern(`\b(dodge|parry) +defen[cs]e\b|\bDV\b|\bparry\)?:? *\d|\d \((dodge|parry)\)`),
		once: append([]*regexp.Regexp{parryValue}, d20Once...),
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
	b.Set("feats", b.feats())
	if dr, found := b.number(reduction); found && dr > 0 {
		b.Section("armor").Set("dr", tree.NewInt(dr))
	}
	if err := readAttacks(b); err != nil {
		return err
	}
	return matchDefenses(b, printedDefenses(b))
}

// printedDefenses returns the values of dodge and parry, or of the one that is printed.
func printedDefenses(b *block) map[string]int {
	printed := map[string]int{}
	put := func(name, value string) {
		if name != "" {
			printed[strings.ToLower(name)] = integer(value)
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
		name  string
		value *regexp.Regexp
	}{{"parry", parryValue}, {"dodge", dodgeValue}, {"dodge", plainDefense}} {
		if _, known := printed[d.name]; known {
			continue
		}
		if n, found := b.freshNumber(d.value); found {
			printed[d.name] = n
		}
	}
	return printed
}

// matchDefenses makes the rules give the printed defenses, and forbids one that is not printed.
func matchDefenses(b *block, printed map[string]int) error {
	if len(printed) == 0 {
		return fault.New("the stat block has no Dodge or Parry, such as Dodge Defence: 13; add them")
	}
	values, err := b.defenses("defense")
	if err != nil {
		return err
	}
	for _, name := range []string{"dodge", "parry"} {
		if value, found := printed[name]; found {
			raise(b.Node, name+"_bonus", value-values[name])
		} else {
			b.Section("tactics").Set("forbid", tree.NewList(tree.NewText(name)))
			b.note("No %s is printed, so the tactics forbid it.", name)
		}
	}
	if cmp.Or(b.Get("dodge_bonus"), b.Get("parry_bonus")) != nil {
		b.note("dodge_bonus and parry_bonus hold the rest of the printed defenses, any shield included.")
	}
	return nil
}
