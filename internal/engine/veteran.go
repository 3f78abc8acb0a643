package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// A Veteran is what a fighter takes from one fight into the next: their wounds, what they have spent, and the wear on their gear.
type Veteran struct {
	Fighter      // as the fight left them
	weapon  int  // in hand: 0 for the sheet's, and then the spares
	missile bool // that weapon is a missile weapon
	pools   []*Pool
	deadly  int // how much of their wounds does not regenerate
}

// Veteran returns a fighter whose fight is over, in terms that another cast with that fighter can read.
func (c *Cast) Veteran(f *Fighter) Veteran {
	k := c.kits[f.Kit]
	v := Veteran{*f, k.number, k.holdsMissile(), c.Pools, c.deadlyHarmOf(&f.Status)}
	v.HP -= c.BorrowedHP(&f.Status)
	if v.HP < k.Floor {
		v.Fate = Out
	}
	return v
}

// Return gives a new fighter what lasts of the same one's last fight, and heals them by so many hit points.
func (c *Cast) Return(f *Fighter, v *Veteran, healed int) {
	f.HP = v.HP + c.BorrowedHP(&f.Status)
	f.Copy(c.lasting[combat.WholeDay], &v.Status)
	c.copySpent(&f.Status, v.pools, &v.Status)
	if v.Fate != Out && healed > 0 {
		f.HP = min(f.HP+healed, c.FullHP(&f.Status))
		if rules, ok := c.Rules.(combat.LocationRules); ok {
			_, _ = rules.Wound(&f.Status, "", -healed) // only a location's name can be wrong
		}
	}
	if v.Fate == Out || c.IsOutFromWounds(f) {
		f.Fate = Out
		f.Slain = true // the party goes on without them, so they neither bleed nor are healed
		return
	}
	c.TakeDeadlyHarm(f, v.deadly-healed)
	c.takeUpWeapon(f, v)
	if !c.System.StanceEachTurn {
		f.Stance = c.startingGuard(f)
	}
}

// takeUpWeapon gives a veteran the first of their weapons that is whole. What they threw, they have picked up.
func (c *Cast) takeUpWeapon(f *Fighter, v *Veteran) {
	siblings := c.kits[f.Kit].siblings
	// A duel has one kit for each fighter, and a spare in the place of a missile weapon.
	isAlike := func(index int32) bool { return c.kits[index].holdsMissile() == v.missile }
	held := v.weapon
	if held >= len(siblings) || !isAlike(siblings[held]) {
		held = max(slices.IndexFunc(siblings, isAlike), 0)
	}
	f.Kit = siblings[held]
	f.LostWeapons, f.WornWeapons = v.WornWeapons, v.WornWeapons
	if !isAlike(f.Kit) {
		f.ClearAll(c.ofWeapon)
	}
	for i, index := range siblings {
		switch {
		case i == held && !f.Is(combat.WeaponBroken):
			return
		case c.MayDraw(f, index):
			c.Rearm(f, index)
			return
		}
	}
}
