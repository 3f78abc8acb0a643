package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

var (
	threatRange   = pattern(`\b(\d\d) ?- ?20`)
	multiplier    = pattern(`(?:^|[^\pL])(?:20/?)?x ?(\d)\b`)
	abilityDamage = pattern(`^ +(?:str|dex|con|int|wis|cha|nonlethal|subdual)\w*`)
	filler        = pattern(`\b(?:crit(?:ical)?|damage|each)\b`)
	// conditionalDice would pass for a part of the weapon's own, as in "1d8+2d6 vs. evil".
	conditionalDice = pattern(`(d\d+) ?\+ ?(\d*d\d+ [\pL ]*` + condition.String() + `)`)
	magic           = regexp.MustCompile(`^\+(\d) `)
)

// consume takes a pattern's first match out of the attack's details, and returns its groups or nil.
func (a *printedAttack) consume(p *regexp.Regexp) []string {
	m := p.FindStringSubmatch(a.details)
	if m != nil {
		a.details = strings.Replace(a.details, m[0], " ", 1)
	}
	return m
}

// arm turns an attack into a weapon with the printed dice. It reports whether there are any.
func (a *printedAttack) arm(d *draft) bool {
	a.details = conditionalDice.ReplaceAllString(a.details, "$1 plus $2")
	roll := a.consume(damageParts)
	if roll == nil {
		d.note("Not used, as it has no damage: %s", a.name)
		return false
	}
	a.flat = integer(roll[2])
	a.weapon = tree.NewMap().Set("name", tree.NewText(cmp.Or(d.listed("weapons", a.name), a.name, "weapon"))).
		Set("damage", tree.NewText(strings.ReplaceAll(strings.ToLower(roll[1]), " ", "")))
	if m := a.consume(abilityDamage); m != nil {
		d.note("Assumed that the %s damage of %s comes off hit points.", m[0], a.name)
	}
	a.readCritical()
	keys := d.system.Fighter.Child("weapon")
	if m := magic.FindStringSubmatch(a.name); m != nil && keys.Child("enhancement") != nil {
		a.weapon.Set("enhancement", tree.NewInt(integer(m[1])))
	}
	if a.touch && keys.Child("touch") != nil {
		a.weapon.Set("touch", tree.NewBool(true))
	}
	if a.ranged {
		a.makeRanged(d)
	}
	if keys.Child("ap") != nil {
		a.readPiercing(d)
	}
	a.readExtraDamage(d)
	if rest := filler.ReplaceAllString(a.details, ""); spelling.Fold(rest) != "" {
		d.note("Not understood, of %s: %s", a.name, strings.Trim(rest, " ,;/()"))
	}
	return true
}

func (a *printedAttack) readCritical() {
	critical := d20.Critical{Threat: 20, Multiplier: 2}
	if m := a.consume(threatRange); m != nil {
		critical.Threat = integer(m[1])
	}
	if m := a.consume(multiplier); m != nil {
		critical.Multiplier = integer(m[1])
	}
	a.weapon.Set("critical", tree.NewText(critical.String()))
}

var (
	extraStart  = pattern(`\bplus\b|\+ *(?:\pL|\d+d\d|\d+ \pL)`)
	extraClause = pattern(`^[^,;/]*`)
	// extraRoll is dice that every hit deals. Other words after them may be a condition, as in "2d6 vs. evil".
	extraRoll = pattern(`^(?:plus|\+) *((?:\d+ ?)?d\d+(?: ?[+-] ?\d+)?)(?: +(?:fire|cold|acid|electric\w*|shock|sonic|force|energy))?(?: +damage)?( +and\b.*)?\W*$`)
)

// readExtraDamage takes each clause such as "plus 1d6 fire" out of the details, from the last.
func (a *printedAttack) readExtraDamage(d *draft) {
	var rolls []string
	for _, at := range slices.Backward(extraStart.FindAllStringIndex(a.details, maxNotes)) {
		clause := extraClause.FindString(a.details[at[0]:])
		a.details = a.details[:at[0]] + "," + a.details[at[0]+len(clause):]
		if m := extraRoll.FindStringSubmatch(clause); m != nil {
			rolls, clause = slices.Insert(rolls, 0, strings.ReplaceAll(strings.ToLower(m[1]), " ", "")), m[2]
		}
		if clause != "" {
			d.note("Not used, of %s: %s", a.name, clause)
		}
	}
	if rolls != nil {
		a.weapon.Set("extra_damage", tree.NewText(strings.Join(rolls, "+")))
	}
}

// makeRanged gives a kind and a range to a weapon that the catalog does not have as a missile.
func (a *printedAttack) makeRanged(d *draft) {
	figures := d.figures(a.weapon)
	if figures.Get("kind") != nil {
		return
	}
	kind := "sling" // it adds Str as a throw does
	if strings.Contains(a.name, "crossbow") {
		kind = "crossbow"
	} else if strings.Contains(a.name, "bow") {
		kind = "bow"
	}
	a.weapon.Set("kind", tree.NewText(kind)).Set("hands", tree.NewText("one"))
	if figures.Get("range") == nil {
		a.weapon.Set("range", tree.NewInt(30))
		d.note("Assumed a range increment of 30 feet for %s.", a.name)
	}
}
