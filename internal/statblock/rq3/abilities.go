package rq3

import (
	"cmp"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

// listAfter matches a heading, with any chance to cast in brackets, and the list on the rest of its line.
func listAfter(headings string) *block.Regexp {
	return block.Pattern(`^(?:` + headings + `)\b(?: *\([^()]*\)| *\d+%)? *:\s*(.*)`)
}

var (
	knownSpells = listAfter(`(?:spirit|battle|divine|rune|common|folk) (?:magic|spells)|sorcery|spells|magic`)
	inEffect    = listAfter(`(?:active|cast) (?:spells|magic)|(?:spells|magic) (?:in effect|cast|active)|traits|` +
		`special(?: abilities| rules)?|powers|chao(?:s|tic) features?`)

	// castAlready marks a spell among those known as in effect.
	castAlready = block.Pattern(`\b(?:cast|active|in effect|always on|permanent)\b`)
	spellPoints = block.Pattern(`\A(bladesharp|protection|shimmer)[ (]*(\d+)`)
)

// readAbilities gives the spells that are in effect as traits, and those that are only known as actions.
func readAbilities(b *block.Block) {
	for _, m := range b.FindAll(inEffect) {
		for _, ability := range block.Items(m[1]) {
			b.GiveAsTyped(abilityName(ability))
		}
	}
	var castable []string
	for _, m := range b.FindAll(knownSpells) {
		for _, spell := range block.Items(m[1]) {
			name := abilityName(spell)
			if castAlready.MatchString(block.InsideBrackets(spell)) {
				b.GiveAsTyped(name)
				continue
			}
			giveSpell(b.Draft, name, spell)
			if spellPoints.MatchString(name) {
				castable = append(castable, name)
			}
		}
	}
	if castable != nil {
		b.Note("For spells that are cast before the fight, add traits: [%s]", strings.Join(castable, ", "))
	}
}

var knownSpell = block.Pattern(`\A(?:(disrupt(?:ion)?)|(demorali[sz]e)|(heal)(?:ing)?|(bladesharp|protection))` +
	`(?:[ (]+(\d+)\b.*| *\(.*)?\z`)

func giveSpell(d *draft.Draft, name, printed string) {
	m := knownSpell.FindStringSubmatch(strings.ToLower(printed))
	switch {
	case m == nil:
		d.LeaveOut(name)
	case m[1] != "":
		d.Give(draft.Trait("disruption"))
	case m[2] != "":
		d.Give(draft.Trait("demoralize"))
	case m[5] == "":
		d.LeaveOut(name)
		d.Note(`To play %s, give its points, as in "%[1]s 2".`, name)
	default:
		d.Give(draft.TraitWith(cmp.Or(m[3], "cast "+m[4]), "points", block.Integer(m[5])))
	}
}

func abilityName(printed string) string {
	printed = strings.ToLower(printed)
	if m := spellPoints.FindStringSubmatch(printed); m != nil {
		return m[1] + " " + m[2]
	}
	return block.WithoutBrackets(printed)
}
