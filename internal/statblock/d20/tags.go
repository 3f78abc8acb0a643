package d20

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// A tagged pattern says which tags a weapon has by its name.
type tagged struct {
	names *block.Regexp
	tags  []string
}

func tagsFor(names string, tags ...string) tagged { return tagged{block.Pattern(names), tags} }

// naturalWeapons have the kinds of damage that the SRD gives them.
var naturalWeapons = []tagged{
	tagsFor(`\bbites?\b`, "bludgeoning", "piercing", "slashing"),
	tagsFor(`\b(?:claw|talon|rake|pincer)s?\b`, "piercing", "slashing"),
	tagsFor(`\b(?:gore|horn|sting|tusk|quill|beak)s?\b`, "piercing"),
	tagsFor(`\b(?:slam|slap|tentacle|tail|wing|stamp|butt|ram|arm|vine|hoof)s?\b|\bhooves\b`, "bludgeoning"),
	tagsFor(`\btouch(?:es)?\b`),
}

// manufacturedWeapons tell the kind of damage of a weapon that the catalog lacks.
var manufacturedWeapons = []tagged{
	tagsFor(`club|mace|hammer|flail|staff|maul|sling|rock|unarmed|\bsap\b`, "bludgeoning"),
	tagsFor(`spear|lance|pike|pick|bow|javelin|dart|trident|ranseur|spiked`, "piercing"),
	tagsFor(`sword|axe|blade|glaive|halberd|scythe|sickle|kukri|whip|saber|sabre|cutlass`, "slashing"),
}

// qualities are what a damage reduction can ask for.
var qualities = []tagged{
	tagsFor(`\bsilver(?:ed)?\b|\bmithral\b`, "silver"),
	tagsFor(`\bcold iron\b`, "cold iron"),
	tagsFor(`\badamantine\b`, "adamantine"),
	tagsFor(`\bholy\b`, "good"),
	tagsFor(`\bunholy\b`, "evil"),
	tagsFor(`\baxiomatic\b`, "lawful"),
	tagsFor(`\banarchic\b`, "chaotic"),
	tagsFor(`\+[6-9]\b`, "epic"),
}

func firstMatch(table []tagged, name string) *tagged {
	i := slices.IndexFunc(table, func(t tagged) bool { return t.names.MatchString(name) })
	if i < 0 {
		return nil
	}
	return &table[i]
}

// naturalKind returns what is known of a natural weapon, or nil for any other.
func naturalKind(name string) *tagged { return firstMatch(naturalWeapons, name) }

// tag gives the weapon the tags that a foe's damage reduction asks for, and those that its wielder lends it.
func (a *Attack) tag(d *draft.Draft, fromWielder []string) {
	tags := slices.Clone(fromWielder)
	for _, quality := range qualities {
		if quality.names.MatchString(a.name) {
			tags = append(tags, quality.tags...)
		}
	}
	if enhancement.MatchString(a.name) && !d.WeaponsHave("enhancement") {
		tags = append(tags, "magic")
	}
	if listed := d.CatalogFigures(a.Weapon); listed != nil {
		if tags == nil {
			return
		}
		tags = append(tags, listed.Get("tags").Texts()...)
	} else if a.kinds != nil {
		tags = append(tags, a.kinds...)
	} else if kind := cmp.Or(naturalKind(a.name), firstMatch(manufacturedWeapons, a.name)); kind != nil {
		tags = append(tags, kind.tags...)
	}
	if tags != nil {
		a.Weapon.Set("tags", tree.NewTexts(sortedSet(tags)...))
	}
}

var (
	alignedSubtype = block.Pattern(`\b(?:good|evil|lawful|chaotic)\b`)
	strikesAsMagic = block.Pattern(`\b(?:magic|epic)\b`)
)

// tagsFromWielder returns what a creature's weapons count as: its alignment's subtypes, and for a natural one
// the magic that its own damage reduction asks for.
func (all *Abilities) tagsFromWielder(a *Attack) []string {
	tags := alignedSubtype.FindAllString(all.Kind.Subtypes, -1)
	for _, item := range all.items {
		kind := strikesAsMagic.FindString(reduction.FindString(item))
		if kind != "" && a.isNatural() {
			tags = append(tags, kind, "magic")
		}
	}
	return tags
}
