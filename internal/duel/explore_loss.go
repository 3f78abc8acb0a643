package duel

import "example.com/riposte/internal/engine"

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

func (x *expander) lossOf(total [2]int) lossID {
	l := loss{total: total}
	if total[0] > 0 && total[1] > 0 && len(x.fight.Attack.Losses) > 0 {
		l.order = x.fight.Attack.Losses
	}
	return x.internLoss(l)
}
