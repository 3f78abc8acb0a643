package fight

import (
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
)

// This file turns what a command says of an action into a plan, and words what to do if that is refused.

func (t *table) actionOf(p *arena.Plan) *engine.Action {
	return t.ActionOf(&t.Fighters[t.Actor].Status, p.Using)
}

// isAimed reports whether an action is aimed at a cell, which then says who its targets are (A5).
func (t *table) isAimed(a *engine.Action) bool { return a.HasArea && t.Map != nil }

func (t *table) planAction(c Command) (plan arena.Plan, err error) {
	plan = t.Idle()
	plan.Action = arena.Use
	if plan.Using, err = analysis.FindAction(t.Fight, c.Action); err != nil {
		return plan, err
	}
	a := t.actionOf(&plan)
	if plan.Targets, err = t.findTargets(c.Targets, func(who int) bool { return t.IsOfKind(a, who) }); err != nil {
		return plan, err
	}
	if plan.Targets == nil && !t.isAimed(a) {
		plan.Targets = t.obviousTargets(a)
	}
	if plan.Move, err = t.walkBefore(a, c.Move, plan.Target()); err != nil {
		return plan, err
	}
	switch {
	case t.isAimed(a):
		plan.At, err = t.aimOf(a, c.At, &plan)
	case c.At != "":
		err = fault.New("%s has no area on a map to aim (A5); name its targets, and leave out %s", a.Name, atOption)
	}
	return plan, err
}

// obviousTargets returns those who need not be named: the actor for what is theirs alone,
// the other one in a hold, and all allies if it is for so many. Otherwise it returns nil.
func (t *table) obviousTargets(a *engine.Action) []int {
	if a.Target == trait.AtMe {
		return t.Only(t.Actor)
	}
	possible, most := t.targetsOf(a), arena.MostTargets(a, new(t.Extent(a)))
	isInHold := len(possible) == 1 && possible[0] == t.Partner(t.Actor)
	if isInHold || a.Target == trait.AtAlly && most > 1 && len(possible) <= most {
		return possible
	}
	return nil
}

// findTargets returns the fighters whom some names spell. Of a group or a side, only those count who pass a test.
func (t *table) findTargets(names []string, counts func(who int) bool) (targets []int, err error) {
	for _, name := range names {
		called, err := t.findAll(name)
		if err != nil {
			return nil, err
		}
		if len(called) > 1 {
			called = slices.DeleteFunc(called, func(who int) bool { return !counts(who) })
		}
		if len(called) == 0 {
			return nil, fault.New("none of %s can be a target of that (A4); name another", name)
		}
		targets = append(targets, called...)
	}
	return targets, nil
}

// walkBefore returns the walk to a cell, or with auto into range of a target.
func (t *table) walkBefore(a *engine.Action, to string, target int) (arena.Move, error) {
	switch {
	case to == "":
		return arena.Move{}, nil
	case !spelling.Same(to, "auto"):
		cell, err := t.freeCell(to, t.Actor)
		if err != nil {
			return arena.Move{}, err
		}
		return t.WalkTo(cell).Move, nil
	case target == arena.Nobody:
		return arena.Move{}, fault.New("%s needs a target to walk to; name one, or give a cell", moveOption.With("auto"))
	}
	return t.walkInto(a, target), nil
}

// walkInto returns the walk that brings a target into an action's range, if one is needed and there is one.
func (t *table) walkInto(a *engine.Action, target int) arena.Move {
	e := t.Extent(a)
	if move, found := t.MoveInto(a, &e, target); found && !t.InRange(a, &e, arena.Move{}, target) {
		return move
	}
	return arena.Move{}
}

// aimOf returns where an area is aimed: at the cell given, at one fighter, or around an actor who cannot send it far.
func (t *table) aimOf(a *engine.Action, at string, p *arena.Plan) (grid.Cell, error) {
	switch {
	case at != "" && p.Targets == nil:
		return readCell(at)
	case at == "" && p.Targets == nil && t.isAroundActor(a), at == "" && slices.Equal(p.Targets, t.Only(t.Actor)):
		return t.End(p.Move), nil
	case at == "" && len(p.Targets) == 1:
		return t.Position(p.Target()), nil
	}
	return grid.Cell{}, fault.New("%s takes all that its area holds (A5); aim it with %s, or else at one fighter",
		a.Name, atOption.With("COLUMN,ROW"))
}

func (t *table) isAroundActor(a *engine.Action) bool {
	e := t.Extent(a)
	return e.Area.Shape == grid.Burst && e.Cells*grid.FeetPerCell < e.Area.Feet
}

// withFixes adds to the first objection to an action what could be done instead.
func (t *table) withFixes(p *arena.Plan, against []arena.Objection) []arena.Objection {
	a := t.actionOf(p)
	switch targets := t.targetsOf(a); {
	case t.CheckUse(p.Using) != nil:
		against[0].Fix = "do something else, or end the turn"
	case t.isAimed(a):
		against[0].Fix = "aim it at another cell"
	case targets != nil:
		against[0].Fix = "it can be used on " + t.listed(targets, "or")
	default:
		against[0].Fix = "nobody is a target from here, so move first"
	}
	return against
}
