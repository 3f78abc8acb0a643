package d20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/dice"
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

// A giver turns the abilities that match a pattern into a trait.
type giver struct {
	pattern *block.Regexp
	give    func(g grant)
}

// A grant is one ability on its way to a fighter.
type grant struct {
	*draft.Draft
	groups  []string
	item    string
	arsenal Arsenal
	all     *Abilities
}

func giving(expr string, give func(grant)) giver {
	return giver{block.Pattern(`\A(?:` + expr + `)`), give}
}

var givers = []giver{
	giving(reduction.String(), giveReduction),
	giving(`(?:DR|damage reduction):? *(\d+)()\z`, giveReduction),
	giving(`fast healing:? (\d+)`, giveFastHealing),
	giving(`regeneration:? (\d+)`, giveRegeneration),
	giving(`(?:SR|spell resistance):? \(?(\d+)`, giveSpellResistance),
	giving(`powerful charge\b`, givePowerfulCharge),
	giving(`sneak attack:? *\(?\+?(\d+d\d+)(.*)`, giveSneakAttack),
	giving(`(?:concealment|miss chance) \(?(\d+)%|(\d+)% (?:concealment|miss chance)|(displacement)\z`,
		giveConcealment),
	giving(`amorphous\z`, func(g grant) { g.Give(draft.Trait("no vitals")) }),
	giving(`improved uncanny dodge`, func(g grant) { g.giveInPart("uncanny dodge") }),
	giving(`improved mobility|greater mobility`, func(g grant) { g.giveInPart("mobility") }),
	giving(`rapid shot\z`, giveRapidShot),
	giving(`(fiery|flaming|freezing|icy|shocking) (bite|claws?|hooves|touch)\z`, takeAsExtraDamage),
	{traitsOf, func(g grant) { g.addTraitsOf(g.groups) }},
	{wardFirst, addWardFirst},
	{wardLast, addWardLast},
}

// specialAttacks are known by their names alone, and find their figures wherever the block has them.
var specialAttacks = []giver{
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
	all.wards.resists = map[string]int{}
	all.wards.addKind(all.Kind)
	for _, a := range slices.Concat(arsenal.All(), arsenal.harmless) {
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
	all.wards.give(d)
	givePotions(d, all.potions)
}

func isSpecialAttack(name string) bool {
	return slices.ContainsFunc(specialAttacks, func(g giver) bool { return g.pattern.MatchString(name) })
}

func (all *Abilities) give(d *draft.Draft, item string, arsenal Arsenal) {
	for _, g := range givers {
		if m := g.pattern.FindStringSubmatch(item); m != nil {
			g.give(grant{d, m, item, arsenal, all})
			return
		}
	}
	name := block.WithoutBrackets(item)
	isTyped := slices.Contains(all.typed, item)
	if isTyped && d.TryAsTyped(item) {
		return
	}
	for _, g := range specialAttacks {
		if m := g.pattern.FindStringSubmatch(name); m != nil {
			g.give(grant{d, m, item, arsenal, all})
			return
		}
	}
	trait := d.InLibrary(name)
	switch {
	case isTyped && idleAbilities.MatchString(name):
		d.Unused(item)
	case isTyped:
		d.LeaveOut(item)
	case trait != "" && !slices.Contains(notAsPrinted, trait) && !idleAbilities.MatchString(name) &&
		(!d.HasParameters(trait) || slices.Contains(usualFigures, trait)):
		d.Give(draft.Trait(trait))
	case !idleAbilities.MatchString(name):
		d.LeaveOut(name)
	}
}

// takeAsExtraDamage is for an ability such as a fiery bite, which only explains dice that the attack prints.
func takeAsExtraDamage(g grant) {
	hasDice := func(a *Attack) bool { return a.Weapon.Get("extra_damage") != nil }
	said := g.accountOf(named(g.item))
	if !slices.ContainsFunc(namedIn(g.groups[2], g.arsenal.All()), hasDice) || saveDC.MatchString(said.prose) {
		g.LeaveOut(g.item)
	}
}

// giveInPart gives a trait that is only some of the printed ability.
func (g grant) giveInPart(name string) {
	g.Give(draft.Trait(name))
	g.LeaveOut(block.WithoutBrackets(g.item))
}

var magicPlus = block.CasePattern(`\+\d`)

// giveReduction reads "10/-", "10/silver", "10/good or silver" and "10/good and silver".
func giveReduction(g grant) {
	trait := draft.Trait("damage reduction").Set("amount", tree.NewInt(block.Integer(g.groups[1])))
	both := strings.Split(magicPlus.ReplaceAllString(g.groups[2], "magic"), " and ")
	if g.HasTrait("damage reduction") || len(both) > 2 {
		g.LeaveOut(g.item)
	}
	if either := strings.Split(both[0], " or "); len(either) > 1 {
		trait.Set("unless", tree.NewTexts(either...))
	} else if !spelling.IsNone(strings.Trim(both[0], "-")) {
		trait.Set("unless", tree.NewText(both[0]))
	}
	if len(both) > 1 {
		trait.Set("and_also", tree.NewText(both[1]))
	}
	g.Give(trait)
}

var (
	fastHealingNames = named(`fast healing`)
	healsAtTimes     = block.Pattern(`\b(?:only (?:if|when|while|in)|(?:as|so) long as it is (?:in|touching))\b`)
)

func giveFastHealing(g grant) {
	g.Give(draft.Trait("fast healing").Set("amount", tree.NewInt(block.Integer(g.groups[1]))))
	if limit := block.InsideBrackets(g.item); limit != "" {
		g.LeaveOut(fmt.Sprintf("limit on fast healing (%s)", limit))
	} else if healsAtTimes.MatchString(g.accountOf(fastHealingNames).prose) {
		g.LeaveOut("limit on fast healing")
	}
}

// damage returns the dice of an ability, from beside its name or else from the description, or "".
func (g grant) damage(names *block.Regexp) string {
	m := abilityRoll.FindStringSubmatch(g.accountOf(names).text())
	switch {
	case m == nil:
		return ""
	case m[2] != "":
		return plainRoll(m[1] + "+" + m[2])
	}
	return plainRoll(m[1])
}

// damageOr returns the dice of an ability, or else those of an attack.
func (g grant) damageOr(names *block.Regexp, name string, like *Attack) string {
	if damage := g.damage(names); damage != "" {
		return damage
	}
	g.Note("No damage is printed for %s: assumed that of %s.", name, like.title())
	return like.printedDamage()
}

// giveWithDamage gives a trait that hurts after a hit with one of the routine's weapons, if one is known.
func (g grant) giveWithDamage(names *block.Regexp, name string, with *Attack) {
	trait := draft.Trait(name)
	if with != nil {
		g.giveFor([]*Attack{with}, trait.Set("damage", tree.NewText(g.damageOr(names, name, with))))
		return
	}
	if damage := g.damage(names); damage != "" {
		trait.Set("damage", tree.NewText(damage))
	}
	g.Give(trait)
}

// firstWith returns the first of the routine's attacks that passes the earliest test that any passes, or nil.
func (g grant) firstWith(tests ...func(*Attack) bool) *Attack {
	for _, test := range tests {
		if i := slices.IndexFunc(g.arsenal.Routine, test); i >= 0 {
			return g.arsenal.Routine[i]
		}
	}
	return nil
}

var (
	rendNames   = named(`rend`)
	chargeNames = block.Pattern(`\Apowerful charge\b`)
)

func giveRend(g grant) {
	isPair := func(a *Attack) bool { return len(a.bonuses) > 1 && a.isNatural() }
	isNamed := func(a *Attack) bool { return a.name != "" && strings.Contains(g.item, singular(a.name)) }
	g.giveWithDamage(rendNames, "rend", g.firstWith(isNamed, isClaw, isPair))
}

// givePowerfulCharge gives the difference to a plain hit, as a block prints the whole damage of the charge.
func givePowerfulCharge(g grant) {
	trait := draft.Trait("powerful charge")
	if g.arsenal.Routine == nil {
		g.Give(trait.Set("damage", tree.NewText(cmp.Or(g.damage(chargeNames), "1d6"))))
		return
	}
	plain := g.arsenal.Routine[0].printedDamage()
	whole := g.damage(chargeNames)
	more := difference(whole, plain)
	switch {
	case whole == "":
		g.Note("No damage is printed for powerful charge: assumed double.")
		more = plain
	case more == "":
		g.giveLesserCharge(whole)
		return
	}
	g.Give(trait.Set("damage", tree.NewText(more)))
}

var butting = block.Pattern(`gore|horn|butt|tusk|\bram\b`)

// giveLesserCharge is for a powerful charge that deals no more than the first attack, with which a charge is made.
// It counts for its own weapon alone.
func (g grant) giveLesserCharge(whole string) {
	said := g.accountOf(chargeNames).text()
	isNamed := func(a *Attack) bool { return a.name != "" && strings.Contains(said, singular(a.name)) }
	butts := func(a *Attack) bool { return butting.MatchString(a.name) }
	for _, test := range []func(*Attack) bool{isNamed, butts, (*Attack).isNatural} {
		for _, a := range g.arsenal.All() {
			if more := difference(whole, a.printedDamage()); more != "" && test(a) {
				g.GiveToWeapon(a.weaponName(), draft.Trait("powerful charge").Set("damage", tree.NewText(more)))
				g.Note("A charge is made with %s, which deals no less than the powerful charge of %s.",
					g.arsenal.Routine[0].title(), a.title())
				return
			}
		}
	}
	g.LeaveOut(block.WithoutBrackets(g.item))
}

var likeDice = block.CasePattern(`\A(\d+)(d\d+)([+-]\d+)?\z`)

// difference returns what one roll has over another: dice if theirs are alike, else the average. It is "" if nothing.
func difference(greater, lesser string) string {
	high, errHigh := dice.Parse(greater)
	low, errLow := dice.Parse(lesser)
	if errHigh != nil || errLow != nil || draft.Average(high) <= draft.Average(low) {
		return ""
	}
	a, b := likeDice.FindStringSubmatch(greater), likeDice.FindStringSubmatch(lesser)
	if a == nil || b == nil || a[2] != b[2] || block.Integer(a[1]) <= block.Integer(b[1]) {
		return fmt.Sprint(draft.Average(high) - draft.Average(low))
	}
	return withFlat(fmt.Sprint(block.Integer(a[1])-block.Integer(b[1]), a[2]), high.Flat()-low.Flat())
}

func withFlat(roll string, flat int) string {
	if flat == 0 {
		return roll
	}
	return fmt.Sprintf("%s%+d", roll, flat)
}

// giveSneakAttack uses the system's own key where it has one (C16).
func giveSneakAttack(g grant) {
	if g.System.Fighter.Child("sneak_attack") != nil {
		g.SetText("sneak_attack", g.groups[1])
	} else {
		g.Give(draft.Trait("sneak attack").Set("damage", tree.NewText(g.groups[1])))
	}
	if anyRoll.MatchString(g.groups[2]) {
		g.Unused(strings.Trim(g.groups[2], "/ ") + " (sneak attack)")
	}
}

func giveConcealment(g grant) {
	const displaced = "50"
	percent := block.Integer(cmp.Or(g.groups[1], g.groups[2], displaced))
	g.Give(draft.Trait("concealment").Set("percent", tree.NewInt(percent)))
}

// giveRapidShot gives nothing if a printed routine has the extra shot already.
func giveRapidShot(g grant) {
	hasExtraShot := func(a *Attack) bool { return a.isRanged && len(a.bonuses) > 1 && a.bonuses[0] == a.bonuses[1] }
	if !slices.ContainsFunc(g.arsenal.All(), hasExtraShot) {
		g.Give(draft.Trait("rapid shot"))
	}
}
