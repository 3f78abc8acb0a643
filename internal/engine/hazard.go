package engine

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait/expr"
)

// This file has the harm that comes from no sheet, but from the game master.

// A Hazard is something such as a trap. It has no owner, so only its victim's traits and the house rules bear on it.
type Hazard struct {
	Tags   []string
	Damage int

	Kind   combat.Save
	Target int  // that the save must reach, or 0 if it allows none
	Halved bool // a save halves the damage; otherwise it leaves none
}

// An Exposure is what comes of a hazard for one fighter.
type Exposure struct {
	Harm     int
	IsDeadly bool // the harm does not regenerate (A8)
	Takes    bool // its other effects hold, as the fighter is not immune and has passed no save
}

// Expose rolls a fighter's save against a hazard (A1), and asks their traits how much it harms them (A3).
// It changes nothing. Bare damage, with no tag and no save, is taken as it is.
func (x *Attack) Expose(who int, fighter *Fighter, h Hazard) Exposure {
	me := &x.owner
	x.enter(me, who, fighter)
	x.effect = effectState{tags: expr.Fold(h.Tags)}
	isBare := h.Tags == nil && h.Target == 0
	if !isBare && x.effectFigure(combat.Immune, me, me, 0) != 0 {
		x.logDeed("A3", me, "is not affected")
		return Exposure{}
	}
	saved := h.Target > 0 && x.rollSave("A1", "", me, me, h.Kind, h.Target)
	x.effect.hasSaved = saved
	e := Exposure{Harm: h.Damage, Takes: !saved}
	switch {
	case saved && h.Halved:
		e.Harm /= 2
	case saved:
		e.Harm = 0
	}
	if !isBare && e.Harm > 0 {
		e.Harm = x.effectFigure(combat.HarmFigure, me, me, e.Harm)
	}
	x.noteDeadly(me, me, e.Harm)
	e.IsDeadly = me.deadly > 0
	me.deadly = 0
	return e
}
