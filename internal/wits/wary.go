package wits

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
)

// This file keeps one who advances warily from running in ahead of their side (G11).
//
// A foe is idle if they could strike nobody in their next turn. A move into their range gives them a turn of blows,
// and waiting costs the actor's side one. The wary weigh the two.

// What a fighter's turn counts in that, beside the 1 of an idle foe's. They were fitted by playing generated fights.
const (
	ownTurnWeight   = 1.5
	otherTurnWeight = 0.6
)

// A scale says how much a fighter's turn of attacks weighs, in any one unit.
type scale interface{ weightOf(who int) float64 }

// stopShort cuts the plan's move short of the idle foes' range, if that is worth the wait.
func (p *turnPlanner) stopShort(by scale) {
	f := p.f
	if p.plan.Cells() == 0 || p.plan.Action == arena.Use || f.Phase == arena.Underway || f.InMelee(f.Actor) {
		return
	}
	p.listIdleFoes()
	drawn := p.drawnIn(by, p.plan.Move)
	if drawn == 0 || !p.mayWait() || drawn <= p.costOfWaiting(by) {
		return
	}
	move := p.plan.Move
	if p.plan.Action == arena.Charge {
		move = arena.Move{} // they keep the room for a later one
	}
	for move.Cells() > 0 && p.drawnIn(by, move) > 0 {
		move = move.UpTo(move.Cells() - 1)
	}
	p.plan = arena.Plan{Preparation: p.plan.Preparation, Move: move, Why: "so as not to run in ahead of the others"}
}

// listIdleFoes lists those who fight in melee, and could strike nobody.
func (p *turnPlanner) listIdleFoes() {
	p.pursuers = p.pursuers[:0]
	for _, foe := range p.f.FoesOf(p.f.Actor) {
		if next, inMelee := p.asTold(foe); inMelee && !p.hasAnyInRange(&next) {
			p.pursuers = append(p.pursuers, next)
		}
	}
}

// asTold returns how far off a fighter can strike on the ground that they have, and whether they do so in melee.
func (p *turnPlanner) asTold(who int) (_ pursuer, inMelee bool) {
	speed := p.f.Speed(who)
	switch p.groundOf(who).Way {
	case engine.Hold, engine.HoldCell:
		speed = 0
	case engine.Slow:
		speed = min(speed, 1)
	}
	return p.asPursuer(who, speed)
}

func (p *turnPlanner) hasAnyInRange(striker *pursuer) bool {
	return slices.ContainsFunc(p.f.FoesOf(striker.who), func(foe int) bool {
		return p.isInRange(striker, p.f.PostOf(foe, striker.who))
	})
}

// isInRange reports whether a fighter could strike at a post in their next turn. A charge takes a clear line.
func (p *turnPlanner) isInRange(striker *pursuer, post arena.Post) bool {
	return post.Apart <= striker.walk || post.Apart <= striker.rush && p.f.IsInSight(post, striker.who)
}

// drawnIn returns the weight of the idle foes who could strike the actor after a move.
func (p *turnPlanner) drawnIn(by scale, m arena.Move) (weight float64) {
	for i := range p.pursuers {
		if foe := &p.pursuers[i]; p.isInRange(foe, p.f.PostAfter(m, foe.who)) {
			weight += by.weightOf(foe.who)
		}
	}
	return weight
}

// mayWait reports whether nobody shoots at the actor, and no standoff would come of it.
func (p *turnPlanner) mayWait() bool {
	f := p.f
	shootsAtActor := func(foe int) bool { return f.Fighters[foe].Target == f.Actor && f.Reach(foe, 1).Missile }
	mustCome := func(foe pursuer) bool { return foe.run > 0 && f.Fighters[foe.who].Advancing }
	if slices.ContainsFunc(f.FoesOf(f.Actor), shootsAtActor) {
		return false
	}
	return f.Quiet < f.Up() || slices.ContainsFunc(p.pursuers, mustCome)
}

// costOfWaiting weighs the actor's own blows, those of the friends who could go in too, and all that the foes do meanwhile.
// The side's shooters make it less.
func (p *turnPlanner) costOfWaiting(by scale) float64 {
	f := p.f
	var own, others float64
	if p.plan.Action != arena.NoAction {
		own = by.weightOf(f.Actor)
	}
	for who := range f.Fighters {
		if who == f.Actor || !f.Fighters[who].IsUp() {
			continue
		}
		switch striker, inMelee := p.asTold(who); {
		case !inMelee && !f.Opposed(f.Actor, who):
			others -= by.weightOf(who)
		case !inMelee || p.hasAnyInRange(&striker):
			others += by.weightOf(who)
		}
	}
	return float64(ownTurnWeight*own) + float64(otherTurnWeight*others)
}

// weightOf implements scale. The dull count heads.
func (*dull) weightOf(int) float64 { return 1 }

// weightOf implements scale: the share of the other side's firepower that the turn takes.
func (s *sharp) weightOf(who int) float64 {
	if s.f.Opposed(s.f.Actor, who) {
		return s.ours.lossRate(s.menace(who))
	}
	return s.theirs.lossRate(s.menace(who))
}
