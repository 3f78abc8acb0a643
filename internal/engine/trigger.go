package engine

import (
	"fmt"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
)

// A trigger is an effect with a when (T6), ready to run.
type trigger struct {
	condition
	when    trait.When
	percent func(*frame) int
	actions []action

	barredBy []*combat.Counter // the marks under which its if cannot hold
}

// strike returns the trigger's strike, which is the last of its actions, or nil.
func (t *trigger) strike() *action {
	if last := &t.actions[len(t.actions)-1]; last.verb == trait.Strike {
		return last
	}
	return nil
}

type action struct {
	verb   trait.Verb
	on     trait.Whom
	amount func(*frame) int
	dice   []dice.Expr
	mark   *combat.Counter
	most   int // to which it raises the mark
}

// A whenSet has a bit for each moment of triggers.
type whenSet uint16

func (s whenSet) has(w trait.When) bool { return s&(1<<w) != 0 }

// runTriggers runs those of an attack that is wholly resolved, in the order of T6.
func (x *Attack) runTriggers() {
	x.beforeTriggers = x.Outcome
	attackers, defenders := whenSet(1<<trait.IAttack|1<<trait.IMiss), whenSet(1<<trait.FoeAttacks|1<<trait.FoeMisses)
	if x.Happened(combat.Hit) {
		attackers, defenders = 1<<trait.IAttack|1<<trait.IHit, 1<<trait.FoeAttacks|1<<trait.FoeHits
	}
	attackersMarks, defendersMarks := *x.A.Status, *x.D.Status // which effects count is fixed before the first runs
	x.fire(&x.attacker, attackers, &attackersMarks)
	x.fire(&x.defender, defenders, &defendersMarks)
	if x.Happened(combat.DefenderOut) {
		x.fire(&x.attacker, 1<<trait.FoeFalls, &attackersMarks)
	}
	if x.attacker.cancelsStrike(&x.Next) || x.defender.cancelsStrike(&x.Next) {
		x.Next = Strike{}
	}
}

// HasTurnTrigger reports whether a fighter has a trigger for the start of their turn.
func (x *Attack) HasTurnTrigger(who int, fighter *Fighter) bool {
	if !x.cast.triggered.has(trait.MyTurn) {
		return false
	}
	x.enter(&x.owner, who, fighter)
	triggers := x.owner.effects().triggers
	for i := range triggers {
		if t := &triggers[i]; t.when == trait.MyTurn && !t.lacksMark(&fighter.Status) {
			return true
		}
	}
	return false
}

// RunTurnTriggers runs the attacker's triggers for the start of their turn.
func (x *Attack) RunTurnTriggers() {
	x.logRemarks()
	borne := *x.A.Status
	x.fire(&x.attacker, 1<<trait.MyTurn, &borne)
}

// fire runs one fighter's triggers for some moments.
func (x *Attack) fire(me *combatant, moments whenSet, borne *combat.Status) {
	triggers := me.effects().triggers
	for i := range triggers {
		t := &triggers[i]
		if !moments.has(t.when) || !me.isUp() || t.lacksMark(borne) {
			continue
		}
		if t.when == trait.MyTurn {
			me.hp = x.currentHP(me)
		}
		if t.holds(x.frameOf(me)) != 0 {
			x.act(t, me)
		}
	}
}

func (x *Attack) act(t *trigger, me *combatant) {
	var strike Strike
	if a := t.strike(); a != nil {
		strike = x.possibleStrike(me, a.on)
		if !strike.Waiting {
			return
		}
	}
	if !x.rollsPercent(t, me) {
		return
	}
	for i := range t.actions {
		a, on := &t.actions[i], me
		if a.on == trait.Foe {
			on = x.other(me)
		}
		switch a.verb {
		case trait.Hurt:
			x.bleed(t, a, me, on)
		case trait.Heal:
			x.heal(t.name, me, x.amount(t, a, me))
		case trait.Raise:
			x.raise(t, a, on, a.amount(x.frameOf(me)))
		case trait.Clear:
			x.raise(t, a, on, -trait.MaxCount)
		case trait.LoseAttack:
			on.Set(combat.OwesAttack)
			x.logTrigger(t, on, "loses their next attack")
		case trait.Strike:
			x.Next = strike
			x.logTrigger(t, me, "strikes")
		}
	}
}

// rollsPercent reports whether a trigger's d100 comes in at or under its percent.
func (x *Attack) rollsPercent(t *trigger, me *combatant) bool {
	percent := t.percent(x.frameOf(me))
	if percent <= 0 || percent >= 100 {
		return percent > 0
	}
	die := x.Roll("T6", t.name, 100)
	return x.AtMost(&die, percent)
}

func (x *Attack) amount(t *trigger, a *action, me *combatant) int {
	total := a.amount(x.frameOf(me))
	for _, roll := range a.dice {
		total += x.Throw("T6", t.name, roll, 1)
	}
	return total
}

// bleed takes hit points, with no armor and no further rule.
func (x *Attack) bleed(t *trigger, a *action, me, on *combatant) {
	if x.Happened(combat.AttackerOut | combat.DefenderOut) {
		return
	}
	if lost := x.amount(t, a, me); lost > 0 {
		x.logTrigger(t, on, "is hurt")
		x.Hurt("T6", on.Participant, lost)
		x.Bled = true
	}
}

// raise changes a mark. It never lowers one that is above this trait's max (T7).
func (x *Attack) raise(t *trigger, a *action, on *combatant, by int) {
	before := on.Count(a.mark)
	after := max(min(before+by, max(a.most, before)), 0)
	on.SetCount(a.mark, after)
	if x.Log != nil && after != before {
		x.logTrigger(t, on, fmt.Sprintf("now has %s %d", a.mark.Name, after))
	}
}

func (x *Attack) logTrigger(t *trigger, p *combatant, what string) {
	if x.Log != nil {
		x.Log.Add("T6", t.name+": "+x.Name(p.Participant)+" "+what)
	}
}
