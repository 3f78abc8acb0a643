package statblock

import (
	"regexp"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

const (
	sizes         = `fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal`
	creatureTypes = `humanoid|animal|monstrous(?: humanoid)?|giant|undead|dragon|aberration|construct|elemental|fey|magical(?: beast)?|ooze|outsider|plant|vermin|beast`
	signed        = `([+-] ?\d+|\d+)\b`
)

func score(names string) *regexp.Regexp { return pattern(`\b(?:` + names + `)\b[:.]?\s*(\d+)\b`) }

var (
	hitPoints  = pattern(`(?:\b(?:hit dice|HD):? *[\dd +-]+)?\(\s*(\d[\d,]*)\s*(?:hp|hit\s+points)\s*\)|\b(?:hp|hit\s+points)\b:?\s*(\d+(?:,\d{3})?)\b|\bhit\s+points:?\s*\d+d[\dd +-]+\((\d+)\)`)
	twoColumns = pattern(`\(\d+ hp\) +\d+d\d+.*\(\d+ hp\)|^ *(?:initiative|armou?r class|dodge defen[cs]e):(?: +[+-]?\d+){2,} *$`)
	initiative = pattern(`\binit(?:iative)?\b:?\s*` + signed)
	baseAttack = pattern(`\b(?:base\s+(?:attack|atk)(?:\s+bonus)?|BAB)\b(?:\s*/\s*(?:grapple|grp))?:?\s*` + signed + `(?: ?/ ?[+-]\d*)*`)
	sizeWord   = pattern(`\b(` + sizes + `)(?:-size)?\s+(?:` + creatureTypes + `)(?: \(\pL[^()]*\))?|\bsize(?:/type)?:\s*(` + sizes + `)\b`)
	speed      = pattern(`\b(?:speed|spd)\b:?\s*(\d+)\s*(?:ft|feet)\b`)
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

func (d *draft) modifier(ability string) int { return d20.Modifier(d.score(ability)) }

var featsLabel = label(`(?:skills and )?feats`)

func readFeats(b *block) {
	printed := bracketed.ReplaceAllString(strings.Join(b.parts(featsLabel), ","), "")
	if skills, feats, both := strings.Cut(printed, ";"); both && strings.Contains(skills, "+") {
		b.note("Not used: %s", skills)
		printed = feats
	}
	b.setFeats(printed)
}

// setFeats gives the fighter those of a list of feats that the system has, and notes the others.
func (d *draft) setFeats(printed string) {
	choices := d.system.Fighter.Child("feats").Choices
	var known, others []string
	for _, feat := range schema.Items(tree.NewText(bracketed.ReplaceAllString(printed, ""))) {
		if i := spelling.Find(feat.Text, choices); i >= 0 {
			known = append(known, choices[i])
		} else if spelling.Fold(feat.Text) != "" && !spelling.IsNone(feat.Text) {
			others = append(others, strings.TrimSpace(feat.Text))
		}
	}
	if known != nil {
		d.Set("feats", tree.NewTexts(known...))
	}
	if others != nil {
		d.note("Feats that count only as far as the printed totals hold them: %s", strings.Join(others, ", "))
	}
}

var (
	armorClass = pattern(`\b(?:armou?r\s+class|AC)\b:?\s*(\d+)\b`)
	touchValue = score(`touch`)
	flatValue  = score(`flat-?\s?footed|FF`)
	tumbling   = pattern(`\btumble\s*\+ ?(\d+)`)

	d20Layout = layout{
		system: "d20-parry", sign: armorClass, read: readD20,
		once:   append([]*regexp.Regexp{pattern(`^\W*(armou?r class|AC)\b:? *\d`)}, d20Once...),
		totals: []totalColumn{acColumn, touchColumn, flatColumn, attackColumn, damageColumn}, matchRow: matchD20Row,
	}
)

func readD20(b *block) error {
	if err := readBody(b); err != nil {
		return err
	}
	ac, found := b.number(armorClass)
	if !found {
		return fault.New("the stat block has no armor class, such as AC 18; add it")
	}
	readFeats(b)
	dex := b.modifier("dex")
	if skill, found := b.number(tumbling); found && skill > dex {
		b.Set("tumble", tree.NewInt(skill-dex))
		b.note("Assumed %d ranks in Tumble: the skill less Dex, with no check penalty.", skill-dex)
	}
	if err := readAttacks(b); err != nil {
		return err
	}
	printed := map[total]int{normalAC: ac}
	if touch, found := b.number(touchValue); found {
		printed[touchAC] = touch
	}
	if flat, found := b.number(flatValue); found {
		printed[flatFootedAC] = flat
	}
	itemized := readArmorClass(b, printed)
	return matchArmorClass(b.draft, printed, itemized)
}

func matchD20Row(r *row) error {
	if err := r.matchAttack(); err != nil {
		return err
	}
	return matchArmorClass(r.draft, r.printed, r.has("armor"))
}
