package engine

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
)

// This file has all of an attack that touches hit points. Rules can only take them, and traits only ask about them
// here, which lets the solver keep them out of its modes.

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

// Hurt implements [combat.Engine].
func (x *Attack) Hurt(rule string, p *combat.Participant, damage int) (out bool) {
	hurt := x.combatantOf(p)
	if hurt.kit.regenerates {
		x.noteDeadlyBlow(hurt, damage)
	}
	x.lose(rule, hurt, max(damage, 0))
	return !hurt.isUp()
}

// lose takes hit points, of which the deadly ones have been noted.
func (x *Attack) lose(rule string, hurt *combatant, damage int) {
	p := hurt.Participant
	if p == &x.A {
		x.Counter += damage
	} else {
		x.Damage += damage
	}
	hurt.fighter.HP -= damage
	if damage > 0 {
		hurt.ClearAll(x.cast.lasting[combat.UntilHurt])
	}
	if x.KeepsLosses && damage > 0 {
		x.Losses = append(x.Losses, Loss{p.Who, damage})
	}
	if x.Log != nil {
		x.Log.Add(rule, fmt.Sprintf("%s takes %d damage, and has %d left", x.Name(p), damage, hurt.fighter.HP))
	}
	if hurt.fighter.HP < hurt.kit.Floor {
		x.Drop(rule, p)
	}
	if hurt.deadly > 0 {
		x.keepDeadly(hurt, damage)
	}
}

// Drop implements [combat.Engine].
func (x *Attack) Drop(rule string, p *combat.Participant) {
	dropped := x.combatantOf(p)
	if !dropped.isUp() {
		return
	}
	dropped.fighter.Fate = Out
	if p == &x.A {
		x.Note(combat.AttackerOut)
	} else {
		x.Note(combat.DefenderOut)
	}
	if x.KeepsLosses {
		x.Losses = append(x.Losses, Loss{p.Who, Endless})
	}
	if x.Log != nil {
		x.Log.Add(rule, x.Name(p)+" is out")
	}
}

// heal raises a fighter's hit points, up to the full figure (T6).
func (x *Attack) heal(name string, p *combatant, amount int) {
	if p.kit.regenerates {
		p.Raise(x.cast.deadlyHarm, -max(amount, 0))
	}
	x.healUpTo(name, p, amount, x.cast.FullHP(p.Status))
}

func (x *Attack) healUpTo(name string, p *combatant, amount, full int) {
	if x.HPOracle != nil {
		x.healForSolver(p, amount, full)
		return
	}
	healed := max(min(amount, full-p.fighter.HP), 0)
	p.fighter.HP += healed
	if x.Log != nil && healed > 0 {
		x.Log.Add("T6", fmt.Sprintf("%s: %s heals %d, and has %d left", name, x.Name(p.Participant), healed, p.fighter.HP))
	}
}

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

// HitPoints returns those of the attacker and the defender.
func (x *Attack) HitPoints() [2]int { return [2]int{x.attacker.fighter.HP, x.defender.fighter.HP} }

// HasAtMost reports whether a fighter with some hit points has at most a limit, which it leaves to any oracle.
func (x *Attack) HasAtMost(who, hp, limit int) bool {
	if x.HPOracle != nil {
		return x.HPOracle.AtMost(who, hp, limit)
	}
	return hp <= limit
}

// lead is the [expr.Scope.Difference] of a tactic. Most cards have "hp - foe.hp", and it tells only two bands apart.
func lead(left, right string) func(*frame, int) bool {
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
