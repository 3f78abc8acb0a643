package wits

import (
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// A turnPlanner has what both policies do while they plan one turn.
type turnPlanner struct {
	f      *arena.Fight
	orders Orders
	work   int64 // in about nanoseconds

	plan        arena.Plan
	ground      engine.Ground
	aim         engine.Instruction // whom the actor is told to attack
	picked      int                // the target that this has picked, or Nobody
	mustAdvance bool               // G11
	isDull      bool
	stays       bool // the plan has its move, which the actor's ground has decided

	// The rest is room to work in.
	aimer
	actions    []combat.Choice
	spares     []int32
	choices    []combat.Choice
	pursuers   []pursuer
	cells      []grid.Cell
	paths      *grid.Finder
	knownExits map[outlet]*[len(directions)]grid.Cell
	step       [1]grid.Cell
}

// begin starts from the usual stance, and from the move that the actor's ground asks for, if it asks for one.
func (p *turnPlanner) begin(f *arena.Fight) {
	p.f = f
	p.plan = f.Idle()
	p.aim = p.targetTactic()
	p.picked = arena.Nobody
	p.mustAdvance = f.MustAdvance()
	if f.Phase != arena.Underway && f.System.Stance.Choices != nil {
		p.plan.Stance = f.Face(f.Actor).UsualStance()
	}
	p.obeyConstants(&p.plan.Preparation)
	p.ground = p.groundOf(f.Actor)
	if p.ground.Way == engine.Slow {
		f.SpeedLimit = 1
	}
	p.stays = p.takeGround()
}

// doNothing returns the plan of one who cannot act (A7).
func (p *turnPlanner) doNothing(f *arena.Fight) *arena.Plan {
	p.plan = f.Idle()
	return &p.plan
}

// finish returns the plan.
func (p *turnPlanner) finish(by scale) *arena.Plan {
	f := p.f
	if p.ground.IsWary() && !p.mustAdvance {
		p.stopShort(by)
	}
	if p.plan.Kit != f.Fighters[f.Actor].Kit {
		p.plan.Chosen = [engine.MaxChoices]uint8{} // another weapon has other choices
		p.obeyConstants(&p.plan.Preparation)
	}
	if p.plan.Action == arena.Attack && p.retreats(p.plan.Move) && f.ReachWith(p.plan.Kit).Missile {
		p.plan.Action = arena.NoAction
	}
	if p.stays && p.plan.Why == "" && f.Attack.Log != nil {
		p.plan.Why = p.groundReason()
	}
	f.SpeedLimit = 0
	return &p.plan
}

func (p *turnPlanner) targeting() engine.Targeting { return p.aim.Targeting() }
