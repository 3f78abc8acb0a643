package dsa3

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// maxWeapons is more than any stat block lists.
const maxWeapons = 20

const damageNames = `TP|Trefferpunkte|Schaden|DP|damage`

var (
	attackPair = block.Pattern(`\b(?:AT|Attacke) ?/ ?(?:PA|Parade)(?:-Werte?)?` +
		`(?: *\(([^()]*)\))? *[:=]?\s*(\d+) ?/ ?(\d+|-)`)
	attack  = value(`AT|Attacke|attack`)
	parry   = value(`PA|Parade|parry`)
	noParry = block.Pattern(`\bPA:? *-`)
	// defense is a creature's one value for parrying and dodging.
	defense    = value(`VW|Verteidigung(?:swert)?`)
	ranged     = value(`FK|Fernkampf|ranged|RC`)
	comparison = block.Pattern(`\b(?:WV|CV)\b *[:=]?\s*(\d+) ?/ ?(\d+)`)
	breakage   = value(`BF|Bruchfaktor`)

	rolledDamage = block.Pattern(`\b(?:` + damageNames + `|HP|hit points)(?: ?\(A\))? *[:=]?\s*` +
		`(\d* ?[wd]\d*\b(?:\s?[+-] ?(?:\d*[wd]\d*|\d+)\b)*)(?: *\((\+? ?\pL[^()]*)\))?`)
	fixedDamage = block.Pattern(`\b(?:` + damageNames + `)\b *[:=]?\s*(\d+)\b(?: *\((\pL[^()]*)\))?`)

	// weaponHead is a name in front of a weapon's own figures, on their line or on the one above.
	weaponHead = block.Pattern(`(?:^|; *)(\pL[\pL '-]*?)(?: *\([^()\n]*\))?(?::\s*| +)` +
		`(?:(?:INI|DK):? *\S+,? +)*((?:AT|Attacke|FK|Fernkampf|RC)\b)`)
	weaponLabel    = block.Pattern(`\b(?:Waffe|weapon): *([\pL -]+?) *(?:[,;(]|\b(?:TP|AT|PA|WV|BF|RS)\b|$)`)
	nameAfterValue = block.Pattern(`\b(?:AT|PA)\b[ :]*[\d/]+ *\((\pL[^()]*)\)`)

	notAWeapon = block.Pattern(`\A(?:(?:Kampf)?werte|Kampf|Nahkampf|combat|stats)\z`)
	bareHands  = block.Pattern(`\A` + block.AnyOf(
		`waffenlos|unbewaffnet|Raufen|Ringen|Boxen|Faust|Fäuste|Hruruzat`,
		`unarmed|fist|brawl`,
	))
	shieldName = block.Pattern(`schild\b|shield|buckler`)
	bodyWeapon = block.Pattern(`\A` + block.AnyOf(
		`Biss|Biß|Gebi|Tatze|Pranke|Klaue|Kralle|Huf|Hauer|Schnabel`,
		`bite|claw|paw|hoof|hooves|tusk|beak`,
	))
)

// An entry is the span of a block that has one weapon's figures.
type entry struct {
	name     string
	start    int // of the name
	from, to int
}

// A weapon is what an entry says. A value that is not printed is nil.
type weapon struct {
	*tree.Node
	at, pa, ranged *tree.Node
}

func (w weapon) name() string { return w.Get("name").String() }

func readWeapons(b *block.Block) {
	entries := weaponEntries(b)
	if entries == nil {
		entries = []entry{{name: soleWeaponName(b), to: len(b.Text)}}
	}
	var weapons []weapon
	for _, e := range entries {
		weapons = append(weapons, readWeapon(b, e))
	}
	equip(b, weapons)
}

// weaponEntries returns the weapons that are listed with a value and a damage each, or nil.
func weaponEntries(b *block.Block) []entry {
	var entries []entry
	heads := weaponHead.FindAllStringSubmatchIndex(b.Text, maxWeapons)
	for i, at := range heads {
		e := entry{name: b.Text[at[2]:at[3]], start: at[2], from: at[4], to: len(b.Text)}
		if i+1 < len(heads) {
			e.to = heads[i+1][0]
		}
		damage := findDamage(b.Text[e.from:e.to])
		if damage == nil || b.IsUsed(at[2], at[3]) || notAWeapon.MatchString(e.name) {
			continue
		}
		if rest := strings.IndexByte(b.Text[e.from+damage[1]:e.to], '\n'); rest >= 0 && len(heads) > 1 {
			e.to = e.from + damage[1] + rest
		}
		entries = append(entries, e)
	}
	if entries == nil || hasWeaponBefore(b.Text[:entries[0].start]) {
		return nil
	}
	return entries
}

// hasWeaponBefore is true of the start of a block whose main weapon has no line of its own.
func hasWeaponBefore(text string) bool {
	return (attack.MatchString(text) || attackPair.MatchString(text)) && findDamage(text) != nil
}

func findDamage(text string) []int {
	if at := rolledDamage.FindStringIndex(text); at != nil {
		return at
	}
	return fixedDamage.FindStringIndex(text)
}

// soleWeaponName finds the weapon's name in a block that has one set of figures.
func soleWeaponName(b *block.Block) string {
	for _, p := range []*block.Regexp{weaponLabel, nameAfterValue} {
		if m := b.Find(p); m != nil {
			return m[1]
		}
	}
	return ""
}

// number finds a figure in an entry, or returns nil. One outside brackets goes before any inside.
func (e entry) number(b *block.Block, p *block.Regexp) *tree.Node {
	m := e.find(b, p)
	if m == nil {
		return nil
	}
	return tree.NewInt(block.Integer(m[1]))
}

func (e entry) find(b *block.Block, p *block.Regexp) []string {
	if e.to-e.from == len(b.Text) {
		return b.Find(p)
	}
	return b.FindIn(p, e.from, e.to)
}

func readWeapon(b *block.Block, e entry) weapon {
	b.Use(e.start, e.from)
	w := weapon{Node: tree.NewMap(), ranged: e.number(b, ranged)}
	name := e.name
	if pair := e.find(b, attackPair); pair != nil {
		name = cmp.Or(pair[1], name)
		w.at = tree.NewInt(block.Integer(pair[2]))
		w.pa = tree.NewInt(block.Integer(pair[3]))
	} else {
		w.at = e.number(b, attack)
		w.pa = e.number(b, parry)
	}
	if w.at == nil && w.ranged == nil {
		b.Lacks("attack, such as AT 12")
	}
	damage := e.find(b, rolledDamage)
	if damage == nil {
		damage = e.find(b, fixedDamage)
	}
	if damage == nil {
		b.Lacks("damage, such as TP 1W+4")
		return w
	}
	switch remark := damage[2]; {
	case e.from > 0 && remark != "", strings.HasPrefix(remark, "+"), poison.MatchString(remark):
		b.LeaveOut(strings.TrimLeft(remark, "+ "))
	case remark != "":
		name = remark
	}
	if name != "" {
		w.Set("name", tree.NewText(draft.OneLine(name)))
	}
	w.Set("damage", tree.NewText(b.Roll(damage[1]).String()))
	if cv := e.find(b, comparison); cv != nil {
		w.Set("cv", tree.NewText(cv[1]+"/"+cv[2]))
	}
	w.Set("bf", e.number(b, breakage))
	w.complete(b.Draft)
	return w
}

// complete keeps the catalog from adding to what is printed.
func (w weapon) complete(d *draft.Draft) {
	dropStrengthBonus(d, w.Node)
	if w.at == nil && d.Figure(w.Node, "missile") == nil {
		w.Set("missile", tree.NewBool(true))
	}
	if d.CatalogFigures(w.Node).Get("cv") != nil && w.Get("cv") == nil {
		w.Set("cv", tree.NewText("none"))
		d.Note("No CV is printed. To compare weapons by the catalog's, remove cv: none.")
	}
}

// dropStrengthBonus keeps D9 from adding to a printed damage, which holds any bonus.
func dropStrengthBonus(d *draft.Draft, weapon *tree.Node) {
	if d.CatalogFigures(weapon) != nil || weapon.Get("strength") != nil {
		weapon.Set("strength", tree.NewText("none"))
	}
}

// preference is lowest for the weapon that a fighter would have in hand.
func (w weapon) preference() int {
	switch {
	case w.at == nil:
		return 1
	case bareHands.MatchString(w.name()), shieldName.MatchString(w.name()):
		return 2
	}
	return 0
}

func equip(b *block.Block, weapons []weapon) {
	main := slices.MinFunc(weapons, func(a, b weapon) int { return a.preference() - b.preference() })
	inMelee := main
	if i := slices.IndexFunc(weapons, func(w weapon) bool { return w.at != nil }); main.at == nil && i >= 0 {
		inMelee = weapons[i]
	}
	if inMelee.at == nil {
		b.Lacks("attack for melee, such as AT 12")
		return
	}
	b.Set("at", inMelee.at).Set("pa", parryOf(b, inMelee)).Set("weapon", main.Node)
	if bodyWeapon.MatchString(main.name()) {
		b.SetText("creature", "animal")
		b.Note("Assumed an animal, as it fights with %s.", main.name())
	}
	for _, w := range weapons {
		b.Set("ranged", cmp.Or(b.Get("ranged"), w.ranged))
	}
	if b.Figure(main.Node, "missile") != nil && b.Get("ranged") == nil {
		b.Set("ranged", main.at.Clone())
		b.Note("Assumed that AT is also the ranged value.")
	}
	for _, w := range weapons {
		if w.Node != main.Node {
			addSpare(b.Draft, w)
		}
	}
}

// parryOf returns the weapon's own PA, or else the one that the block has for all.
func parryOf(b *block.Block, w weapon) *tree.Node {
	if w.pa != nil {
		return w.pa
	}
	for _, p := range []*block.Regexp{parry, defense} {
		if n, found := b.FreshNumber(p); found {
			return tree.NewInt(n)
		}
	}
	if b.Find(noParry) == nil {
		b.Note("No parry is printed: assumed PA 0.")
	}
	return tree.NewInt(0)
}

func addSpare(d *draft.Draft, w weapon) {
	switch {
	case bareHands.MatchString(w.name()): // the rules have their own
		return
	case shieldName.MatchString(w.name()):
		d.LeaveOut(w.name())
		return
	}
	// A fighter has one AT, one PA and one FK, so a trait of the weapon holds what its own differ by.
	var effects []*tree.Node
	differ := func(figure, key string, printed *tree.Node) {
		if by := printed.Int() - d.Get(key).Int(); printed != nil && by != 0 {
			effects = append(effects, draft.Adding(figure, tree.NewInt(by), ""))
		}
	}
	if d.Figure(w.Node, "missile") != nil {
		d.Set("ranged", cmp.Or(d.Get("ranged"), w.at))
		differ("attack", "ranged", cmp.Or(w.ranged, w.at))
	} else {
		if w.ranged != nil {
			d.Unused(w.name() + ": FK " + w.ranged.Text)
		}
		differ("attack", "at", w.at)
		differ("parry", "pa", w.pa)
	}
	if effects != nil {
		draft.Define(w.Node, "printed values", effects...)
	}
	draft.Append(d.Node, "weapons", w.Node)
}
