package engine

import (
	"fmt"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// This file has the moments within an attack (T13), and the choices that are made at them (T15).

// React implements [combat.Engine].
func (x *Attack) React(moment trait.When) {
	if x.RerollWatcher != nil && trait.AfterADie.Has(moment) {
		x.reactWatched(moment)
	} else {
		x.react(moment)
	}
}

func (x *Attack) react(moment trait.When) {
	me := &x.attacker
	if moment.Defends() {
		me = &x.defender
	}
	if !me.isUp() || me == &x.defender && x.Blow.Helpless {
		return
	}
	x.moment = moment
	for slot := range me.kit.choices {
		c := &me.kit.choices[slot]
		if c.At.Has(moment) && c.goesWith(me.Weapon) && c.most(x.frameOf(me)) > 0 {
			x.choose(reactor{}, me, slot)
			x.history.add(me.Count(c.counter))
		}
	}
	x.runTriggersOf(me, 1<<moment, me.Status)
}

// A reactor passes questions on to the attack's Reactor, and keeps the answers.
type reactor struct{}

func (reactor) Choose(x *Attack, q Question) combat.Choice {
	q.AfterARoll = true
	answer := q.Options[0]
	if x.Reactor != nil {
		answer = x.Reactor.Choose(x, q)
	}
	if x.Tape != nil {
		x.answers = append(x.answers, answer)
	}
	return answer
}

func (x *Attack) stop(me *combatant, stops bool) {
	if stops {
		x.Note(combat.Stopped)
		x.logDeed("T14", me, "stops the blow")
	}
}

func (x *Attack) absorb(me *combatant, amount int) {
	absorbed := min(max(amount, 0), x.Blow.Damage)
	x.Blow.Damage -= absorbed
	if x.Log != nil && absorbed > 0 {
		x.logDeed("T14", me, fmt.Sprintf("absorbs %d, which leaves %d", absorbed, x.Blow.Damage))
	}
}

// IsRollingToMeet reports whether the dice that are being rolled are for the figure of the attack or of its defense.
func (x *Attack) IsRollingToMeet() bool {
	b := &x.Blow
	isForDefense := x.frame.change != nil && b.DefenseRoll.Rolls == 0 && !x.Happened(combat.Hit)
	return !b.Reversed && (b.AttackRoll.Rolls == 0 || isForDefense)
}

var foldedWhens = expr.Fold(trait.Whens)

// momentFacts are the names that only the moments within an attack bring.
var momentFacts = []fact{
	{"moment", combat.KnowsMoment, "which it is: " + strings.Join(trait.WithinAttack.Words(), ", "), value{
		Kind: expr.Word, Spell: spellerOf(trait.WithinAttack.Words()),
		Word: func(f *frame) string { return foldedWhens[f.x.moment] },
	}},
	{"defense.roll", combat.KnowsDefenseRoll, "the die of the system's own parry or dodge, or 0 if there was none",
		dieValue(func(x *Attack) *combat.Check { return &x.Blow.DefenseRoll }, noBonus)},
	{"defense.succeeds", combat.KnowsDefenseRoll, "that die is good enough",
		blowTruth(func(x *Attack) bool { return x.Succeeds(&x.Blow.DefenseRoll) })},
}

// knownAt returns what a trigger or a choice knows at a moment.
func knownAt(when trait.When) combat.Knowledge {
	const rolling = combat.KnowsBlow | combat.KnowsMoment
	switch when {
	case trait.MyTurn:
		return 0
	case trait.IAct:
		return combat.KnowsFoe
	case trait.IRoll, trait.FoeRolls:
		return rolling | combat.KnowsRoll
	case trait.IDefend, trait.FoeWouldHit:
		return rolling | combat.KnowsDice
	case trait.IRollDamage:
		return rolling | combat.KnowsDice | combat.KnowsCritical
	case trait.FoeWouldWound:
		return rolling | combat.KnowsDice | combat.KnowsCritical | combat.KnowsDamage
	}
	return combat.KnowsOutcome
}

// knownFor returns what is known when a choice is made. Of several moments, what any of them knows can be named.
func knownFor(each trait.ChoiceTime, at trait.WhenSet) (k combat.Knowledge) {
	if each != trait.AfterARoll {
		return [...]combat.Knowledge{combat.KnowsFoe, combat.KnowsAim, combat.KnowsBlow}[each]
	}
	for _, when := range at.All() {
		k |= knownAt(when)
	}
	return k
}
