package conan

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/tree"
)

// This file has the weapons and shields that a trait breaks (T14). No rule of the system's own does.

// Break implements [combat.Rules].
func (r *rules) Break(x *combat.Exchange, p *combat.Participant, item combat.Gear) {
	if f := &r.fighters[p.Kit]; item == combat.WeaponGear && f.weapons[p.Weapon] == f.OffHand {
		p.Set(offHandBroken)
		return
	}
	r.Plain.Break(x, p, item)
}

// isWhole reports whether a fighter can still use one of their weapons.
func (f *fighter) isWhole(s *combat.Status, w *weapon) bool {
	switch w {
	case f.Weapon:
		return !s.Is(combat.WeaponBroken)
	case f.OffHand:
		return !s.Is(offHandBroken)
	}
	return !w.Broken
}

// inHands returns the weapons that a fighter holds and that are whole. Either may be nil.
func (f *fighter) inHands(s *combat.Status) (main, offHand *weapon) {
	if !s.Is(combat.WeaponBroken) {
		main = f.Weapon
	}
	if !s.Is(offHandBroken) {
		offHand = f.OffHand
	}
	return main, offHand
}

func (f *fighter) hasShield(s *combat.Status) bool {
	return f.Shield != nil && !s.Is(combat.ShieldBroken)
}

// readBroken gives a status what the sheet says is broken.
func (f *fighter) readBroken(s *combat.Status) {
	s.Put(combat.WeaponBroken, f.Weapon != nil && f.Weapon.Broken)
	s.Put(offHandBroken, f.OffHand != nil && f.OffHand.Broken)
	s.Put(combat.ShieldBroken, f.Shield != nil && f.Shield.Broken)
}

func writeBroken(s *combat.Status, sheet *tree.Node) {
	if s.Is(combat.WeaponBroken) {
		combat.MarkBroken(sheet.Get("weapon"))
	}
	if s.Is(offHandBroken) {
		combat.MarkBroken(sheet.Get("off_hand"))
	}
	if s.Is(combat.ShieldBroken) {
		combat.MarkBroken(sheet.Get("shield"))
	}
}
