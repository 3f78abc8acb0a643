package d20

import (
	"cmp"
	"fmt"
	"strings"

	rules "example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// The grammar of an attack's details. The critical and the AP may stand anywhere among them.
//
//	details = damage { ( "plus" | "and" | "+" | "," ) clause } [remark]
//	clause  = roll [energy] | rider

const (
	abilityNames = `str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?`
	// energies are the kinds of damage that count against any foe.
	energies = `fire|flam(?:e|ing)|heat|cold|frost|acid|electric(?:ity|al)?|lightning|shock|sonic|force|` +
		`(?:negative |positive )?energy|bludgeoning|piercing|slashing|divine|vile`
)

var (
	threatRange  = block.Pattern(`\b(1\d) ?- ?20`)
	multiplier   = block.Pattern(`(?:^|[^\pL])(?:20 ?/? ?)?x ?(\d)\b`)
	piercing     = block.Pattern(`\bAP:? *(\d+)`)
	printedRange = block.Pattern(`\b(?:range(?: inc\w*\.?)?:? *(\d+)(?: ?(?:ft\b\.?|feet|'))?|` +
		`(\d+)[ -]?(?:ft\b\.?|feet) range\b)`)
	filler = block.Pattern(block.AnyOf(
		`(?:^|[/,]) *crit(?:ical)?\b|\b(?:damage|each|points? of)\b|/ ?20\b`,
		// A character program says how an item is held, and then gives its size and its name again.
		`\b(?:primary|secondary|off-?hand|both|double|two-weapons|(?:not )?carried|equipped|wielded|in hand)\b`+
			`(?: [FDTSMLHGC]\b(?: *\(.*)?)?`,
	))

	damageKind = block.Pattern(`bludgeoning|piercing|slashing`)
	kindsFirst = block.Pattern(`\A[ (]*(?:(?:` + damageKind.String() + `|or|and)[ ,;/]+)+`)
	// describesBlow matches words that say what a weapon or its damage is like, and name no ability.
	describesBlow = block.Pattern(`\A(?:(?:` + damageKind.String() + `|[BPS]|or|masterwork|mwk|lethal|melee|ranged|` +
		`(?:one|two)[ -]hand(?:s|ed)?)\b *)+\z`)

	damageRoll = block.Pattern(`\A[ (]*((?:\d+ ?)?d\d+(?: ?\+ ?\d*d\d+)*|\d+\b)( ?[+-] ?\d+\b)?`)
	// namedDice would pass for a part of the weapon's own, as in "1d8+2d6 vs. evil".
	namedDice = block.Pattern(`(d\d+) ?\+ ?(\d*d\d+ +(\pL+))`)

	ofAbility   = block.Pattern(`\A *(?:(?:temporary|permanent) )?(` + abilityNames + `)\b(?: drain)?`)
	ofEnergy    = block.Pattern(`\A *(?:` + energies + `)\b`)
	onlyEnergy  = block.Pattern(ofEnergy.String() + `\z`)
	ofNonlethal = block.Pattern(`\A *(?:nonlethal|subdual)\b`)

	clauseStart = block.Pattern(`\b(?:plus|and)\b|[,;/()&]|\+ *(?:(\pL)|(\d*d\d|\d+ \pL))`)
	extraRoll   = block.Pattern(`\A((?:\d+ ?)?d\d+(?: ?[+-] ?\d+)?|\d+)\b *(` + energies + `)?\b *(.*)\z`)
	alternative = block.Pattern(`\Aor\b`)
	onlyAtTimes = block.Pattern(block.Condition.String() + `|\b(?:on|to|in)\b`)
	// goesOn begins what follows the brackets, if that is more of the details.
	goesOn = block.Pattern(`\A[ ,]*(?:plus\b|and\b|\+|/|x ?\d|\d\d ?- ?20|AP\b|crit|\()`)
)

// consume takes a pattern's first match out of the details, and returns its groups or nil.
func (a *Attack) consume(p *block.Regexp) []string {
	at := p.FindStringSubmatchIndex(a.details)
	if at == nil {
		return nil
	}
	groups := block.Groups(a.details, at)
	a.details = a.details[:at[0]] + " " + a.details[at[1]:]
	return groups
}

// readDetails gives the weapon its damage, and reports whether that comes off hit points.
func (a *Attack) readDetails(d *draft.Draft) bool {
	a.cutRemark(d)
	a.details = riderWithFigures.ReplaceAllStringFunc(a.details, a.cutFigures)
	a.details = namedDice.ReplaceAllStringFunc(a.details, partNamedDice)
	if m := a.consume(kindsFirst); m != nil {
		a.addKinds(m[0])
	}
	roll := a.consume(damageRoll)
	if roll == nil {
		return false
	}
	a.dice = plainRoll(roll[1])
	a.flat = block.Integer(roll[2])
	a.Weapon.Set("damage", tree.NewText(a.dice))
	a.readCritical()
	if m := a.consume(piercing); m != nil {
		a.Piercing = new(block.Integer(m[1]))
	}
	if m := a.consume(printedRange); m != nil {
		a.rangeIncrement = block.Integer(m[1] + m[2])
	}
	a.details = filler.ReplaceAllString(a.details, " ")
	if m := a.consume(ofAbility); m != nil {
		a.addRider(abilityLoss(m[0]), a.dice+" "+m[1])
		return false
	}
	if a.consume(ofNonlethal) != nil {
		d.Note("Assumed that the nonlethal damage of %s counts as any other.", a.title())
	}
	if m := a.consume(ofEnergy); m != nil {
		a.addKinds(m[0])
	}
	a.readClauses(d)
	return true
}

// cutRemark takes off what follows the brackets, such as "with Rapid Shot".
func (a *Attack) cutRemark(d *draft.Draft) {
	end := strings.Index(block.BlankBrackets(a.details), ")") + 1
	remark := a.details[end:]
	if strings.HasPrefix(a.details, "(") && end > 0 && !goesOn.MatchString(remark) {
		a.details = a.details[:end]
		a.unused(d, remark)
	}
}

func partNamedDice(text string) string {
	m := namedDice.FindStringSubmatch(text)
	switch strings.ToLower(m[3]) {
	case "plus", "and", "x", "crit", "critical", "ap", "damage":
		return text
	}
	return m[1] + " plus " + m[2]
}

func plainRoll(printed string) string { return strings.ReplaceAll(strings.ToLower(printed), " ", "") }

// abilityLoss names what "Str" or "Wisdom drain" does.
func abilityLoss(printed string) string {
	printed = draft.OneLine(strings.ToLower(printed))
	if strings.HasSuffix(printed, "drain") {
		return printed
	}
	return printed + " damage"
}

func (a *Attack) readCritical() {
	critical := rules.Critical{Threat: 20, Multiplier: 2}
	if m := a.consume(threatRange); m != nil {
		critical.Threat = block.Integer(m[1])
		a.hasCritical = true
	}
	if m := a.consume(multiplier); m != nil {
		critical.Multiplier = block.Integer(m[1])
		a.hasCritical = true
	}
	a.Weapon.Set("critical", tree.NewText(critical.String()))
}

// readClauses reads what follows the damage: dice that every hit adds, and riders.
func (a *Attack) readClauses(d *draft.Draft) {
	var extra, tags []string
	for _, c := range clausesOf(a.details) {
		m := extraRoll.FindStringSubmatch(c.text)
		if m == nil {
			a.readRider(d, c)
			continue
		}
		roll, energy, rest := m[1], m[2], m[3]
		switch {
		case !c.isAdded && energy == "": // such as the damage of the other hand
			a.unused(d, c.text)
		case energy == "" && ofAbility.MatchString(rest):
			a.addRider(abilityLoss(ofAbility.FindString(rest)), c.text)
		case rest == "", energy != "" && !onlyAtTimes.MatchString(rest), alternative.MatchString(rest):
			extra = append(extra, plainRoll(roll))
			tags = append(tags, energyIn(energy))
			a.unused(d, rest)
		default:
			a.addRider(c.text, c.text)
		}
	}
	if extra != nil {
		a.Weapon.Set("extra_damage", tree.NewText(strings.Join(extra, "+")))
	}
	tags = sortedSet(tags)
	switch {
	case !d.WeaponsHave("extra_tags"):
	case len(tags) > 1: // one tag would let a resistance to it stop the others too
		d.Note("The extra damage of %s is of several kinds, so no resistance or immunity lessens it.", a.title())
	case len(tags) == 1 && tags[0] != "":
		a.Weapon.Set("extra_tags", tree.NewTexts(tags...))
	}
}

func (a *Attack) addRider(name, figures string) {
	a.riders = append(a.riders, rider{strings.ToLower(name), figures})
}

// riderWithFigures has brackets of its own within those of the attack.
var riderWithFigures = block.Pattern(`(?:\b(?:plus|and)|[+&,]) +(\pL[\pL ]*?) *[(\[]([^()\[\]]*\d[^()\[\]]*)[)\]]`)

// cutFigures takes such a rider out of the details, in which its figures would pass for the weapon's.
func (a *Attack) cutFigures(text string) string {
	m := riderWithFigures.FindStringSubmatch(text)
	if !isSpecialAttack(m[1]) {
		return text
	}
	a.addRider(m[1], m[1]+" "+m[2])
	return ""
}

func (a *Attack) readRider(d *draft.Draft, c clause) {
	switch {
	case describesBlow.MatchString(c.text):
		a.addKinds(c.text)
	case !c.isAdded && onlyEnergy.MatchString(c.text): // the kind of the weapon's own damage
	case c.isAdded || onlyWords.MatchString(c.text) && len(c.text) > len("B/P"):
		a.addRider(c.text, c.text)
	default:
		a.unused(d, c.text)
	}
}

func (a *Attack) addKinds(text string) {
	a.kinds = append(a.kinds, damageKind.FindAllString(strings.ToLower(text), -1)...)
}

// A clause is added if a word such as "plus" stands in front of it, and no mere comma.
type clause struct {
	text    string
	isAdded bool
}

func clausesOf(details string) []clause {
	var clauses []clause
	from, isAdded := 0, false
	end := []int{len(details), len(details), -1, -1, -1, -1}
	for _, at := range append(clauseStart.FindAllStringSubmatchIndex(details, maxPieces), end) {
		if text := draft.OneLine(details[from:at[0]]); spelling.HasLetters(text) {
			clauses = append(clauses, clause{text, isAdded})
			isAdded = false
		}
		from = at[1]
		if start := max(at[2], at[4]); start >= 0 {
			from = start
		}
		isAdded = isAdded || !strings.ContainsAny(details[at[0]:from], ",;/()")
	}
	return clauses
}

func (a *Attack) unused(d *draft.Draft, text string) {
	if spelling.HasLetters(text) {
		d.Unused(strings.Trim(text, " ,.") + " (" + a.title() + ")")
	}
}

func (a *Attack) printedDamage() string { return withFlat(a.dice, a.flat) }

// title is what a note calls the attack.
func (a *Attack) title() string { return cmp.Or(a.name, "the attack") }

func withFlat(roll string, flat int) string {
	if flat == 0 {
		return roll
	}
	return fmt.Sprintf("%s%+d", roll, flat)
}
