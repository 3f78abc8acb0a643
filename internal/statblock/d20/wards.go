package d20

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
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

// wards are gathered from all over a block, and then given once, so that none counts twice.
type wards struct {
	immune, vulnerable []string
	resists            map[string]int
}

var (
	opposites = map[string]string{"fire": "cold", "cold": "fire"}
	subtype   = block.Pattern(`\b(?:fire|cold)\b`)
)

// addKind adds what goes with a type and its subtypes.
func (w *wards) addKind(kind Kind) {
	for _, t := range typeImmunities {
		if t.names.MatchString(kind.Type + " " + kind.Subtypes) {
			w.immune = append(w.immune, t.tags...)
		}
	}
	for _, energy := range subtype.FindAllString(kind.Subtypes, -1) {
		w.immune, w.vulnerable = append(w.immune, energy), append(w.vulnerable, opposites[energy])
	}
}

const wardWords = `(immun|resist|vulnerab)\w*`

var (
	// wardFirst is "resistance to acid 5/cold 5", and wardLast the older "cold and fire resistance 10".
	wardFirst = block.Pattern(`\A` + wardWords + `(?: to\b|:)? +(.+)`)
	wardLast  = block.Pattern(`\A((?:(?:` + energies + `|poison|magic)(?: and |/| ))+)` + wardWords + `:?( \d+)?\z`)
	harmsEnd  = block.Pattern(`/ ?(?:and )?| and | & `)
	harmOf    = block.Pattern(`\A(.*?)(?: damage| attacks| effects)?(?: \(?(\d+)\)?)?\z`)
	traitsOf  = block.Pattern(`\A(\pL+) (?:traits|subtype)\z`)
	isEnergy  = block.Pattern(`\A(?:` + energies + `|sonics)\z`)
)

func addWardFirst(g grant) { g.addWard(g.groups[1], g.groups[2]) }

func addWardLast(g grant) { g.addWard(g.groups[2], strings.TrimSpace(g.groups[1])+g.groups[3]) }

var wardNames = map[string]string{"immun": "immunity", "resist": "resistance", "vulnerab": "vulnerability"}

// addWard reads a list of harms. In "acid, cold, and fire 5" the last amount is for all.
func (g grant) addWard(ward, list string) {
	w, amount := &g.all.wards, 0
	var others []string
	for _, printed := range slices.Backward(harmsEnd.Split(list, maxPieces)) {
		m := harmOf.FindStringSubmatch(printed)
		amount = cmp.Or(block.Integer(m[2]), amount)
		switch tag := tagOfHarm(m[1]); {
		case ward == "immun" && traitsOf.MatchString(printed):
			g.addTraitsOf(traitsOf.FindStringSubmatch(printed))
		case ward == "immun" && strings.HasPrefix(printed, "critical"):
			g.Give(draft.Trait("no vitals"))
		case printed == "to": // the list is missing
			g.LeaveOut(wardNames[ward])
		case tag == "", ward == "resist" && amount == 0:
			others = slices.Insert(others, 0, printed)
		case ward == "immun" && m[2] == "": // with an amount, its own "resistance to" was lost
			w.immune = slices.Insert(w.immune, 0, tag)
		case ward == "vulnerab":
			w.vulnerable = append(w.vulnerable, tag)
		default:
			w.resists[tag] = max(w.resists[tag], amount)
		}
	}
	if others != nil {
		g.LeaveOut(wardNames[ward] + " to " + block.WithoutBrackets(strings.Join(others, "/")))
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
func (g grant) addTraitsOf(match []string) {
	kind := Kind{Type: match[1], Subtypes: match[1]}
	g.all.wards.addKind(kind)
	if withoutVitals.MatchString(kind.Type) && kind.Type != "swarm" {
		g.Give(draft.Trait("no vitals"))
	} else if !idleAbilities.MatchString(match[0]) {
		g.LeaveOut(match[0])
	}
}

func (w *wards) give(d *draft.Draft) {
	if w.immune != nil {
		d.Give(draft.Trait("immunity").Set("to", oneOrList(sortedSet(w.immune))))
	}
	byAmount := map[int][]string{}
	for tag, amount := range w.resists {
		byAmount[amount] = append(byAmount[amount], tag)
	}
	for _, amount := range slices.Sorted(maps.Keys(byAmount)) {
		d.Give(draft.Trait("resistance").Set("amount", tree.NewInt(amount)).Set("to", oneOrList(sortedSet(byAmount[amount]))))
	}
	if w.vulnerable != nil {
		d.Give(draft.Trait("vulnerability").Set("to", oneOrList(sortedSet(w.vulnerable))))
	}
}

func sortedSet(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

func giveSpellResistance(g grant) {
	g.Give(draft.Trait("spell resistance").Set("amount", tree.NewInt(block.Integer(g.groups[1]))))
}

var (
	regenerationNames = named(`regeneration`)
	// stopsRegeneration is the sentence that says so, in either order: "Fire deals normal damage to it".
	stopsRegeneration = block.Pattern(`[^.]*\b(?:normal|lethal) damage\b[^.]*`)
	bane              = block.Pattern(`\b(?:cold iron|fire|acid|cold|electricity|sonic|silver|adamantine|good|evil|` +
		`lawful|chaotic|bludgeoning|piercing|slashing)`)
	// twoAtOnce is what no list of tags can say. The first is the rarer.
	twoAtOnce    = block.Pattern(`\b(good|evil)(?:-aligned,?| and) silver\w*`)
	neverStopped = block.Pattern(`\bno (?:form of )?attack`)
)

func giveRegeneration(g grant) {
	trait := draft.Trait("regeneration").Set("amount", tree.NewInt(block.Integer(g.groups[1])))
	limit := block.InsideBrackets(g.item)
	sentence := stopsRegeneration.FindString(g.accountOf(regenerationNames).prose)
	stoppers := cmp.Or(limit, sentence)
	if m := twoAtOnce.FindStringSubmatch(stoppers); m != nil {
		g.Note("Assumed that any %s weapon stops regeneration, silver or not.", m[1])
	}
	banes := bane.FindAllString(twoAtOnce.ReplaceAllString(stoppers, "$1"), -1)
	switch {
	case banes != nil:
		trait.Set("unless", oneOrList(sortedSet(banes)))
	case limit != "":
		g.LeaveOut("limit on regeneration (" + limit + ")")
	case !neverStopped.MatchString(sentence):
		g.LeaveOut("what stops regeneration")
		g.Note(`To play what stops regeneration, paste its paragraph too, or write "regeneration %s (acid or fire)".`,
			g.groups[1])
	}
	g.Give(trait)
}
