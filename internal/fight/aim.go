package fight

import (
	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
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

// moveBeforeAttack makes the move or the charge that comes before an attack, if there is one.
func (t *table) moveBeforeAttack(c Command) error {
	if t.isStrike(c) {
		return nil
	}
	if err := t.refuseIfStrikeWaits(); err != nil || c.Move == "" && !c.Charge {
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

// attackKind says whether a command's attack is thrown.
func (c Command) attackKind() arena.Action {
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
	plan.Action, plan.Targets = c.attackKind(), t.Only(target)
	if err := t.carry(plan); err != nil {
		return err
	}
	t.aimAfter(t.Made, t.Actor, target)
	return nil
}

func (t *table) aimOutOfTurn(c Command, attacker, target int) error {
	progress := progressOf(t.record.Turn.Others[t.names[attacker]])
	t.Action = c.attackKind()
	if err := t.refuseUnlessForced(t.unlessDistanceIsSet(t.CheckOutOfTurn(attacker, target, progress, t.Action))...); err != nil {
		return err
	}
	t.say("", "%s attacks out of turn", t.names[attacker])
	t.aimAfter(progress.Made, attacker, target)
	return nil
}

// aimAfter aims the attack that follows so many. One that is forced past the last is made as the last.
func (t *table) aimAfter(made, attacker, target int) {
	// This attacker counts among the target's attackers already, even if another has struck out of turn since (C4).
	if made > 0 && t.Fighters[attacker].Engaging == target {
		t.Fighters[target].Pressed.Last = attacker
	}
	t.Aim(combat.InTurn, attacker, target, max(min(made+1, t.AttacksOf(attacker)), 1))
}
