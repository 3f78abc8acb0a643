package statblock

import (
	"cmp"
	"strings"

	"example.com/riposte/internal/tree"
)

var (
	acList    = pattern(`\b(?:armou?r\s+class|AC)\b:?\s*\d+(?: *\(\d[^()]*\))?[^;(:]{0,45}(?:;[^\d(:]{0,80})?(?:\(touch[^()]*\)\s*)?([(\[]\s*[+-][^()\]]*[)\]])`)
	armorWord = pattern(`armou?r|mail|plate|hide|bracers|\b(?:scale|chain|splint|banded|studded)`)
	// touchBonus is a kind of bonus that counts against a touch attack too.
	touchBonus = pattern(`size|defle|\bring|protection|faith|\b(?:wis|int|cha)\b|wisdom|charisma|class|monk|level|insight|luck|sacred|profane|morale|haste|defen[cs]e|expertise`)
)

// readArmorClass reads the modifiers of the AC, and reports whether any are printed.
func readArmorClass(b *block, printed map[total]int) bool {
	at := acList.FindStringSubmatchIndex(b.text)
	if at == nil {
		return false
	}
	_, hasTouch := printed[touchAC]
	modifiers, countedDex := b.modifiers(at[2], at[3]), 0
	for _, m := range modifiers {
		isShield := shieldWord.MatchString(m.source) && !touchBonus.MatchString(m.source)
		switch {
		case strings.Contains(m.source, "dex"):
			countedDex = m.amount
		case strings.Contains(m.source, "natural"):
			raise(b.Node, "natural_armor", m.amount)
		case strings.Contains(m.source, "dodge"):
			raise(b.Node, "dodge_bonus", m.amount)
		case isShield && !b.takesTwoHands(b.Get("weapon")):
			shield := b.Section("shield")
			shield.Set("name", tree.NewText(m.source)).Set("ac", tree.NewInt(shield.Get("ac").Int()+m.amount))
		case isShield || b.listed("armor", m.source) != "" || armorWord.MatchString(m.source):
			wear(b.draft, m)
		case m.amount > 0 && !hasTouch && !touchBonus.MatchString(m.source):
			b.note("Assumed that %+d %s is armor, which a touch attack ignores.", m.amount, m.source)
			wear(b.draft, m)
		}
	}
	if worn, dex := b.Get("armor"), b.modifier("dex"); worn != nil && dex > 0 && countedDex >= 0 {
		if listed := b.system.Catalog.Find("armor", worn.Get("name").Text); countedDex < dex || listed != nil && listed.Figures.Get("max_dex").Int() < dex {
			worn.Set("max_dex", tree.NewInt(countedDex))
		}
	}
	return modifiers != nil
}

func wear(d *draft, armor modifier) {
	worn, name := d.Section("armor"), cmp.Or(d.listed("armor", armor.source), armor.source, "armor")
	worn.Set("name", cmp.Or(worn.Get("name"), tree.NewText(name))).Set("ac", tree.NewInt(worn.Get("ac").Int()+armor.amount))
}

// matchArmorClass makes the rules give those of the touch AC, the AC and the flat-footed AC that are printed.
func matchArmorClass(d *draft, printed map[total]int, armorIsKnown bool) error {
	gap := func(ac total, circumstances ...string) (int, error) {
		value, found := printed[ac]
		if !found {
			return 0, nil
		}
		values, err := d.defenses("ac", circumstances...)
		return value - values["normal"], err
	}
	before := d.Get("deflection_bonus").Int()
	missing, err := gap(touchAC, "touch")
	if err != nil {
		return err
	}
	raise(d.Node, "deflection_bonus", missing)
	_, hasTouch := printed[touchAC]
	switch missing, err = gap(normalAC); {
	case err != nil:
		return err
	case missing == 0:
	case armorIsKnown && !hasTouch:
		raise(d.Node, "deflection_bonus", missing)
	case armorIsKnown:
		raise(d.Node, "natural_armor", missing)
	default:
		d.Section("armor").Set("ac", tree.NewInt(missing))
		d.note("Assumed that %+d of the AC is armor.", missing)
	}
	if missing, err = gap(flatFootedAC, "flat_footed"); missing < 0 {
		raise(d.Node, "dodge_bonus", -missing)
		raise(d.Node, "deflection_bonus", missing)
	} else if flat := printed[flatFootedAC]; missing > 0 {
		d.note("The flat-footed AC is printed as %d, but these rules give %d.", flat, flat-missing)
	}
	if d.Get("deflection_bonus").Int() != before {
		d.note("deflection_bonus holds the rest of the printed AC.")
	}
	return err
}
