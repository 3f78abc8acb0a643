package arena

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// This file makes the plans that need no weighing: those of a dull fighter, and those that a person names.

// Approach gives a plan a target, the shortest way into reach of it, and an attack if this turn gets there (G3, G4).
func (f *Fight) Approach(p *Plan, target int, reach combat.Reach) {
	switch {
	case f.Map == nil && reach.Max > 0:
		p.Close = min(max(f.Apart(f.Actor, target)-reach.Max, 0), f.DoubleStride())
	case f.Map != nil && !f.InReach(f.Position(f.Actor), target, reach):
		target, p.Path = f.walkTowards(target, reach)
	}
	p.Action = Attack
	p.Targets = f.Only(target)
	f.Trim(p)
}

// walkTowards returns this turn's part of a shortest path into reach of a target. If others block the way,
// the actor turns on the nearest foe who can be got at, or else lines up behind whoever is in the way.
func (f *Fight) walkTowards(target int, reach combat.Reach) (foe int, path []grid.Cell) {
	r := &f.router
	path, found := f.pathTo(target, reach, grid.NoLimit)
	foe = target
	if !found {
		foe, path = f.pathToAnyFoe(reach, f.flood(), aroundOthers)
	}
	if foe == Nobody {
		if r.empty == nil {
			r.empty = grid.NewCrowd(f.Map)
		}
		r.flooded = false
		r.flood.Begin(r.empty, f.Position(f.Actor))
		foe, path = f.pathToAnyFoe(reach, &r.flood, throughOthers)
		if blocked := slices.IndexFunc(path, func(c grid.Cell) bool { return !f.Fits(f.Actor, c) }); blocked >= 0 {
			path = path[:blocked]
		}
	}
	if foe == Nobody {
		foe = target
	}
	r.routed = Candidate{}
	r.path = append(r.path[:0], Move{Path: path}.UpTo(f.DoubleStride()).Path...)
	return foe, r.path
}

// WalkTo returns the plan of walking to a cell by the shortest free way.
// One who is too large to have it as their position goes to cover it.
// If there is no way, it takes one that the check will object to.
func (f *Fight) WalkTo(goal grid.Cell) Plan {
	var path []grid.Cell
	var found bool
	isGoal := func(c grid.Cell) bool { return c == goal }
	if f.isLarge(f.Actor) && f.FitAt(f.Actor, goal) == grid.Blocked {
		isGoal = func(c grid.Cell) bool { return slices.Contains(f.cellsAt(f.Actor, c), goal) }
	}
	if f.isLarge(f.Actor) {
		path, found = f.search(f.Actor, grid.NoLimit, aroundOthers, isGoal)
	} else {
		path, found = f.finder().Through(f.crowd, f.Position(f.Actor), grid.Destination{Goal: goal, Limit: grid.NoLimit})
	}
	if !found {
		path, found = f.search(f.Actor, grid.NoLimit, throughOthers, isGoal)
	}
	if !found {
		path = []grid.Cell{goal}
	}
	p := f.Idle()
	p.Path = slices.Clone(path)
	if target := f.Fighters[f.Actor].Target; target != Nobody {
		p.Targets = f.Only(target)
	}
	return p
}

// ChargeTo returns the plan of charging to a cell, at a target or else at any foe who is in reach there.
func (f *Fight) ChargeTo(goal grid.Cell, target int) Plan {
	p := f.WalkTo(goal)
	p.Action, p.Targets = Charge, nil
	if line, clear := f.lineTo(goal); clear {
		p.Path = slices.Clone(line)
	}
	if target == Nobody {
		isInReach := func(foe int) bool { return f.InReach(goal, foe, f.NextReach()) }
		if i := slices.IndexFunc(f.FoesOf(f.Actor), isInReach); i >= 0 {
			target = f.FoesOf(f.Actor)[i]
		}
	}
	if target != Nobody {
		p.Targets = f.Only(target)
	}
	return p
}

// ChargeAt returns the plan of charging a target: straight at them, or else to where the shortest way ends.
func (f *Fight) ChargeAt(target int) Plan {
	p, reach := f.Idle(), f.NextReach()
	p.Action, p.Targets = Charge, f.Only(target)
	if f.CanReach(f.Actor, target, reach) {
		return p
	}
	move, _ := f.chargeMove(target, reach)
	if f.Map != nil && move.Path == nil {
		if path, _ := f.pathTo(target, reach, grid.NoLimit); len(path) > 0 {
			return f.ChargeTo(path[len(path)-1], target)
		}
	}
	p.Move = Move{slices.Clone(move.Path), move.Close}
	return p
}

// Walkable returns the cells that a fighter can walk to, with what is left of their turn or with their next:
// by a double walk, or by one that leaves time to attack (G4).
func (f *Fight) Walkable(who int, double bool) (cells []grid.Cell) {
	if f.CheckWalker(who) != nil {
		return nil
	}
	stride := f.Speed(who)
	if double {
		stride *= 2
	}
	if who == f.Actor {
		stride = f.leftOf(stride)
	}
	note := func(c grid.Cell) bool {
		cells = append(cells, c)
		return false // there is no goal, so all are visited
	}
	f.search(who, stride, aroundOthers, note)
	return cells[1:] // the first is their own
}
