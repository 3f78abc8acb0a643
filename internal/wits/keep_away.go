package wits

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// This file finds where one who keeps away goes (G11).

// A pursuer is a foe who fights in melee, and is near enough to think of.
type pursuer struct {
	who        int
	walk, rush int // how far off they can be and strike in their turn: after a walk, and after a charge
	run        int // how far they come in a turn without a blow
}

// An exposure says how near the pursuers are to a place. Less is better.
type exposure struct {
	blows int // a point for each who can charge there, another if they can walk there, and two more if they are there
	slack int // the cells by which the nearest falls short, up to a turn's run
}

func (e exposure) isBetterThan(other exposure) bool {
	return e.blows < other.blows || e.blows == other.blows && e.slack > other.slack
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
	here := p.exposureAfter(arena.Move{})
	if here.blows == 0 && shoots && !hasShot && !f.System.Maneuvers {
		return false
	}
	// One who loses a shot by walking stays for as long as that is safe.
	losesShots := !shoots || !f.System.Maneuvers || f.AttacksOf(f.Actor) > 1
	if (hasShot || !shoots) && (len(p.pursuers) == 0 || here.blows == 0 && losesShots) {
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
	best, there, found := p.leastExposed(false, func(m arena.Move) bool { return p.hasShot(m, reach) })
	isCaught := f.InMelee(f.Actor) && there.blows > 1
	switch {
	case isCaught || !found && !hasShot:
		return false
	case found && (!hasShot || there.isBetterThan(here)):
		p.walkAsFarAsLegal(best)
	}
	return true
}

// runAway takes a double walk to the least exposed cell. A shooter runs only if that wins them a safe shot.
func (p *turnPlanner) runAway(shoots, hasShot bool, here exposure) (stays bool) {
	best, there, found := p.leastExposed(true, func(arena.Move) bool { return true })
	winsShot := !slices.ContainsFunc(p.pursuers, func(foe pursuer) bool {
		return p.f.PostAfter(p.stepTo(best), foe.who).Apart <= foe.run+foe.rush
	})
	if found && there.blows < here.blows && (!shoots || winsShot) {
		p.walkAsFarAsLegal(best)
		return true
	}
	return !shoots || hasShot && !p.f.InMelee(p.f.Actor)
}

// leastExposed returns the nearest of the best cells that the actor can walk to, among those that will do.
func (p *turnPlanner) leastExposed(double bool, willDo func(arena.Move) bool) (best grid.Cell, least exposure, found bool) {
	for _, cell := range p.f.Walkable(p.f.Actor, double) {
		move := p.stepTo(cell)
		if e := p.exposureAfter(move); (!found || e.isBetterThan(least)) && willDo(move) {
			best, least, found = cell, e, true
		}
	}
	return best, least, found
}

// stepTo returns a move that ends at a cell, to ask about that place. It holds until the next call.
func (p *turnPlanner) stepTo(cell grid.Cell) arena.Move {
	p.step[0] = cell
	return arena.Move{Path: p.step[:]}
}

// missileReach returns that of the missile weapon which the actor holds or could draw, if they have one.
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
	return reach, false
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
		reach, speed := f.Reach(foe, 1), f.Speed(foe)
		next := pursuer{who: foe, walk: speed + reach.Max, rush: speed + reach.Max, run: 2 * speed}
		if f.System.Maneuvers {
			next.rush += speed // G8
		}
		if !reach.Missile && f.Apart(f.Actor, foe) <= next.rush+next.run+f.Stride() {
			p.pursuers = append(p.pursuers, next)
		}
	}
	if len(p.pursuers) > mostPursuers {
		slices.SortStableFunc(p.pursuers, func(a, b pursuer) int { return f.Apart(f.Actor, a.who) - f.Apart(f.Actor, b.who) })
		p.pursuers = p.pursuers[:mostPursuers]
	}
}

func (p *turnPlanner) exposureAfter(move arena.Move) exposure {
	e := exposure{slack: grid.NoLimit}
	for _, foe := range p.pursuers {
		apart := p.f.PostAfter(move, foe.who).Apart
		switch {
		case apart == 1:
			e.blows += 4
		case apart <= foe.walk:
			e.blows += 2
		case apart <= foe.rush:
			e.blows++
		}
		e.slack = min(e.slack, apart-foe.rush, foe.run+1)
	}
	return e
}
