package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// A Fighter is all that changes about one fighter in a fight, but for their place.
type Fighter struct {
	combat.Status
	HP     int
	Fate   Fate
	Slain  bool  // they are out, and no healing brings them back (A8)
	TiedTo int16 // 1 more than the number of the one to whom a mark ties them; see [Cast.AreTied]
	Dealt  int   // damage, in this fight

	Spent  uint32 // their kits whose weapon is thrown, worn or broken, a bit for each
	Ruined uint32 // those of them whose weapon is worn or broken
}

// A Fate says whether a fighter is in the fight.
type Fate uint8

// The fates.
const (
	Up Fate = iota
	Out
	Fled
	Coming // has yet to arrive (G10)
)

// NewFighter returns a fighter as their sheet has them.
func (c *Cast) NewFighter(who int) Fighter {
	p := &c.Profiles[who]
	if !p.Up() {
		return Fighter{Status: p.Status, HP: p.HP, Fate: Out}
	}
	return Fighter{Status: p.Status, HP: p.HP}
}

// IsOutFromWounds reports whether a fighter has too few hit points to be up, or a wound that disables them.
func (c *Cast) IsOutFromWounds(f *Fighter) bool {
	return f.HP < c.kits[f.Kit].Floor || c.isDisabled(&f.Status)
}

func (c *Cast) isDisabled(s *combat.Status) bool {
	rules, disables := c.Rules.(combat.DisablingRules)
	return disables && rules.Disabled(s)
}

// groupCounters sorts the counters by their lifetimes, once all are allotted.
func (c *Cast) groupCounters() {
	for _, counter := range c.counters.All {
		c.lasting[counter.Lasts] = c.lasting[counter.Lasts].With(counter)
		if counter.Lasts == combat.SoManyRounds {
			c.countdowns = append(c.countdowns, counter)
		}
	}
	c.ofWeapon = c.counters.Select(func(counter *combat.Counter) bool { return counter.OfWeapon })
	for _, k := range c.kits {
		k.lastingStatus.Copy(c.lasting[combat.WholeDay], &k.Status)
	}
}

// Lasting returns the counters that have a lifetime.
func (c *Cast) Lasting(lifetime combat.Lifetime) combat.Counters { return c.lasting[lifetime] }

// BeginTurn refreshes a fighter as their turn begins (G1, T8).
func (c *Cast) BeginTurn(s *combat.Status) {
	s.ClearAll(c.lasting[combat.UntilOwnTurn])
	if c.System.StanceEachTurn {
		s.Stance = 0
	}
}

// EndTurn clears and counts down a fighter's counters as their own turn ends.
func (c *Cast) EndTurn(s *combat.Status) {
	s.ClearAll(c.lasting[combat.UntilTurnEnds])
	s.ClearAll(c.lasting[combat.UntilOwnTurnEnds])
	if s.IsAny(c.lasting[combat.SoManyRounds]) {
		for _, counter := range c.countdowns {
			s.Raise(counter, -1)
		}
	}
}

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
	return isAnotherOfTheirs && f.Spent&k.bit() == 0 && k.Lacks == "" && !k.Status.Is(combat.WeaponBroken) && !k.Out
}

// SpareHeld returns which of their sheet's spare weapons a fighter has drawn, from 0, or -1.
func (c *Cast) SpareHeld(s *combat.Status) int { return c.kits[s.Kit].number - 1 }

// EmptyHanded reports whether a fighter has thrown the weapon of their kit.
func (c *Cast) EmptyHanded(f *Fighter) bool { return f.Spent != 0 && f.Spent&c.kits[f.Kit].bit() != 0 }

// LoseWeapon leaves a fighter without the weapon in hand, for the rest of the fight.
func (c *Cast) LoseWeapon(f *Fighter) { f.Spent |= c.kits[f.Kit].bit() }

// Rearm gives a fighter another of their kits. A weapon that has suffered, or is not loaded, is not taken up again.
func (c *Cast) Rearm(f *Fighter, index int32) {
	held := c.kits[f.Kit]
	if f.IsAny(c.ofWeapon) {
		f.Ruined |= held.bit()
		f.Spent |= f.Ruined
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
