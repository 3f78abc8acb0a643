package engine

import (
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

	LostWeapons uint32 // their kits whose weapon is thrown, worn or broken, a bit for each
	WornWeapons uint32 // the same, but without those that are only thrown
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
	f := Fighter{Status: p.Status, HP: p.HP}
	if !p.Up() {
		f.Fate = Out
	}
	return f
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
		k.sheetsWear.Copy(c.lasting[combat.WholeDay], &k.Status)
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
