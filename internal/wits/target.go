package wits

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// target picks one once for a whole plan, since lots may be drawn, unless a weapon cannot get at them.
func (p *planner) target(reach combat.Reach) int {
	if p.picked == arena.Nobody || !p.f.Attackable(p.f.Actor, p.picked, reach) {
		p.picked = pickTarget(p.f, reach)
	}
	return p.picked
}

// pickTarget follows G2.
func pickTarget(f *arena.Fight, reach combat.Reach) int {
	who, current := f.Actor, f.Fighters[f.Actor].Target
	tactic := f.Instruction(who, engine.TargetTactic)
	way := tactic.Targeting()
	canKeep := current != arena.Nobody && f.Attackable(who, current, reach)
	if canKeep && (f.Made > 0 || slices.Contains(tactic.Fighters, current)) {
		return current
	}
	lowest := f.NewLowest()
	for _, foe := range tactic.Fighters {
		if f.Attackable(who, foe, reach) {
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
		if f.HasRoom(who, foe, reach) {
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
