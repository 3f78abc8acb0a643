package planner

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/wits"
)

// wasOverruled reports whether the duty to advance has taken any of a side off their ground.
// As tactics, those orders would have ended in a standoff.
func wasOverruled(f *arena.Fight, side *side, orders wits.Orders) bool {
	for _, who := range side.members {
		if f.Fighters[who].Advancing && !orders[who].Ground.Advances() {
			return true
		}
	}
	return false
}

// shotAtPostCost is taken off the score of a trial in which a fighter is shot down while waiting for a melee.
// No table would follow such a plan for a small gain.
const shotAtPostCost = 0.1

// wasShotAtPost reports whether any of a side fell while they waited for a melee that never came to them.
func wasShotAtPost(f *arena.Fight, side *side, orders wits.Orders) bool {
	return slices.ContainsFunc(side.meleeOnly, func(who int) bool {
		fighter := &f.Fighters[who]
		return fighter.Fate == engine.Out && !fighter.Joined && !orders[who].Ground.Advances()
	})
}

// downWeight is what it counts in a side's worth that one of either side falls (G11).
const downWeight = 0.25

// worst is the score of a draw, so that no side plans for one.
const worst = -downWeight

// score returns what a trial is worth to a side (G11), but with a narrow win or loss counted as nearly even.
// That has the same best plans, or nearly, and takes fewer trials to tell them apart.
func score(f *arena.Fight, side int) float64 {
	winner := f.Winner()
	var life, full int
	var ourDown, theirDown float64
	for who := range f.Fighters {
		fighter, p := &f.Fighters[who], &f.Profiles[who]
		if f.SideOf[who] == winner {
			full += p.FullHP - p.Floor + 1
		}
		switch {
		case fighter.IsUp():
			life += fighter.HP - p.Floor + 1
		case fighter.Fate != engine.Out:
		case f.SideOf[who] == side:
			ourDown = downWeight
		default:
			theirDown = downWeight
		}
	}
	left := min(float64(life)/float64(max(full, 1)), 1)
	margin := float64(0.47*min(left/clearWin, 1)) + float64(0.03*left)
	if winner != side {
		margin = -margin
	}
	return 0.5 + margin + theirDown - ourDown
}

// clearWin is the share of its life with which a side has won clearly.
const clearWin = 0.2
