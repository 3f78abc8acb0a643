package fight

import (
	"context"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// forecast judges the rest of the fight.
func (t *table) forecast(ctx context.Context, o analysis.FightOptions) (*report.Outcome, error) {
	if t.over() {
		return nil, overError("nothing to forecast")
	}
	duel := t.isDuel()
	for who := range t.Fighters {
		f := &t.Fighters[who]
		if t.IsHelpless(who) && !t.mayRecover(who) {
			f.Fate = engine.Out
		}
		if unfit := t.Profiles[who].Unfit; f.IsUp() && unfit != nil {
			return nil, unfit
		}
	}
	t.Recount()
	t.Provoked = nil
	isSpent := !t.Fighters[t.Actor].IsUp() || t.Phase == arena.Underway && t.AttacksLeft() == 0 && t.Using == 0
	if isSpent && !t.Next.Waiting {
		t.EndTurn()
	}
	readyGround := func() {
		t.Duel = duel && !t.Decided()
		if !t.Hemmed {
			t.Ground.Open = t.System.Shape.Neighbors()
		}
	}
	readyGround()
	if t.Duel && t.HasGuards() {
		t.Undeclared, t.Resuming = 2, true // a guard that the tactics leave open can still be changed
	}
	now, orders := t.Fight, t.readOrders()
	later, err := t.lapseAll(readyGround)
	if err != nil {
		return nil, err
	}
	outcome, err := analysis.Forecast(ctx, now.Encounter, &now.State, later, orders, o)
	if err != nil {
		return nil, err
	}
	isOfAttack := func(n *tree.Node) bool { return n.Key != "open_spaces" }
	if slices.ContainsFunc(t.checked.Situation.Children(), isOfAttack) {
		outcome.Notes = append(outcome.Notes,
			"Of the standing situation, what a fight works out by itself, such as flanking, is worked out anew.")
	}
	return outcome, nil
}

// mayRecover reports whether a fighter bears a mark, which can end.
func (t *table) mayRecover(who int) bool { return slices.ContainsFunc(t.Marks, t.Fighters[who].Is) }

// isDuel reports whether what is left of the fight is two in melee on open ground (G5).
func (t *table) isDuel() bool {
	if len(t.names) != 2 || t.Map != nil || t.Apart(0, 1) != 1 {
		return false
	}
	for who, f := range t.Fighters {
		if t.Reach(who, 1).Missile || f.Fate == engine.Coming || f.Is(combat.Surprised) {
			return false
		}
	}
	return true
}
