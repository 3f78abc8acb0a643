package d20

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

// Abilities are a fighter's feats, special attacks and qualities, as printed but in lower case.
type Abilities struct {
	Kind        Kind
	items       []string
	description []string
	isTyped     bool // the list is the user's own, so each name means the library's trait
}

// A heading stands over a list of abilities. Some say what their items are, as in "Immune fire".
type heading struct {
	label  *regexp.Regexp
	prefix string
}

var featsLabel = block.Label(`(?:skills ?(?:and|&|/) ?)?feats(?: ?(?:and|&|/) ?skills)?`)

var headings = []heading{
	{label: block.Label(`special attacks?|SA`)},
	{label: block.Label(`(?:atk|attack) options`)},
	{label: block.Label(`special actions`)},
	{label: block.Label(`offensive abilities`)},
	{label: block.Label(`special qualit\w+|SQ`)},
	{label: block.Label(`defensive abilities`)},
	{label: block.Label(`special(?: abilities)?`)},
	{label: block.Label(`(?:combat )?man(?:oe|e)uv(?:re|er)s`)},
	{label: featsLabel},
	{block.Label(`aura`), "aura of "},
	{block.Label(`immune|immunities`), "immunity to "},
	{block.Label(`resist(?:ances)?`), "resistance to "},
	{block.Label(`weakness(?:es)?`), ""},
}

const markLetters = `[A-Z][A-Z\d]{0,3}`

var (
	// unlisted abilities stand beside the figures that they bear on, under no heading.
	unlisted = block.Pattern(`\b` + block.AnyOf(
		reduction.String(),
		`(?:fast healing|regeneration):? \d+(?: \([^()]*\))?`,
		`(?:SR|spell resistance):? \d+`,
		`sneak attack:? \(?\+?\d+d\d+`,
		`(?:improved )?uncanny dodge|dodge(?:,|$)|mobility|evasion`,
		`(?:concealment|miss chance) \(?\d+%|\d+% (?:concealment|miss chance)`,
	))
	// spellList runs from its heading over the lines that begin with a level or a number of uses.
	spellList = block.Pattern(`^[\pL ]{0,30}?\b(spell-like abilities|psi-like abilities|spells|powers known)\b.*` +
		`(?:\n *(?:\d\w*(?:/day)?|at will|constant)\b *[(:-].*)*`)

	// sourceMark names a feat's book, or marks it as a bonus feat. In print it is raised: DodgeB, Cleave[M].
	sourceMark = regexp.MustCompile(`(\p{Ll}|\))(?:` + markLetters + `|\^\w{1,4}| B| ?[\[({]` + markLetters + `[\])}])+` +
		`( *\(.*)?\z`)
	secondMark = regexp.MustCompile(`\A` + markLetters + `\z`) // as in "DodgeB, M"
	// spacedMark could be a part of another ability's name, but not of a feat's.
	spacedMark = regexp.MustCompile(`(\p{Ll}|\)) ` + markLetters + `\z`)
	skillBonus = block.Pattern(`\A[\pL ]+(?:\([^()]*\) *)?[+-] ?\d+\z`)
)

// ReadAbilities collects what a block lists under any heading of abilities.
func ReadAbilities(b *block.Block, kind Kind) *Abilities {
	all := &Abilities{Kind: kind, description: b.Description}
	for _, h := range headings {
		for _, list := range b.Parts(h.label) {
			if h.label == featsLabel {
				list = featsIn(list)
			}
			all.add(list, h.prefix)
		}
	}
	for _, m := range b.FindAll(unlisted) {
		all.add(m[0], "")
	}
	for _, m := range b.FindAll(spellList) {
		all.add(m[1], "")
	}
	return all
}

var squareBrackets = strings.NewReplacer("[", "(", "]", ")")

// featsIn returns a list of feats without any skills among them.
func featsIn(list string) string {
	isNoFeat := func(item string) bool { return skillBonus.MatchString(item) || secondMark.MatchString(item) }
	feats := slices.DeleteFunc(block.Items(squareBrackets.Replace(list)), isNoFeat)
	for i, feat := range feats {
		feats[i] = spacedMark.ReplaceAllString(feat, "$1")
	}
	return strings.Join(feats, ",")
}

// TypedAbilities returns those that a spreadsheet's cells list.
func TypedAbilities(list string, kind Kind) *Abilities {
	all := &Abilities{Kind: kind, isTyped: true}
	all.add(list, "")
	return all
}

var (
	// lostComma is between a figure and the next ability, as in "fire 10 spell resistance 20".
	lostComma = block.Pattern(`(\d) (spell resistance|damage reduction|fast healing|regeneration|` +
		`(?:immunity|resistance|vulnerability) to)\b`)
	// listOfHarms begins a list within the list, as in "immunity to acid, cold, and poison".
	listOfHarms = block.Pattern(`\A(?:immun\w+|resistance|vulnerab\w+) to `)
	harm        = block.Pattern(`\A(?:and |(?:` + energies + `|poison|disease|sleep|charm|fear|stunning|polymorph|` +
		`paralysis|petrification|mind-affecting effects|critical hits|ability (?:damage|drain)|energy drain)` +
		`(?: \d+)?(?: and .*)?\z)`)
)

func (all *Abilities) add(list, prefix string) {
	isInList := false
	for i, item := range block.Items(lostComma.ReplaceAllString(list, "$1, $2")) {
		item = strings.ToLower(sourceMark.ReplaceAllString(item, "$1$2"))
		isMore := isInList && harm.MatchString(item) || i > 0 && listOfHarms.MatchString(prefix)
		item = strings.TrimPrefix(item, "and ")
		switch {
		case isMore && !unlisted.MatchString(item):
			all.items[len(all.items)-1] += "/" + item
		case spelling.IsNone(item):
		case strings.Contains(item, "aura") && strings.Contains(prefix, "aura"), unlisted.MatchString(item):
			all.items = append(all.items, item)
		default:
			all.items = append(all.items, prefix+item)
			isInList = listOfHarms.MatchString(prefix + item)
		}
	}
}

// Has reports whether an ability is listed, in any of its forms.
func (all *Abilities) Has(name string) bool {
	return slices.ContainsFunc(all.items, func(item string) bool { return strings.Contains(item, name) })
}

// Take removes an ability that the caller deals with, and reports whether it was there.
func (all *Abilities) Take(name string) bool {
	before := len(all.items)
	isIt := func(item string) bool { return spelling.Same(block.WithoutBrackets(item), name) }
	all.items = slices.DeleteFunc(all.items, isIt)
	return len(all.items) < before
}

// TakeReduction removes a damage reduction that nothing bypasses, if the caller has read it as armor.
func (all *Abilities) TakeReduction(amount int) {
	for _, label := range []string{"DR", "damage reduction"} {
		all.Take(fmt.Sprint(label, amount))
	}
}

// idleAbilities have no part in a fight: senses, ways to move and to talk, skills, saves and crafts.
var idleAbilities = block.Pattern(`\A` + block.AnyOf(
	`(?:superior |keen )?(?:dark ?vision|low-? ?light vision|scent|blindsense|tremorsense|lifesense|see in darkness).*`,
	`telepathy.*|tongues|speak with .*|detect .*|.* empathy|(?:improved )?track(?:ing)?|trap ?(?:sense|finding).*`,
	`amphibious|hold breath|water breathing|water dependent|mindless|spider climb|flight|sprint|illiteracy`,
	`(?:vermin|outsider|elven|dwarf|gnome|halfling|human|half-elf|half-orc) traits|\+\d+ turn resistance|.* subtype`,
	`(?:also )?see text|same as .*|traits|fate points?.*|\d+ fate points?`,
	`alertness|endurance|run|iron will|great fortitude|lightning reflexes|skill focus|stealthy|persuasive|athletic`,
	`acrobatic|agile|animal affinity|deceitful|deft hands|diligent|investigator|negotiator|nimble fingers`,
	`self-sufficient|magical aptitude|leadership|scribe scroll|brew potion|craft .*|forge ring|item creation feat`,
	// These only add to spells and abilities that are left out themselves.
	`(?:empower|enlarge|extend|heighten|maximize|quicken(?:ed)?|silent|still|widen) spell.*|eschew materials`,
	`(?:greater )?spell (?:focus|penetration)|combat (?:casting|manifestation)`,
	`ability focus|(?:extra|improved) turning`,
	// The printed totals hold these, and no trait stands for them.
	`toughness|improved natural (?:armor|attack|weapon)|.*proficienc(?:y|ies)|oversized? weapon|shield focus`,
	`(?:improved |greater |superior )(?:two|multi)-? ?weapon.*|multiweapon fighting|augmented critical`,
) + `\z`)

var describedAbility = regexp.MustCompile(`\A([^:(]{2,60})\((?:Ex|Su|Sp|Ps)\)`)

// leaveOutDescribed names the abilities that only the description has.
func (all *Abilities) leaveOutDescribed(d *draft.Draft) {
	known := spelling.Letters(strings.Join(slices.Concat(all.items, d.Traits(), d.LeftOut()), " "))
	for _, line := range all.description {
		m := describedAbility.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		name := draft.OneLine(strings.ToLower(m[1]))
		if !strings.Contains(known, spelling.Letters(name)) && !idleAbilities.MatchString(name) {
			d.LeaveOut(name)
		}
	}
}

// textOf returns what the description says of an ability, or "".
func (all *Abilities) textOf(name string) string {
	for _, line := range all.description {
		if m := describedAbility.FindStringSubmatch(line); m != nil && spelling.Same(m[1], name) {
			return line
		}
	}
	return ""
}
