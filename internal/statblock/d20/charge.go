package d20

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

var chargeNames = block.Pattern(`\Apowerful charge\b`)

// givePowerfulCharge gives the difference to a plain hit, as a block prints the whole damage of the charge.
func givePowerfulCharge(r abilityReader) {
	trait := draft.Trait("powerful charge")
	if r.arsenal.Routine == nil {
		r.Give(trait.Set("damage", tree.NewText(cmp.Or(r.damage(chargeNames), "1d6"))))
		return
	}
	plain := r.arsenal.Routine[0].printedDamage()
	whole := r.damage(chargeNames)
	more := difference(whole, plain)
	switch {
	case whole == "":
		r.Note("No damage is printed for powerful charge: assumed double.")
		more = plain
	case more == "":
		r.giveLesserCharge(whole)
		return
	}
	r.Give(trait.Set("damage", tree.NewText(more)))
}

var butting = block.Pattern(`gore|horn|butt|tusk|\bram\b`)

// giveLesserCharge is for a powerful charge that deals no more than the first attack, with which a charge is made.
// It counts for its own weapon alone.
func (r abilityReader) giveLesserCharge(whole string) {
	said := r.descriptionOf(chargeNames).text()
	isNamed := func(a *Attack) bool { return a.name != "" && strings.Contains(said, singular(a.name)) }
	butts := func(a *Attack) bool { return butting.MatchString(a.name) }
	for _, test := range []func(*Attack) bool{isNamed, butts, (*Attack).isNatural} {
		for _, a := range r.arsenal.All() {
			if more := difference(whole, a.printedDamage()); more != "" && test(a) {
				r.GiveToWeapon(a.weaponName(), draft.Trait("powerful charge").Set("damage", tree.NewText(more)))
				r.Note("A charge is made with %s, which deals no less than the powerful charge of %s.",
					r.arsenal.Routine[0].title(), a.title())
				return
			}
		}
	}
	r.LeaveOut(block.WithoutBrackets(r.item))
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
