package fight

import (
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/report"
)

// This file checks and prepares the attack that a command describes: the actor's own, a free one, a strike,
// or one out of turn.

// parties returns who attacks whom.
func (t *table) parties(c Command) (attacker, target int, err error) {
	target, err = t.find(c.Name)
	switch offered := t.openFreeAttacks(); {
	case err != nil:
		return 0, 0, err
	case t.isStrike(c):
		attacker = int(t.Next.By)
	case c.Attacker != "":
		attacker, err = t.find(c.Attacker)
	case !c.Free || target != t.Actor:
		attacker = t.Actor
	case offered == nil:
		err = fault.New("%s has provoked no free attack (G7); say whose it is, with %s", t.names[target], attackerOption)
	default:
		attacker = t.index(offered[0])
	}
	if err != nil {
		return 0, 0, err
	}
	return attacker, target, analysis.Possible(t.Fight, attacker, target)
}

// closeIn makes the move or the charge that comes before an attack, if there is one.
func (t *table) closeIn(c Command) error {
	if t.isStrike(c) {
		return nil
	}
	if err := t.passOverStrike(); err != nil || c.Move == "" && !c.Charge {
		return err
	}
	attacker, target, err := t.parties(c)
	switch {
	case err != nil:
		return err
	case c.Move != "" && (attacker != t.Actor || c.Free):
		return fault.New("%s is for the fighter whose turn it is; move others first, with move", moveOption)
	case attacker != t.Actor || c.Free:
		return t.refuseUnlessForced(objection("G8", "a charge takes a fighter's own turn"))
	case c.Move != "" && !spelling.Same(c.Move, "auto"):
		cell, err := t.freeCell(c.Move, attacker)
		if err != nil {
			return err
		}
		return t.goTo(cell, c.Charge, target)
	case t.Charging, !c.Charge && t.CanReach(attacker, target, t.NextReach()):
		return nil
	}
	return t.goFor(target, c.Charge)
}

// aim prepares the next attack, with its circumstances worked out and the sheet's situation laid over them.
// The chooser makes the actor's open choices for the turn.
func (t *table) aim(c Command, chooser engine.Chooser) error {
	attacker, target, err := t.parties(c)
	if err == nil && t.over() {
		err = t.refuseUnlessForced(objection("G1", "the fight is over"))
	}
	switch {
	case err != nil:
	case t.isStrike(c):
		err = t.aimStrike(target)
	case c.Free:
		err = t.aimFree(attacker, target)
	case attacker == t.Actor:
		err = t.aimInTurn(c, target, chooser)
	default:
		err = t.aimOutOfTurn(c, attacker, target)
	}
	if err != nil {
		return err
	}
	t.Attack.Charging = t.Attack.Charging || c.Charge
	if err = t.Attack.PrepareInSituation(); err != nil && t.forced {
		t.sayForced("", fault.Plain(err).Error())
		return nil
	}
	return err
}

func actionOf(c Command) arena.Action {
	if c.Throw {
		return arena.Throw
	}
	return arena.Attack
}

func (t *table) aimInTurn(c Command, target int, chooser engine.Chooser) error {
	t.PayOwed()
	t.Pursue(t.Actor, target)
	if t.wits != nil {
		t.wits.BeforeStep(t.Fight)
	}
	if err := t.chooseForTurn(c, chooser); err != nil {
		return err
	}
	plan := t.Idle()
	plan.Action, plan.Targets = actionOf(c), t.Only(target)
	if err := t.carry(plan); err != nil {
		return err
	}
	t.aimAfter(t.Made, t.Actor, target)
	return nil
}

func (t *table) aimOutOfTurn(c Command, attacker, target int) error {
	progress := progressOf(t.record.Turn.Others[t.names[attacker]])
	t.Action = actionOf(c)
	if err := t.refuseUnlessForced(t.pertinent(t.CheckOutOfTurn(attacker, target, progress, t.Action))...); err != nil {
		return err
	}
	t.say("", "%s attacks out of turn", t.names[attacker])
	t.aimAfter(progress.Made, attacker, target)
	return nil
}

// aimAfter aims the attack that follows so many. One that is forced past the last is made as the last.
func (t *table) aimAfter(made, attacker, target int) {
	// They have been counted already, whoever has struck out of turn since (C4).
	if made > 0 && t.Fighters[attacker].Engaging == target {
		t.Fighters[target].Pressed.Last = attacker
	}
	t.Aim(combat.InTurn, attacker, target, max(min(made+1, t.AttacksOf(attacker)), 1))
}

func (t *table) aimFree(attacker, target int) error {
	free := &arena.FreeAttack{By: attacker, Occasion: combat.AtMover, At: t.Position(target)}
	i := slices.IndexFunc(t.Provoked, func(a arena.FreeAttack) bool { return a.By == attacker && !a.Made })
	isProvoked := i >= 0 && target == t.Actor
	if isProvoked {
		free = &t.Provoked[i]
	}
	if err := t.refuseUnlessForced(t.pertinent(t.CheckFreeAttack(attacker, target, isProvoked))...); err != nil {
		return err
	}
	t.AimFreeAttack(free, target)
	return nil
}

// chooseForTurn makes the actor's choices for the turn, before its first attack (T8).
// After that, a command may give the same again, but no other.
func (t *table) chooseForTurn(c Command, chooser engine.Chooser) error {
	if !t.HasChosen {
		t.ChooseForTurn(chooser)
		return nil
	}
	if !slices.ContainsFunc(t.choicesSet(c.Set), isForTheTurn) {
		return nil
	}
	actor, log := &t.Fighters[t.Actor], t.Attack.Log
	before := actor.Status
	t.Attack.Log = nil
	t.ChooseForTurn(asBefore{})
	t.Attack.Log = log
	if actor.Status == before {
		return nil
	}
	return t.refuseUnlessForced(objection("T8", "%s has made this turn's choices already", t.names[t.Actor]))
}

// closeTurnChoices takes out of some odds the choices that only a turn's first attack can make (T8).
func (t *table) closeTurnChoices(odds *report.Odds) {
	x := &t.Attack
	otherNotes := odds.Notes[len(english.ChoiceNotes(odds)):]
	for _, kind := range x.AttackersKinds() {
		if d := t.Decision(x.A.Status, kind); kind >= combat.FirstTrait && d.Each == trait.EachTurn {
			odds.Choices = slices.DeleteFunc(odds.Choices, func(c report.OpenChoice) bool { return c.About == d.Name })
		}
	}
	odds.Notes = append(english.ChoiceNotes(odds), otherNotes...)
}

// asBefore is the [engine.Chooser] that leaves the traits' open choices as they are.
type asBefore struct{}

func (asBefore) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	return combat.Choice(x.A.Count(x.Cast().Chosen(q.Kind)))
}
