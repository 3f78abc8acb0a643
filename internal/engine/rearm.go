package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// This file has a fighter's changes of weapon.

// Spares appends the kits that a fighter can change to: those with another weapon that is whole and that they can use.
func (c *Cast) Spares(kits []int32, f *Fighter) []int32 {
	for _, index := range c.kits[f.Kit].siblings {
		if c.MayDraw(f, index) {
			kits = append(kits, index)
		}
	}
	return kits
}

// MayDraw reports whether a fighter can change to a kit.
func (c *Cast) MayDraw(f *Fighter, index int32) bool {
	k := c.kits[index]
	isAnotherOfTheirs := index != f.Kit && slices.Contains(k.siblings, f.Kit)
	return isAnotherOfTheirs && f.LostWeapons&k.bit() == 0 && k.Lacks == "" && !k.Status.Is(combat.WeaponBroken) && !k.Out
}

// SpareHeld returns which of their sheet's spare weapons a fighter has drawn, from 0, or -1.
func (c *Cast) SpareHeld(s *combat.Status) int { return c.kits[s.Kit].number - 1 }

// EmptyHanded reports whether a fighter has thrown the weapon of their kit.
func (c *Cast) EmptyHanded(f *Fighter) bool {
	return f.LostWeapons != 0 && f.LostWeapons&c.kits[f.Kit].bit() != 0
}

// LoseWeapon leaves a fighter without the weapon in hand, for the rest of the fight.
func (c *Cast) LoseWeapon(f *Fighter) { f.LostWeapons |= c.kits[f.Kit].bit() }

// Rearm gives a fighter another of their kits. A weapon that has suffered, or is not loaded, is not taken up again.
func (c *Cast) Rearm(f *Fighter, index int32) {
	held := c.kits[f.Kit]
	if f.IsAny(c.ofWeapon) {
		f.WornWeapons |= held.bit()
		f.LostWeapons |= f.WornWeapons
	}
	if f.Is(combat.Reloading) {
		c.LoseWeapon(f)
	}
	f.ClearAll(c.ofWeapon)
	f.ClearAll(held.allChoices)
	f.Clear(combat.Reloading)
	f.Kit = index
	if !c.System.StanceEachTurn {
		f.Stance = c.startingGuard(f)
	}
}

// startingGuard returns the guard that goes with a fighter's kit, unless their shield is broken.
func (c *Cast) startingGuard(f *Fighter) combat.Choice {
	if f.Is(combat.ShieldBroken) {
		return 0
	}
	return c.kits[f.Kit].Status.Stance
}

// WeaponWear returns a status as the sheet has it, but for what the weapon in hand has suffered.
func (c *Cast) WeaponWear(s *combat.Status) combat.Status {
	worn := c.kits[s.Kit].Status
	worn.Copy(c.ofWeapon, s)
	return worn
}
