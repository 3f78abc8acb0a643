package d20parry

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

// Break implements [combat.Rules], as P15 breaks a blade.
func (r *rules) Break(x *combat.Exchange, p *combat.Participant, item combat.Gear) {
	f := &r.fighters[p.Kit]
	if item == combat.WeaponGear && p == &x.A {
		x.Note(weaponBroken)
	}
	if item == combat.WeaponGear && f.weapons[p.Weapon] == f.OffHand {
		p.SetCount(brokenBlades, p.Count(brokenBlades)|f.OffHand.blade)
		return
	}
	r.Plain.Break(x, p, item)
}

// shield returns a fighter's shield, or nil if they have none that is whole.
func (f *fighter) shield(s *combat.Status) *shield {
	if s.Is(combat.ShieldBroken) {
		return nil
	}
	return f.Shield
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
