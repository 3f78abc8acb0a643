package d20

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

const bypass = `cold iron|\+\d|\pL+`

var (
	reduction = block.Pattern(`(?:DR|damage reduction):? *(\d+) ?/ ?` +
		`(-+|(?:` + bypass + `)(?: (?:and|or) (?:` + bypass + `))*)`)

	withoutVitals = block.Pattern(`\b(?:undead|construct|ooze|plant|elemental|swarm)\b`)
	abilityRoll   = block.Pattern(`(\d*d\d+(?: ?[+-] ?\d+\b)?)(?: (?:plus|and) (\d*d\d+) (?:` + energies + `))?`)
)

// A knownAbility says how the abilities that match a pattern become a trait.
type knownAbility struct {
	pattern *block.Regexp
	give    func(r abilityReader)
}

// An abilityReader gives a fighter one listed ability.
type abilityReader struct {
	*draft.Draft
	groups  []string // of the pattern that it matches
	item    string   // as it is listed
	arsenal Arsenal
	all     *Abilities
}

func startingWith(expr string, give func(abilityReader)) knownAbility {
	return knownAbility{block.Pattern(`\A(?:` + expr + `)`), give}
}

var knownAbilities = []knownAbility{
	startingWith(reduction.String(), giveReduction),
	startingWith(`(?:DR|damage reduction):? *(\d+)()\z`, giveReduction),
	startingWith(`fast healing:? (\d+)`, giveFastHealing),
	startingWith(`regeneration:? (\d+)`, giveRegeneration),
	startingWith(`(?:SR|spell resistance):? \(?(\d+)`, func(r abilityReader) { r.Give(r.withAmount("spell resistance")) }),
	startingWith(`powerful charge\b`, givePowerfulCharge),
	startingWith(`sneak attack:? *\(?\+?(\d+d\d+)(.*)`, giveSneakAttack),
	startingWith(`(?:concealment|miss chance) \(?(\d+)%|(\d+)% (?:concealment|miss chance)|(displacement)\z`,
		giveConcealment),
	startingWith(`amorphous\z`, func(r abilityReader) { r.Give(draft.Trait("no vitals")) }),
	startingWith(`improved uncanny dodge`, func(r abilityReader) { r.giveInPart("uncanny dodge") }),
	startingWith(`improved mobility|greater mobility`, func(r abilityReader) { r.giveInPart("mobility") }),
	startingWith(`rapid shot\z`, giveRapidShot),
	startingWith(`(fiery|flaming|freezing|icy|shocking) (bite|claws?|hooves|touch)\z`, takeAsExtraDamage),
	{traitsOf, func(r abilityReader) { r.addTraitsOf(r.groups) }},
	{resistanceFirst, addResistanceFirst},
	{resistanceLast, addResistanceLast},
}

// specialAttacks are known by their names alone, and find their figures wherever the block has them.
var specialAttacks = []knownAbility{
	{rendNames, giveRend},
	{constrictNames, giveConstrict},
	{grabNames, giveGrab},
	{tripNames, giveTrip},
	{rakeNames, giveRake},
	{poisonNames, givePoison},
	{paralysisNames, giveParalysis},
	{petrificationNames, givePetrification},
	{energyDrainNames, giveEnergyDrain},
	{abilityDrainNames, giveAbilityDrain},
	{breathNames, giveBreath},
	{rageNames, giveRage},
}

// notAsPrinted are traits whose printed namesakes hold only at times, or are in the printed totals.
var notAsPrinted = []string{"haste", "keen", "fighting defensively"}

// usualFigures are traits with parameters that a name alone may leave as they are.
var usualFigures = []string{"ferocious attack", "defensive duelist"}

// greaterForms take the place of a lesser ability, as the two together would count twice.
var greaterForms = map[string]string{"great cleave": "cleave", "improved evasion": "evasion"}

// GiveTheRest gives what no printed total holds as traits, and leaves out what the library does not have.
func (all *Abilities) GiveTheRest(d *draft.Draft, arsenal Arsenal) {
	if withoutVitals.MatchString(all.Kind.Type + " " + all.Kind.Subtypes) {
		d.Give(draft.Trait("no vitals"))
	}
	all.resistances.resists = map[string]int{}
	all.resistances.addKind(all.Kind)
	for _, a := range arsenal.printed() {
		for _, r := range a.riders {
			if isSpecialAttack(r.name) {
				all.items = append(all.items, r.name)
			}
		}
	}
	all.addDescribed(d)
	for greater, lesser := range greaterForms {
		if slices.Contains(all.items, greater) {
			all.Take(lesser)
		}
	}
	all.giveSpells(d)
	for _, item := range all.items {
		all.give(d, item, arsenal)
	}
	if strings.Contains(all.Kind.Subtypes, "incorporeal") && !slices.Contains(all.items, "incorporeal traits") {
		d.LeaveOut("incorporeal")
	}
	all.resistances.give(d)
	givePotions(d, all.potions)
}

func isSpecialAttack(name string) bool {
	return slices.ContainsFunc(specialAttacks, func(known knownAbility) bool { return known.pattern.MatchString(name) })
}

func (all *Abilities) give(d *draft.Draft, item string, arsenal Arsenal) {
	for _, known := range knownAbilities {
		if m := known.pattern.FindStringSubmatch(item); m != nil {
			known.give(abilityReader{d, m, item, arsenal, all})
			return
		}
	}
	name := block.WithoutBrackets(item)
	isTyped := slices.Contains(all.typed, item)
	if isTyped && d.TryAsTyped(item) {
		return
	}
	for _, known := range specialAttacks {
		if m := known.pattern.FindStringSubmatch(name); m != nil {
			known.give(abilityReader{d, m, item, arsenal, all})
			return
		}
	}
	trait, isIrrelevant := d.InLibrary(name), irrelevantAbilities.MatchString(name)
	switch {
	case isTyped && isIrrelevant:
		d.Unused(item)
	case isTyped:
		d.LeaveOut(item)
	case isIrrelevant:
	case trait == "", slices.Contains(notAsPrinted, trait):
		d.LeaveOut(name)
	case d.HasParameters(trait) && !slices.Contains(usualFigures, trait):
		d.LeaveOut(name)
	default:
		d.Give(draft.Trait(trait))
	}
}

// takeAsExtraDamage is for an ability such as a fiery bite, which only explains dice that the attack prints.
func takeAsExtraDamage(r abilityReader) {
	hasDice := func(a *Attack) bool { return a.Weapon.Get("extra_damage") != nil }
	said := r.descriptionOf(named(r.item))
	if !slices.ContainsFunc(namedIn(r.groups[2], r.arsenal.All()), hasDice) || saveDC.MatchString(said.prose) {
		r.LeaveOut(r.item)
	}
}

// withAmount returns a trait whose amount is the pattern's first group.
func (r abilityReader) withAmount(name string) *tree.Node {
	return draft.TraitWith(name, "amount", block.Integer(r.groups[1]))
}

// giveInPart gives a trait that is only some of the printed ability.
func (r abilityReader) giveInPart(name string) {
	r.Give(draft.Trait(name))
	r.LeaveOut(block.WithoutBrackets(r.item))
}

var magicPlus = block.CasePattern(`\+\d`)

// giveReduction reads "10/-", "10/silver", "10/good or silver" and "10/good and silver".
func giveReduction(r abilityReader) {
	trait := r.withAmount("damage reduction")
	both := strings.Split(magicPlus.ReplaceAllString(r.groups[2], "magic"), " and ")
	if r.HasTrait("damage reduction") || len(both) > 2 {
		r.LeaveOut(r.item)
	}
	if either := strings.Split(both[0], " or "); len(either) > 1 {
		trait.Set("unless", tree.NewTexts(either...))
	} else if !spelling.IsNone(strings.Trim(both[0], "-")) {
		trait.Set("unless", tree.NewText(both[0]))
	}
	if len(both) > 1 {
		trait.Set("and_also", tree.NewText(both[1]))
	}
	r.Give(trait)
}

// damage returns the dice of an ability, from beside its name or else from the description, or "".
func (r abilityReader) damage(names *block.Regexp) string {
	m := abilityRoll.FindStringSubmatch(r.descriptionOf(names).text())
	switch {
	case m == nil:
		return ""
	case m[2] != "":
		return plainRoll(m[1] + "+" + m[2])
	}
	return plainRoll(m[1])
}

// damageOr returns the dice of an ability, or else those of an attack.
func (r abilityReader) damageOr(names *block.Regexp, name string, like *Attack) string {
	if damage := r.damage(names); damage != "" {
		return damage
	}
	r.Note("No damage is printed for %s: assumed that of %s.", name, like.title())
	return like.printedDamage()
}

// giveWithDamage gives a trait that hurts after a hit with one of the routine's weapons, if one is known.
func (r abilityReader) giveWithDamage(names *block.Regexp, name string, with *Attack) {
	trait := draft.Trait(name)
	if with != nil {
		r.giveFor([]*Attack{with}, trait.Set("damage", tree.NewText(r.damageOr(names, name, with))))
		return
	}
	if damage := r.damage(names); damage != "" {
		trait.Set("damage", tree.NewText(damage))
	}
	r.Give(trait)
}

// firstWith returns the first of the routine's attacks that passes the earliest test that any passes, or nil.
func (r abilityReader) firstWith(tests ...func(*Attack) bool) *Attack {
	for _, test := range tests {
		if i := slices.IndexFunc(r.arsenal.Routine, test); i >= 0 {
			return r.arsenal.Routine[i]
		}
	}
	return nil
}

var rendNames = named(`rend`)

func giveRend(r abilityReader) {
	isPair := func(a *Attack) bool { return len(a.bonuses) > 1 && a.isNatural() }
	isNamed := func(a *Attack) bool { return a.name != "" && strings.Contains(r.item, singular(a.name)) }
	r.giveWithDamage(rendNames, "rend", r.firstWith(isNamed, isClaw, isPair))
}

// giveSneakAttack uses the system's own key where it has one (C16).
func giveSneakAttack(r abilityReader) {
	if r.System.Fighter.Child("sneak_attack") != nil {
		r.SetText("sneak_attack", r.groups[1])
	} else {
		r.Give(draft.Trait("sneak attack").Set("damage", tree.NewText(r.groups[1])))
	}
	if anyRoll.MatchString(r.groups[2]) {
		r.Unused(strings.Trim(r.groups[2], "/ ") + " (sneak attack)")
	}
}

func giveConcealment(r abilityReader) {
	const displaced = "50"
	percent := block.Integer(cmp.Or(r.groups[1], r.groups[2], displaced))
	r.Give(draft.TraitWith("concealment", "percent", percent))
}

// giveRapidShot gives nothing if a printed routine has the extra shot already.
func giveRapidShot(r abilityReader) {
	hasExtraShot := func(a *Attack) bool { return a.isRanged && len(a.bonuses) > 1 && a.bonuses[0] == a.bonuses[1] }
	if !slices.ContainsFunc(r.arsenal.All(), hasExtraShot) {
		r.Give(draft.Trait("rapid shot"))
	}
}
