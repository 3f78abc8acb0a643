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

	isBite = called(`bite`)
	isClaw = called(`claw|talon|pincer`)
	isCoil = called(`tentacle|vine|arm|coil`)
	isTail = called(`tail`)
	isSlam = called(`slam`)
)

// giveGrab takes any constriction as the squeeze, so that it is not dealt twice.
func giveGrab(g grant) {
	if g.InLibrary("improved grab") == "" {
		g.LeaveOut("improved grab")
		return
	}
	bearers := g.likelyBearers("improved grab", grabNames, g.accountOf(grabNames), g.likelyHolds()...)
	if bearers == nil {
		return
	}
	trait := draft.Trait("improved grab")
	if g.all.lists(constrictNames) {
		trait.Set("squeeze", atLeastOne(g.damageOr(constrictNames, "constrict", bearers[0])))
	}
	g.giveFor(bearers, trait)
	if sizeOf(g.Draft).Step() <= 0 {
		g.Note("Improved grab holds only a smaller foe, so none of medium size.")
	}
	if given := g.Get("base_attack").Int() + g.strengthAndSize(); g.all.grapple != nil && *g.all.grapple != given {
		g.Note("The grapple bonus is printed as %+d, but base attack, Str and size give %+d.", *g.all.grapple, given)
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
func (g grant) likelyHolds() []func(*Attack) bool {
	switch {
	case g.all.lists(constrictNames):
		squeeze := g.damage(constrictNames)
		hurtsAlike := func(a *Attack) bool { return strings.HasPrefix(squeeze, a.printedDamage()) }
		return []func(*Attack) bool{hurtsAlike, isCoil, isTail, isClaw}
	case g.all.lists(rakeNames), g.all.Has("swallow whole"), g.all.Has("blood drain"):
		return []func(*Attack) bool{isBite}
	}
	return []func(*Attack) bool{isCoil, isClaw, isSlam, isBite}
}

// giveConstrict is for one who has no improved grab. It picks one weapon, as constricting with all would be too much.
func giveConstrict(g grant) {
	if g.all.lists(grabNames) {
		giveGrab(g)
	}
	if g.HasTrait("improved grab") {
		return
	}
	grabs := func(a *Attack) bool { return a.hasRider(grabNames) || a.hasRider(constrictNames) }
	isMelee := func(a *Attack) bool { return !a.isRanged }
	with := g.firstWith(append(slices.Insert(g.likelyHolds(), 0, grabs), isMelee)...)
	if with != nil && len(g.arsenal.Routine) > 1 && !grabs(with) {
		g.Note("Assumed that it constricts after a hit with %s.", with.title())
	}
	g.giveWithDamage(constrictNames, "constrict", with)
}

func (g grant) strengthAndSize() int { return AbilityModifier(g.Draft, "str") + sizeOf(g.Draft).Step() }

var tripBonus = block.Pattern(`([+-]\d+) (?:check|modifier|trip)|\b(?:modifier|check):? (?:of |is )?([+-]\d+)|` +
	`\btrip:? \(?([+-]\d+)`)

func giveTrip(g grant) {
	said := g.accountOf(tripNames)
	bonus := g.strengthAndSize()
	if m := tripBonus.FindStringSubmatch(said.text()); m != nil {
		bonus = block.Integer(m[1] + m[2] + m[3])
	}
	g.giveFor(g.likelyBearers("trip", tripNames, said, isBite), draft.Trait("trip").Set("bonus", tree.NewInt(bonus)))
}

func giveRake(g grant) {
	if slices.ContainsFunc(g.arsenal.Routine, called(`rake`)) {
		return // the routine has those attacks already
	}
	claw := g.firstWith(isClaw)
	if claw == nil && g.damage(rakeNames) == "" {
		g.lacksFigures("rake", g.accountOf(rakeNames), "1d4+2")
		return
	}
	g.Give(draft.Trait("rake").Set("damage", rollNode(g.damageOr(rakeNames, "rake", claw))))
}
