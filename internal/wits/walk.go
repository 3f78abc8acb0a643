package wits

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// Approach returns a plan that takes the actor towards a target by the shortest way, and changes nothing else.
func (p *Player) Approach(target int) *combat.Plan {
	who := int(p.f.Actor)
	p.clearPlan(who)
	p.approach(who, target, p.f.NextReach())
	return &p.plan
}

// approach gives the plan a target, and the shortest way into reach of it (G3, G4).
func (p *Player) approach(who, target int, reach combat.Reach) {
	f := p.f
	p.plan.Target = target
	switch {
	case f.Map != nil:
		p.walk(who, target, reach)
	case reach.Max > 0:
		p.plan.Close = min(max(f.Apart(who, target)-reach.Max, 0), p.stride)
	}
}

// walk plans a shortest path into reach of the target. If others block the way, the fighter
// turns on the nearest foe that can be got at, or else lines up behind whoever is in the way.
func (p *Player) walk(who, target int, reach combat.Reach) {
	f, start := p.f, p.f.Fighters[who].Cell
	if f.InReach(start, target, reach) {
		return
	}
	path, found := p.pathTo(start, target, reach, grid.NoLimit)
	if !found {
		path, found = p.pathToAnyFoe(who, reach, p.around(), f.Free)
	}
	if !found {
		p.flooded = false
		p.flood.Begin(p.nobody, start)
		path, _ = p.pathToAnyFoe(who, reach, &p.flood, grid.Anywhere)
	}
	p.path = append(p.path[:0], path[:min(len(path), p.stride)]...)
	if blocked := slices.IndexFunc(p.path, func(c grid.Cell) bool { return !f.Free(c) }); blocked >= 0 {
		p.path = p.path[:blocked]
	}
	p.plan.Path = p.path
}

// around returns the search for where the actor can walk. One serves a whole plan.
func (p *Player) around() *grid.Flood {
	if !p.flooded {
		p.beginFlood()
	}
	return &p.flood
}

// beginFlood stands apart so that around is inlined.
func (p *Player) beginFlood() {
	p.flooded = true
	p.flood.Begin(p.f.Crowd(), p.f.Fighters[p.f.Actor].Cell)
}

// pathTo returns a shortest path over free cells into reach of a target, of at most so many steps.
func (p *Player) pathTo(start grid.Cell, target int, reach combat.Reach, limit int) (path []grid.Cell, found bool) {
	f, goal := p.f, p.f.Fighters[target].Cell
	if reach.Max != 1 {
		atTarget := func(c grid.Cell) bool { return f.InReach(c, target, reach) }
		return f.Finder().PathWithin(start, limit, f.Free, atTarget)
	}
	if !p.flooded {
		if path, found := f.Finder().Straight(f.Crowd(), start, goal); found {
			return path, len(path) <= limit
		}
	}
	if f.Map.Distance(start, goal) < grid.Near {
		if _, found := p.around().StepsTo(goal, limit+1); found {
			return p.around().PathBeside(goal), true
		}
		if limit < grid.Near || p.around().IsComplete() {
			return nil, false
		}
	}
	return f.Finder().Through(f.Crowd(), start, grid.Quest{Goal: goal, Beside: true, Limit: limit})
}

// pathToAnyFoe returns a shortest path over passable cells into reach of some foe, who becomes the target.
// The flood over those cells is quicker, where it will do.
func (p *Player) pathToAnyFoe(
	who int, reach combat.Reach, flood *grid.Flood, passable func(grid.Cell) bool,
) (path []grid.Cell, found bool) {
	f, end := p.f, p.f.Fighters[who].Cell
	if reach.Max == 1 {
		if foe := p.nearestFoe(who, flood); foe != combat.Nobody {
			p.plan.Target = foe
			return flood.PathBeside(f.Fighters[foe].Cell), true
		}
		if flood.IsComplete() {
			return nil, false
		}
	}
	hasFoe := func(c grid.Cell) bool {
		return (reach.Max != 1 || f.Crowd().IsBesideAnybody(c)) && p.foeInReach(who, c, reach) != combat.Nobody
	}
	path, found = f.Finder().Path(end, passable, hasFoe)
	if len(path) > 0 {
		end = path[len(path)-1]
	}
	if found {
		p.plan.Target = p.foeInReach(who, end, reach)
	}
	return path, found
}

// nearestFoe returns the foe whom a flood reaches first, or Nobody if none is near.
// Of several it is the one with the fewest attackers.
func (p *Player) nearestFoe(who int, flood *grid.Flood) int {
	f, fewest := p.f, grid.Near
	var nearest combat.Lowest
	for _, foe := range f.FoesOf(who) {
		if steps, found := flood.StepsTo(f.Fighters[foe].Cell, fewest); found {
			fewest = steps
			nearest.Offer(&f.X.Dice, foe, steps*len(f.Fighters)+f.Fighters[foe].Pursuers())
		}
	}
	return nearest.Who()
}

// foeInReach returns one of the foes whom a fighter could attack from a cell, or Nobody.
func (p *Player) foeInReach(who int, from grid.Cell, reach combat.Reach) int {
	f := p.f
	var lowest combat.Lowest
	offer := func(foe int) {
		if f.Opposed(who, foe) && f.InReach(from, foe, reach) {
			lowest.Offer(&f.X.Dice, foe, f.Fighters[foe].Pursuers())
		}
	}
	if reach.Max == 1 {
		for other := range f.Crowd().Beside(from) {
			offer(other)
		}
		return lowest.Who()
	}
	for _, foe := range f.FoesOf(who) {
		offer(foe)
	}
	return lowest.Who()
}
