package arena

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
)

// This file is the part of the check that is about actions (A4, A5): when one can be used, and on whom.
// Policies ask its questions too, which build no objection.

// Extent returns how far one of the actor's actions goes.
func (f *Fight) Extent(a *engine.Action) engine.Extent {
	return f.Attack.ExtentOf(f.Actor, &f.Fighters[f.Actor].Fighter, a)
}

// TimelyActions returns those that the actor has, can pay for and has time for, whoever might be the target.
func (f *Fight) TimelyActions() (timely combat.Set) {
	actor := &f.Fighters[f.Actor].Fighter
	for i, a := range f.Actions(&actor.Status) {
		if !a.IsOpenTo(&actor.Status) {
			continue
		}
		if _, lacks := f.Attack.LackFor(f.Actor, actor, a); !lacks && f.whyNoTime(a, actor, 0) == "" {
			timely |= combat.Of(combat.Choice(i + 1))
		}
	}
	return timely
}

// whyNoTime says why the actor cannot use an action after walking so many more cells, to follow their name, or returns "".
func (f *Fight) whyNoTime(a *engine.Action, actor *engine.Fighter, cells int) string {
	hasWalked, hasAttacked := f.Walked+cells > 0 || f.UsedWalk, f.Made > 0 || f.Attacked || f.Cut
	switch {
	case f.System.Passive.Has(actor.Stance):
		return "is in a stance that allows no action"
	case f.Attack.IsInert(f.Actor, actor):
		return "can do nothing"
	case a.Takes == trait.TakesNothing && (hasWalked || hasAttacked || f.UsedFree):
		return "can use an action that takes nothing only once a turn, before the rest"
	case a.Takes == trait.TakesWalk && (hasWalked || hasAttacked || f.Charging):
		return "has no walk left for it to take"
	case a.Takes >= trait.TakesWalk:
		return ""
	case f.Attack.AttacksOf(f.Actor, actor) == 0:
		return "has no attacks for it to take the place of"
	case f.HasWalkedDouble():
		return "has walked too far to act"
	case a.Takes == trait.TakesTurn && (hasAttacked || f.Charging):
		return "has attacked or acted, and it takes all of a turn's attacks"
	case a.Takes == trait.TakesAttack && f.attacksLeftOf(actor, engine.Pace{Charging: f.Charging, Hurried: f.Hurried || f.IsHurried(cells)}) == 0:
		return "has no attack left for it to take the place of"
	}
	return ""
}

// IsOfKind reports whether a fighter is one of those whom the actor's action can have as a target.
func (f *Fight) IsOfKind(a *engine.Action, who int) bool {
	fighter := &f.Fighters[who]
	isThere := fighter.IsUp() || fighter.Fate == engine.Out && !a.HasWeapon() && !f.IsDead(&fighter.Fighter)
	isAlly := f.SideOf[who] == f.SideOf[f.Actor]
	switch a.Target {
	case trait.AtFoe:
		return isThere && !isAlly
	case trait.AtAlly:
		return isThere && isAlly
	case trait.AtMe:
		return who == f.Actor
	}
	isSpared := f.Map == nil && a.HasArea && a.Harms && isAlly // A5
	return isThere && !isSpared
}

// MayTarget reports whether a fighter is of the kind for the actor's action, and meets its if.
func (f *Fight) MayTarget(a *engine.Action, who int) bool {
	return f.IsOfKind(a, who) && f.FaceFoe(f.Actor, who).Suits(a)
}

// InRange reports whether the actor's action gets at a fighter, once they have made a move.
// On a map, an action with an area is aimed at a cell instead.
func (f *Fight) InRange(a *engine.Action, e *engine.Extent, m Move, who int) bool {
	if who == f.Actor || f.Partner(f.Actor) == who || f.Map == nil && f.SideOf[who] == f.SideOf[f.Actor] {
		return true
	}
	post := f.PostAfter(m, who)
	if f.Map != nil {
		return f.InReach(post.cell, who, combat.Reach{Max: e.Cells})
	}
	return post.Apart <= e.Farthest(a)
}

// End returns where the actor stands on the map, once they have made a move.
func (f *Fight) End(m Move) grid.Cell {
	if len(m.Path) > 0 {
		return m.Path[len(m.Path)-1]
	}
	return f.Position(f.Actor)
}

// CanAim reports whether the actor, standing at one cell, can aim an area at another.
func (f *Fight) CanAim(e *engine.Extent, from, at grid.Cell) bool {
	own := f.footprint(f.Actor, from).Cells
	if e.Area.Shape != grid.Burst {
		return !slices.Contains(own, at)
	}
	origin := f.originOf(own, at)
	return f.Map.Ground(at) && f.Map.Distance(origin, at) <= e.Cells && f.Map.Sees(origin, at)
}

// Caught appends the targets that an action's area holds on the map, in the sheet's order.
func (f *Fight) Caught(targets []int, a *engine.Action, e *engine.Extent, from, at grid.Cell) []int {
	for who := range f.Fighters {
		if f.IsOfKind(a, who) && f.InArea(e.Area, from, at, who) && f.MayTarget(a, who) {
			targets = append(targets, who)
		}
	}
	return targets
}

// checkAction returns what is against a plan's action, once its move is made.
func (f *Fight) checkAction(against []Objection, p *Plan, actor *engine.Fighter) []Objection {
	name, all := f.name(f.Actor), f.Actions(&actor.Status)
	if p.Using < 1 || int(p.Using) > len(all) || !all[p.Using-1].IsOpenTo(&actor.Status) {
		return finalObjection("A4", "%s has no such action", name)
	}
	a := all[p.Using-1]
	against = f.checkUse(against, a, actor, p.Cells())
	e := f.Attack.ExtentOf(f.Actor, actor, a)
	if a.HasArea && f.Map != nil {
		return f.checkAim(against, p, a, &e)
	}
	return f.checkTargets(against, p, a, &e)
}

// CheckUse returns what is against one of the actor's actions, whoever might be its target.
func (f *Fight) CheckUse(choice combat.Choice) []Objection {
	actor := &f.Fighters[f.Actor].Fighter
	return f.checkUse(nil, f.ActionOf(&actor.Status, choice), actor, 0)
}

func (f *Fight) checkUse(against []Objection, a *engine.Action, actor *engine.Fighter, cells int) []Objection {
	against = f.checkLimits(against, a, actor)
	if why := f.whyNoTime(a, actor, cells); why != "" {
		against = append(against, objection("A4", "%s cannot use %s: %[1]s %[3]s", f.name(f.Actor), a.Name, why))
	}
	return against
}

func (f *Fight) checkLimits(against []Objection, a *engine.Action, actor *engine.Fighter) []Objection {
	name := f.name(f.Actor)
	switch lack, lacks := f.Attack.LackFor(f.Actor, actor, a); {
	case !lacks:
	case lack.Recharging:
		against = append(against, objection("A4", "%s's %s has yet to recharge", name, a.Name))
	case lack.Pool == a.Uses:
		against = append(against, objection("A4", "%s has no %s left today", name, a.Name))
	default:
		against = append(against, objection("A4", "%s takes %d %s, and %s has %d left",
			a.Name, lack.Needs, lack.Pool.Name, name, lack.Pool.Left(&actor.Status)))
	}
	return against
}

func (f *Fight) unsuited(a *engine.Action, who int) Objection {
	return objection("A4", "%s cannot use %s on %s, as its if does not hold: %s", f.name(f.Actor), a.Name, f.name(who), a.Condition)
}

// CheckAlone returns what is against an action on one fighter outside any fight, where there are no turns or places.
func (f *Fight) CheckAlone(choice combat.Choice, target int) []Objection {
	actor := &f.Fighters[f.Actor].Fighter
	a := f.ActionOf(&actor.Status, choice)
	if f.Attack.IsInert(f.Actor, actor) {
		return []Objection{objection("A7", "%s can do nothing", f.name(f.Actor))}
	}
	if !f.FaceFoe(f.Actor, target).Suits(a) {
		return []Objection{f.unsuited(a, target)}
	}
	return f.checkLimits(nil, a, actor)
}

func (f *Fight) checkAim(against []Objection, p *Plan, a *engine.Action, e *engine.Extent) []Objection {
	switch {
	case f.CanAim(e, f.End(p.Move), p.At):
		return against
	case e.Area.Shape != grid.Burst:
		return finalObjection("A5", "%s points away from %s, so it must be aimed at another cell", a.Name, f.name(f.Actor))
	case !f.Map.Ground(p.At):
		return finalObjection("A5", "%v is no open ground", p.At)
	}
	isNear := f.Map.Apart(f.cellsAt(f.Actor, f.End(p.Move)), []grid.Cell{p.At}) <= e.Cells
	return append(against, Objection{Rule: "A4", OfReach: true, Text: f.describeRange(a, e, p.At.String(), isNear)})
}

// describeRange says why an action does not get at a fighter or a cell. If that is near enough, a wall is in the way.
func (f *Fight) describeRange(a *engine.Action, e *engine.Extent, whom string, isNear bool) string {
	if isNear {
		return fmt.Sprintf("%s is out of %s's sight", whom, f.name(f.Actor))
	}
	feet := e.Cells * grid.FeetPerCell
	if a.HasArea && e.Area.Shape != grid.Burst {
		feet = e.Area.Feet
	}
	return fmt.Sprintf("%s is beyond the %d feet of %s", whom, feet, a.Name)
}

// MostTargets returns how many can be named for an action that is not aimed at a cell.
func MostTargets(a *engine.Action, e *engine.Extent) int {
	switch {
	case a.HasArea:
		return e.Area.Holds()
	case a.HasWeapon():
		return max(e.Count, e.Shots)
	}
	return e.Count
}

func (f *Fight) checkTargets(against []Objection, p *Plan, a *engine.Action, e *engine.Extent) []Objection {
	switch most := MostTargets(a, e); {
	case len(p.Targets) == 0:
		return finalObjection("A4", "%s needs a target", a.Name)
	case len(p.Targets) > most && most == 1:
		against = append(against, objection("A4", "%s takes one target, and not %d", a.Name, len(p.Targets)))
	case len(p.Targets) > most:
		against = append(against, objection("A4", "%s can have %d targets at most, and not %d", a.Name, most, len(p.Targets)))
	}
	for i, who := range p.Targets {
		switch fighter := &f.Fighters[who]; {
		case slices.Contains(p.Targets[:i], who):
			return finalObjection("A4", "%s is a target twice", f.name(who))
		case f.IsDead(&fighter.Fighter):
			return finalObjection("A8", "%s is dead", f.name(who))
		case !fighter.IsUp() && (fighter.Fate != engine.Out || a.HasWeapon()):
			return finalObjection("G1", "%s is not in the fight", f.name(who))
		case !f.IsOfKind(a, who):
			against = append(against, objection("A4", "%s is for %s, which %s is not", a.Name, f.describeAim(a), f.name(who)))
		case !f.MayTarget(a, who):
			against = append(against, f.unsuited(a, who))
		case !f.InRange(a, e, p.Move, who):
			isNear := f.PostAfter(p.Move, who).Apart <= e.Farthest(a)
			against = append(against, Objection{Rule: "A4", OfReach: true, Text: f.describeRange(a, e, f.name(who), isNear)})
		}
	}
	return against
}

func (f *Fight) describeAim(a *engine.Action) string {
	switch a.Target {
	case trait.AtAlly:
		return "an ally"
	case trait.AtMe:
		return f.name(f.Actor) + " alone"
	}
	return "a foe"
}
