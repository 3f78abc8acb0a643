package d20

import (
	"slices"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

var (
	grabNames      = named(`(?:improved )?grab`)
	constrictNames = named(`constrict(?:ion)?`)
	tripNames      = named(`trip`)
	rakeNames      = named(`rakes?`)

	isBite = isMeleeCalled(`bite`)
	isClaw = isMeleeCalled(`claw|talon|pincer`)
	isCoil = isMeleeCalled(`tentacle|vine|arm|coil`)
	isTail = isMeleeCalled(`tail`)
	isSlam = isMeleeCalled(`slam`)
)

// giveGrab takes any constriction as the squeeze, so that it is not dealt twice.
func giveGrab(r abilityReader) {
	if r.InLibrary("improved grab") == "" {
		r.LeaveOut("improved grab")
		return
	}
	attacks := r.likelyAttacksWith("improved grab", grabNames, r.descriptionOf(grabNames), r.likelyHolds()...)
	if attacks == nil {
		return
	}
	trait := draft.Trait("improved grab")
	if r.all.lists(constrictNames) {
		trait.Set("squeeze", atLeastOne(r.damageOr(constrictNames, "constrict", attacks[0])))
	}
	r.giveFor(attacks, trait)
	if sizeOf(r.Draft).Step() <= 0 {
		r.Note("Improved grab holds only a smaller foe, so none of medium size.")
	}
	if given := r.Get("base_attack").Int() + r.strengthAndSize(); r.all.grapple != nil && *r.all.grapple != given {
		r.Note("The grapple bonus is printed as %+d, but base attack, Str and size give %+d.", *r.all.grapple, given)
	}
}

// atLeastOne gives 1 for a roll that cannot reach more, such as 1d2-4, as that is the least that a blow deals (C13).
func atLeastOne(printed string) *tree.Node {
	if roll, err := dice.Parse(printed); err == nil && roll.Max() <= 1 {
		return tree.NewInt(1)
	}
	return rollNode(printed)
}

// likelyHolds are the tests for the weapon that holds a foe, from the likeliest.
func (r abilityReader) likelyHolds() []func(*Attack) bool {
	switch {
	case r.all.lists(constrictNames):
		squeeze := r.damage(constrictNames)
		hurtsAlike := func(a *Attack) bool { return strings.HasPrefix(squeeze, a.printedDamage()) }
		return []func(*Attack) bool{hurtsAlike, isCoil, isTail, isClaw}
	case r.all.lists(rakeNames), r.all.Has("swallow whole"), r.all.Has("blood drain"):
		return []func(*Attack) bool{isBite}
	}
	return []func(*Attack) bool{isCoil, isClaw, isSlam, isBite}
}

// giveConstrict is for one who has no improved grab. It picks one weapon, as constricting with all would be too much.
func giveConstrict(r abilityReader) {
	if r.all.lists(grabNames) {
		giveGrab(r)
	}
	if r.HasTrait("improved grab") {
		return
	}
	grabs := func(a *Attack) bool { return a.hasRider(grabNames) || a.hasRider(constrictNames) }
	with := r.firstWith(append(slices.Insert(r.likelyHolds(), 0, grabs), (*Attack).isMelee)...)
	if with != nil && len(r.arsenal.Routine) > 1 && !grabs(with) {
		r.Note("Assumed that it constricts after a hit with %s.", with.title())
	}
	r.giveWithDamage(constrictNames, "constrict", with)
}

func (r abilityReader) strengthAndSize() int {
	return AbilityModifier(r.Draft, "str") + sizeOf(r.Draft).Step()
}

var tripBonus = block.Pattern(`([+-]\d+) (?:check|modifier|trip)|\b(?:modifier|check):? (?:of |is )?([+-]\d+)|` +
	`\btrip:? \(?([+-]\d+)`)

func giveTrip(r abilityReader) {
	said := r.descriptionOf(tripNames)
	bonus := r.strengthAndSize()
	if m := tripBonus.FindStringSubmatch(said.text()); m != nil {
		bonus = block.Integer(m[1] + m[2] + m[3])
	}
	r.giveFor(r.likelyAttacksWith("trip", tripNames, said, isBite), draft.TraitWith("trip", "bonus", bonus))
}

func giveRake(r abilityReader) {
	if slices.ContainsFunc(r.arsenal.Routine, isMeleeCalled(`rake`)) {
		return // the routine has those attacks already
	}
	claw := r.firstWith(isClaw)
	if claw == nil && r.damage(rakeNames) == "" {
		r.lacksFigures("rake", r.descriptionOf(rakeNames), "1d4+2")
		return
	}
	r.Give(draft.Trait("rake").Set("damage", rollNode(r.damageOr(rakeNames, "rake", claw))))
}
