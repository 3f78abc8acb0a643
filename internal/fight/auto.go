package fight

import (
	"context"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/spelling"
)

// maxAutoRounds is where auto hands a fight back that does not end.
const maxAutoRounds = 100

// auto plays the rest of this turn by tactics and wits, and then the turns up to somebody's (G6).
func (t *table) auto(ctx context.Context, c Command) error {
	if t.over() {
		return overError("no turn to play")
	}
	awaited, err := t.awaited(c.Until)
	switch {
	case err != nil:
		return err
	case t.record.Waiting != nil: // it goes on after an answer
	case awaited != nil && !slices.ContainsFunc(awaited, t.hasTurnsLeft):
		return untilOption.Refuse("%s is out of the fight, and has no turn to come; name another, or end", c.Until)
	default:
		t.forgoFreeAttacks()
	}
	if awaited != nil && !c.AllDice {
		t.asker.side = t.SideOf[awaited[0]]
	}
	for last := t.Round + maxAutoRounds; ; {
		if err := t.playTurn(ctx); err != nil || t.asker.open != nil {
			return err
		}
		if t.Decided() || c.Until == "" || slices.Contains(awaited, t.Actor) {
			break
		}
		if awaited != nil && !slices.ContainsFunc(awaited, t.hasTurnsLeft) {
			t.say("", "%s is out of the fight, so play stops here", c.Until)
			break
		}
		if t.Round >= last || t.Standoff() {
			t.say("", "The fight goes nowhere, so play stops here")
			break
		}
	}
	return nil
}

// awaited returns those at whose turn auto stops.
func (t *table) awaited(until string) ([]int, error) {
	if until == "" {
		return nil, nil
	}
	awaited, err := t.findAll(until)
	switch {
	case err != nil && spelling.Same(until, "end"):
		return nil, nil
	case err != nil:
		return nil, untilOption.Refuse("%v", err)
	}
	return awaited, nil
}

// playTurn plays up to the start of the next turn, or to a question.
func (t *table) playTurn(ctx context.Context) error {
	who, round := t.Actor, t.Round
	goesOn := func() bool { return !t.Decided() && t.asker.open == nil }
	if t.Phase != arena.Opening { // or else a question has come between two turns
		if unfit := t.Profiles[who].Unfit; unfit != nil && t.Fighters[who].IsUp() {
			return unfit
		}
		for goesOn() && t.Actor == who && t.Round == round {
			if err := t.playStep(ctx, func() { t.stepByWits(ctx) }); err != nil {
				return err
			}
		}
	}
	for goesOn() && t.Phase == arena.Opening {
		if err := t.lapse(); err != nil {
			return err
		}
		if err := t.playStep(ctx, t.runTriggers); err != nil {
			return err
		}
	}
	if t.asker.open != nil {
		return nil
	}
	return t.openTurn()
}

// stepByWits plays one step, with the strikes that it earns.
func (t *table) stepByWits(ctx context.Context) {
	if !t.Fighters[t.Actor].IsUp() && !t.Next.Waiting {
		t.EndTurn()
		return
	}
	policy := t.policy(ctx)
	t.Policy = asking{policy, t.asker}
	for t.Step(); t.Next.Waiting && !t.Decided(); {
		t.Step()
	}
	t.Policy = policy
}

// playStep plays a step. If that meets a question, the fight is left as before it.
func (t *table) playStep(ctx context.Context, step func()) error {
	before := t.Snapshot()
	dice := t.Attack.Generator
	logged := len(t.Attack.Log.Entries)
	step()
	if err := context.Cause(ctx); err != nil {
		return err
	}
	if t.asker.open == nil {
		if was := &before.Fighters[before.Actor].Status; was.Kit != t.Fighters[before.Actor].Kit {
			t.stowed = append(t.stowed, stowedWeapon{before.Actor, t.WeaponWear(was)})
		}
		t.record.Waiting = nil
		t.asker.given, t.asker.used = nil, 0
		return t.closeDice()
	}
	t.Restore(before)
	t.Attack.Generator = dice
	if t.record.Waiting != nil {
		return nil
	}
	// The step will be played again from what is stored. So the question to ask is the one that it meets from there.
	t.record.Waiting = &waiting{Verb: "auto", Logged: logged}
	t.asker.open = nil
	t.Attack.Log.Entries = t.Attack.Log.Entries[:logged]
	return t.reload()
}
