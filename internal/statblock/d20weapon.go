package statblock

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/tree"
)

var (
	threatRange   = pattern(`\b(\d\d) ?- ?20`)
	multiplier    = pattern(`(?:^|[^\pL])(?:20/?)?x ?(\d)\b`)
	extraDamage   = pattern(`(?:\bplus|\+) *(\d+d\d+(?:[+-]\d+\b)?)( +(?:str|dex|con|int|wis|cha))?|(?:\bplus|\+) *[^,;/)]+`)
	abilityDamage = pattern(`^ +(?:str|dex|con|int|wis|cha|nonlethal|subdual)\w*`)
	piercing      = pattern(`\bAP:? *(\d+)`)
	magic         = regexp.MustCompile(`^\+(\d) `)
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
	if strings.ContainsAny(a.details, "0123456789") {
		d.note("Not understood, of %s: %s", a.name, strings.Trim(a.details, " ,;/"))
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

func (a *printedAttack) readExtraDamage(d *draft) {
	var rolls []string
	for _, m := range extraDamage.FindAllStringSubmatch(a.details, -1) {
		if m[1] != "" && m[2] == "" {
			rolls = append(rolls, strings.ToLower(m[1]))
		} else {
			d.note("Not used, of %s: %s", a.name, m[0])
		}
	}
	if a.details = extraDamage.ReplaceAllString(a.details, " "); rolls != nil {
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

// readPiercing takes Str out of a printed AP, as C14 adds it again.
func (a *printedAttack) readPiercing(d *draft) {
	printed := a.consume(piercing)
	if printed == nil {
		if ap := d.figures(a.weapon).Get("ap"); ap != nil {
			d.note("No AP is printed for %s: assumed the catalog's %s.", a.name, ap)
		}
		return
	}
	ap, str := integer(printed[1]), d.modifier("str")
	switch cmp.Or(a.weapon.Get("kind"), d.figures(a.weapon).Get("kind")).String() {
	case "crossbow":
		str = 0
	case "bow":
		str = min(str, 0)
	}
	switch {
	case ap == 0 || str == 0:
	case ap <= str:
		d.note("Assumed that the AP %d of %s is the weapon's own, without Str.", ap, a.name)
	default:
		d.note("Assumed that the AP %d of %s includes Str.", ap, a.name)
		ap -= str
	}
	a.weapon.Set("ap", tree.NewInt(ap))
}
