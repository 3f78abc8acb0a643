package rq3

import (
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// separateStrikeRank leaves the weapon's own part of a printed strike rank (R18).
func separateStrikeRank(d *draft.Draft, weapon *tree.Node) {
	printed := weapon.Get("sr")
	weapon.Set("sr", nil)
	if printed == nil || isMissile(d, weapon) {
		return
	}
	fighter := d.Clone().Set("shield", nil).Set("weapon", weapon.Clone().Set("sr", tree.NewInt(0)))
	encounter := d.Encounter(fighter)
	if encounter == nil {
		return
	}
	own := printed.Int() + encounter.Profiles[0].Initiative.Bonus
	if own < 0 {
		d.Note("Assumed that SR %s of %s is the weapon's own, without DEX and SIZ.", printed, weapon.Get("name"))
		own = printed.Int()
	}
	weapon.Set("sr", tree.NewInt(own))
}
