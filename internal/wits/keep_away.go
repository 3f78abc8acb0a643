package wits

import (
	"cmp"
	"math"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// This file finds where one who keeps away goes (G11).

// A pursuer is a foe who fights in melee, and is near enough to think of.
type pursuer struct {
	who        int
	walk, rush int  // how far off they can be and strike in their turn: after a walk, and after a charge
	run        int  // how far they come in a turn without a blow
	reach      int  // of their weapon
	isNear     bool // the actor could walk into their reach
}

// An exposure says how near the pursuers are to a place. Less is better.
type exposure struct {
	blows  int // a point for each who can charge there, another if they can walk there, and two more if they are there
	escape int // see [turnPlanner.escape]
	slack  int // the cells by which the nearest falls short, up to enoughSlack
}

const enoughSlack = 2

func (e exposure) isBetterThan(other exposure) bool {
	return cmp.Or(other.blows-e.blows, e.escape-other.escape, e.slack-other.slack) > 0
}

// keepAway gives the plan a move to where the actor can shoot and the fewest can get at them.
// It reports false if they must advance: to get a shot, or to fight, as they are caught.
func (p *turnPlanner) keepAway() (stays bool) {
	f := p.f
	reach, shoots := p.missileReach()
	hasShot := shoots && p.hasShot(arena.Move{}, reach)
	if !p.canWalk() || f.Phase == arena.Underway {
		return hasShot || !shoots || f.Map != nil
	}
	p.listPursuers()
	here := p.exposureAt(f.Position(f.Actor), math.MaxInt)
	if here.blows == 0 && shoots && !hasShot && !f.System.Maneuvers {
		return false
	}
	// One who would lose a shot by walking stays for as long as that is safe.
	losesShots := !shoots || !f.System.Maneuvers || f.AttacksOf(f.Actor) > 1
	if (hasShot || !shoots) && here.blows == 0 && (losesShots || here.escape == enoughEscape) {
		return true
	}
	if shoots && f.System.Maneuvers {
		return p.shootFromAfar(reach, hasShot, here)
	}
	return p.runAway(shoots, hasShot, here)
}

// shootFromAfar walks to the least exposed cell that has a shot.
func (p *turnPlanner) shootFromAfar(reach combat.Reach, hasShot bool, here exposure) (stays bool) {
	f := p.f
	best, there, found := p.leastExposed(f.Stride(), func(m arena.Move) bool { return p.hasShot(m, reach) })
	if !found || hasShot && !there.isBetterThan(here) {
		there = here
	}
	if there.blows > 0 && p.isFastest() && p.runClear() {
		return true
	}
	switch {
	case f.InMelee(f.Actor) && there.blows > 1 || !found && !hasShot:
		return false
	case found && (!hasShot || there.isBetterThan(here)):
		p.slipTo(best)
	}
	return true
}

// isFastest reports whether the actor is faster than all pursuers, so that a turn spent running is won back.
func (p *turnPlanner) isFastest() bool {
	return !slices.ContainsFunc(p.pursuers, func(foe pursuer) bool { return p.f.Speed(foe.who) >= p.f.Speed(p.f.Actor) })
}

// runClear gives up the shot for a double walk, if that gets out of the reach of all. It reports whether it does.
func (p *turnPlanner) runClear() bool {
	best, there, found := p.leastExposed(p.f.DoubleStride(), func(arena.Move) bool { return true })
	if found && there.blows == 0 {
		p.slipTo(best)
	}
	return p.plan.Cells() > 0
}

// runAway takes a double walk to the least exposed cell. A shooter runs only if that wins them a safe shot.
func (p *turnPlanner) runAway(shoots, hasShot bool, here exposure) (stays bool) {
	isFarEnough := func(m arena.Move) bool {
		return !shoots || !slices.ContainsFunc(p.pursuers, func(foe pursuer) bool {
			return p.f.PostAfter(m, foe.who).Apart <= foe.run+foe.rush
		})
	}
	if best, there, found := p.leastExposed(p.f.DoubleStride(), isFarEnough); found && there.blows < here.blows {
		p.slipTo(best)
		return true
	}
	return !shoots || hasShot && !p.f.InMelee(p.f.Actor)
}

// leastExposed returns the nearest of the best cells within so many steps, among those that will do.
func (p *turnPlanner) leastExposed(steps int, willDo func(arena.Move) bool) (best grid.Cell, least exposure, found bool) {
	start := p.f.Position(p.f.Actor)
	p.cells = p.cells[:0]
	p.finder().PathWithin(start, steps, p.isClear, func(c grid.Cell) bool {
		p.cells = append(p.cells, c)
		return false // there is no goal, so all are visited
	})
	p.work += workOfCell * int64(len(p.cells))
	least.blows = math.MaxInt
	for _, cell := range p.cells[1:] {
		if e := p.exposureAt(cell, least.blows); e.isBetterThan(least) && willDo(p.stepTo(cell)) {
			best = cell
			least = e
			found = true
		}
	}
	return best, least, found
}

// slipTo gives the plan the way to a cell that leastExposed has found.
func (p *turnPlanner) slipTo(goal grid.Cell) {
	path, _ := p.finder().Path(p.f.Position(p.f.Actor), p.isClear, func(c grid.Cell) bool { return c == goal })
	p.walkAsFarAsLegal(append(p.cells[:0], path...))
}

// isClear reports whether the actor can pass a cell, out of the reach of all pursuers.
func (p *turnPlanner) isClear(cell grid.Cell) bool {
	if !p.f.Fits(p.f.Actor, cell) {
		return false
	}
	for i := range p.pursuers {
		if foe := &p.pursuers[i]; foe.isNear && p.f.PostAfter(p.stepTo(cell), foe.who).Apart <= foe.reach {
			return false
		}
	}
	return true
}

func (p *turnPlanner) finder() *grid.Finder {
	if p.paths == nil {
		p.paths = grid.NewFinder(p.f.Map)
		p.knownExits = map[outlet]*[len(directions)]grid.Cell{}
	}
	return p.paths
}

// stepTo returns a move that ends at a cell, to ask about that place. It holds until the next call.
func (p *turnPlanner) stepTo(cell grid.Cell) arena.Move {
	p.step[0] = cell
	return arena.Move{Path: p.step[:]}
}

// missileReach returns that of the missile weapon which the actor holds or could draw,
// or else the range of an action with which they can harm from afar.
func (p *turnPlanner) missileReach() (reach combat.Reach, shoots bool) {
	f := p.f
	if reach = f.NextReach(); reach.Missile || f.Phase == arena.Underway {
		return reach, reach.Missile
	}
	p.spares = f.Spares(p.spares[:0], &f.Fighters[f.Actor].Fighter)
	for _, kit := range p.spares {
		if spare := f.ReachWith(kit); spare.Missile {
			return spare, true
		}
	}
	if cells := RangeOfActions(f, f.Actor); cells > 0 {
		return combat.Reach{Missile: true, Min: 1, Max: cells}, true
	}
	return reach, false
}

// shortestRange is the fewest cells over which an action is a way to fight from afar.
const shortestRange = 4

// RangeOfActions returns how many cells away a fighter can harm with the actions that they have left, or 0 if that is not far.
func RangeOfActions(f *arena.Fight, who int) (cells int) {
	fighter := &f.Fighters[who].Fighter
	for _, a := range f.Actions(&fighter.Status) {
		if !a.Harms || !a.IsOpenTo(&fighter.Status) {
			continue
		}
		if _, lacks := f.Attack.LackFor(who, fighter, a); !lacks {
			cells = max(cells, f.Attack.ExtentOf(who, fighter, a).Cells)
		}
	}
	if cells < shortestRange {
		return 0
	}
	return cells
}

func (p *turnPlanner) hasShot(move arena.Move, reach combat.Reach) bool {
	return slices.ContainsFunc(p.f.FoesOf(p.f.Actor), func(foe int) bool { return p.f.CanReachAfter(move, foe, reach) })
}

// mostPursuers is how many of the nearest are looked at.
const mostPursuers = 6

func (p *turnPlanner) listPursuers() {
	f := p.f
	p.pursuers = p.pursuers[:0]
	for _, foe := range f.FoesOf(f.Actor) {
		next, inMelee := p.asPursuer(foe, f.Speed(foe))
		next.isNear = f.Apart(f.Actor, foe) <= f.DoubleStride()+next.reach
		if inMelee && f.Apart(f.Actor, foe) <= next.rush+next.run+f.Stride() {
			p.pursuers = append(p.pursuers, next)
		}
	}
	if len(p.pursuers) > mostPursuers {
		slices.SortStableFunc(p.pursuers, func(a, b pursuer) int { return f.Apart(f.Actor, a.who) - f.Apart(f.Actor, b.who) })
		p.pursuers = p.pursuers[:mostPursuers]
	}
}

// asPursuer returns how far off a fighter can strike at some speed, and whether they do so in melee.
func (p *turnPlanner) asPursuer(who, speed int) (_ pursuer, inMelee bool) {
	reach := p.f.Reach(who, 1)
	next := pursuer{who: who, walk: speed + reach.Max, rush: speed + reach.Max, run: 2 * speed, reach: reach.Max}
	if p.f.System.Maneuvers {
		next.rush += speed // G8
	}
	return next, !reach.Missile
}

// exposureAt returns that of a cell. Its escape is looked at only if it has no more blows than some bound.
func (p *turnPlanner) exposureAt(cell grid.Cell, mostBlows int) exposure {
	e := exposure{slack: enoughSlack}
	for _, foe := range p.pursuers {
		apart := p.f.PostAfter(p.stepTo(cell), foe.who).Apart
		switch {
		case apart == 1:
			e.blows += 4
		case apart <= foe.walk:
			e.blows += 2
		case apart <= foe.rush:
			e.blows++
		}
		e.slack = min(e.slack, apart-foe.rush)
	}
	if e.blows <= mostBlows {
		e.escape = p.escape(cell)
	}
	return e
}
