package arena

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// This file has those who are down, and may die or get up again (A8).

// IsThere reports whether a fighter is up, or down and not dead.
func (f *Fight) IsThere(who int) bool {
	fighter := &f.Fighters[who].Fighter
	return fighter.Fate == engine.Up || fighter.Fate == engine.Out && !f.IsDead(fighter)
}

// MayRise reports whether one who is down has a trigger that may bring them round by themselves (A8).
func (f *Fight) MayRise(who int) bool {
	fighter := &f.Fighters[who].Fighter
	return fighter.Fate == engine.Out && !f.IsDead(fighter) && f.IsOutFromWounds(fighter) && f.Attack.HasTurnTrigger(who, fighter)
}

// countTheFallen does the bookkeeping for whoever the attack or the action has put out.
func (f *Fight) countTheFallen() {
	x := &f.Attack
	if x.Happened(combat.DefenderOut) {
		f.leave(x.D.Who)
	}
	if x.Happened(combat.AttackerOut) {
		f.leave(x.A.Who)
	}
}

// stabilizes is the percent at which one who is dying stops losing hit points.
const stabilizes = 10

// passTurn is all that happens in the turn of one who is out.
func (f *Fight) passTurn(who int) {
	x, fighter := &f.Attack, &f.Fighters[who].Fighter
	if !f.IsDead(fighter) && x.HasTurnTrigger(who, fighter) {
		before := *fighter
		f.FaceFoe(who, who).RunTurnTriggers()
		f.AfterCare(who, &before)
	}
	if !f.IsDying(fighter) {
		return
	}
	if x.Log != nil {
		x.Log.Attacker = f.name(who)
	}
	if die := x.Roll("A8", "{A}'s bleeding to stop", 100); x.AtMost(&die, stabilizes) {
		fighter.Set(f.System.Stable)
		f.log("A8", who, "is stable")
		return
	}
	fighter.HP--
	switch {
	case x.Log == nil:
	case f.IsDead(fighter):
		f.log("A8", who, "bleeds to death")
	default:
		f.log("A8", who, fmt.Sprintf("is dying, and has %d left", fighter.HP))
	}
}

// AfterCare sees to one who was out before their hit points changed: they may be dead, stable, or up again.
func (f *Fight) AfterCare(who int, before *engine.Fighter) {
	fighter := &f.Fighters[who].Fighter
	switch {
	case before.Fate != engine.Out || f.IsDead(before):
		return
	case f.IsDead(fighter):
		f.log("A8", who, "is dead")
		return
	case fighter.HP <= before.HP:
		return
	}
	if !f.IsOutFromWounds(before) || f.IsOutFromWounds(fighter) || f.left[f.SideOf[who]] == 0 || !f.FindRoom(who) {
		if f.IsDying(fighter) {
			fighter.Set(f.System.Stable)
			f.log("A8", who, "is stable")
		}
		return
	}
	fighter.Fate = engine.Up
	if f.System.Stable != nil {
		fighter.Clear(f.System.Stable)
	}
	f.MarkRisen(&fighter.Status)
	f.Recount()
	f.log("A8", who, "is back in the fight, lying on the ground")
}

// SidesOf implements [engine.Surroundings].
func (f *Fight) SidesOf(who int) engine.Sides {
	s := engine.Sides{Foes: len(f.FoesOf(who)), Allies: len(f.AlliesOf(who)), WorstAlly: 100}
	for ally := range f.Fighters {
		fighter := &f.Fighters[ally].Fighter
		if f.IsThere(ally) && f.SideOf[ally] == f.SideOf[who] {
			s.WorstAlly = min(s.WorstAlly, f.PercentLeft(&fighter.Status, fighter.HP))
		}
	}
	return s
}
