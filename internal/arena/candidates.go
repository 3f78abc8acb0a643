package arena

import (
	"iter"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// This file lists what the actor could do with their turn. Finding a path is slow, so a candidate begins as an outline,
// with the fewest steps that it can take. A policy routes those that look best, and makes a plan of one.

// An Arm is a weapon that the actor holds or could draw.
type Arm struct {
	Kit     int32
	Reach   combat.Reach
	Drawn   bool  // it is not the one in hand
	Sidearm int32 // the kit that they fight on with if they throw it, or NoKit if they cannot
}

// NoKit stands where there is no kit to name.
const NoKit = -1

// Arms appends the weapons that the actor can use in this turn. The one in hand comes last.
func (f *Fight) Arms(arms []Arm) []Arm {
	who, actor := f.Actor, &f.Fighters[f.Actor].Fighter
	if f.AttacksOf(who) == 0 {
		return arms
	}
	held := Arm{Kit: actor.Kit, Reach: f.NextReach(), Sidearm: NoKit}
	if f.Phase == Underway {
		return append(arms, held)
	}
	f.spares = f.Spares(f.spares[:0], actor)
	for _, kit := range f.spares {
		spare := Arm{Kit: kit, Reach: f.ReachWith(kit), Drawn: true, Sidearm: NoKit}
		arms = append(arms, spare)
		if held.Reach.Thrown > 0 && held.Sidearm == NoKit && !spare.Reach.Missile {
			held.Sidearm = kit
		}
	}
	if f.EmptyHanded(actor) && len(f.spares) > 0 {
		return arms
	}
	return append(arms, held)
}

// ReachWith returns how far the actor's first attack would carry with one of their kits.
func (f *Fight) ReachWith(kit int32) combat.Reach {
	f.readied = f.Armed(kit)
	return f.Attack.ReachOf(f.Actor, &f.readied, 1)
}

// A Candidate is one way to spend the turn: a weapon, a foe, and a way to get at them.
type Candidate struct {
	Arm   *Arm
	Foe   int
	Post  Post
	Steps int // to the post
	Way   Way
	far   bool // the way may take more than this turn
}

// A Way is how a candidate gets at its foe.
type Way uint8

// The ways.
const (
	Standing  Way = iota // from where the actor is
	Walking              // to the nearest place in reach
	Flanking             // to the cell opposite an ally
	Charging             // G8
	Throwing             // a melee weapon, from where the actor is
	StepClear            // one cell, to shoot without a free attack (G7)
)

// IsRanged reports whether the candidate shoots or throws.
func (c *Candidate) IsRanged() bool { return c.Arm.Reach.Missile || c.Way == Throwing }

// A Horizon is how far to look for candidates.
type Horizon uint8

// The horizons.
const (
	InPlace  Horizon = iota // without a step or a throw
	ThisTurn                // all that gets at the foe in this turn
	AnyTurn                 // plain walks, however long, at twice the speed until the last (G4)
)

// Candidates appends the ways to get at a foe with a weapon.
func (f *Fight) Candidates(all []Candidate, arm *Arm, foe int, horizon Horizon) []Candidate {
	who := f.Actor
	c := Candidate{Arm: arm, Foe: foe, Post: f.PostOf(who, foe), far: horizon == AnyTurn}
	inReach := f.CanReachFrom(c.Post, who, foe, arm.Reach)
	if inReach {
		all = append(all, c)
	}
	if horizon == InPlace {
		return all
	}
	isNear := inReach
	if !inReach {
		all, isNear = f.closingCandidates(all, c)
	}
	switch {
	case f.Map == nil || c.far || !isNear || f.Stride() == 0:
	case arm.Reach.Missile && inReach && f.hasFreeAttacks(who) && f.InMelee(who):
		c.Way, c.Steps = StepClear, 1
		all = append(all, c)
	case !arm.Reach.Missile && arm.Reach.Covers(1) && !(inReach && f.FlankingAlly(who, c.Post, foe) != Nobody):
		all = f.flankingCandidates(all, c)
	}
	return all
}

// closingCandidates appends the ways to a foe who is out of reach. It reports whether this turn's walk may get there.
func (f *Fight) closingCandidates(all []Candidate, standing Candidate) (_ []Candidate, isNear bool) {
	reach, stride := standing.Arm.Reach, f.Stride()
	c := standing
	c.Post.vague = true
	if reach.Max > 0 {
		c.Post.Apart = min(c.Post.Apart, reach.Max)
	}
	c.Post.Apart = max(c.Post.Apart, reach.Min)
	straight := max(standing.Post.Apart-c.Post.Apart, 1)
	steps, possible := straight, true
	if f.Map != nil && reach.Max == 1 && !f.eitherIsLarge(f.Actor, c.Foe) {
		steps, possible = f.fewestSteps(c.Foe, c.far)
	}
	c.Steps = max(steps, 1)
	isNear = possible && c.Steps <= stride
	if isNear || possible && c.far {
		c.Way = Walking
		all = append(all, c)
	}
	if f.Phase == Underway && (!f.UsedFree || f.hasActed()) || reach.Missile || c.far {
		return all, isNear
	}
	if f.System.Maneuvers && possible && steps == straight && f.isChargeLength(steps) {
		// Whether the line is clear is quicker to see than what the charge is worth.
		if _, clear := f.chargeMove(c.Foe, reach); clear {
			c.Way = Charging
			all = append(all, c)
		}
	}
	if standing.Arm.Sidearm != NoKit && f.CanReach(f.Actor, c.Foe, reach.Hurled()) {
		standing.Way = Throwing
		all = append(all, standing)
	}
	return all, isNear
}

func (f *Fight) isChargeLength(cells int) bool {
	return cells >= shortestCharge && cells <= 2*f.Stride()
}

// Route finds a candidate's real path, and corrects its post and its steps. It reports whether there is one.
func (f *Fight) Route(c *Candidate) bool {
	r := &f.router
	r.path = r.path[:0]
	if f.Map != nil && c.Way != Standing && c.Way != Throwing {
		r.routed = Candidate{}
		r.path = append(r.path, f.pathOf(c)...)
		if len(r.path) == 0 {
			return false
		}
		c.Steps = len(r.path)
		c.Post = f.PostAfter(Move{Path: r.path}, c.Foe)
	}
	r.routed = *c
	return true
}

func (f *Fight) pathOf(c *Candidate) []grid.Cell {
	switch c.Way {
	case Flanking:
		return f.pathAround(c.Foe, c.Post.cell)
	case StepClear:
		return f.clearStep(c.Foe, c.Arm.Reach)
	case Charging:
		if move, clear := f.chargeMove(c.Foe, c.Arm.Reach); clear {
			return move.Path
		}
		return nil
	}
	limit := f.Stride()
	if c.far {
		limit = grid.NoLimit
	}
	path, _ := f.pathTo(c.Foe, c.Arm.Reach, limit)
	return path
}

// Arrives reports whether a candidate gets at its foe in this turn.
func (f *Fight) Arrives(c *Candidate) bool { return c.Way == Charging || c.Steps <= f.Stride() }

// moveOf returns the part of a routed candidate's way that this turn covers. It holds until the next is routed.
func (f *Fight) moveOf(c *Candidate) Move {
	move := Move{Close: c.Steps}
	if f.Map != nil {
		if f.router.routed != *c {
			f.Route(c)
		}
		move = Move{Path: f.router.path}
	}
	return move.UpTo(f.DoubleStride())
}

// FreeAttacksOn returns those that a routed candidate would provoke in this turn (G7). They hold until the next call.
func (f *Fight) FreeAttacksOn(c *Candidate) []FreeAttack {
	f.provoked = f.provoked[:0]
	switch {
	case f.Map != nil && c.Steps > 0:
		f.provoked = f.provokedByWalk(f.provoked, f.moveOf(c).Path)
	case f.Arrives(c):
		f.provoked = f.provokedByAttack(f.provoked, c.Foe, c.IsRanged())
	}
	return f.provoked
}

// Adopt gives a plan the weapon, the move, the action and the target of a routed candidate.
func (f *Fight) Adopt(p *Plan, c *Candidate) {
	p.Kit = c.Arm.Kit
	p.Move = f.moveOf(c)
	p.Targets = f.Only(c.Foe)
	switch c.Way {
	case Charging:
		p.Action = Charge
	case Throwing:
		p.Action = Throw
	default:
		p.Action = Attack
	}
	f.Trim(p)
}

// Plans yields every candidate as a plan, in the stance that the actor has, after the plan that changes nothing.
// Each holds until the next.
func (f *Fight) Plans() iter.Seq[Plan] {
	return func(yield func(Plan) bool) {
		if !yield(f.Idle()) {
			return
		}
		horizons := []Horizon{ThisTurn, AnyTurn}
		if f.CheckWalker(f.Actor) != nil {
			horizons = []Horizon{InPlace}
		}
		var all []Candidate
		for _, arm := range f.Arms(nil) {
			for _, foe := range f.FoesOf(f.Actor) {
				for _, horizon := range horizons {
					all = f.Candidates(all, &arm, foe, horizon)
				}
			}
		}
		for _, c := range all {
			if plan := f.Idle(); f.Route(&c) {
				f.Adopt(&plan, &c)
				if !yield(plan) {
					return
				}
			}
		}
		f.actionPlans(yield)
	}
}
