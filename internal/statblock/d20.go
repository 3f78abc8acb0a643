package statblock

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

const (
	sizes  = `fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal`
	signed = `([+-] ?\d+|\d+)\b`
)

func score(names string) *regexp.Regexp { return pattern(`\b(?:` + names + `)\b[:.]?\s*(\d+)\b`) }

var (
	hitPoints  = pattern(`\(\s*(\d[\d,]*)\s*(?:hp|hit\s+points)\s*\)|\b(?:hp|hit\s+points)\b:?\s*(\d+(?:,\d{3})?)\b|\bhit\s+points:?\s*\d+d[\dd +-]+\((\d+)\)`)
	twoColumns = pattern(`\(\d+ hp\) +\d+d\d+.*\(\d+ hp\)`)
	initiative = pattern(`\binit(?:iative)?\b:?\s*` + signed)
	baseAttack = pattern(`\b(?:base\s+(?:attack|atk)(?:\s+bonus)?|BAB)\b(?:\s*/\s*(?:grapple|grp))?:?\s*` + signed)
	sizeWord   = pattern(`\b(` + sizes + `)(?:-size)?\s+(?:humanoid|animal|monstrous|giant|undead|dragon|aberration|construct|elemental|fey|magical|ooze|outsider|plant|vermin|beast)|\bsize(?:/type)?:\s*(` + sizes + `)\b`)
	speed      = pattern(`\b(?:speed|spd)\b:?\s*(\d+)\s*(?:ft|feet)`)
	strength   = score(`str|strength`)
	dexterity  = score(`dex|dexterity`)
	d20Once    = []*regexp.Regexp{hitPoints, initiative, pattern(`\bstr\b:? *(\d+|-),? +dex\b`), baseAttack}
)

// readBody reads what conan's and d20-parry's blocks share.
func readBody(b *block) error {
	if twoColumns.MatchString(b.text) {
		return fault.New("this table has several creatures side by side; paste one column at a time")
	}
	if err := b.need("hp", "hit points, such as hp 22", hitPoints); err != nil {
		return err
	}
	if size := b.find(b.text, sizeWord); size == nil {
		b.note("Assumed medium size.")
	} else if word := strings.ToLower(size[1] + size[2]); word != "medium" {
		b.Set("size", tree.NewText(word))
	}
	if !b.take("str", strength) {
		b.note("Assumed Str 10.")
	}
	if !b.take("dex", dexterity) {
		b.note("Assumed Dex 10.")
	}
	if !b.take("base_attack", baseAttack) {
		b.note("No base attack is printed: assumed the least that gives the attacks.")
	}
	b.take("initiative", initiative)
	if feet, found := b.number(speed); found && feet != 30 {
		b.Set("speed", tree.NewInt(feet/grid.FeetPerCell))
	}
	return nil
}

// labels are the words that begin a part of a block with no colon after them.
const labels = `init|senses|languages|aura|AC|hp|HD|fort|SV|immune|resist|SR|weakness(?:es)?|speed|spd|melee|ranged|full atk|atk|space|base atk|BAB|grp|special|` +
	`combat gear|gear|abilities|str|SQ|SA|AL|feats|skills|possessions|spells|DR|DV`

var nextPart = regexp.MustCompile(`(?:\n|;|\.\s)\s*(?:\p{Lu}[\pL /()-]{1,30}:|(?:` + titled(labels) + `)\b)|\n\s*\n`)

// titled makes each alternative begin with a capital, so that a wrapped "melee (1d8)" is no label.
func titled(alternatives string) string {
	var all []string
	for word := range strings.SplitSeq(alternatives, "|") {
		all = append(all, strings.ToUpper(word[:1])+"(?i:"+word[1:]+")")
	}
	return strings.Join(all, "|") + "|hp"
}

func label(names string) *regexp.Regexp {
	return pattern(`(?:^|;|\.\s)[ *]*(?:` + names + `)(?: *:|\b *([^\s(:]))`)
}

// part returns the text from a label up to the next, on one line.
func (b *block) part(label *regexp.Regexp) string {
	at := label.FindStringSubmatchIndex(b.bare)
	if at == nil {
		return ""
	}
	from, to := at[1], len(b.text)
	if at[2] >= 0 {
		from = at[2]
	}
	if next := nextPart.FindStringIndex(b.bare[from:]); next != nil {
		to = from + next[0]
	}
	b.use(at[0]+1, to)
	return strings.Join(strings.Fields(b.text[from:to]), " ")
}

var featsLabel = label(`feats`)

// feats returns those of the system's feats that the block lists, and notes the others.
func (b *block) feats() *tree.Node {
	known, list := b.system.Fighter.Child("feats").Choices, tree.NewList()
	var others []string
	for feat := range strings.SplitSeq(bracketed.ReplaceAllString(b.part(featsLabel), ""), ",") {
		if i := spelling.Find(feat, known); i >= 0 {
			list.Items = append(list.Items, tree.NewText(known[i]))
		} else if spelling.Fold(feat) != "" {
			others = append(others, strings.TrimSpace(feat))
		}
	}
	if others != nil {
		b.note("Feats that count only as far as the printed totals hold them: %s", strings.Join(others, ", "))
	}
	if list.Items == nil {
		return nil
	}
	return list
}

var (
	armorClass = pattern(`\b(?:armou?r\s+class|AC)\b:?\s*(\d+)\b`)
	acParts    = pattern(`\b(?:armou?r\s+class|AC)\b:?\s*\d+[^;(:]{0,45}(?:\(touch[^()]*\)\s*)?[(\[]\s*([+-][^()\]]*)[)\]]`)
	acPart     = regexp.MustCompile(`^\s*([+-] ?\d+)\s*(.*?)\s*$`)
	touchAC    = score(`touch`)
	flatAC     = score(`flat-?\s?footed|FF`)
	tumbling   = pattern(`\btumble\s*\+ ?(\d+)`)

	d20Layout = layout{"d20-parry", armorClass, append([]*regexp.Regexp{pattern(`^\W*(armou?r class|AC)\b:? *\d`)}, d20Once...), readD20}
)

func readD20(b *block) error {
	if err := readBody(b); err != nil {
		return err
	}
	ac, found := b.number(armorClass)
	if !found {
		return fault.New("the stat block has no armor class, such as AC 18; add it")
	}
	b.Set("feats", b.feats())
	dex := d20.Modifier(cmp.Or(b.Get("dex"), tree.NewInt(10)).Int())
	if skill, found := b.number(tumbling); found && skill > dex {
		b.Set("tumble", tree.NewInt(skill-dex))
		b.note("Assumed %d ranks in Tumble: the skill less Dex, with no check penalty.", skill-dex)
	}
	if err := readAttacks(b); err != nil {
		return err
	}
	itemized := readArmorClass(b, dex)
	return matchArmorClass(b, ac, itemized)
}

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
		case (has("shield") || has("buckler")) && !b.twoHanded():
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
