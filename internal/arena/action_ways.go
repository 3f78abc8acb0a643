package arena

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
)

// This file lists the ways to use an action (A4, A5): where the actor can go first, and where an area can be aimed.
// A path holds until the next is found.

// MayWalkBefore reports whether the actor can still walk in this turn, and then use an action.
func (f *Fight) MayWalkBefore(a *engine.Action) bool {
	return a.Takes <= trait.TakesAttack && f.Stride() > 0 && f.CheckWalker(f.Actor) == nil
}

// MoveInto returns a shortest walk of this turn from whose end the actor's action gets at a fighter.
// A cone or a line widens or ends, so for those it goes half of their length nearer, if it can.
func (f *Fight) MoveInto(a *engine.Action, e *engine.Extent, who int) (m Move, found bool) {
	cells := e.Cells
	if a.HasArea && e.Area.Shape != grid.Burst {
		cells = max(e.Area.Feet/grid.FeetPerCell, 1)
		if m, found = f.moveWithin((cells+1)/2, who); found {
			return m, true
		}
	}
	return f.moveWithin(cells, who)
}

func (f *Fight) moveWithin(cells, who int) (m Move, found bool) {
	short := f.Apart(f.Actor, who) - cells
	switch {
	case who == f.Actor || short > f.Stride():
		return m, false
	case f.Map == nil:
		return Move{Close: short}, short > 0 && f.SideOf[who] != f.SideOf[f.Actor]
	case f.InReach(f.Position(f.Actor), who, combat.Reach{Max: cells}):
		return m, false
	}
	m.Path, found = f.searchForRoom(f.Stride(), func(c grid.Cell) bool { return f.InReach(c, who, combat.Reach{Max: cells}) })
	return m, found && len(m.Path) > 0
}

// MoveClear returns one step to where no foe has a free attack on the actor (G7), with a fighter still in range.
func (f *Fight) MoveClear(a *engine.Action, e *engine.Extent, who int) (m Move, found bool) {
	if f.Map == nil {
		return m, false
	}
	reach := combat.Reach{Max: e.Cells}
	if a.HasArea || who == f.Actor {
		reach.Max = 0
	}
	m.Path = f.clearStep(who, reach)
	return m, m.Path != nil
}

// FreeAttacksOnUse returns those that the actor would draw by a move and then an action. They hold until the next call.
func (f *Fight) FreeAttacksOnUse(a *engine.Action, m Move) []FreeAttack {
	f.provoked = f.provokedByWalk(f.provoked[:0], m.Path)
	switch {
	case !a.Provokes || !f.hasFreeAttacks(f.Actor):
	case len(m.Path) == 0:
		f.provoked = f.provokedByAttack(f.provoked, f.Actor, true)
	default:
		for _, foe := range f.FoesOf(f.Actor) {
			hasStruck := slices.ContainsFunc(f.provoked, func(free FreeAttack) bool { return free.By == foe })
			if !hasStruck && f.threatens(foe, f.End(m)) {
				f.provoked = append(f.provoked, FreeAttack{By: foe, Occasion: combat.AtShooter, At: f.End(m)})
			}
		}
	}
	return f.provoked
}

// Aims appends the cells at which the actor, standing at one, could aim an area so that it holds some of these fighters.
func (f *Fight) Aims(aims []grid.Cell, e *engine.Extent, from grid.Cell, fighters []int) []grid.Cell {
	add := func(at grid.Cell) {
		if f.CanAim(e, from, at) {
			aims = append(aims, at)
		}
	}
	radius := e.Area.Feet / grid.FeetPerCell
	switch {
	case e.Area.Shape != grid.Burst:
		for _, who := range fighters {
			add(f.Position(who))
		}
		for at := range f.Map.Ring(from, f.Space(f.Actor)+1) {
			add(at)
		}
	case e.Cells < radius:
		f.eachCellNear(from, e.Cells, add)
	default:
		for i, who := range fighters {
			f.eachCellNear(f.Position(who), radius, func(at grid.Cell) {
				isListed := func(earlier int) bool { return f.Map.Distance(f.Position(earlier), at) <= radius }
				if !slices.ContainsFunc(fighters[:i], isListed) {
					add(at)
				}
			})
		}
	}
	return aims
}

// eachCellNear visits the cells within some steps of one. Of a great many it visits an even sample.
func (f *Fight) eachCellNear(center grid.Cell, steps int, visit func(grid.Cell)) {
	stride := 1 + steps/8
	steps -= steps % stride
	for row := center.Row - steps; row <= center.Row+steps; row += stride {
		for col := center.Col - steps; col <= center.Col+steps; col += stride {
			if c := (grid.Cell{Col: col, Row: row}); f.Map.Ground(c) && f.Map.Distance(center, c) <= steps {
				visit(c)
			}
		}
	}
}

// actionPlans yields each of the actor's actions on each single target, after any walk into range that it needs.
func (f *Fight) actionPlans(yield func(Plan) bool) {
	for _, choice := range f.TimelyActions().Append(nil) {
		a := f.ActionOf(&f.Fighters[f.Actor].Status, choice)
		e := f.Extent(a)
		for who := range f.Fighters {
			if !f.MayTarget(a, who) {
				continue
			}
			plan := f.Idle()
			plan.Action = Use
			plan.Using = choice
			plan.Targets = f.Only(who)
			plan.At = f.Position(who)
			if f.Check(&plan) != nil && f.MayWalkBefore(a) {
				plan.Move, _ = f.MoveInto(a, &e, who)
			}
			if f.Check(&plan) == nil && !yield(plan) {
				return
			}
		}
	}
}
