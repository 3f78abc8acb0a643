package statblock

import (
	"cmp"
	"regexp"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/tree"
)

func defenseValue(name string) *regexp.Regexp {
	const value = `(?:\s+(?:defen[cs]e|DV|value))*`
	return pattern(`\b` + name + value + `\)?:?\s*(\d+)\b|\b(?:DV|defen[cs]e(?:\s+value)?):?\s*(\d+)\s*\(` + name + `\)`)
}

var (
	dodgeValue   = defenseValue("dodge")
	parryValue   = defenseValue("parry")
	plainDefense = score(`DV|defen[cs]e(?:\s+value)?`)
	reduction    = pattern(`\b(?:DR|damage\s+reduction)\b:?\s*(\d+)\b`)
	constitution = score(`con|constitution`)
	fortitude    = pattern(`\bfort(?:itude)?\b:?\s*` + signed)
	sneakAttack  = pattern(`\bsneak\s+attack:?\s*\(?\+?(\d+d\d+)`)

	conanLayout = layout{"conan", pattern(`\b(dodge|parry) +defen[cs]e\b|\bDV\b|\bparry\)?:? *\d`), append([]*regexp.Regexp{parryValue}, d20Once...), readConan}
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
	dodge, dodges := b.number(dodgeValue)
	parry, parries := b.number(parryValue)
	if !dodges {
		dodge, dodges = b.number(plainDefense)
	}
	if !dodges && !parries {
		return fault.New("the stat block has no Dodge or Parry, such as Dodge Defence: 13; add them")
	}
	values, err := b.defenses("defense")
	if err != nil {
		return err
	}
	if dodges {
		raise(b.Node, "dodge_bonus", dodge-values["dodge"])
	}
	if parries {
		raise(b.Node, "parry_bonus", parry-values["parry"])
	}
	if missing := map[bool]string{true: "parry", false: "dodge"}[dodges]; dodges != parries {
		b.Section("tactics").Set("forbid", tree.NewList(tree.NewText(missing)))
		b.note("No %s is printed, so the tactics forbid it.", missing)
	}
	if cmp.Or(b.Get("dodge_bonus"), b.Get("parry_bonus")) != nil {
		b.note("dodge_bonus and parry_bonus hold the rest of the printed defenses, any shield included.")
	}
	return nil
}
