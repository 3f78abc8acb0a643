package combat

import (
	"fmt"

	"example.com/riposte/internal/grid"
)

// A Plan is what a fighter means to do with their turn, outside a duel. A policy or a person gives it, and
// [Fight.Carry] carries it out. Once the turn is under way, only its target and its movement count.
type Plan struct {
	Target int // or Nobody
	Kit    int32
	Stance Choice
	Chosen [MaxChoices]uint8 // for their traits' choices of the turn

	Path          []grid.Cell // on a map
	Close         int         // cells towards the target, with no map
	Charge, Throw bool

	Why string // a few words for the log, such as "to flank"
}

// Choose implements [Chooser] for the choices that open a turn. What the sheet's tactics set is not asked.
func (p *Plan) Choose(_ *Exchange, q Question) Choice {
	wanted := p.Stance
	if q.Kind >= FirstTrait {
		wanted = Choice(p.Chosen[q.Kind-FirstTrait])
	}
	for _, option := range q.Options {
		if option == wanted {
			return wanted
		}
	}
	return q.Options[0]
}

// maneuver takes the actor up to their next attack outside a duel, and prepares it. It reports whether there is one.
func (f *Fight) maneuver(who int) bool {
	actor := &f.Fighters[who]
	if f.Phase != Underway || f.AttacksLeft() > 0 && !f.hasTarget(who) {
		f.Carry(f.Policy.Plan(f))
	}
	if actor.Fate != Up || !f.hasTarget(who) {
		return false
	}
	paid := f.PayOwed() // the attack after may have another reach
	if f.AttacksLeft() == 0 || paid && !f.hasTarget(who) {
		return false
	}
	if foes, occasion := f.ProvokedByAttack(f.provoked[:0], who, actor.Target); len(foes) > 0 {
		f.seize(foes, occasion)
		if actor.Fate != Up || f.AttacksLeft() == 0 || !f.hasTarget(who) {
			return false
		}
	}
	f.Aim(who, actor.Target, int(f.Made)+1).Prepare()
	return true
}

// NextReach returns how far the actor's next attack carries.
func (f *Fight) NextReach() Reach {
	reach := f.Reach(int(f.Actor), int(f.Made)+1)
	if f.Throwing {
		return reach.Hurled()
	}
	return reach
}

// hasTarget reports whether the actor's next attack reaches their target.
func (f *Fight) hasTarget(who int) bool {
	target := f.Fighters[who].Target
	return target != Nobody && f.CanReach(who, target, f.NextReach())
}

// Carry carries out a plan for the actor, up to their attacks.
func (f *Fight) Carry(p *Plan) {
	who := int(f.Actor)
	actor := &f.Fighters[who]
	f.Pursue(who, p.Target)
	switch {
	case f.X.Log == nil || p.Why == "":
	case p.Target == Nobody:
		f.tell("G6", who, "holds back, "+p.Why)
	default:
		f.tell("G6", who, fmt.Sprintf("goes for %s, %s", f.Profiles[p.Target].Name, p.Why))
	}
	if f.Phase != Underway {
		f.draw(who, p.Kit)
		if !f.System.StanceEachTurn && p.Stance != actor.Stance && f.System.Stance.Choices != nil {
			f.chooseStance(p, who)
		}
		f.openTurn(p)
		f.Throwing = p.Throw
	}
	moves := p.Charge || len(p.Path) > 0 || p.Close > 0
	if !moves || f.System.Rooted.Has(actor.Stance) || f.Rules.Attacks(&actor.Status) == 0 {
		return
	}
	if p.Charge && !f.System.Passive.Has(actor.Stance) {
		f.Charging = true
		f.tell("G8", who, "charges")
	}
	if f.Map != nil {
		f.follow(who, p.Path)
	} else if p.Close > 0 {
		actor.Closed += p.Close * grid.FeetPerCell
		f.Walk(p.Close)
		f.tell("G3", who, "closes in")
	}
}

// draw changes the actor's weapon (G9).
func (f *Fight) draw(who int, kit int32) {
	actor := &f.Fighters[who]
	if kit == actor.Kit {
		return
	}
	f.Rearm(actor, kit)
	f.Rearmed, f.Active, f.Quiet = true, true, 0
	if f.X.Log != nil {
		f.tell("G9", who, "draws the "+f.WeaponName(&actor.Status))
	}
}

// follow walks the actor along a path, until a free attack stops them or the way is blocked (G4, G7).
func (f *Fight) follow(who int, path []grid.Cell) {
	actor := &f.Fighters[who]
	f.watchers = f.Watchers(f.watchers[:0], who, path)
	here, walked := actor.Cell, 0 // they are put there only when it matters
	for _, next := range path {
		for i, foe := range f.watchers {
			if foe != Nobody && f.Threatens(foe, here) {
				f.watchers[i] = Nobody // one for a whole move
				f.walkTo(who, here, walked)
				walked = 0
				f.strikeFree(AtMover, foe, who)
			}
		}
		isStopped := walked == 0 && (actor.Fate != Up || actor.Cell != here)
		if isStopped || !f.Free(next) {
			break
		}
		here = next
		walked++
	}
	f.walkTo(who, here, walked)
}

// walkTo puts the actor in a cell that is so many steps away, if any.
func (f *Fight) walkTo(who int, cell grid.Cell, steps int) {
	if steps > 0 {
		f.Put(who, cell)
		f.Walk(steps)
		f.tellMove("G4", who, "walks to")
	}
}

// Stride returns how many more cells the actor can walk. Between attacks it is one step at most (G4).
func (f *Fight) Stride() int {
	speed := f.Profiles[f.Actor].Speed
	if f.Charging {
		speed *= 2
	}
	if f.Made > 0 && f.Phase == Underway {
		speed = min(speed, 1)
	}
	return max(speed-int(f.Walked), 0)
}

// Walk counts cells that the actor has walked.
func (f *Fight) Walk(cells int) {
	f.Walked += int32(cells)
	f.Active, f.Quiet = true, 0
}
