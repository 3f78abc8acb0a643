package dsa3

import (
	"cmp"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

var (
	abilityLabels = []*block.Regexp{
		block.Label(`(?:Kampf)?sonderfertigkeiten|SF|special abilities`),
		block.Label(`Besondere Kampfregeln(?: und -manöver)?|Besonderheit(?:en)?|Besonderes|Sonderregeln|special`),
	}
	spellLabel  = block.Label(`Zauber(?:sprüche|fertigkeiten)?|Liturgien|spells`)
	shieldLabel = block.Label(`Schild|shield`)
	poison      = block.Pattern(`\bGift\b|\bpoison\b`)

	attacksInRound = block.Pattern(block.AnyOf(
		`\(?\b(\d) ?(?:AT|Attacken|Angriffe|attacks|Aktionen) *`+
			`(?:pro|je|per|/|a) *(?:KR|Kampfrunde|Runde|round|CR)\b\)?`,
		`\b(?:Aktionen|actions|Attacken|Angriffe): *(\d)\b`,
		`\bAT:? *\d+ *\((?:(\d) ?x|x ?(\d))\)`,
	))

	// printedNames are what the books call the library's traits.
	printedNames = map[string]*block.Regexp{
		"feint":           block.Pattern(`\A(?:Finte|feint)\b`),
		"second parry":    block.Pattern(`\A(?:Schildkampf II|zweite Parade)\b`),
		"wound penalties": block.Pattern(`\AWundabzüge\b`),
	}
	// irrelevantAbilities have no part in a fight, or are every fighter's, as AT+ is (D5).
	irrelevantAbilities = block.Pattern(`\A` + block.AnyOf(
		`Wuchtschlag|Attacke ?\+|forceful blow|Ausweichen|Rüstungsgewöhnung|Belastungsgewöhnung`,
		`Ortskenntnis|Geländekunde|Kulturkunde|\pL+kundig|Muttersprache|Sprache|Schrift|Fertigkeitsspez`,
	))
)

func readAbilities(b *block.Block) {
	if m := b.Find(attacksInRound); m != nil {
		giveAttacks(b.Draft, m)
	}
	for _, label := range abilityLabels {
		for _, list := range b.Parts(label) {
			for _, ability := range block.Items(list) {
				giveAbility(b.Draft, ability)
			}
		}
	}
	for _, list := range b.Parts(spellLabel) {
		giveSpells(b.Draft, block.Items(list))
	}
	for _, shield := range b.Parts(shieldLabel) {
		b.LeaveOut(block.WithoutBrackets(shield))
	}
	for _, m := range b.FindAll(poison) {
		b.LeaveOut(m[0])
	}
}

// librarySpell is the first word of a formula such as "Fulminictus Donnerkeil" or "Blitz dich find".
var librarySpell = block.Pattern(`\A(fulminictus|blitz|balsam)(?:saladunde|salabunde|\b)`)

func giveSpells(d *draft.Draft, spells []string) {
	others := "spells"
	hasOthers := false
	for _, printed := range spells {
		switch m := librarySpell.FindStringSubmatch(printed); {
		case m == nil:
			hasOthers = true
		case d.Get("astral").Int() <= 0:
			hasOthers = true
			d.Note("To play %s, add the astral energy, such as AE 30.", m[0])
		case d.Give(draft.Trait(strings.ToLower(m[1]))):
			others = "other spells"
			d.Note("Assumed the library's chance that the test of each spell passes.")
		}
	}
	if hasOthers {
		d.LeaveOut(others)
	}
}

func giveAttacks(d *draft.Draft, match []string) {
	if more := block.Integer(cmp.Or(match[1:]...)) - 1; more > 0 {
		d.Give(draft.TraitWith("extra attacks", "number", more))
	}
}

func giveAbility(d *draft.Draft, printed string) {
	name := block.WithoutBrackets(printed)
	for trait, p := range printedNames {
		if p.MatchString(name) {
			name = trait
		}
	}
	if m := attacksInRound.FindStringSubmatch(printed); m != nil {
		giveAttacks(d, m)
	} else if !irrelevantAbilities.MatchString(name) {
		d.GiveAsTyped(name)
	}
}
