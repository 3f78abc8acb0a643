package engine

import (
	"fmt"

	"example.com/riposte/internal/trait/expr"
)

// A contest is an opposed roll, ready to run. It holds the two bonuses.
type contest struct{ mine, theirs func(*frame) int }

// wins reports whether a trigger's owner beats the other of the two. A tie goes to the other.
func (x *Attack) wins(c *contest, me *combatant) bool {
	mine, theirs := c.mine(x.frameOf(me)), c.theirs(x.frameOf(me))
	var names, dice [2]string
	if x.Log != nil {
		for i, p := range [...]*combatant{me, x.other(me)} {
			names[i] = x.Name(p.Participant)
			dice[i] = fmt.Sprintf("%s's opposed roll (%s)", names[i], x.effect.name)
		}
	}
	won, faces := x.Outrolls("T12", dice, mine-theirs)
	x.history.add(expr.Truth(won))
	if x.Log != nil {
		x.Log.Add("T12", fmt.Sprintf("%s: %d%+d = %d against %d%+d = %d, so %s wins", x.effect.name,
			faces[0], mine, faces[0]+mine, faces[1], theirs, faces[1]+theirs, names[expr.Truth(!won)]))
	}
	return won
}
