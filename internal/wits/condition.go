package wits

import (
	"fmt"

	"example.com/riposte/internal/engine"
)

// A Condition is the threshold of an order, as the if of a tactic's line would have it (T9). The zero Condition always holds.
type Condition struct {
	Fact  Fact
	Limit int
}

// A Fact is what a condition compares with its limit.
type Fact uint8

// The facts. The first two are for actions, and the last three for choices within an attack.
const (
	WorstAllyAtMost Fact = iota + 1
	HPAtMost
	FoeHPAtLeast
	DamageAtLeast
)

var expressions = map[Fact]string{
	WorstAllyAtMost: "worst_ally <= %d",
	HPAtMost:        "hp <= %d",
	FoeHPAtLeast:    "foe.hp >= %d",
	DamageAtLeast:   "attack.damage >= %d",
}

// IsSet reports whether there is anything to hold.
func (c Condition) IsSet() bool { return c.Fact != 0 }

// Expression returns the condition as a sheet writes it, or "" if it is not set.
func (c Condition) Expression() string {
	if !c.IsSet() {
		return ""
	}
	return fmt.Sprintf(expressions[c.Fact], c.Limit)
}

// ParseCondition returns the condition with an expression, and reports whether there is one.
func ParseCondition(expression string) (c Condition, found bool) {
	for fact, format := range expressions {
		if _, err := fmt.Sscanf(expression, format, &c.Limit); err == nil {
			c.Fact = fact
		}
	}
	return c, c.Expression() == expression
}

// holdsIn reports whether the condition holds for one of the two in an attack.
func (c Condition) holdsIn(x *engine.Attack, who int) bool {
	hp, own := x.HitPoints(), 0
	if who != x.A.Who {
		own = 1
	}
	switch c.Fact {
	case HPAtMost:
		return hp[own] <= c.Limit
	case FoeHPAtLeast:
		return hp[1-own] >= c.Limit
	case DamageAtLeast:
		return x.Blow.Damage >= c.Limit
	}
	return true
}

// holds reports whether the condition of an action holds for the actor.
func (p *turnPlanner) holds(c Condition) bool {
	switch c.Fact {
	case WorstAllyAtMost:
		return p.f.SidesOf(p.f.Actor).WorstAlly <= c.Limit
	case HPAtMost:
		return p.f.Fighters[p.f.Actor].HP <= c.Limit
	}
	return true
}
