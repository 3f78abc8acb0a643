package duel

import (
	"slices"

	"example.com/riposte/internal/engine"
)

// lifeLost returns what the last run cost each fighter, and whether it ends the duel from any cell.
func (x *expander) lifeLost() (lost [2]int, over bool) {
	all := x.band.size
	for who := range lost {
		fighter := &x.fight.Fighters[who]
		lost[who] = engine.Endless - fighter.HP
		if fighter.Fate != engine.Up || lost[who] >= all[who] {
			lost[who] = all[who]
			over = true
		}
	}
	if !over && x.fight.Standoff() {
		x.hasStandoff = true
		return all, true // both are out at once, which is a draw
	}
	return lost, over
}

// healed reports whether the last run healed anybody. It is then no miss, even if it took as much as it gave.
func (x *expander) healed() bool {
	return slices.ContainsFunc(x.fight.Attack.Losses, engine.Loss.Heals)
}

func (x *expander) lossOf(total [2]int) lossID {
	l, f := loss{total: total}, x.fight
	isStandoff := f.Standoff() && !f.Decided()
	if len(f.Attack.Losses) > 0 && !isStandoff && (total[0] > 0 && total[1] > 0 || x.healed()) {
		l.order = f.Attack.Losses
	}
	return x.internLoss(l)
}
