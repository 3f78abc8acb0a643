package statblock

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/riposte/internal/tree"
)

var (
	acParts = pattern(`\b(?:armou?r\s+class|AC)\b:?\s*\d+[^;(:]{0,45}(?:;[^\d(:]{0,80})?(?:\(touch[^()]*\)\s*)?[(\[]\s*([+-][^()\]]*)[)\]]`)
	acPart  = regexp.MustCompile(`^\s*([+-] ?\d+)\s*(.*?)\s*$`)
	touchAC = score(`touch`)
	flatAC  = score(`flat-?\s?footed|FF`)
)

// readArmorClass reads a list such as (+1 Dex, +5 chainmail), and reports whether there is one.
func readArmorClass(b *block, dex int) bool {
	list := b.find(b.text, acParts)
	if list == nil {
		return false
	}
	counted := 0
	for part := range strings.SplitSeq(strings.Join(strings.Fields(list[1]), " "), ",") {
		m := acPart.FindStringSubmatch(part)
		if m == nil {
			continue
		}
		amount, what := integer(m[1]), strings.ToLower(m[2])
		has := func(word string) bool { return strings.Contains(what, word) }
		switch armor := b.listed("armor", what); {
		case has("dex"):
			counted = amount
		case has("natural"):
			raise(b.Node, "natural_armor", amount)
		case has("dodge"):
			raise(b.Node, "dodge_bonus", amount)
		case (has("shield") || has("buckler")) && !b.takesTwoHands(b.Get("weapon")):
			raise(b.Section("shield").Set("name", tree.NewText(what)), "ac", amount)
			b.Get("shield").Set("ac", tree.NewInt(b.Get("shield").Get("ac").Int()))
		case armor != "" || has("armor") || has("mail") || has("plate") || has("shield") || has("buckler") || has("hide"):
			worn := b.Section("armor")
			worn.Set("name", cmp.Or(worn.Get("name"), tree.NewText(cmp.Or(armor, what)))).Set("ac", tree.NewInt(worn.Get("ac").Int()+amount))
		}
	}
	if worn := b.Get("armor"); worn != nil && dex > 0 && counted >= 0 {
		if listed := b.system.Catalog.Find("armor", worn.Get("name").Text); counted < dex || listed != nil && listed.Figures.Get("max_dex").Int() < dex {
			worn.Set("max_dex", tree.NewInt(counted))
		}
	}
	return true
}

// matchArmorClass makes the rules give the printed touch AC, AC and flat-footed AC.
func matchArmorClass(b *block, ac int, itemized bool) error {
	gap := func(printed int, circumstances ...string) (int, error) {
		values, err := b.defenses("ac", circumstances...)
		return printed - values["normal"], err
	}
	touch, hasTouch := b.number(touchAC)
	if hasTouch {
		missing, err := gap(touch, "touch")
		if raise(b.Node, "deflection_bonus", missing); err != nil {
			return err
		}
	}
	missing, err := gap(ac)
	switch {
	case err != nil:
		return err
	case missing == 0:
	case itemized && !hasTouch:
		raise(b.Node, "deflection_bonus", missing)
	case itemized:
		raise(b.Node, "natural_armor", missing)
	default:
		b.Section("armor").Set("ac", tree.NewInt(missing))
		b.note("Assumed that %+d of the AC is armor.", missing)
	}
	if flat, found := b.number(flatAC); found {
		if missing, err = gap(flat, "flat_footed"); missing < 0 {
			raise(b.Node, "dodge_bonus", -missing)
			raise(b.Node, "deflection_bonus", missing)
		} else if missing > 0 {
			b.note("The flat-footed AC is printed as %d, but these rules give %d.", flat, flat-missing)
		}
	}
	if b.Get("deflection_bonus") != nil {
		b.note("deflection_bonus holds the rest of the printed AC.")
	}
	return err
}
