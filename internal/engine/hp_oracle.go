package engine

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
)

// This file is how a solver keeps hit points out of its modes: all that is asked about them goes to its oracle.

// An HPOracle answers questions about hit points, for a solver that works on whole ranges of them at once.
// Each hp is what the fighter has in the run that the solver is making.
type HPOracle interface {
	// AtMost reports whether a fighter has at most so many hit points.
	AtMost(who, hp, limit int) bool
	// LeadsByAtMost reports whether a fighter's hit points less their foe's are at most a limit.
	LeadsByAtMost(who, hp, foesHP, limit int) bool
	// Exactly returns a fighter's hit points.
	Exactly(who, hp int) int
	// Options returns what a tactic that uses hit points leaves open. See [Attack.OptionsAt].
	Options(x *Attack, who int, kind combat.Kind) []combat.Choice
}

// Endless is the hit points that solvers give to fighters, so that no blow fells them.
const Endless = 1 << 50

// A Loss is hit points that a fighter lost. One who is put out in another way loses Endless.
// Healing is a negative loss, and is given in full: what passes the full figure is for the solver to take off.
type Loss struct{ Who, Amount int }

// Heals reports whether the loss is a gain.
func (l Loss) Heals() bool { return l.Amount < 0 }

// healForSolver notes healing among the losses. The solver stops it at [Cast.MostHP], and at no other figure.
func (x *Attack) healForSolver(p *combatant, amount, full int) {
	if !x.KeepsLosses || amount <= 0 {
		return
	}
	if full < p.kit.mostHP {
		amount -= x.excess(p, x.cappedHP(p)+amount, full)
	}
	if amount > 0 {
		p.fighter.HP += amount
		x.Losses = append(x.Losses, Loss{p.Who, -amount})
	}
}

// currentHP returns a fighter's hit points in the middle of a step, for a trait to read.
func (x *Attack) currentHP(p *combatant) int {
	if x.HPOracle == nil || x.cast.reads&readsHP == 0 {
		return p.fighter.HP
	}
	return x.cappedHP(p)
}

// cappedHP returns a fighter's hit points in a solver's run, less the healing that passed the full figure.
func (x *Attack) cappedHP(p *combatant) int {
	most, healed := Endless, false
	for _, l := range x.Losses {
		if l.Who == p.Who && l.Heals() {
			most, healed = min(most-l.Amount, p.kit.mostHP), true
		} else if l.Who == p.Who {
			most -= l.Amount
		}
	}
	if !healed {
		return p.fighter.HP
	}
	return p.fighter.HP - x.excess(p, p.fighter.HP, most)
}

// excess asks the oracle how far some hit points are above a limit.
func (x *Attack) excess(p *combatant, hp, limit int) int {
	if x.HPOracle.AtMost(p.Who, hp, limit) {
		return 0
	}
	return max(x.HPOracle.Exactly(p.Who, hp)-limit, 0)
}

// HitPoints returns the attacker's hit points and the defender's.
func (x *Attack) HitPoints() [2]int { return [2]int{x.attacker.fighter.HP, x.defender.fighter.HP} }

// HasAtMost reports whether a fighter with some hit points has at most a limit, which it leaves to any oracle.
func (x *Attack) HasAtMost(who, hp, limit int) bool {
	if x.HPOracle != nil {
		return x.HPOracle.AtMost(who, hp, limit)
	}
	return hp <= limit
}

// hpDifference is the [expr.Scope.Difference] of a tactic. Most cards compare "hp - foe.hp" with a limit,
// which a solver can answer without asking what either has.
func hpDifference(left, right string) func(*frame, int) bool {
	if spelling.Fold(left) != "hp" || !spelling.Same(right, "foe.hp") {
		return nil
	}
	return func(f *frame, limit int) bool {
		if f.x.HPOracle != nil {
			return f.x.HPOracle.LeadsByAtMost(f.me.Who, f.me.hp, f.foe.hp, limit)
		}
		return f.me.hp-f.foe.hp <= limit
	}
}

func (x *Attack) hpExactly(p *combatant) int {
	if x.HPOracle != nil {
		return x.HPOracle.Exactly(p.Who, p.hp)
	}
	return p.hp
}

// OptionsAt appends what a fighter's tactics leave open, when the attacker and the defender have the given hit points.
func (x *Attack) OptionsAt(options []combat.Choice, who int, kind combat.Kind, hp [2]int) []combat.Choice {
	oracle, real := x.HPOracle, [2]int{x.attacker.hp, x.defender.hp}
	x.HPOracle = nil
	x.attacker.hp, x.defender.hp = hp[0], hp[1]
	options = x.Options(options, who, kind)
	x.HPOracle = oracle
	x.attacker.hp, x.defender.hp = real[0], real[1]
	return options
}
