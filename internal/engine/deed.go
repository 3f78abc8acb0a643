package engine

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
)

// A deed is one thing that a step does (T6, T14), ready to run. Its verb says which of the last fields count.
type deed struct {
	verb   trait.Verb
	on     trait.Whom
	amount func(*frame) int

	mark    *combat.Counter
	most    int // to which it raises the mark
	pool    *Pool
	gear    combat.Gear
	keep    combat.Keep
	ability string
}

// aimedAt returns whom a fighter's trigger means.
func (x *Attack) aimedAt(me *combatant, whom trait.Whom) *combatant {
	if whom == trait.Foe {
		return x.other(me)
	}
	return me
}

// do does one of a step's deeds, but for a strike.
func (x *Attack) do(d *deed, s *step, me *combatant) {
	on := x.aimedAt(me, d.on)
	if x.isPointless(d, on) {
		return // so its dice are not rolled
	}
	switch amount := d.amount(x.frameOf(me)); d.verb {
	case trait.Hurt:
		x.hurtByTrigger(s, me, on, amount)
	case trait.Heal:
		if s.where == trait.Worst {
			amount = x.cast.Rules.(combat.LocationRules).MendInAttack(&x.Exchange, on.Participant, amount)
		}
		x.heal(x.effect.name, on, amount)
	case trait.Regenerate:
		x.regenerate(on, amount)
	case trait.Raise:
		x.raise(d, s, me, amount)
	case trait.Clear:
		x.clear(d.mark, on)
	case trait.Spend:
		x.spend(d.pool, on, amount)
	case trait.Reroll:
		x.reroll(d.keep)
	case trait.Stop:
		x.stop(me, amount != 0)
	case trait.Absorb:
		x.absorb(me, amount)
	case trait.Break:
		on.breaks[d.gear] = true
	case trait.Corrode:
		x.cast.Rules.(combat.AcidRules).CorrodeInAttack(&x.Exchange, on.Participant, d.gear, amount)
	case trait.Drain:
		x.drain(on, d.ability, amount)
	case trait.Fell:
		x.logDeed("T14", on, "is felled")
		x.Slay("T14", on.Participant)
	case trait.LoseAttack:
		on.Set(combat.OwesAttack)
		x.logDeed("T6", on, "loses their next attack")
	}
}

// isPointless reports whether a deed does nothing, as either of the two is out (T6).
// An action goes on harming one whom it has felled (A8), but nothing fells both at once.
func (x *Attack) isPointless(d *deed, on *combatant) bool {
	harms := d.verb == trait.Hurt || d.verb == trait.Drain
	switch {
	case harms && x.moment > trait.IAct:
		return x.Happened(combat.AttackerOut | combat.DefenderOut)
	case !harms && d.verb != trait.Fell:
		return false
	case on == &x.attacker:
		return x.Happened(combat.DefenderOut)
	}
	return x.Happened(combat.AttackerOut)
}

// hurtByTrigger takes hit points, with no armor and no further rule.
func (x *Attack) hurtByTrigger(s *step, me, on *combatant, amount int) {
	x.effect.tags = s.tags
	if lost := x.effectFigure(combat.HarmFigure, on, me, max(amount, 0)); lost > 0 {
		x.logDeed("T6", on, "is hurt")
		x.noteDeadly(on, me, lost)
		if s.where == trait.AsMelee || s.where == trait.AsMissile {
			x.cast.Rules.(combat.LocationRules).WoundInAttack(&x.Exchange, on.Participant, s.where == trait.AsMissile, lost)
		} else {
			x.lose("T6", on, lost)
		}
		x.TriggerHurt = true
	}
}

func (x *Attack) drain(on *combatant, ability string, points int) {
	if points > 0 {
		x.cast.Rules.(combat.AbilityRules).DrainInAttack(&x.Exchange, on.Participant, ability, points)
		x.TriggerHurt = true
	}
}

// raise changes a mark. It never lowers one that is above this trait's max (T7).
func (x *Attack) raise(d *deed, s *step, me *combatant, by int) {
	on, rounds := x.aimedAt(me, d.on), x.roundsOf(s, me)
	if d.mark.Lasts == combat.UntilParted && by > 0 && !x.tie(on) {
		return
	}
	before := on.Count(d.mark)
	after := max(min(before+by, max(d.most, before)), 0)
	if by > 0 {
		x.cast.Mark(on.Status, d.mark, after, rounds)
	} else {
		lowerMark(on.Status, d.mark, after)
	}
	if now := on.Count(d.mark); x.Log != nil && (now != before || by > 0 && rounds > 0) {
		x.logDeed("T6", on, describeMark(d.mark, now)+x.cast.ForRounds(on.Status, d.mark))
	}
}

const notRolled = -1

// roundsOf returns how long the marks last that a step raises. One roll serves them all (A2).
func (x *Attack) roundsOf(s *step, me *combatant) int {
	if s.rounds == nil {
		return Untimed
	}
	if x.effect.rounds == notRolled {
		x.effect.rounds = max(s.rounds(x.frameOf(me)), 0)
	}
	return x.effect.rounds
}

// describeMark says that somebody's mark has come to a count.
func describeMark(mark *combat.Counter, count int) string {
	switch {
	case count == 0:
		return "loses the mark " + mark.Name
	case mark.Max == 1:
		return "now has the mark " + mark.Name
	}
	return fmt.Sprintf("now has %s %d", mark.Name, count)
}

func (x *Attack) clear(mark *combat.Counter, on *combatant) {
	if mark.Lasts == combat.UntilParted && on.Is(mark) {
		x.untie(on)
	}
	if x.Log != nil && on.Is(mark) {
		x.logDeed("T6", on, describeMark(mark, 0))
	}
	lowerMark(on.Status, mark, 0)
}

func (x *Attack) spend(pool *Pool, on *combatant, points int) {
	if spent := pool.spend(on.Status, points); x.Log != nil && spent > 0 {
		x.logDeed("T16", on, fmt.Sprintf("spends %d %s, and has %d left", spent, pool.Name, pool.Left(on.Status)))
	}
}

// breakGear breaks what the triggers have called for, now that the attack is over (T14).
func (x *Attack) breakGear() {
	for _, p := range [...]*combatant{&x.attacker, &x.defender} {
		if p.breaks[combat.WeaponGear] && p.Weapon != combat.Unarmed && !p.kit.Weapons[p.Weapon].Natural {
			x.breakItem(p, combat.WeaponGear)
		}
		if p.breaks[combat.ShieldGear] && p.kit.hasShield && !p.IsAny(x.cast.System.ShieldGone) {
			x.breakItem(p, combat.ShieldGear)
		}
		p.breaks = [2]bool{}
	}
}

func (x *Attack) breakItem(p *combatant, item combat.Gear) {
	x.cast.Rules.Break(&x.Exchange, p.Participant, item)
	if x.Log != nil {
		x.Log.Add("T14", fmt.Sprintf("%s's %s is gone", x.Name(p.Participant), combat.Gears[item]))
	}
}

func (x *Attack) logDeed(rule string, p *combatant, what string) {
	if x.Log != nil {
		x.Log.Add(rule, x.effect.name+": "+x.Name(p.Participant)+" "+what)
	}
}
