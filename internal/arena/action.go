package arena

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// This file carries out an action (A4). It is declared, draws any free attacks, and is then resolved:
// on all its targets in one step, or with a weapon in a step for each attack.

// An Acting is the part of a turn that is about actions.
type Acting struct {
	Using     int8 // the choice of the one that is under way, or 0
	Shots     int8 // that it has made
	Provoking bool // it has yet to draw its free attacks

	UsedWalk, UsedFree bool // the actor has used one that takes the walk, or nothing
	FreeInDuel         int8 // the free attacks that a duelist has drawn
}

// UnderWay returns the action that the actor has declared and not finished, or nil.
func (f *Fight) UnderWay() *engine.Action {
	if f.Using == 0 {
		return nil
	}
	return f.ActionOf(&f.Fighters[f.Actor].Status, combat.Choice(f.Using))
}

// Declare begins an action on some targets. It asks no leave.
func (f *Fight) Declare(choice combat.Choice, targets []int) {
	f.Using, f.Shots = int8(choice), 0
	f.Provoking = f.UnderWay().Provokes
	f.Aimed = append(f.Aimed[:0], targets...)
}

// ProvokeByAction adds the free attacks that the action under way has yet to draw (G7).
func (f *Fight) ProvokeByAction() {
	if f.Provoking {
		f.Provoking = false
		f.ProvokeByAttack(f.Actor, true)
	}
}

// AimAction prepares what comes next of the action under way. If there is nothing, it ends the action and returns false.
func (f *Fight) AimAction() bool {
	target := f.nextTarget()
	if target == Nobody || f.IsHelpless(f.Actor) || !f.Fighters[f.Actor].IsUp() {
		f.finishAction()
		return false
	}
	f.AimNext(target).Prepare()
	return true
}

// nextTarget returns whom the action is to be aimed at. The attacks with a weapon take its targets in turn,
// and once those have fallen go to another foe in range (G2).
func (f *Fight) nextTarget() int {
	a := f.UnderWay()
	switch {
	case f.Duel:
		return f.targetInDuel(a)
	case !a.HasWeapon() && len(f.Aimed) == 0:
		return f.Actor // an area that holds nobody is paid for all the same
	case !a.HasWeapon():
		return f.Aimed[0]
	}
	for i := range f.Aimed {
		if target := f.Aimed[(int(f.Shots)+i)%len(f.Aimed)]; f.Fighters[target].IsUp() {
			return target
		}
	}
	return f.OtherFoe(f.Actor, Nobody, combat.Reach{Missile: true, Min: 1, Max: f.Extent(a).Cells})
}

// perform resolves an action that has no weapon, and has been aimed at its first target.
func (f *Fight) perform() {
	x := &f.Attack
	x.BeginAction()
	targets := f.Aimed
	if f.Duel {
		targets = f.Only(x.D.Who)
	}
	f.logTargets(targets)
	if a := f.UnderWay(); a.HasBudget() {
		targets = f.withinBudget(a, targets)
	}
	var whole combat.Outcome
	for _, target := range targets {
		if f.IsDead(&f.Fighters[target].Fighter) {
			continue
		}
		f.AimNext(target).Prepare()
		x.Begun = 1
		f.affect(target)
		whole.Damage = whole.Damage + x.Damage
		whole.Counter = whole.Counter + x.Counter
		whole.Events = whole.Events | x.Events
	}
	x.Outcome = whole
	f.finishAction()
}

// withinBudget returns the targets that an action's budget covers, in their order.
// It takes those who count for least first, and the fallen last.
func (f *Fight) withinBudget(a *engine.Action, targets []int) []int {
	type claim struct{ who, isDown, each int }
	var claims []claim
	left := 0
	for _, who := range targets {
		c := claim{who: who, isDown: expr.Truth(!f.Fighters[who].IsUp())}
		left, c.each = f.AimNext(who).Budget(a)
		claims = append(claims, c)
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Or(a.isDown-b.isDown, a.each-b.each) })
	covered := slices.Clone(targets)
	for _, c := range claims {
		if c.each <= left {
			left -= c.each
			continue
		}
		covered = slices.DeleteFunc(covered, func(who int) bool { return who == c.who })
		if f.Attack.Log != nil {
			f.Attack.Log.Add("A4", fmt.Sprintf("%s counts for %d, and it has %d left to give", f.name(c.who), c.each, left))
		}
	}
	return covered
}

// affect runs the action's effects on one target.
func (f *Fight) affect(target int) {
	x, fighter := &f.Attack, &f.Fighters[target]
	before := fighter.Fighter
	x.Resolve()
	if f.SideOf[target] != f.SideOf[f.Actor] {
		f.Fighters[f.Actor].Dealt += x.Damage
	}
	if x.Next.Waiting && !f.Next.Waiting {
		f.Next = x.Next
	}
	if !f.Duel {
		f.touched = append(f.touched, f.Actor, target)
	}
	f.countTheFallen()
	f.AfterCare(target, &before)
}

func (f *Fight) logTargets(targets []int) {
	a := f.UnderWay()
	if f.Attack.Log == nil || a.Target == trait.AtMe {
		return
	}
	names := []string{}
	for _, who := range targets {
		names = append(names, f.name(who))
	}
	switch {
	case len(names) == 0:
		f.Attack.Log.Add("A5", "Its area holds nobody")
	case a.HasArea:
		f.Attack.Log.Add("A5", "Its area holds "+spelling.List(names, "and"))
	default:
		f.Attack.Log.Add("A4", "It is aimed at "+spelling.List(names, "and"))
	}
}

// countShot ends an action with a weapon, once its attacks are made.
func (f *Fight) countShot() {
	f.Shots++
	if int(f.Shots) >= f.Extent(f.UnderWay()).Shots || f.Cut || f.Decided() {
		f.finishAction()
	}
}

// finishAction takes from the turn what the action does.
func (f *Fight) finishAction() {
	a := f.UnderWay()
	f.Using, f.Shots, f.Provoking = 0, 0, false
	switch a.Takes {
	case trait.TakesTurn:
		f.Cut = true
	case trait.TakesAttack:
		f.Made++
	case trait.TakesWalk:
		f.UsedWalk, f.Hurried = true, true
	case trait.TakesNothing:
		f.UsedFree = true
	}
	if a.IsLimited() || a.Harms {
		f.noteActivity()
	}
	if !f.Duel {
		f.Attacked = f.Attacked || a.Takes <= trait.TakesAttack
		f.Replans = true
	}
}

// chooseInDuel lets a duelist declare an action in place of attacking.
func (f *Fight) chooseInDuel() {
	legal := f.TimelyActions()
	for rest := legal; rest != 0; rest &= rest - 1 {
		choice := rest.First()
		a := f.ActionOf(&f.Fighters[f.Actor].Status, choice)
		if !f.FaceFoe(f.Actor, f.targetInDuel(a)).Suits(a) {
			legal &^= combat.Of(choice)
		}
	}
	if legal == 0 {
		return
	}
	if choice := f.FaceFoe(f.Actor, 1-f.Actor).ChooseAction(f.Policy, legal); choice != engine.PlainAttack {
		f.Declare(choice, nil)
		foe := 1 - f.Actor
		f.Provoking = f.Provoking && f.Alert(foe) && int(f.FreeInDuel) < f.Attack.FreeAttacksOf(foe, &f.Fighters[foe].Fighter)
	}
}

func (f *Fight) targetInDuel(a *engine.Action) int {
	if a.Harms {
		return 1 - f.Actor
	}
	return f.Actor
}
