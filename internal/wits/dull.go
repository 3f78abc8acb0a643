package wits

import (
	"context"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
)

// dull plays as beasts and rabble do: the usual stance, a target by G2, and the shortest way there.
type dull struct {
	*odds.Greedy
	turnPlanner
}

func newDull(ctx context.Context, cache *SharedCache) *dull {
	d := &dull{Greedy: odds.NewGreedy(ctx), turnPlanner: turnPlanner{isDull: true}}
	d.Shared = &cache.dullChoices
	return d
}

// Work implements sim.WorkCounter.
func (d *dull) Work() int64 { return d.work + d.Greedy.Work() }

func (*dull) BeforeStep(*arena.Fight) {}

func (d *dull) Plan(f *arena.Fight) *arena.Plan {
	if f.CannotAct() {
		return d.doNothing(f)
	}
	d.begin(f)
	switch {
	case d.planAction():
	case d.stays:
		d.strikeSimply()
	default:
		d.planSimply()
	}
	return d.finish(d)
}

// planSimply goes for the target of G2. An archer in melee draws a spare weapon first.
func (p *turnPlanner) planSimply() {
	reach, attacks := p.readySimply()
	if !attacks {
		return
	}
	if target := p.target(reach); target != arena.Nobody {
		p.f.Approach(&p.plan, target, reach)
	}
	if p.plan.Action == arena.NoAction && p.plan.Cells() == 0 && p.f.Phase != arena.Underway && p.f.IsShutOut(p.f.Actor) {
		p.planShutOut()
	}
}

// planShutOut has one who fits through no way to a foe wait, and the sharp do so out of sight.
func (p *turnPlanner) planShutOut() {
	p.plan.Targets, p.plan.Why = nil, "as no way to a foe is wide enough"
	if !p.isDull && p.canWalk() {
		p.walkAsFarAsLegal(p.f.PathToCover())
	}
	if p.plan.Cells() > 0 {
		p.plan.Why = "to take cover, " + p.plan.Why
	}
}

// strikeSimply attacks the target of G2, among those who are in reach of the actor's ground.
func (p *turnPlanner) strikeSimply() {
	reach, attacks := p.readySimply()
	if !attacks {
		return
	}
	if target := p.target(reach); target != arena.Nobody {
		p.plan.Action, p.plan.Targets = arena.Attack, p.f.Only(target)
		p.f.Trim(&p.plan)
	}
}

// readySimply gives the plan its weapon. It returns the reach, and whether the actor can attack at all.
func (p *turnPlanner) readySimply() (reach combat.Reach, attacks bool) {
	f, who := p.f, p.f.Actor
	reach = f.NextReach()
	isPressed := reach.Missile && f.InMelee(who) && p.plan.Cells() == 0
	switch {
	case f.Phase == arena.Underway:
	case isPressed || f.EmptyHanded(&f.Fighters[who].Fighter):
		reach = p.drawSpare(reach, false)
	case p.stays && !reach.Missile && !f.InMelee(who) && p.ground.Way == engine.KeepAway:
		reach = p.drawSpare(reach, true)
	}
	return reach, !f.System.Passive.Has(p.plan.Stance) && f.AttacksOf(who) > 0
}

// drawSpare gives the plan the actor's first spare melee or missile weapon, if they have one, and returns the reach.
func (p *turnPlanner) drawSpare(held combat.Reach, missile bool) combat.Reach {
	f := p.f
	p.spares = f.Spares(p.spares[:0], &f.Fighters[f.Actor].Fighter)
	for _, kit := range p.spares {
		if reach := f.ReachWith(kit); reach.Missile == missile {
			p.plan.Kit = kit
			return reach
		}
	}
	return held
}
