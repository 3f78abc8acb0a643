package fight

import (
	"context"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/trait"
	"example.com/riposte/report"
)

// Odds returns the odds of the attack that a command describes, or of the rest of the turn.
func (s Service) Odds(ctx context.Context, name string, c Command, turn, exact bool) (*report.Odds, error) {
	t, err := s.table(ctx, name, c.Revision)
	if err != nil {
		return nil, err
	}
	t.forced = c.Force
	t.Attack.Log = new(combat.Log)
	hadChosen := t.HasChosen
	if err := t.prepare(c); err != nil {
		return nil, err
	}
	odds, err := analysis.OddsOf(ctx, t.Fight, turn, exact)
	if err != nil {
		return nil, err
	}
	if opensTurn := t.HasChosen && !hadChosen; !opensTurn {
		t.closeTurnChoices(odds)
	}
	odds.Notes = append(analysis.SheetNotes(t.Encounter, t.Attack.A.Who, t.Attack.D.Who), odds.Notes...)
	return odds, nil
}

// prepare aims the attack or the action that a command describes, with no die rolled.
func (t *table) prepare(c Command) error {
	if c.Action != "" {
		return t.aimForOdds(c.asAct())
	}
	if err := t.moveBeforeAttack(c); err != nil {
		return err
	}
	if err := t.overrule(c.Set); err != nil {
		return err
	}
	return t.aim(c, engine.Defaults{})
}

// aimForOdds prepares what an action does to the one fighter whom a command names.
func (t *table) aimForOdds(c Command) error {
	if len(c.Targets) != 1 {
		return fault.New("the odds of an action are for one target; name one")
	}
	target, err := t.find(c.Targets[0])
	if err != nil {
		return err
	}
	if c.At != "" {
		c.Targets = nil
	}
	if err := t.overrule(c.Set); err != nil {
		return err
	}
	if err := t.declare(c); err != nil {
		return err
	}
	if !slices.Contains(t.Aimed, target) {
		return fault.New("%s is no target of %s there (A5); aim it at another cell", t.names[target], t.UnderWay().Name)
	}
	t.AimNext(target).Prepare()
	return nil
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
