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
	planner
}

func newDull(ctx context.Context, cache *SharedCache) *dull {
	return &dull{Greedy: cache.greedy(ctx, false)}
}

func (*dull) BeforeStep(*arena.Fight) {}

func (d *dull) Plan(f *arena.Fight) *arena.Plan {
	d.begin(f)
	d.planSimply()
	return &d.plan
}

// A planner has what both policies do while they plan one turn.
type planner struct {
	f      *arena.Fight
	plan   arena.Plan
	picked int // the target that the actor's tactics have picked for this plan, or Nobody
	spares []int32
}

// begin starts from doing nothing, in the usual stance.
func (p *planner) begin(f *arena.Fight) {
	p.f = f
	p.plan = f.Idle()
	p.picked = arena.Nobody
	if f.Phase != arena.Underway && f.System.Stance.Choices != nil {
		p.plan.Stance = f.Face(f.Actor).UsualStance()
	}
}

// planSimply goes for the target of G2. An archer in melee draws a spare weapon first.
func (p *planner) planSimply() {
	f, who := p.f, p.f.Actor
	reach := f.NextReach()
	if f.Phase != arena.Underway && (reach.Missile && f.InMelee(who) || f.EmptyHanded(&f.Fighters[who].Fighter)) {
		reach = p.drawSidearm(reach)
	}
	if f.System.Passive.Has(p.plan.Stance) || f.AttacksOf(who) == 0 {
		return
	}
	if target := p.target(reach); target != arena.Nobody {
		f.Approach(&p.plan, target, reach)
	}
}

// drawSidearm gives the plan the actor's first spare melee weapon, if they have one, and returns the reach.
func (p *planner) drawSidearm(held combat.Reach) combat.Reach {
	f := p.f
	p.spares = f.Spares(p.spares[:0], &f.Fighters[f.Actor].Fighter)
	for _, kit := range p.spares {
		if reach := f.ReachWith(kit); !reach.Missile {
			p.plan.Kit = kit
			return reach
		}
	}
	return held
}

func (p *planner) targeting() engine.Targeting {
	return p.f.Instruction(p.f.Actor, engine.TargetTactic).Targeting()
}
