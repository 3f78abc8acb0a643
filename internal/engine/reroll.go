package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
)

// This file has the die that is rolled again (T14).

// A RerollWatcher is told where the runs of an attack can come together again.
// The rule has not yet seen a die that traits react to. So from the first call to the second
// it has learned nothing, and all that has changed is in the RerollState.
type RerollWatcher interface {
	// Rolled is called when the rule has rolled the attack's die or the defense's.
	Rolled()
	// Rerolled is called at the end of a moment in which that die was rolled again.
	Rerolled(now RerollState)
}

// A RerollState is all that traits can change of an attack, in the moments after a die.
type RerollState struct {
	history history
	moment  trait.When
	status  [2]combat.Status
	breaks  [2][2]bool
	blow    combat.Blow
	outcome combat.Outcome
	next    Strike
}

// reactWatched is [Attack.React] at a moment after a die, for a watcher.
func (x *Attack) reactWatched(moment trait.When) {
	if moment != trait.FoeRolls || !x.Reactive.Has(trait.IRoll) {
		x.RerollWatcher.Rolled()
	}
	check := x.checkAt(moment)
	rolls := check.Rolls
	x.react(moment)
	if check.Rolls > rolls {
		x.RerollWatcher.Rerolled(RerollState{
			x.history, moment, [2]combat.Status{*x.A.Status, *x.D.Status}, [2][2]bool{x.attacker.breaks, x.defender.breaks},
			x.Blow, x.Outcome, x.Next,
		})
	}
}

// OnlyRerolls reports whether a fighter's choice belongs to a trait that rolls a die again at each moment of that choice.
func (c *Cast) OnlyRerolls(s *combat.Status, kind combat.Kind) bool {
	decision, rerollsAt := c.Decision(s, kind), trait.WhenSet(0)
	isReroll := func(d deed) bool { return d.verb == trait.Reroll }
	for _, all := range c.kits[s.Kit].effects {
		for _, t := range all.triggers {
			if t.name == decision.Name && slices.ContainsFunc(t.deeds, isReroll) {
				rerollsAt |= 1 << t.when
			}
		}
	}
	return rerollsAt == decision.At
}

// checkAt returns the die that a moment comes after.
func (x *Attack) checkAt(moment trait.When) *combat.Check {
	if moment == trait.IDefend {
		return &x.Blow.DefenseRoll
	}
	return &x.Blow.AttackRoll
}

func (x *Attack) reroll(keep combat.Keep) {
	what := "the attack again"
	if x.moment == trait.IDefend {
		what = "the defense again"
	}
	if x.Log != nil {
		what += ", by " + x.effect.name
	}
	x.Reroll(x.checkAt(x.moment), keep, what)
}
