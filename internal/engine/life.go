package engine

import (
	"fmt"

	"example.com/riposte/internal/combat"
)

// This file has how an attack takes and heals hit points, and who is out, dying or dead (A8).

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
	x.cast.HealDeadlyHarm(p.fighter, max(amount, 0))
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

// Slay implements [combat.Engine].
func (x *Attack) Slay(rule string, p *combat.Participant) {
	x.combatantOf(p).fighter.Slain = true
	x.Drop(rule, p)
}

// IsDead reports whether a fighter is out for good (A8).
func (c *Cast) IsDead(f *Fighter) bool {
	return f.Fate == Out && (f.Slain || f.HP <= c.System.DeadAt && !c.regenerates(&f.Status))
}

// IsDying reports whether a fighter loses a hit point in each of their turns, until that stops (A8).
func (c *Cast) IsDying(f *Fighter) bool {
	return f.Fate == Out && f.HP < 0 && c.System.Stable != nil && !f.Is(c.System.Stable) && !c.IsDead(f) && !c.regenerates(&f.Status)
}

// MarkRisen gives one who has been healed far enough to be up the mark for that, if the system has one (A8).
func (c *Cast) MarkRisen(s *combat.Status) {
	for _, mark := range c.Marks {
		if mark.Name == c.System.Risen {
			c.Mark(s, mark, 1, Untimed)
		}
	}
}

// allotRisen gives the system's Risen mark a counter, as somebody can come to rise.
func (b *binder) allotRisen() {
	if m := b.declared(b.System.Risen); m != nil {
		b.allot(m)
	}
}
