package d20

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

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
				uses += cmp.Or(block.Integer(m[1]+m[3]+m[4]), slices.Index(countWords, strings.ToLower(m[1]))+1, 1)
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
