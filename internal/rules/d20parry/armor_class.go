package d20parry

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

// showAC returns the AC that the attack meets, with the defender's stance and the traits.
func (r *rules) showAC(x *combat.Exchange, key string, touch bool) int {
	sum := r.armorClass(x, x.D.Status, touch)
	sum.Add(r.stanceBonus(x, touch))
	x.Change(combat.ArmorClass, &sum)
	return x.Show("P2", key, "AC", sum)
}

// armorClass starts a fighter's AC, without a stance (P2).
func (r *rules) armorClass(x *combat.Exchange, s *combat.Status, touch bool) combat.Sum {
	f, flatFooted := &r.fighters[s.Kit], x.Blow.FlatFooted
	dex := min(f.Mod(s, d20.Dex), f.maxDex(s))
	if flatFooted {
		dex = min(dex, 0)
	}
	if x.Blow.Helpless {
		dex = d20.Modifier(0) // A7
	}
	sum := x.Sum()
	sum.Add(10, "", "P2")
	sum.Add(f.Size.Modifier(), "size", "C2")
	sum.AddIf(x.TargetSqueezed(), -4, "squeezed", "G12")
	sum.Add(dex, "Dex", "P2")
	sum.AddIf(!flatFooted, f.DodgeBonus, "dodge", "P2")
	sum.Add(f.Deflection, "deflection", "P2")
	if !touch {
		sum.Add(f.armorAC, "armor", "P2")
		if shield := f.shield(s); shield != nil {
			sum.Add(shield.AC, shield.Called("shield"), "P2")
		}
		sum.Add(f.NaturalArmor, "natural armor", "P2")
		sum.AddIf(f.hasDagger, r.DaggerAC, "dagger", "P2")
	}
	sum.AddIf(s.Is(d20.Charged), -2, "after charging", "P2")
	return sum
}

// stanceBonus returns what the defender's stance adds to AC, and by which rule.
func (r *rules) stanceBonus(x *combat.Exchange, touch bool) (bonus int, label, rule string) {
	ranged, synergy := x.Blow.Ranged, r.fighters[x.D.Kit].Tumble/r.TumbleSynergy
	room := r.DefensiveAC
	if x.Open == 1 {
		room = r.CrampedAC.Value
	}
	stance, fellShort := stanceOf[x.Defense], x.D.Is(tumbleFailed) && x.A.Is(foiledTumble) // P6
	switch {
	case stance == parryStance && !ranged:
		return r.ParryAC, "parry mode", "P9"
	case stance == parryStance && !touch:
		return r.ParryAC / 2, "parry mode", "P9"
	case stance != defensiveStance, fellShort:
		return 0, "", ""
	case !ranged:
		return room, "defensive", "P4"
	case !touch:
		return room/2 + synergy, "defensive", "P7"
	case r.situation.About(x).Focused.Or(slices.Contains(x.FightersNamed(&x.D, r.focus), x.A.Who)):
		return r.TouchAC + synergy, "focused", "P8"
	}
	return 0, "", ""
}

// maxDex returns the most Dex bonus that armor and shield allow (P2).
func (f *fighter) maxDex(s *combat.Status) int {
	if shield := f.shield(s); shield != nil {
		return min(f.armorMaxDex, shield.MaxDex.Or(d20.NoLimit))
	}
	return f.armorMaxDex
}

// checkPenalty returns what armor and shield take off a tumble (P6).
func (f *fighter) checkPenalty(s *combat.Status) int {
	if shield := f.shield(s); shield != nil {
		return f.armorPenalty + shield.CheckPenalty
	}
	return f.armorPenalty
}

// shield returns a fighter's shield, or nil if they have none that is whole.
func (f *fighter) shield(s *combat.Status) *shield {
	if s.Is(combat.ShieldBroken) {
		return nil
	}
	return f.Shield
}
