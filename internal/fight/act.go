package fight

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// act uses one of the actor's actions (A4), after any walk and the free attacks that the two provoke.
func (t *table) act(ctx context.Context, c Command) (*report.Attack, error) {
	if err := t.checkOverrule(c.Set); err != nil {
		return nil, err
	}
	return t.overruled(c.Set, func() (*report.Attack, error) { return t.actOnce(ctx, c) })
}

func (t *table) actOnce(ctx context.Context, c Command) (*report.Attack, error) {
	known := len(t.Provoked)
	if err := t.declare(c); err != nil {
		return nil, err
	}
	name := t.UnderWay().Name
	t.policy(ctx).BeforeStep(t.Fight)
	t.ProvokeByAction()
	if err := t.makeFreeAttacks(ctx, known, c); err != nil {
		return nil, err
	}
	if !t.AimAction() {
		t.say("A4", "%s's %s is lost", t.names[t.Actor], name)
		return nil, nil
	}
	return t.resolveAction(ctx, c)
}

// declare checks the action that a command describes, makes the walk before it, and begins it.
func (t *table) declare(c Command) error {
	if err := t.checkActor(c); err != nil {
		return err
	}
	if err := t.refuseIfStrikeWaits(); err != nil {
		return err
	}
	plan, err := t.planAction(c)
	if err != nil {
		return err
	}
	t.Phase = arena.Underway
	if against := t.Check(&plan); against != nil {
		if err := t.refuseUnlessForced(t.withFixes(&plan, against)...); err != nil {
			return err
		}
	}
	t.Carry(&plan)
	return nil
}

// checkActor refuses an action that is not simply the turn of one who is up.
func (t *table) checkActor(c Command) error {
	actor := t.names[t.Actor]
	switch {
	case c.Attacker != "" && !spelling.Same(c.Attacker, actor):
		return fault.New("only %s, whose turn it is, can use an action (A4); leave out %s", actor, attackerOption)
	case c.Charge || c.Throw || c.Free || c.All || c.To != "":
		return fault.New("an action is no charge, throw, free or full attack, and nobody gives way to it (A4); leave that out")
	case !t.Fighters[t.Actor].IsUp():
		return fault.New("%s is out of the fight, and cannot act (G1); end the turn with next", actor)
	case t.over():
		return t.refuseUnlessForced(arena.Objection{Rule: "G1", Text: "the fight is over", Fix: "use heal or damage"})
	}
	return nil
}

func (t *table) resolveAction(ctx context.Context, c Command) (*report.Attack, error) {
	before, targets := slices.Clone(t.Fighters), slices.Clone(t.Aimed)
	t.takeDice(c)
	result, err := analysis.Resolve(ctx, t.Fight, analysis.Blow{Defense: c.Defense, Force: c.Force, Chooser: t.chooser(ctx)})
	if err = cmp.Or(err, t.closeDice()); err != nil {
		return nil, err
	}
	if len(targets) != 1 {
		result.Summary = t.sumUp(result, targets, before)
	}
	return result, nil
}

// sumUp says what an action has done to the hit points of several targets.
func (t *table) sumUp(result *report.Attack, targets []int, before []arena.Fighter) string {
	var changes []string
	for _, who := range targets {
		switch now := &t.Fighters[who]; {
		case now.Fate == engine.Out && before[who].IsUp():
			changes = append(changes, t.names[who]+" is out")
		case now.HP != before[who].HP:
			changes = append(changes, fmt.Sprintf("%s has %d left", t.names[who], now.HP))
		}
	}
	whom := cmp.Or(t.listed(targets, "and"), "nobody")
	if changes == nil {
		return fmt.Sprintf("%s uses %s on %s.", result.Attacker, result.Action, whom)
	}
	return fmt.Sprintf("%s uses %s: %s.", result.Attacker, result.Action, strings.Join(changes, ", "))
}
