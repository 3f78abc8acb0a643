package engine

import "example.com/riposte/internal/combat"

// FullHP returns a fighter's full hit points, less any that ability damage has taken (T14).
func (c *Cast) FullHP(s *combat.Status) int {
	full := c.kits[s.Kit].FullHP
	if rules, drains := c.Rules.(combat.AbilityRules); drains {
		return max(full-rules.FullHPLost(s), 0)
	}
	return full
}
