package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules/rq3"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// maxWeapons is more than any stat block lists.
const maxWeapons = 20

func readRQWeapons(b *block) error {
	var weapons []*tree.Node
	leavesOutModifier := false
	for _, row := range weaponRows(b) {
		name, cells := row.name, row.cells
		switch isShield := strings.Contains(name, "shield") || b.listed("shields", name) != ""; {
		case isShield && b.Get("shield") == nil && percent(cells["parry"]) != nil:
			b.Set("shield", item(cmp.Or(b.listed("shields", name), name), cells, "parry", "ap"))
		case !isShield && percent(cells["attack"]) != nil && (strings.ContainsAny(cells["damage"], "dD") || strings.Contains(name, "grapple")) && len(weapons) < maxWeapons:
			leavesOutModifier = leavesOutModifier || modifierMark.MatchString(cells["damage"])
			weapons = append(weapons, rqWeapon(b, name, cells))
		default:
			continue
		}
		b.useRow(row)
	}
	if weapons == nil {
		return fault.New("the stat block has no weapon with an attack and its damage; add a line such as Broadsword: Attack 65%%, Damage 1D8+1")
	}
	stated := ""
	if m := b.find(b.text, damageBonus); m != nil {
		stated = m[1]
	}
	separateModifier(b.draft, weapons, stated, leavesOutModifier)
	for _, w := range weapons {
		if err := separateStrikeRank(b.draft, w); err != nil {
			return err
		}
	}
	if b.takesTwoHands(weapons[0]) && b.Get("shield") != nil {
		b.note("Left out the shield (parry %s), as the first weapon takes two hands.", b.Get("shield").Get("parry"))
		b.Set("shield", nil)
	}
	if b.Set("weapon", weapons[0]); len(weapons) > 1 {
		b.Set("weapons", tree.NewList(weapons[1:]...))
	}
	return nil
}

func item(name string, cells map[string]string, keys ...string) *tree.Node {
	n := tree.NewMap().Set("name", tree.NewText(name))
	for _, key := range keys {
		n.Set(key, percent(strings.Split(cells[key], "/")[0]))
	}
	return n
}

var (
	weaponTypes = []struct {
		kind  string
		names *regexp.Regexp
	}{
		{"thrusting", pattern(`spear|lance|pike|rapier|gauche|knife|dagger|bow|javelin|dart|bite|horn|gore|sting`)},
		{"axe", pattern(`axe|hatchet|halberd`)},
		{"sword", pattern(`sword|saber|sabre|falchion|kukri|shamshir`)},
	}
	twoHands     = pattern(`\b2H\b|two-handed`)
	modifierMark = pattern(` ?\+ ?d[bm]\b`)
	damageBonus  = pattern(`\b(?:damage\s+(?:modifier|bonus|mod)|DB|DM)\b[:.]? *([+-]? ?[1-9]\d?d[1-9]\d?\b|[+-]?0\b|none)`)
	missileName  = pattern(`bow|sling|thrown|javelin|dart|rock`)
)

func rqWeapon(b *block, name string, cells map[string]string) *tree.Node {
	listed := b.listed("weapons", name)
	w := item(cmp.Or(listed, name), cells, "attack", "parry", "ap", "sr")
	if roll, err := dice.Parse(modifierMark.ReplaceAllString(cells["damage"], "")); err == nil {
		w.Set("damage", tree.NewText(roll.String()))
	}
	if w.Get("parry") != nil && b.figure(w, "ap") == nil {
		b.note("No armor points are printed for %s, so it cannot parry until you add ap.", name)
	}
	if twoHands.MatchString(name) {
		w.Set("two_handed", tree.NewBool(true))
	}
	if listed != "" {
		return w
	}
	kind := "blunt"
	for _, t := range weaponTypes {
		if t.names.MatchString(name) {
			kind = t.kind
		}
	}
	b.note("Assumed that the type of %s is %s.", name, kind)
	if missileName.MatchString(name) {
		w.Set("missile", tree.NewBool(true))
	}
	return w.Set("type", tree.NewText(kind))
}

func (d *draft) isMissile(w *tree.Node) bool { return d.figure(w, "missile") != nil }

var lastDice = regexp.MustCompile(`.([+-]\d+d\d+)$`)

// separateModifier takes the damage modifier out of the printed damage, as R14 adds it again.
// Damage such as 1D8+1+db leaves it out already.
func separateModifier(d *draft, weapons []*tree.Node, stated string, leftOut bool) {
	melee := slices.DeleteFunc(slices.Clone(weapons), func(w *tree.Node) bool { return d.isMissile(w) || w.Get("damage") == nil })
	if len(melee) == 0 {
		return
	}
	signed := func(e dice.Expr) string { return strings.Replace("+"+e.String(), "+-", "-", 1) }
	derived, modifier := signed(rq3.DamageModifier(d.score("str")+d.score("siz"))), "+0"
	held := lastDice.FindStringSubmatch(melee[0].Get("damage").Text)
	if held != nil && !leftOut {
		modifier = held[1]
	} else if !spelling.IsNone(stated) {
		roll, _ := dice.Parse(strings.TrimPrefix(stated, "+")) // a pattern or the check has found it to be a roll
		modifier = signed(roll)
		d.note("Assumed that the weapons' damage is printed without the modifier of %s.", modifier)
		leftOut = true
	} else if leftOut {
		modifier = derived
	}
	for _, w := range melee {
		if damage, found := strings.CutSuffix(w.Get("damage").Text, modifier); found {
			w.Set("damage", tree.NewText(damage))
		} else if modifier != "+0" && !leftOut {
			d.note("The damage of %s is printed without the modifier of %s, which these rules add.", w.Get("name"), modifier)
		}
	}
	d.Set("damage_modifier", nil)
	if modifier != derived {
		d.Set("damage_modifier", tree.NewText(strings.TrimPrefix(modifier, "+")))
		d.note("The printed damage holds a modifier of %s, where STR and SIZ would give %s.", modifier, derived)
	}
}

// separateStrikeRank leaves the weapon's own part of a printed strike rank (R18).
func separateStrikeRank(d *draft, w *tree.Node) error {
	printed := w.Get("sr")
	if w.Set("sr", nil); printed == nil || d.isMissile(w) {
		return nil
	}
	c, err := d.against(d.Clone().Set("shield", nil).Set("weapon", w.Clone().Set("sr", tree.NewInt(0))), nil)
	if err != nil {
		return err
	}
	e, err := c.ForAttack()
	if err != nil {
		return err
	}
	own := printed.Int() + e.Profiles[0].Initiative.Bonus
	if own < 0 {
		d.note("Assumed that SR %s of %s is the weapon's own, without DEX and SIZ.", printed, w.Get("name"))
		own = printed.Int()
	}
	w.Set("sr", tree.NewInt(own))
	return nil
}
