package arena

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// This file finds the actor's paths on a map. Each path holds until the next is found.

// A router keeps what one search has found for the next, and the memory for both.
type router struct {
	finder  *grid.Finder
	empty   *grid.Crowd // for the way with nobody in it
	flood   grid.Flood  // from the actor's cell
	flooded bool        // it holds for where everybody stands now

	routed     Candidate // whose path it is
	path, line []grid.Cell
}

// forget is called when the actor changes, or anybody moves.
func (r *router) forget() {
	r.flooded = false
	r.routed.Arm = nil
}

func (f *Fight) finder() *grid.Finder {
	if f.router.finder == nil {
		f.router.finder = grid.NewFinder(f.Map)
	}
	return f.router.finder
}

// Searched returns how many cells of the map have been looked at for paths.
func (f *Fight) Searched() int64 {
	if f.router.finder == nil {
		return 0
	}
	return f.router.finder.Searched
}

// flood returns the search for where the actor can walk.
func (f *Fight) flood() *grid.Flood {
	r := &f.router
	if !r.flooded {
		r.flooded = true
		r.flood.Begin(f.crowd, f.Position(f.Actor))
	}
	return &r.flood
}

// fewestSteps returns the steps to beside a foe: exactly if they are within this turn or the search is far,
// and else the least that they can be.
func (f *Fight) fewestSteps(foe int, far bool) (steps int, possible bool) {
	stride, goal := f.Stride(), f.Position(foe)
	steps = f.Apart(f.Actor, foe) - 1
	if steps > stride && !far {
		return steps, true
	}
	flood := f.flood()
	if onto, found := flood.StepsTo(goal, stride+1); found {
		return onto - 1, true
	}
	return max(steps, min(stride+1, grid.Near)), !flood.IsComplete()
}

// A passage says what a way does about the other fighters.
type passage bool

const (
	aroundOthers  passage = false
	throughOthers passage = true
)

// search returns a fighter's shortest way to a goal, of at most so many steps. A squeeze takes two for a cell (G12).
func (f *Fight) search(who, limit int, way passage, goal func(grid.Cell) bool) (path []grid.Cell, found bool) {
	start := f.Position(who)
	switch {
	case !f.isLarge(who) && way == throughOthers:
		return f.finder().PathWithin(start, limit, grid.Anywhere, goal)
	case !f.isLarge(who):
		return f.finder().PathWithin(start, limit, f.crowd.Free, goal)
	}
	steps := func(c grid.Cell) int {
		if way == aroundOthers && f.InTheWay(who, c) != Nobody {
			return 0
		}
		return [...]int{grid.Whole: 1, grid.Squeezed: 2, grid.Blocked: 0}[f.FitAt(who, c)]
	}
	return f.finder().Toil(start, limit, steps, goal)
}

// searchForRoom is a search of the actor's that does not end in a squeeze, if this turn's walk can help it.
func (f *Fight) searchForRoom(limit int, goal func(grid.Cell) bool) (path []grid.Cell, found bool) {
	who := f.Actor
	path, found = f.search(who, limit, aroundOthers, goal)
	if len(path) == 0 || !f.squeezesAt(who, path[len(path)-1]) {
		return path, found
	}
	isRoomy := func(c grid.Cell) bool { return !f.squeezesAt(who, c) && goal(c) }
	if path, found = f.search(who, min(limit, f.Stride()), aroundOthers, isRoomy); found {
		return path, true
	}
	return f.search(who, limit, aroundOthers, goal)
}

// pathTo returns a shortest path over free cells into reach of a target, of at most so many steps.
func (f *Fight) pathTo(target int, reach combat.Reach, limit int) (path []grid.Cell, found bool) {
	start, goal := f.Position(f.Actor), f.Position(target)
	if reach.Max == 1 && !f.isLarge(f.Actor) && f.isLarge(target) && f.Apart(f.Actor, target) > max(f.DoubleStride(), grid.Near) {
		// From so far off, any of the target's cells gives the way, and A* is much quicker.
		_, nearest, _ := f.Map.Nearest(f.Cells(f.Actor), f.Cells(target))
		if path, found = f.finder().Through(f.crowd, start, grid.Destination{Goal: nearest, Beside: true, Limit: limit}); found {
			return path, true
		}
	}
	if reach.Max == 1 && !f.isLarge(f.Actor) && f.isLarge(target) && limit < grid.Near {
		if cell, _, found := f.cellReached(f.flood(), target, limit+1); found {
			return f.flood().PathBeside(cell), true
		}
		return nil, false
	}
	if reach.Max != 1 || f.eitherIsLarge(f.Actor, target) {
		return f.searchForRoom(limit, func(c grid.Cell) bool { return f.InReach(c, target, reach) })
	}
	if f.Map.Distance(start, goal) < grid.Near {
		flood := f.flood()
		if _, found := flood.StepsTo(goal, limit+1); found {
			return flood.PathBeside(goal), true
		}
		if limit < grid.Near || flood.IsComplete() {
			return nil, false
		}
	}
	return f.finder().Through(f.crowd, start, grid.Destination{Goal: goal, Beside: true, Limit: limit})
}

// pathAround returns a way to a cell beside a foe, within the turn. Where it can, it keeps out of their reach (G7).
func (f *Fight) pathAround(foe int, goal grid.Cell) []grid.Cell {
	if f.isLarge(f.Actor) {
		path, _ := f.search(f.Actor, f.Stride(), aroundOthers, func(c grid.Cell) bool { return c == goal })
		return path
	}
	if f.Apart(f.Actor, foe) > 1 && f.Alert(foe) {
		wary := grid.Destination{Goal: goal, Limit: f.Stride(), Avoid: f.around(foe)}
		if path, found := f.finder().Through(f.crowd, f.Position(f.Actor), wary); found {
			return path
		}
	}
	return f.flood().PathTo(goal)
}

// clearStep returns one step to where no foe can strike at a shooter, who still has the target in reach, or nil.
func (f *Fight) clearStep(target int, reach combat.Reach) []grid.Cell {
	who := f.Actor
	for _, at := range f.Map.Around(f.Position(who)) {
		cell := f.Map.At(at)
		threatens := func(foe int) bool { return f.threatens(foe, cell) }
		if f.Fits(who, cell) && !f.squeezesAt(who, cell) && f.InReach(cell, target, reach) && !slices.ContainsFunc(f.FoesOf(who), threatens) {
			f.router.line = append(f.router.line[:0], cell)
			return f.router.line
		}
	}
	return nil
}

// pathToAnyFoe returns the foe who can be got at soonest, or Nobody, and the path into their reach.
// The flood of that passage is quicker, where it will do.
func (f *Fight) pathToAnyFoe(reach combat.Reach, flood *grid.Flood, way passage) (int, []grid.Cell) {
	if reach.Max == 1 && !f.isLarge(f.Actor) {
		if foe, cell := f.firstReached(flood); foe != Nobody {
			return foe, flood.PathBeside(cell)
		}
		if flood.IsComplete() {
			return Nobody, nil
		}
	}
	hasFoe := func(c grid.Cell) bool { return f.foeInReach(c, reach) != Nobody }
	path, found := f.search(f.Actor, grid.NoLimit, way, hasFoe)
	if !found {
		return Nobody, nil
	}
	return f.foeInReach(f.PostAfter(Move{Path: path}, f.Actor).cell, reach), path
}

// firstReached returns the foe whom a flood reaches first, or Nobody if none is near, and at which of their cells.
// Of several it is the one with the fewest attackers.
func (f *Fight) firstReached(flood *grid.Flood) (int, grid.Cell) {
	nearest, fewest := f.NewLowest(), grid.Near
	for _, foe := range f.FoesOf(f.Actor) {
		if _, steps, found := f.cellReached(flood, foe, fewest); found {
			fewest = steps
			nearest.Offer(foe, steps*len(f.Fighters)+f.Fighters[foe].pursuers)
		}
	}
	if nearest.Who == Nobody {
		return Nobody, grid.Cell{}
	}
	cell, _, _ := f.cellReached(flood, nearest.Who, fewest)
	return nearest.Who, cell
}

// cellReached returns the one of a foe's cells that a flood reaches first, within so many steps.
func (f *Fight) cellReached(flood *grid.Flood, foe, limit int) (first grid.Cell, fewest int, found bool) {
	if !f.isLarge(foe) {
		fewest, found = flood.StepsTo(f.Position(foe), limit)
		return f.Position(foe), fewest, found
	}
	for _, cell := range f.Cells(foe) {
		if steps, reached := flood.StepsTo(cell, limit); reached {
			first, fewest, found = cell, steps, true
			limit = steps - 1
		}
	}
	return first, fewest, found
}

// foeInReach returns one of the foes whom the actor could attack from a cell, or Nobody.
func (f *Fight) foeInReach(from grid.Cell, reach combat.Reach) int {
	lowest := f.NewLowest()
	offer := func(foe int) {
		if f.Opposed(f.Actor, foe) && f.InReach(from, foe, reach) {
			lowest.Offer(foe, f.Fighters[foe].pursuers)
		}
	}
	if reach.Max == 1 && !f.hasLarge {
		for other := range f.crowd.On(f.Map.Around(from)) {
			offer(other)
		}
		return lowest.Who
	}
	for _, foe := range f.FoesOf(f.Actor) {
		offer(foe)
	}
	return lowest.Who
}
