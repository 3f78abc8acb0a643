package fight

import (
	"context"
	"slices"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// maxAutoRounds is where auto hands a fight back that does not end.
const maxAutoRounds = 100

// auto plays the rest of this turn by tactics and wits, and then the turns up to somebody's (G6).
func (t *table) auto(ctx context.Context, until string) error {
	if t.over() {
		return fault.New("the fight is over, so there is no turn to play; undo takes back its end")
	}
	awaited, err := t.awaited(until)
	if err != nil {
		return err
	}
	t.forgoFreeAttacks()
	for last := t.Round + maxAutoRounds; ; {
		if err := t.playTurn(ctx); err != nil {
			return err
		}
		if t.Decided() || until == "" || slices.Contains(awaited, t.Actor) {
			break
		}
		if awaited != nil && !slices.ContainsFunc(awaited, t.hasTurnsLeft) {
			t.say("", "%s is out of the fight, so play stops here", until)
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
	case !slices.ContainsFunc(awaited, t.hasTurnsLeft):
		return nil, untilOption.Refuse("%s is out of the fight, and has no turn to come; name another, or end", until)
	}
	return awaited, nil
}

func (t *table) hasTurnsLeft(who int) bool { return t.Fighters[who].HasTurnsLeft() }

// playTurn plays up to the start of the next turn.
func (t *table) playTurn(ctx context.Context) error {
	who, round := t.Actor, t.Round
	actor := &t.Fighters[who]
	if unfit := t.Profiles[who].Unfit; unfit != nil && actor.IsUp() {
		return unfit
	}
	t.policy(ctx)
	if !actor.IsUp() && !t.Next.Waiting {
		t.EndTurn()
	}
	for !t.Decided() && t.Actor == who && t.Round == round && ctx.Err() == nil {
		before := actor.Status
		t.Step()
		if actor.Kit != before.Kit {
			t.stowed = append(t.stowed, stowedWeapon{who, t.WeaponWear(&before)})
		}
	}
	if err := context.Cause(ctx); err != nil {
		return err
	}
	return t.openTurn()
}
