package wits

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// target picks one once for a whole plan, since lots may be drawn, unless a weapon cannot get at them.
func (p *turnPlanner) target(reach combat.Reach) int {
	if p.picked == arena.Nobody || !p.mayPick(p.picked, reach) {
		p.picked = p.pickTarget(reach)
	}
	return p.picked
}

// mayPick reports whether another can be the target. One who keeps their ground takes only those in reach of it.
func (p *turnPlanner) mayPick(foe int, reach combat.Reach) bool {
	return (!p.stays || p.canStrike(foe, reach)) && p.f.Attackable(p.f.Actor, foe, reach)
}

// pickTarget follows G2.
func (p *turnPlanner) pickTarget(reach combat.Reach) int {
	f, tactic := p.f, p.aim
	who, current := f.Actor, f.Fighters[f.Actor].Target
	way := tactic.Targeting()
	canKeep := current != arena.Nobody && p.mayPick(current, reach)
	if canKeep && (f.Made > 0 || slices.Contains(tactic.Fighters, current)) {
		return current
	}
	lowest := f.NewLowest()
	for _, foe := range tactic.Fighters {
		if p.mayPick(foe, reach) {
			lowest.Offer(foe, f.Fighters[foe].Pursuers())
		}
	}
	if lowest.Who != arena.Nobody {
		return lowest.Who
	}
	if canKeep && (way == engine.Spread || way == engine.ByName || way == engine.ByWits) {
		return current
	}
	for _, foe := range f.FoesOf(who) {
		if p.mayPick(foe, reach) {
			lowest.Offer(foe, rank(f, way, foe))
		}
	}
	return lowest.Who
}

// rank scores a foe; the lowest is chosen.
func rank(f *arena.Fight, way engine.Targeting, foe int) int {
	switch way {
	case engine.Weakest:
		return f.Fighters[foe].HP
	case engine.Nearest:
		return f.Apart(f.Actor, foe)
	case engine.Random:
		return 0
	}
	return f.Fighters[foe].Pursuers()
}
