package rq3

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// maxWeapons is more than any stat block lists.
const maxWeapons = 20

var (
	weaponTypes = []struct {
		kind  string
		names *block.Regexp
	}{
		{"axe", block.Pattern(`axe|hatchet|halberd`)},
		{"thrusting", block.Pattern(`spear|lance|pike|rapier|gauche|knife|dagger|` +
			`bow\b|javelin|dart|bite|horn|gore|sting`)},
		{"sword", block.Pattern(`sword|saber|sabre|falchion|kukri|shamshir|kopis|katana`)},
		{"blunt", block.Pattern(`mace|maul|club|hammer|staff|flail|sling|fist|kick|brawl|punch|butt\b`)},
	}
	twoHands    = block.Pattern(`\b2 ?H\b|two-handed`)
	missileName = block.Pattern(`bow\b|sling|thrown|throwing|javelin|dart|rock|pistol|rifle|gun\b|revolver|musket`)
	bareHands   = block.Pattern(`\A(?:fist|punch|brawl\w*|grapple|kick|head ?butt|unarmed)\b`)
	bodyWeapon  = block.Pattern(`\b(?:bite|claw|horn|gore|sting|tail|tentacle|` +
		`hoof|hooves|trample|beak|peck|talon|tusk|breath|gaze|spit)s?\b`)
	notAWeapon = block.Pattern(`spirit|sanity|\bSAN\b|first aid|\bheal|\blore\b|making|craft|bonus|modifier`)
	count      = block.Pattern(`\A(\d) | ?\(x? ?(\d)\)\z| x(\d)\z`)

	// splitFigure is a skill or a die with a space in it. Elsewhere a space may well divide two figures.
	splitFigure = block.Pattern(`\b(?:att\w*|atk|par\w*)[ :]+\d( )\d+ ?%|\dd1( )\d`)
)

// An armory collects a block's weapons and its shield.
type armory struct {
	*block.Block
	weapons []entry
	shield  *entry
}

func readWeapons(b *block.Block, modifier string) {
	a := &armory{Block: b}
	for _, e := range tableEntries(b) {
		a.consider(e)
	}
	for _, e := range inlineEntries(b) {
		a.consider(e)
	}
	if a.weapons == nil {
		b.Lacks("weapon with an attack and its damage, such as Broadsword: Attack 65%, Damage 1D8+1")
		return
	}
	slices.SortStableFunc(a.weapons, func(x, y entry) int { return x.from - y.from })
	a.putBareHandsLast()
	a.equip(modifier)
}

// consider takes an entry if it is a weapon or a shield, and not some other skill.
func (a *armory) consider(e entry) {
	hasAttack := percent(e.cells["attack"]) != nil
	isShield := strings.Contains(e.name, "shield") || a.Listed("shields", e.name) != "" && !isRoll(e.cells["damage"]) ||
		e.name == "buckler"
	switch {
	case notAWeapon.MatchString(e.name):
		return
	case isShield && a.shield == nil && (hasAttack || percent(e.cells["parry"]) != nil):
		a.shield = &e
	case isShield, !hasAttack, len(a.weapons) >= maxWeapons:
		return
	case isRoll(e.cells["damage"]) || a.Listed("weapons", e.name) != "":
		a.weapons = append(a.weapons, e)
	case typeOf(e.name) != "" || bodyWeapon.MatchString(e.name) || e.cells["damage"] != "":
		a.LeaveOut(e.name)
		a.Note("No dice of damage are printed for %s, and the catalog does not have it.", e.name)
	default:
		return
	}
	a.use(e)
}

func (a *armory) use(e entry) {
	a.Use(e.from, e.to)
	text := a.Text[e.from:e.to]
	if at := splitFigure.FindStringSubmatchIndex(text); at != nil {
		a.RefuseSplitFigure(text, max(at[2], at[4]))
	}
	if len(e.surplus) > 0 {
		a.Note("The row of %s has more figures than the table has columns, so check them. Not used: %s",
			e.name, strings.Join(e.surplus, " "))
	}
}

// putBareHandsLast keeps a list in the order of the alphabet from leaving a swordsman to brawl.
func (a *armory) putBareHandsLast() {
	isArmed := func(e entry) bool { return !bareHands.MatchString(e.name) && !missileName.MatchString(e.name) }
	if i := slices.IndexFunc(a.weapons, isArmed); i > 0 && bareHands.MatchString(a.weapons[0].name) {
		a.weapons = slices.Concat(a.weapons[i:], a.weapons[:i])
	}
}

// hasOneSkill reports whether the block prints no parries, as editions do in which a weapon's skill is for both.
func (a *armory) hasOneSkill() bool {
	return !slices.ContainsFunc(a.weapons, func(e entry) bool { return e.cells["parry"] != "" })
}

func (a *armory) equip(modifier string) {
	var weapons []*tree.Node
	var blows []blow
	for _, e := range a.weapons {
		weapon := a.weapon(e)
		weapons = append(weapons, weapon)
		blows = append(blows, blow{weapon, modifierMark.FindString(e.cells["damage"])})
	}
	separateModifier(a.Draft, blows, modifier)
	for _, weapon := range weapons {
		separateStrikeRank(a.Draft, weapon)
	}
	a.takeShield(weapons[0])
	a.hold(weapons[0], a.weapons[0].name)
	if len(weapons) > 1 {
		a.Set("weapons", tree.NewList(weapons[1:]...))
	}
	if len(weapons) > 1 && bodyWeapon.MatchString(a.weapons[0].name) && bodyWeapon.MatchString(a.weapons[1].name) {
		a.Note("Assumed that it attacks with %s alone. To use several in a turn, list them under attacks.",
			weapons[0].Get("name"))
	}
}

// hold puts a weapon in hand, or lists it as often as a name such as "2 claws" says (R19).
func (a *armory) hold(weapon *tree.Node, printed string) {
	m := count.FindStringSubmatch(printed)
	if m == nil || block.Integer(cmp.Or(m[1:]...)) < 2 {
		a.Set("weapon", weapon)
		return
	}
	for range block.Integer(cmp.Or(m[1:]...)) {
		draft.Append(a.Node, "attacks", weapon.Clone())
	}
}

func (a *armory) weapon(e entry) *tree.Node {
	name := draft.OneLine(count.ReplaceAllString(e.name, ""))
	listed := a.Listed("weapons", block.WithoutBrackets(name))
	weapon := item(cmp.Or(listed, name), e.cells, "attack", "parry", "ap", "sr")
	if isRoll(e.cells["damage"]) {
		roll := a.Roll(modifierMark.ReplaceAllString(e.cells["damage"], ""))
		weapon.Set("damage", tree.NewText(roll.String()))
	} else if listed != "grapple" {
		a.Note("No damage is printed for %s: assumed the catalog's %s.", listed, a.Figure(weapon, "damage"))
	}
	if twoHands.MatchString(name) {
		weapon.Set("two_handed", tree.NewBool(true))
	}
	if missileName.MatchString(name) && !isMissile(a.Draft, weapon) {
		weapon.Set("missile", tree.NewBool(true))
	}
	if listed == "" {
		weapon.Set("type", tree.NewText(cmp.Or(typeOf(name), "blunt")))
	}
	if listed == "" && typeOf(name) == "" {
		a.Note("Assumed that the type of %s is blunt.", name)
	}
	a.settleParry(weapon, name)
	return weapon
}

func (a *armory) settleParry(weapon *tree.Node, name string) {
	canParry := !isMissile(a.Draft, weapon) && !bodyWeapon.MatchString(name) && !bareHands.MatchString(name)
	if canParry && a.hasOneSkill() {
		weapon.Set("parry", weapon.Get("attack").Clone())
		a.Note("One skill is printed for each weapon: assumed that it is for parrying too.")
	}
	if weapon.Get("parry") != nil && a.Figure(weapon, "ap") == nil {
		const usualPoints = 10 // as most of the catalog's weapons have
		weapon.Set("ap", tree.NewInt(usualPoints))
		a.Note("No armor points are printed for %s: assumed %d.", name, usualPoints)
	}
}

// shieldsBySize are the catalog's shields that stand for those which other editions name by size.
var shieldsBySize = map[string]*block.Regexp{
	"buckler": block.Pattern(`\bsmall\b|\bsm\b|\bhalf\b`),
	"kite":    block.Pattern(`\blarge\b|\blg\b|\bfull\b`),
}

func (a *armory) takeShield(inHand *tree.Node) {
	if a.shield == nil {
		return
	}
	e := a.shield
	if percent(e.cells["parry"]) == nil {
		e.cells["parry"] = e.cells["attack"]
	}
	listed := a.Listed("shields", e.name)
	shield := item(cmp.Or(listed, e.name), e.cells, "parry", "ap")
	if a.TakesTwoHands(inHand) {
		a.Note("Left out the shield (parry %s), as the first weapon takes two hands.", shield.Get("parry"))
		return
	}
	if listed == "" && shield.Get("ap") == nil {
		like := "target"
		for _, name := range []string{"buckler", "kite"} {
			if shieldsBySize[name].MatchString(e.name) {
				like = name
			}
		}
		shield.Set("ap", a.System.Catalog.Find("shields", like).Figures.Get("ap").Clone())
		a.Note("No armor points are printed for %s: assumed %s, as for the catalog's %s.",
			e.name, shield.Get("ap"), like)
	}
	a.Set("shield", shield)
}

func item(name string, cells map[string]string, keys ...string) *tree.Node {
	n := tree.NewMap().Set("name", tree.NewText(name))
	for _, key := range keys {
		first, _, _ := strings.Cut(cells[key], "/")
		n.Set(key, percent(first))
	}
	return n
}

// typeOf tells a weapon's type from its name, or returns "".
func typeOf(name string) string {
	for _, t := range weaponTypes {
		if t.names.MatchString(name) {
			return t.kind
		}
	}
	return ""
}

func isListed(d *draft.Draft, name string) bool {
	return spelling.HasLetters(name) && d.System.Catalog.Find("weapons", name) != nil
}

func isMissile(d *draft.Draft, weapon *tree.Node) bool { return d.Figure(weapon, "missile") != nil }
