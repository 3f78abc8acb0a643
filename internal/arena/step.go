package arena

import (
	"fmt"

	"example.com/riposte/internal/combat"
)

// Step plays one decision of a fight that is not over, and what follows from it up to the next. That is one of:
// a guard that is declared, the triggers that begin a turn, a plan with its move, or one attack of any kind.
// A duel has no plans, so there a turn's stance is chosen with its first attack.
//
// A simulation calls Step in a loop, and the solver branches between its two halves.
func (f *Fight) Step() {
	if f.Decide() {
		f.Roll()
	}
}

// Decide is the half of a step in which the fighters choose. It reports whether there are dice to roll.
func (f *Fight) Decide() (rolls bool) {
	who := f.Actor
	f.Policy.BeforeStep(f)
	f.Attack.Reactor = f.Policy
	switch {
	case f.Undeclared > 0:
		f.declareGuard()
		return false
	case f.Next.Waiting:
		f.AimStrike()
	case f.Phase == Opening && f.Attack.HasTurnTrigger(who, &f.Fighters[who].Fighter):
		f.Face(who)
		return true
	case f.Phase != Underway && f.WouldFlee(who):
		f.Flee(who)
		f.EndTurn()
		return false
	case f.Duel:
		if !f.aimInDuel() {
			return false
		}
	case !f.aimInGroup():
		return false
	}
	f.Attack.ChooseOffense(f.Policy)
	f.Attack.ChooseDefense(f.Policy)
	return true
}

// Roll is the half of a step in which the dice fall.
func (f *Fight) Roll() {
	if f.Phase == Opening {
		f.RunTurnTriggers()
	} else {
		f.Resolve(nil)
	}
	if f.Action == Throw && f.Attack.Occasion == combat.InTurn {
		f.LoseWeapon(&f.Fighters[f.Actor].Fighter) // G9
		f.Cut = true
	}
	// A count that depends on hit points is asked in the next step, when they are known.
	spent := f.Phase == Underway && !f.CountReadsHP() && f.AttacksLeft() == 0 && !f.mayStillAct()
	switch {
	case f.Next.Waiting:
		f.Cut = f.Cut || spent && !f.CountCanChange() // which lets the solver forget the turn's choices
	case !f.Fighters[f.Actor].IsUp(), spent && f.nextFreeAttack() == nil:
		f.EndTurn()
	}
}

// mayStillAct reports whether the actor is in the middle of an action, or may use one although they have no attack.
func (f *Fight) mayStillAct() bool {
	return f.Using != 0 || f.HasActions() && f.Made == 0 && !f.Cut && f.TimelyActions() != 0
}

// aimInDuel prepares a duelist's next attack or action, or the free attack that an action draws, and reports
// whether it did. If not, they have declared an action that draws one, or their turn is over.
func (f *Fight) aimInDuel() bool {
	if f.Phase != Underway {
		f.openTurn(f.Policy)
	}
	if f.Provoking {
		f.Provoking = false
		f.FreeInDuel++
		f.Aim(combat.AtShooter, 1-f.Actor, f.Actor, 1).Prepare()
		return true
	}
	if f.Using == 0 && f.HasActions() {
		f.chooseInDuel()
	}
	if f.Using != 0 {
		return !f.Provoking && f.AimAction()
	}
	if !f.HasChosen {
		f.ChooseForTurn(f.Policy)
	}
	f.PayOwed()
	if f.AttacksLeft() == 0 {
		f.EndTurn()
		return false
	}
	f.AimNext(1 - f.Actor).Prepare()
	return true
}

// aimInGroup prepares the turn's next attack, which may be a foe's free one, and reports whether it did.
// If not, it has carried out a plan or ended the turn.
func (f *Fight) aimInGroup() bool {
	if f.Phase != Underway {
		f.followPolicy()
		return false
	}
	if f.aimNextFreeAttack() {
		return true
	}
	if f.Using != 0 {
		f.ProvokeByAction()
		return f.aimNextFreeAttack() || f.AimAction()
	}
	hasTarget := f.hasTarget()
	if f.Replans && !f.Cut || !hasTarget && !f.Planned && f.AttacksLeft() > 0 {
		f.followPolicy()
		return false
	}
	if hasTarget && !f.HasChosen { // a person began the turn, or an action did
		f.ChooseForTurn(f.Policy)
		hasTarget = f.hasTarget()
	}
	if hasTarget && f.PayOwed() {
		hasTarget = f.hasTarget() // the attack after may have another reach
	}
	if !hasTarget || f.AttacksLeft() == 0 {
		f.EndTurn()
		return false
	}
	target := f.Fighters[f.Actor].Target
	if !f.Announced {
		f.Announced = true
		if f.ProvokeByAttack(target, f.nextIsRanged()) && f.aimNextFreeAttack() {
			return true
		}
	}
	f.AimNext(target).Prepare()
	return true
}

// followPolicy carries out the policy's plan. One with no action is all of the turn.
func (f *Fight) followPolicy() {
	plan := f.Policy.Plan(f)
	if objections := f.Check(plan); objections != nil {
		panic(fmt.Sprintf("the plan %+v is not legal: %v", *plan, objections))
	}
	f.Carry(plan)
	if plan.Action == NoAction || plan.Action == Use && f.Using == 0 {
		f.Cut = true
	}
	if f.Cut && f.nextFreeAttack() == nil {
		f.EndTurn()
	}
}

// hasTarget reports whether the actor's next attack reaches their target. One who is down takes a plan for each attack.
func (f *Fight) hasTarget() bool {
	target := f.Fighters[f.Actor].Target
	isThere := target != Nobody && (f.Fighters[target].IsUp() || f.Planned && f.MayRise(target))
	return isThere && f.carriesTo(f.PostOf(f.Actor, target), f.Actor, target, f.Action.reach(f.NextReach()))
}

// declareGuard lets each duelist in order take a guard for the whole duel.
func (f *Fight) declareGuard() {
	f.chooseStance(f.Policy, f.Actor)
	f.Actor = 1 - f.Actor
	f.Undeclared--
	switch {
	case f.Undeclared > 0:
	case f.Resuming:
		f.Resuming = false
	default:
		f.beginFirstTurn()
	}
}
