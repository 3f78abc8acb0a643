package engine

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// This file says what a fighter knows when they choose after a roll (T15).

// Known is what a fighter knows of an attack when they choose after a roll.
type Known struct {
	Moment         trait.When
	Damage         int
	Critical       bool
	AttackSucceeds bool
	DefenseFails   bool // its die has been rolled, and is not good enough
	Needs          int  // the face with which the attack's total reaches its target, where it has one
	Attack         Faces
	Defense        Faces
}

// Faces are those that a die may show. A real die has one, and a die that was not rolled has 0.
type Faces struct{ Lo, Hi uint8 }

// Holds reports whether all of some other faces are among these.
func (f Faces) Holds(other Faces) bool { return f.Lo <= other.Lo && other.Hi <= f.Hi }

func facesOf(c *combat.Check) Faces {
	lo, hi := c.Range()
	return Faces{uint8(lo), uint8(hi)}
}

// Known returns what is known at the present moment.
func (x *Attack) Known() Known {
	b := &x.Blow
	k := Known{Moment: x.moment, Damage: b.Damage, Critical: b.Critical, Needs: b.Target - b.Bonus}
	k.AttackSucceeds = x.Succeeds(&b.AttackRoll)
	k.DefenseFails = b.DefenseRoll.Rolls > 0 && !x.Succeeds(&b.DefenseRoll)
	k.Attack, k.Defense = facesOf(&b.AttackRoll), facesOf(&b.DefenseRoll) // last, as those may narrow the dice
	return k
}

// A history is a digest of all that traits have done and rolled in an attack.
type history uint64

func (s *history) add(n int) {
	mixed := (*s + history(n) + 1) * 0x9e3779b97f4a7c15
	*s = mixed ^ mixed>>29
}

// History returns a digest of how the attack has come to a question, but for the faces of its two dice.
// It is the same whether real dice or an oracle have given the answers.
func (x *Attack) History(q Question) uint64 {
	s, b := x.history, &x.Blow
	for _, n := range [...]int{int(q.Kind), int(x.moment), int(x.Events), b.Target, b.Damage, expr.Truth(b.Critical)} {
		s.add(n)
	}
	return uint64(s)
}

// DescribeKnown says in a sentence what is known at the present moment of an attack with real dice.
func (x *Attack) DescribeKnown() string {
	k, a, d := x.Known(), x.Name(&x.A), x.Name(&x.D)
	attack := fmt.Sprintf("%s's attack roll is %d", a, k.Attack.Lo)
	if x.cast.System.Totals {
		attack += fmt.Sprintf(", for %d against %d", int(k.Attack.Lo)+x.Blow.Bonus, x.Blow.Target)
	}
	blow := "blow"
	if k.Critical {
		blow = "critical blow"
	}
	switch k.Moment {
	case trait.IDefend:
		return fmt.Sprintf("%s's defense roll is %d, which %s.", d, k.Defense.Lo, verdict(x.Succeeds(&x.Blow.DefenseRoll)))
	case trait.FoeWouldHit:
		return fmt.Sprintf("%s, and the blow would hit %s.", attack, d)
	case trait.IRollDamage:
		return fmt.Sprintf("%s's %s lands, and its damage is yet to be rolled.", a, blow)
	case trait.FoeWouldWound:
		return fmt.Sprintf("The %s would deal %d damage to %s, who has %d left.", blow, k.Damage, d, x.defender.fighter.HP)
	}
	return fmt.Sprintf("%s, which %s.", attack, verdict(k.AttackSucceeds))
}

func verdict(succeeds bool) string {
	if succeeds {
		return "succeeds"
	}
	return "fails"
}
