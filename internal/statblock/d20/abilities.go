package d20

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

// Abilities are a fighter's feats, special attacks and qualities, as printed but in lower case.
type Abilities struct {
	Kind  Kind
	items []string
	typed []string // those of the items that are the user's own, and so mean the library's trait

	paragraphs    []block.Paragraph
	use           func(block.Paragraph) // marks one as understood
	distinctWords []string
	scores        map[string]int // all six, as far as they are printed
	class         string         // that of a caster, if the block names one
	grapple       *int
	potions       [][]string

	holdsRage, holdsLastingSpells bool // the printed figures do
	resistances                   resistances
}

// A heading stands over a list of abilities. Some say what their items are, as in "Immune fire".
type heading struct {
	label  *block.Regexp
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
	{block.Label(`immune(?: to)?|immunities`), "immunity to "},
	{block.Label(`resist(?:ances)?`), "resistance to "},
	{block.Label(`vulnerable(?: to)?|vulnerabilit(?:y|ies)(?: to)?`), "vulnerability to "},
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
		`(?:improved )?uncanny dodge|dodge(?:,|$)|mobility|(?:improved )?evasion`,
		`(?:concealment|miss chance) \(?\d+%|\d+% (?:concealment|miss chance)`,
	))
	// spellLines run from a heading over the lines that begin with a level or a number of uses.
	spellLines = block.Pattern(`^[\pL ]{0,30}?\b(spell-like abilities|psi-like abilities|spells|powers known)\b.*` +
		`(?:\n *(?:\d\w*(?:/day)?|at will|constant)\b *[(:-].*)*`)

	// sourceMark names a feat's book, or marks it as a bonus feat. In print it is raised: DodgeB, Cleave[M].
	sourceMark = block.CasePattern(`(\p{Ll}|\))(?:` + markLetters + `|\^\w{1,4}| B| ?[\[({]` + markLetters + `[\])}])+` +
		`( *\(.*)?\z`)
	secondMark = block.CasePattern(`\A` + markLetters + `\z`) // as in "DodgeB, M"
	// spacedMark could be a part of another ability's name, but not of a feat's.
	spacedMark = block.CasePattern(`(\p{Ll}|\)) ` + markLetters + `\z`)
	skillBonus = block.Pattern(`\A[\pL ]+(?:\([^()]*\) *)?[+-] ?\d+\z`)
)

// ReadAbilities collects what a block lists under any heading of abilities.
func ReadAbilities(b *block.Block, kind Kind) *Abilities {
	whole := b.Text + "\n" + strings.Join(b.Description, "\n")
	all := &Abilities{
		Kind: kind, paragraphs: b.Paragraphs, use: b.UseParagraph, distinctWords: b.DistinctWords,
		scores: scoresIn(b.Text), class: castingClass.FindString(b.Text), potions: b.FindAll(healingPotion),
		holdsRage: printedInRage.MatchString(whole), holdsLastingSpells: alreadyCast.MatchString(block.BlankBrackets(whole)),
	}
	if m := grappleBonus.FindStringSubmatch(b.Text); m != nil {
		all.grapple = new(block.Integer(m[1] + m[2]))
	}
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
	for _, m := range b.FindAll(spellLines) {
		all.add(m[1], "")
	}
	return all
}

var (
	anyScore     = block.Pattern(`\b(str|dex|con|int|wis|cha)\b[:.]? *(\d+)\b`)
	grappleBonus = block.Pattern(`/ ?(?:grapple|grp)\b:? *[+-]\d+ ?/ ?([+-]\d+)|[;,] *(?:grapple|grp)\b:? *([+-]\d+)`)
)

func scoresIn(text string) map[string]int {
	scores := map[string]int{}
	for _, m := range slices.Backward(anyScore.FindAllStringSubmatch(text, -1)) { // the first of each counts
		scores[strings.ToLower(m[1])] = block.Integer(m[2])
	}
	return scores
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

var (
	// lostComma is between a figure and the next ability, as in "fire 10 spell resistance 20".
	lostComma = block.Pattern(`(\d) (spell resistance|damage reduction|fast healing|regeneration|` +
		`(?:immunity|resistance|vulnerability) to)\b`)
	// listOfHarms begins a list within the list, as in "immunity to acid, cold, and poison".
	listOfHarms = block.Pattern(`\A(?:immun\w+|resistan\w+|vulnerab\w+) to\b`)
	harm        = block.Pattern(`\A(?:and |(?:` + energies + `|poison|disease|sleep|charm|fear|stunning|polymorph|` +
		`paralysis|petrification|mind-affecting effects|critical hits|ability (?:damage|drain)|energy drain)` +
		`(?: \d+)?(?: and .*)?\z)`)
)

func (all *Abilities) add(list, prefix string) {
	isInList := false // the last item is a list of harms, which the next may continue
	for _, item := range block.Items(lostComma.ReplaceAllString(list, "$1, $2")) {
		item = strings.ToLower(sourceMark.ReplaceAllString(item, "$1$2"))
		isMore := isInList && (harm.MatchString(item) || listOfHarms.MatchString(prefix))
		item = strings.TrimPrefix(item, "and ")
		switch {
		case isMore && !unlisted.MatchString(item):
			all.items[len(all.items)-1] += "/" + item
		case spelling.IsNone(item):
		case strings.Contains(item, "aura") && strings.Contains(prefix, "aura"), unlisted.MatchString(item):
			all.items = append(all.items, item)
			isInList = false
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

// lists reports whether an ability with one of some names is listed.
func (all *Abilities) lists(names *block.Regexp) bool {
	return slices.ContainsFunc(all.items, func(item string) bool { return names.MatchString(block.WithoutBrackets(item)) })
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

// irrelevantAbilities have no part in a fight: senses, ways to move and to talk, skills, saves and crafts.
var irrelevantAbilities = block.Pattern(`\A` + block.AnyOf(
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
	`intricate swordplay|light[ -]footed`,
) + `\z`)

// addDescribed adds the abilities that only the description has. Under a heading that names another, they are not given.
func (all *Abilities) addDescribed(d *draft.Draft) {
	known := spelling.Letters(strings.Join(slices.Concat(all.items, d.Traits(), d.LeftOut()), " "))
	isNew := func(name string) bool { return !strings.Contains(known, spelling.Letters(name)) }
	for _, p := range all.paragraphs {
		switch {
		case !p.IsMarked, !slices.ContainsFunc(strings.Split(p.Name, "/"), isNew), irrelevantAbilities.MatchString(p.Name):
		case p.Claim == block.Doubtful:
			d.LeaveOut(p.Name)
		default:
			all.items = append(all.items, p.Name)
		}
	}
}
