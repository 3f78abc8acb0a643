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

// characteristic also reads a species' "STR 3D6+6 16-17", of which it takes the first average.
func characteristic(name string) *regexp.Regexp {
	return pattern(`\b` + name + `\b:? *(?:\d+d\d+(?: ?\+ ?\d+)? +\(?)?(\d+)\b`)
}

const (
	skill     = `\d+(?: ?[+-] ?\d+)? ?%?`
	bodyParts = `(?:(?:r|l|rt|lt|right|left)\.? ?(?:leg|arm)|abdomen|abdom|abd|chest|head)\b\.?`
)

var (
	characteristics = map[string]*regexp.Regexp{"str": characteristic("STR"), "con": characteristic("CON"), "siz": characteristic("SIZ"), "dex": characteristic("DEX")}
	totalPoints     = pattern(`\b(?:hit\s+points|HP)\b:? *(\d+)(?:[^\d/]|$)`)
	dodgeSkill      = pattern(`\bdodge\b:? *(` + skill + `)`)
	armorPoints     = pattern(`\barmou?r\b:[^\d\n]*(\d+)\b|\barmou?r +(\d+)\b`)
	armorName       = pattern(`\barmou?r: *([\pL ]+)`)
	damageBonus     = pattern(`\b(?:damage\s+(?:modifier|bonus|mod)|DB|DM)\b[:.]? *([+-]? ?\d+d\d+|[+-]?0\b|none)`)
	weaponHeader    = pattern(`^ *weapons?\b.*\b(?:damage|dam|dmg)\b.*$`)
	weaponRow       = pattern(`^ *((?:\dH )?\pL[\pL .,'()-]*?) +([\d/-].*?) *$`)
	rowCell         = pattern(`\d+d\d+(?: ?[+-] ?\d+(?:d\d+)?\b)*|\d+(?:[+-]\d+)? ?%?(?:/\w+)*|-+|n/a`)
	locationRow     = pattern(`\b(` + bodyParts + `)[ :(]*(?:\d\d?(?:-\d\d?)?[ )/]+){0,2}?(\d+) ?/ ?(\d+)(?:[^\d-]|$)`)
	locationHeader  = pattern(`^.*\b(?:location|melee)\b.*\b(?:points|AP|pts)\b.*$`)
	reversedPoints  = pattern(`\bHP ?/ ?AP\b`)

	rqLayout = layout{"rq3", pattern(`\bSIZ\b`), []*regexp.Regexp{characteristics["str"], characteristics["siz"], weaponHeader}, readRQ}
)

func readRQ(b *block) error {
	for _, key := range []string{"str", "con", "siz", "dex"} {
		if !b.take(key, characteristics[key]) {
			b.Set(key, tree.NewInt(10))
			b.note("Assumed %s 10.", strings.ToUpper(key))
		}
	}
	b.take("hp", totalPoints)
	if m := b.find(b.text, dodgeSkill); m != nil {
		b.Set("dodge", percent(m[1]))
	}
	if err := readRQWeapons(b); err != nil {
		return err
	}
	readRQArmor(b)
	b.noteRest()
	return checkLocations(b)
}

// percent reads a skill such as 65% or 25+5, and returns nil for a dash.
func percent(text string) *tree.Node {
	e, err := dice.Parse(strings.TrimSuffix(strings.TrimSpace(text), "%"))
	if err != nil {
		return nil
	}
	return tree.NewInt(e.Flat())
}

var columnNames = map[string]*regexp.Regexp{
	"sr": pattern(`\bSR\b`), "attack": pattern(`\b(att\w*|atk|A ?%)`), "damage": pattern(`\b(damage|dam|dmg)\b`),
	"parry": pattern(`\b(par\w*|P ?%)`), "ap": pattern(`\b(points|pts|AP|HP)\b`),
}

// columnsOf returns the columns of a weapon table in their order.
func columnsOf(header string) (columns []string) {
	for name, p := range columnNames {
		if p.MatchString(header) {
			columns = append(columns, name)
		}
	}
	slices.SortFunc(columns, func(a, b string) int {
		return columnNames[a].FindStringIndex(header)[0] - columnNames[b].FindStringIndex(header)[0]
	})
	return columns
}

// cellsOf assigns a row's cells to the columns. Cells can be left empty at the end, where that is beyond doubt.
func cellsOf(text string, columns []string) map[string]string {
	var found []string
	for _, cell := range rowCell.FindAllString(text, 12) {
		if attack, parry, both := strings.Cut(cell, "/"); both && len(found) < len(columns)-1 && columns[len(found)] == "attack" && columns[len(found)+1] == "parry" {
			found = append(found, attack, parry)
		} else {
			found = append(found, cell)
		}
	}
	cells := map[string]string{}
	for _, column := range columns {
		if len(found) == 0 {
			break
		}
		isRoll, lastWithoutPercent := strings.ContainsAny(found[0], "dD"), len(found) == 1 && !strings.Contains(found[0], "%")
		if isRoll && column != "damage" || column == "parry" && lastWithoutPercent && column != columns[len(columns)-1] {
			continue
		}
		cells[column], found = found[0], found[1:]
	}
	return cells
}

func readRQWeapons(b *block) error {
	header := weaponHeader.FindStringIndex(b.text)
	if header == nil {
		return fault.New("the stat block has no weapon table; add one under the line: Weapon SR Attack%% Damage Parry%% Points")
	}
	b.use(header[0], header[1])
	columns, at := columnsOf(b.text[header[0]:header[1]]), header[1]
	var weapons []*tree.Node
	for line := range strings.Lines(b.text[at:]) {
		at += len(line)
		row := weaponRow.FindStringSubmatch(strings.TrimRight(line, "\n"))
		if row == nil || slices.Contains(b.used[at-len(line):at], true) || strings.Contains(line, ":") || locationRow.MatchString(line) {
			continue
		}
		name, cells := strings.ToLower(row[1]), cellsOf(row[2], columns)
		switch isShield := strings.Contains(name, "shield") || b.listed("shields", name) != ""; {
		case isShield && b.Get("shield") == nil && percent(cells["parry"]) != nil:
			b.Set("shield", item(cmp.Or(b.listed("shields", name), name), cells, "parry", "ap"))
		case !isShield && percent(cells["attack"]) != nil && (strings.ContainsAny(cells["damage"], "dD") || strings.Contains(name, "grapple")) && len(weapons) < 20:
			weapons = append(weapons, rqWeapon(b, name, cells))
		default:
			continue
		}
		b.use(at-len(line), at)
	}
	if weapons == nil {
		return fault.New("no row of the weapon table has an attack and its damage, as in: Broadsword 7 65%% 1D8+1 45%% 10")
	}
	separateModifier(b, weapons)
	for _, w := range weapons {
		if err := separateStrikeRank(b, w); err != nil {
			return err
		}
	}
	if entry := b.system.Catalog.Find("weapons", weapons[0].Get("name").Text); entry != nil && entry.Figures.Get("two_handed") != nil && b.Get("shield") != nil {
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
	weaponTypes = [][2]string{
		{"sword|saber|sabre|falchion|kukri|shamshir", "sword"}, {"axe|halberd", "axe"},
		{"spear|lance|pike|rapier|knife|dagger|bow|javelin|dart|bite|horn|gore|sting", "thrusting"},
	}
	missileName = pattern(`bow|sling|thrown|javelin|dart|rock`)
)

func rqWeapon(b *block, name string, cells map[string]string) *tree.Node {
	listed := b.listed("weapons", name)
	w := item(cmp.Or(listed, name), cells, "attack", "parry", "ap", "sr")
	if roll, err := dice.Parse(cells["damage"]); err == nil {
		w.Set("damage", tree.NewText(roll.String()))
	}
	if listed != "" {
		return w
	}
	kind := "blunt"
	if i := slices.IndexFunc(weaponTypes, func(t [2]string) bool { return pattern(t[0]).MatchString(name) }); i >= 0 {
		kind = weaponTypes[i][1]
	}
	b.note("Assumed that the type of %s is %s.", name, kind)
	if missileName.MatchString(name) {
		w.Set("missile", tree.NewBool(true))
	}
	return w.Set("type", tree.NewText(kind))
}

func (b *block) isMissile(w *tree.Node) bool {
	entry := b.system.Catalog.Find("weapons", w.Get("name").Text)
	return w.Get("missile") != nil || entry != nil && entry.Figures.Get("missile") != nil
}

var lastDice = regexp.MustCompile(`.([+-]\d+d\d+)$`)

// separateModifier takes the damage modifier out of the printed damage, as R14 adds it again.
func separateModifier(b *block, weapons []*tree.Node) {
	melee := slices.DeleteFunc(slices.Clone(weapons), func(w *tree.Node) bool { return b.isMissile(w) || w.Get("damage") == nil })
	if len(melee) == 0 {
		return
	}
	signed := func(e dice.Expr) string { return strings.Replace("+"+e.String(), "+-", "-", 1) }
	derived, modifier := signed(rq3.DamageModifier(b.Get("str").Int()+b.Get("siz").Int())), "+0"
	stated := b.find(b.text, damageBonus)
	if m := lastDice.FindStringSubmatch(melee[0].Get("damage").Text); m != nil {
		modifier = m[1]
	} else if stated != nil && !spelling.IsNone(stated[1]) {
		roll, _ := dice.Parse(strings.TrimPrefix(stated[1], "+")) // the pattern has matched a roll
		modifier = signed(roll)
		b.note("Assumed that the weapons' damage is printed without the modifier of %s.", modifier)
	}
	for _, w := range melee {
		if damage, held := strings.CutSuffix(w.Get("damage").Text, modifier); held {
			w.Set("damage", tree.NewText(damage))
		} else if modifier != "+0" && stated == nil {
			b.note("The damage of %s is printed without the modifier of %s, which these rules add.", w.Get("name"), modifier)
		}
	}
	if modifier != derived {
		b.Set("damage_modifier", tree.NewText(strings.TrimPrefix(modifier, "+")))
		b.note("The printed damage holds a modifier of %s, where STR and SIZ would give %s.", modifier, derived)
	}
}

// separateStrikeRank leaves the weapon's own part of a printed strike rank (R18).
func separateStrikeRank(b *block, w *tree.Node) error {
	printed := w.Get("sr")
	if w.Set("sr", nil); printed == nil || b.isMissile(w) {
		return nil
	}
	c, err := b.against(b.Clone().Set("shield", nil).Set("weapon", w.Clone().Set("sr", tree.NewInt(0))), nil)
	if err != nil {
		return err
	}
	e, err := c.ForAttack()
	if err != nil {
		return err
	}
	own := printed.Int() + e.Profiles[0].Initiative.Bonus
	if own < 0 {
		b.note("Assumed that SR %s of %s is the weapon's own, without DEX and SIZ.", printed, w.Get("name"))
		own = printed.Int()
	}
	w.Set("sr", tree.NewInt(own))
	return nil
}
