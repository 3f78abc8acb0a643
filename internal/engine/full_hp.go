package engine

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
)

// This file has the full hit points, which follow Con, and the marks that change an ability.

var abilityWords = []string{"str", "dex", "con", "strength", "dexterity", "constitution"}

// FullHP returns a fighter's full hit points, less any that ability damage has taken (T14), and with any that marks add.
func (c *Cast) FullHP(s *combat.Status) int {
	full := c.kits[s.Kit].FullHP
	if rules, drains := c.Rules.(combat.AbilityRules); drains {
		return max(full-rules.FullHPLost(s), 0)
	}
	return full
}

// BorrowedHP returns how many of a fighter's hit points they have only by their marks, as in a rage.
func (c *Cast) BorrowedHP(s *combat.Status) int {
	plain := *s
	for _, mark := range c.Marks {
		plain.Clear(mark)
	}
	return c.FullHP(s) - c.FullHP(&plain)
}

// MostHP returns the most hit points that a fighter can come to have.
func (c *Cast) MostHP(s *combat.Status) int { return c.kits[s.Kit].mostHP }

func (c *Cast) mostHPOf(k *kit) int {
	s := k.Status
	for _, mark := range c.Marks {
		if k.mayBear.Has(mark) || c.anyMayBear.Has(mark) {
			s.SetCount(mark, mark.Max)
		}
	}
	return max(c.FullHP(&s), k.FullHP)
}

// noteBoost notes who can come to bear a mark with abilities.
func (s scope) noteBoost(mark *combat.Counter, on trait.Whom) {
	if on == trait.Me && s.owner != nil {
		s.owner.mayBear = s.owner.mayBear.With(mark)
	} else {
		s.anyMayBear = s.anyMayBear.With(mark)
	}
}

// bindAbilities checks what a mark adds to abilities, and tells the rules if the mark has a counter.
func (b *binder) bindAbilities(m *trait.Mark, counter *combat.Counter) {
	const mostPoints = 100
	rules, hasAbilities := b.Rules.(combat.AbilityRules)
	for _, written := range m.Abilities {
		points := b.fixedNumber(written.Expression, nil, "what a mark adds to an ability", mostPoints)
		switch i := spelling.Find(written.Name, abilityWords); {
		case !hasAbilities:
			b.problems.Add(written.At, written.Path, "%s has no abilities for a mark to change; use effects", b.System.Name)
		case i < 0:
			b.problems.Add(written.At, written.Path, "there is no ability %.40q; %s", written.Name, spelling.Suggest(written.Name, abilityWords))
		case counter != nil:
			rules.Boost(counter, abilityWords[i], points)
		}
	}
}
