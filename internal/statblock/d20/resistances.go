package d20

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

// energyTags are the tags of harm (A3), by what the books call them.
var energyTags = []tagged{
	tagsFor(`\b(?:fire|flames?|flaming|fiery|heat)\b`, "fire"),
	tagsFor(`\b(?:cold|frost|ice|icy)\b`, "cold"),
	tagsFor(`\bacid\b`, "acid"),
	tagsFor(`\b(?:electric(?:ity|al)?|lightning|shock)\b`, "electricity"),
	tagsFor(`\bsonics?\b`, "sonic"),
	tagsFor(`\bforce\b`, "force"),
	tagsFor(`\bnegative\b`, "negative"),
}

// effectTags are those of what else one can be immune to.
var effectTags = []tagged{
	tagsFor(`\A(?:all )?(?:poisons?|venom)\z`, "poison"),
	tagsFor(`\Aparaly\w+(?: effects)?\z`, "paralysis"),
	tagsFor(`\Apetrif\w+\z`, "petrification"),
	tagsFor(`\A(?:all )?mind[ -]?(?:affecting|influencing)\b`, "mind"),
	tagsFor(`\A(?:magic(?:al)? )?sleep\b`, "sleep"),
	tagsFor(`\A(?:energy|ability|level) drain\z`, "negative"),
	tagsFor(`\A(?:magic|spells)\z`, "spell"),
	tagsFor(`\Adiseases?\z`, "disease"),
	tagsFor(`\Afear\b`, "fear"),
	tagsFor(`\Acharms?\b`, "charm"),
}

// energyIn returns the tag of the energy that a text names first, or "".
func energyIn(text string) string {
	tag, first := "", len(text)
	for _, energy := range energyTags {
		if at := energy.names.FindStringIndex(text); at != nil && at[0] < first {
			tag, first = energy.tags[0], at[0]
		}
	}
	return tag
}

// A creature's type makes it immune to these, though a block says only "undead traits".
var typeImmunities = []tagged{
	tagsFor(`\b(?:undead|construct)\b`, "poison", "paralysis", "petrification", "mind", "negative"),
	tagsFor(`\b(?:ooze|plant)\b`, "poison", "paralysis", "mind"),
	tagsFor(`\belemental\b`, "poison", "paralysis", "sleep"),
	tagsFor(`\bdragon\b`, "paralysis", "sleep"),
	tagsFor(`\bvermin\b`, "mind"),
	tagsFor(`\b(?:elf|elven|drow)\b`, "sleep"),
}

// resistances are gathered from all over a block, and then given once, so that none counts twice.
type resistances struct {
	immune, vulnerable []string
	resists            map[string]int
}

var (
	opposites = map[string]string{"fire": "cold", "cold": "fire"}
	subtype   = block.Pattern(`\b(?:fire|cold)\b`)
)

// addKind adds what goes with a type and its subtypes.
func (w *resistances) addKind(kind Kind) {
	for _, t := range typeImmunities {
		if t.names.MatchString(kind.Type + " " + kind.Subtypes) {
			w.immune = append(w.immune, t.tags...)
		}
	}
	for _, energy := range subtype.FindAllString(kind.Subtypes, -1) {
		w.immune = append(w.immune, energy)
		w.vulnerable = append(w.vulnerable, opposites[energy])
	}
}

const resistanceWords = `(immun|resist|vulnerab)\w*`

var (
	// resistanceFirst is "resistance to acid 5/cold 5", and resistanceLast the older "cold and fire resistance 10".
	resistanceFirst = block.Pattern(`\A` + resistanceWords + `(?: to\b|:)? +(.+)`)
	resistanceLast  = block.Pattern(`\A((?:(?:` + energies + `|poison|magic)(?: and |/| ))+)` + resistanceWords + `:?( \d+)?\z`)
	harmsEnd        = block.Pattern(`/ ?(?:and )?| and | & `)
	harmOf          = block.Pattern(`\A(.*?)(?: damage| attacks| effects)?(?: \(?(\d+)\)?)?\z`)
	traitsOf        = block.Pattern(`\A(\pL+) (?:traits|subtype)\z`)
	isEnergy        = block.Pattern(`\A(?:` + energies + `|sonics)\z`)
)

func addResistanceFirst(r abilityReader) { r.addResistance(r.groups[1], r.groups[2]) }

func addResistanceLast(r abilityReader) {
	r.addResistance(r.groups[2], strings.TrimSpace(r.groups[1])+r.groups[3])
}

var resistanceNames = map[string]string{"immun": "immunity", "resist": "resistance", "vulnerab": "vulnerability"}

// addResistance reads a list of harms. In "acid, cold, and fire 5" the last amount is for all.
func (r abilityReader) addResistance(kind, list string) {
	w, amount := &r.all.resistances, 0
	var others []string
	for _, printed := range slices.Backward(harmsEnd.Split(list, maxPieces)) {
		m := harmOf.FindStringSubmatch(printed)
		amount = cmp.Or(block.Integer(m[2]), amount)
		switch tag := tagOfHarm(m[1]); {
		case kind == "immun" && traitsOf.MatchString(printed):
			r.addTraitsOf(traitsOf.FindStringSubmatch(printed))
		case kind == "immun" && strings.HasPrefix(printed, "critical"):
			r.Give(draft.Trait("no vitals"))
		case printed == "to": // the list is missing
			r.LeaveOut(resistanceNames[kind])
		case tag == "", kind == "resist" && amount == 0:
			others = slices.Insert(others, 0, printed)
		case kind == "immun" && m[2] == "": // with an amount, its own "resistance to" was lost
			w.immune = slices.Insert(w.immune, 0, tag)
		case kind == "vulnerab":
			w.vulnerable = append(w.vulnerable, tag)
		default:
			w.resists[tag] = max(w.resists[tag], amount)
		}
	}
	if others != nil {
		r.LeaveOut(resistanceNames[kind] + " to " + block.WithoutBrackets(strings.Join(others, "/")))
	}
}

// tagOfHarm returns "" for a harm that has no tag, and for one that counts only at times, as in "fire (in lava)".
func tagOfHarm(printed string) string {
	if isEnergy.MatchString(printed) {
		return energyIn(printed)
	}
	if effect := firstMatch(effectTags, printed); effect != nil {
		return effect.tags[0]
	}
	return ""
}

// addTraitsOf is for "undead traits" and "fire subtype".
func (r abilityReader) addTraitsOf(match []string) {
	kind := Kind{Type: match[1], Subtypes: match[1]}
	r.all.resistances.addKind(kind)
	if withoutVitals.MatchString(kind.Type) && kind.Type != "swarm" {
		r.Give(draft.Trait("no vitals"))
	} else if !irrelevantAbilities.MatchString(match[0]) {
		r.LeaveOut(match[0])
	}
}

func (w *resistances) give(d *draft.Draft) {
	if w.immune != nil {
		d.Give(draft.Trait("immunity").Set("to", oneOrList(sortedSet(w.immune))))
	}
	byAmount := map[int][]string{}
	for tag, amount := range w.resists {
		byAmount[amount] = append(byAmount[amount], tag)
	}
	for _, amount := range slices.Sorted(maps.Keys(byAmount)) {
		d.Give(draft.TraitWith("resistance", "amount", amount).Set("to", oneOrList(sortedSet(byAmount[amount]))))
	}
	if w.vulnerable != nil {
		d.Give(draft.Trait("vulnerability").Set("to", oneOrList(sortedSet(w.vulnerable))))
	}
}

func sortedSet(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }
