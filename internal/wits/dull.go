package wits

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// planDully plans as beasts and rabble do: the usual stance, a target by G2, and the shortest way there.
func (p *Player) planDully(who int) {
	f := p.f
	p.beginPlan(who)
	reach := f.NextReach()
	if f.Phase != combat.Underway && (reach.Missile && p.pressed(who) || f.EmptyHanded(who)) {
		p.plan.Kit, reach = p.sidearm(who, reach)
	}
	if f.System.Passive.Has(p.plan.Stance) || f.AttacksOf(who) == 0 {
		return
	}
	if target := p.aimedAt(who, reach); target != combat.Nobody {
		p.approach(who, target, reach)
	}
}

// pressed reports whether a foe is in melee with a fighter.
func (p *Player) pressed(who int) bool {
	f := p.f
	if f.Map == nil {
		return f.Fighters[who].Engaged() > 0
	}
	for other := range f.Crowd().Beside(f.Fighters[who].Cell) {
		if f.Opposed(who, other) {
			return true
		}
	}
	return false
}

// sidearm returns the kit of a fighter's first spare melee weapon, or else the one that they have, and its reach.
func (p *Player) sidearm(who int, reach combat.Reach) (int32, combat.Reach) {
	p.spares = p.f.Spares(p.spares[:0], who)
	for _, kit := range p.spares {
		armed := p.f.Fighters[who]
		p.f.Rearm(&armed, kit)
		if spare := p.f.ReachOf(who, &armed); !spare.Missile {
			return kit, spare
		}
	}
	return p.f.Fighters[who].Kit, reach
}

// aimedAt picks a target once for a whole plan, since lots may be drawn, unless a weapon cannot get at them.
func (p *Player) aimedAt(who int, reach combat.Reach) int {
	if p.aimed == combat.Nobody || !p.f.Attackable(who, p.aimed, reach) {
		p.aimed = p.pickTarget(who, reach)
	}
	return p.aimed
}

// pickTarget follows G2.
func (p *Player) pickTarget(who int, reach combat.Reach) int {
	f := p.f
	aim, named := f.AimOf(who)
	current := f.Fighters[who].Target
	keep := current != combat.Nobody && f.Attackable(who, current, reach)
	if keep && (f.Made > 0 || aim == combat.ByName && slices.Contains(named, current)) {
		return current
	}
	var lowest combat.Lowest
	for _, foe := range named {
		if f.Attackable(who, foe, reach) {
			lowest.Offer(&f.X.Dice, foe, f.Fighters[foe].Pursuers())
		}
	}
	if lowest.Who() != combat.Nobody {
		return lowest.Who()
	}
	if keep && (aim == combat.Spread || aim >= combat.ByName) {
		return current
	}
	for _, foe := range f.FoesOf(who) {
		if f.HasRoom(who, foe, reach) {
			lowest.Offer(&f.X.Dice, foe, p.appeal(aim, who, foe))
		}
	}
	return lowest.Who()
}

// appeal scores a foe; the lowest is chosen.
func (p *Player) appeal(aim combat.Aim, who, foe int) int {
	switch aim {
	case combat.Weakest:
		return p.f.Fighters[foe].HP
	case combat.Nearest:
		return p.f.Apart(who, foe)
	case combat.Random:
		return 0
	}
	return p.f.Fighters[foe].Pursuers()
}
