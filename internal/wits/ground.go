package wits

import (
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// This file follows tactics.ground (G11), for dull and sharp alike.

// takeGround gives the plan the move that the actor's ground asks for. It reports whether that is all their moving,
// so that they can only strike what is in reach at its end. If not, they advance.
func (p *turnPlanner) takeGround() (stays bool) {
	switch ground := p.ground; ground.Way {
	case engine.Hold:
		return true
	case engine.HoldCell:
		p.walkToCell(ground.Cell)
		return true
	case engine.KeepAway:
		return p.keepAway()
	}
	return false
}

// groundOf returns a fighter's ground as things stand: the sheet's, or else that of their order.
func (p *turnPlanner) groundOf(who int) engine.Ground {
	if set := p.f.Instruction(who, engine.GroundTactic); set.Given {
		return set.Ground()
	}
	order := p.orders.Of(who)
	if p.f.Fighters[who].Advancing && order.Ground.Way != engine.Slow || order.Sallies && p.f.IsOutranged(who) {
		return engine.Ground{}
	}
	return order.Ground
}

func (p *turnPlanner) canWalk() bool {
	f := p.f
	return f.Map != nil && f.DoubleStride() > 0 && !f.System.Rooted.Has(p.plan.Stance) && f.CheckWalker(f.Actor) == nil
}

// walkToCell goes as far towards a cell as this turn and the others allow.
func (p *turnPlanner) walkToCell(goal grid.Cell) {
	f := p.f
	if f.Position(f.Actor) == goal || !p.canWalk() || !f.Map.Ground(goal) {
		return
	}
	if !f.Fits(f.Actor, goal) && f.Map.IsStep(f.Position(f.Actor), goal) {
		return
	}
	p.walkAsFarAsLegal(f.WalkTo(goal).Path)
}

// walkAsFarAsLegal gives the plan the longest part of a path that the rules allow in this turn.
func (p *turnPlanner) walkAsFarAsLegal(path []grid.Cell) {
	f := p.f
	walk := f.Idle()
	walk.Move = arena.Move{Path: path}.UpTo(f.DoubleStride())
	for walk.Cells() > 0 && f.Check(&walk) != nil {
		walk.Move = walk.Move.UpTo(walk.Cells() - 1)
	}
	p.plan.Move = walk.Move
}

// canStrike reports whether the plan's move leaves the actor the time, the reach and the leave to attack a foe.
func (p *turnPlanner) canStrike(foe int, reach combat.Reach) bool {
	return p.f.CanReachAfter(p.plan.Move, foe, reach) && p.leavesAnAttack(reach)
}

// leavesAnAttack reports whether the actor may still attack after the plan's move, whoever the foe.
func (p *turnPlanner) leavesAnAttack(reach combat.Reach) bool {
	move := p.plan.Move
	return move.Cells() <= p.f.Stride() && !(reach.Missile && p.retreats(move))
}

// retreats reports whether a move takes the actor away from a foe who could have got at them,
// in a system where no free attack answers that. Nobody shoots in such a turn (G11).
func (p *turnPlanner) retreats(move arena.Move) bool {
	f := p.f
	if f.System.Maneuvers || len(move.Path) == 0 {
		return false
	}
	nearest := f.NearestFoe(f.Actor)
	if nearest == arena.Nobody {
		return false
	}
	apart := f.Apart(f.Actor, nearest)
	return f.PostAfter(move, nearest).Apart > apart && apart <= 3*f.Speed(nearest)+1
}

// groundReason says in a few words why one who keeps their ground moves, or does nothing.
func (p *turnPlanner) groundReason() string {
	switch ground := p.ground; {
	case ground.Way == engine.KeepAway && p.plan.Cells() > 0:
		return "keeping away"
	case ground.Way == engine.HoldCell && p.plan.Cells() > 0 && p.plan.Action != arena.NoAction:
		return "on taking up the ground at " + ground.Cell.String()
	case ground.Way == engine.HoldCell && p.plan.Cells() > 0:
		return "to take up the ground at " + ground.Cell.String()
	case p.plan.Action == arena.NoAction && p.f.Phase != arena.Underway:
		return "to let the foe come"
	}
	return ""
}
