package engine

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait/expr"
)

// A Hazard is something that no sheet has, such as a trap, against which the game master lets a fighter save (A1).
type Hazard struct {
	Kind   combat.Save
	Target int
	Tags   []string
	Damage int
	Halved bool // by a save, which otherwise leaves none of the damage
}

// Expose rolls a fighter's save against a hazard, and returns the harm that is left after their traits (A3).
// One who is immune neither rolls nor fails.
func (x *Attack) Expose(who int, fighter *Fighter, h Hazard) (harm int, failed bool) {
	me := &x.owner
	x.enter(me, who, fighter)
	x.effect = effectState{tags: expr.Fold(h.Tags)}
	if x.effectFigure(combat.Immune, me, me, 0) != 0 {
		x.logDeed("A3", me, "is not affected")
		return 0, false
	}
	x.effect.hasSaved = x.rollSave("A1", "", me, me, h.Kind, h.Target)
	switch {
	case !x.effect.hasSaved:
		harm = h.Damage
	case h.Halved:
		harm = h.Damage / 2
	}
	return x.effectFigure(combat.HarmFigure, me, me, harm), !x.effect.hasSaved
}
