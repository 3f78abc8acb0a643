package draft

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/fault"
)

// Roll reads printed dice.
func (d *Draft) Roll(printed string) dice.Expr {
	roll, err := dice.Parse(printed)
	if err != nil {
		d.Fail(fault.New("%v", err))
	}
	return roll
}

// Average returns the average of a roll, rounded down.
func Average(roll dice.Expr) int { return (roll.Min() + roll.Max()) >> 1 }
