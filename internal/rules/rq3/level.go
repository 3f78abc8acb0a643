package rq3

import "example.com/riposte/internal/combat"

// The levels of success. Those above critical have numbers only (R5).
const (
	fumble = iota - 1
	failure
	success
	special
	critical
)

var levelTexts = [...]string{
	"A fumble", "A failure", "A success (level 1)", "A special (level 2)", "A critical (level 3)",
	"A hypercritical (level 4)", "A megacritical (level 5)", "An ultracritical (level %d)",
}

// judge logs the level of a d100 against a skill, and returns it.
func (r *rules) judge(x *combat.Exchange, die *combat.Die, skill int) int {
	level := r.level(x, die, skill)
	x.Say("R4", levelTexts[min(level+1, len(levelTexts)-1)], level)
	return level
}

// highest returns the highest face that succeeds (R4).
func highest(skill int) int { return min(max(skill, 5), 95) }

func goal(skill int) combat.Goal { return combat.OrLess(highest(skill), 100) }

// level follows R4 and R5.
func (r *rules) level(x *combat.Exchange, die *combat.Die, skill int) int {
	if !x.AtMost(die, highest(skill)) {
		if x.AtLeast(die, 101-min(max((110-skill)/20, 1), 5)) {
			return fumble
		}
		return failure
	}
	level := success
	for _, divisor := range r.Levels {
		limit := (2*skill + divisor) / (2 * divisor)
		if level < critical {
			limit = max(limit, 1)
		}
		if !x.AtMost(die, limit) {
			break
		}
		level++
	}
	return level
}
