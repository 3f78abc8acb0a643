package d20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

var (
	fastHealingNames = named(`fast healing`)
	healsAtTimes     = block.Pattern(`\b(?:only (?:if|when|while|in)|(?:as|so) long as it is (?:in|touching))\b`)
)

func giveFastHealing(r abilityReader) {
	r.Give(r.withAmount("fast healing"))
	if limit := block.InsideBrackets(r.item); limit != "" {
		r.LeaveOut(fmt.Sprintf("limit on fast healing (%s)", limit))
	} else if healsAtTimes.MatchString(r.descriptionOf(fastHealingNames).prose) {
		r.LeaveOut("limit on fast healing")
	}
}

var (
	regenerationNames = named(`regeneration`)
	// stopsRegeneration is the sentence that says so, in either order: "Fire deals normal damage to it".
	stopsRegeneration = block.Pattern(`[^.]*\b(?:normal|lethal) damage\b[^.]*`)
	stopper           = block.Pattern(`\b(?:cold iron|fire|acid|cold|electricity|sonic|silver|adamantine|good|evil|` +
		`lawful|chaotic|bludgeoning|piercing|slashing)`)
	// twoAtOnce is what no list of tags can say. The first is the rarer.
	twoAtOnce    = block.Pattern(`\b(good|evil)(?:-aligned,?| and) silver\w*`)
	neverStopped = block.Pattern(`\bno (?:form of )?attack`)
)

func giveRegeneration(r abilityReader) {
	trait := r.withAmount("regeneration")
	limit := block.InsideBrackets(r.item)
	sentence := stopsRegeneration.FindString(r.descriptionOf(regenerationNames).prose)
	stoppers := cmp.Or(limit, sentence)
	if m := twoAtOnce.FindStringSubmatch(stoppers); m != nil {
		r.Note("Assumed that any %s weapon stops regeneration, silver or not.", m[1])
	}
	tags := stopper.FindAllString(twoAtOnce.ReplaceAllString(stoppers, "$1"), -1)
	switch {
	case tags != nil:
		trait.Set("unless", oneOrList(sortedSet(tags)))
	case limit != "":
		r.LeaveOut("limit on regeneration (" + limit + ")")
	case !neverStopped.MatchString(sentence):
		r.LeaveOut("limit on regeneration")
		r.Note(`To play what stops regeneration, paste its paragraph too, or write "regeneration %s (acid or fire)" in the stat block.`,
			r.groups[1])
	}
	r.Give(trait)
}

// healingPotion has its number in front or behind, and may be one of a list: "potions of blur and cure light wounds".
var healingPotion = block.Pattern(`(?:\b(\d+|two|three|four) )?\bpotions? of (?:[\pL' ]+ and )?` +
	`cure (light|moderate|serious) wounds(?: ?\(x?(\d+)\)| x ?(\d+))?`)

// potionDoses are what the usual potions heal, from the weakest.
var potionDoses = []struct{ wounds, amount string }{{"light", "1d8+1"}, {"moderate", "2d8+3"}, {"serious", "3d8+5"}}

// givePotions gives the strongest kind, as a fighter has one action of a name.
func givePotions(d *draft.Draft, matches [][]string) {
	for _, dose := range slices.Backward(potionDoses) {
		uses := 0
		for _, m := range matches {
			if strings.EqualFold(m[2], dose.wounds) {
				uses += cmp.Or(numberIn(m[1]), numberIn(m[3]+m[4]), 1)
			}
		}
		switch {
		case uses == 0:
		case d.HasTrait("healing potion"):
			d.LeaveOut("potion of cure " + dose.wounds + " wounds")
		default:
			d.Give(draft.Trait("healing potion").Set("amount", tree.NewText(dose.amount)).Set("uses", tree.NewInt(uses)))
		}
	}
}
