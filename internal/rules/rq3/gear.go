package rq3

import (
	"cmp"
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/tree"
)

// This file has what traits do to gear within a fight (T14).

// Break implements [combat.Rules]: the item is worn to nothing (R8).
func (r *rules) Break(x *combat.Exchange, p *combat.Participant, item combat.Gear) {
	r.Plain.Break(x, p, item)
	if f := &r.fighters[p.Kit]; item == combat.ShieldGear {
		p.SetCount(shieldWear, f.Shield.AP)
	} else {
		p.SetCount(weaponWear, f.Weapon.AP.Value)
	}
	switch {
	case p == &x.D:
		x.Note(itemBroken)
	case item == combat.WeaponGear:
		x.Note(weaponBroken)
	}
}

// CorrodeInAttack lowers an item's maximum, and its AP as far as they are then above that (R17).
func (r *rules) CorrodeInAttack(x *combat.Exchange, p *combat.Participant, item combat.Gear, points int) {
	f := &r.fighters[p.Kit]
	switch {
	case points <= 0:
	case item == combat.ArmorGear:
		f.corrodeArmor(x, p, points)
	case item == combat.ShieldGear && f.Shield != nil && !p.IsAny(shieldGone):
		p.Raise(shieldAcid, points)
		r.wearDown(x, p, item, shieldWear, f.Shield.AP, cmp.Or(f.Shield.MaxAP, f.Shield.AP)-p.Count(shieldAcid))
	case item == combat.WeaponGear && !f.isCreature && f.held(p.Status).AP.Given:
		p.Raise(weaponAcid, points)
		ap := f.Weapon.AP.Value
		r.wearDown(x, p, item, weaponWear, ap, cmp.Or(f.Weapon.MaxAP, ap)-p.Count(weaponAcid))
	}
}

// wearDown wears an item that the sheet gives so many AP down to its new maximum.
func (r *rules) wearDown(x *combat.Exchange, p *combat.Participant, item combat.Gear, wear *combat.Counter, ap, most int) {
	most = max(most, 0)
	p.SetCount(wear, max(p.Count(wear), ap-most))
	if x.Log != nil {
		x.Log.Add("R17", fmt.Sprintf("Acid leaves %s's %s %d of at most %d AP", x.Name(p), combat.Gears[item], ap-p.Count(wear), most))
	}
	if most == 0 {
		r.Break(x, p, item)
	}
}

// corrodeArmor works on the location that the blow has hit, if it has hit one of this fighter's.
func (f *fighter) corrodeArmor(x *combat.Exchange, p *combat.Participant, points int) {
	l := location(x.Blow.Location - 1)
	if p != &x.D || l < 0 || f.armorAt(p.Status, l) == 0 {
		return
	}
	p.Raise(acidAt[l], points)
	x.Say("R17", "Acid leaves {D}'s armor there %d AP", f.armorAt(p.Status, l))
}

// armorAt returns the points that cover a location. Acid eats into each layer.
func (f *fighter) armorAt(s *combat.Status, l location) (points int) {
	if !s.Is(acidAt[l]) {
		return f.armor[l]
	}
	for _, suit := range f.Armor {
		piece := suit.at(l)
		points += max(min(piece.AP, cmp.Or(piece.MaxAP, piece.AP)-s.Count(acidAt[l])), 0)
	}
	return points
}

// writeAcid lowers the maxima on a sheet that has its wear already.
func (r *rules) writeAcid(s *combat.Status, sheet *tree.Node) {
	corrode := func(acid *combat.Counter, item, where string) {
		if s.Is(acid) {
			_, _ = r.Corrode(sheet, item, where, s.Count(acid)) // only what has AP is corroded
		}
	}
	corrode(weaponAcid, "weapon", "")
	corrode(shieldAcid, "shield", "")
	for l, key := range locationKeys {
		corrode(acidAt[l], "armor", key)
	}
	if weapon := sheet.Get("weapon"); s.Is(combat.WeaponBroken) && weapon != nil && weapon.Get("ap") == nil {
		weapon.Set("ap", tree.NewInt(0)) // a trait has broken one that never wears
	}
}
