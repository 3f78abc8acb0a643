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
			x.choose(reactor{x}, me, slot)
			x.story.add(me.Count(c.counter))
		}
	}
	x.fire(me, 1<<moment, me.Status)
}

// A reactor passes questions on to the attack's Reactor, and keeps the answers.
type reactor struct{ *Attack }

func (r reactor) Choose(x *Attack, q Question) combat.Choice {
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

// A story is a digest of all that traits have done and rolled in an attack.
type story uint64

func (s *story) add(n int) {
	mixed := (*s + story(n) + 1) * 0x9e3779b97f4a7c15
	*s = mixed ^ mixed>>29
}

// Story returns a digest of how the attack has come to a question, but for the faces of its two dice.
// It is the same whether real dice or an oracle have given the answers.
func (x *Attack) Story(q Question) uint64 {
	s, b := x.story, &x.Blow
	for _, n := range [...]int{int(q.Kind), int(x.moment), int(x.Events), b.Target, b.Damage, expr.Truth(b.Critical)} {
		s.add(n)
	}
	return uint64(s)
}

// DescribeKnown says in a sentence what is known at the present moment of an attack with real dice.
func (x *Attack) DescribeKnown() string {
	k, a, d := x.Known(), x.Name(&x.A), x.Name(&x.D)
	verdict := func(succeeds bool) string { return map[bool]string{true: "succeeds", false: "fails"}[succeeds] }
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

var foldedWhens = expr.Fold(trait.Whens)

// momentFacts are the names that only the moments within an attack bring.
var momentFacts = []fact{
	{"moment", combat.KnowsMoment, "which it is: " + strings.Join(trait.WithinAttack.Words(), ", "), value{
		Kind: expr.Word, Spell: among(trait.WithinAttack.Words()),
		Word: func(f *frame) string { return foldedWhens[f.x.moment] },
	}},
	{"defense.roll", combat.KnowsDefenseRoll, "the die of the system's own parry or dodge, or 0 if there was none",
		rolled(func(x *Attack) *combat.Check { return &x.Blow.DefenseRoll }, noBonus)},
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
func knownFor(each trait.Moment, at trait.WhenSet) (k combat.Knowledge) {
	if each != trait.AfterARoll {
		return [...]combat.Knowledge{combat.KnowsFoe, combat.KnowsAim, combat.KnowsBlow}[each]
	}
	for _, when := range at.All() {
		k |= knownAt(when)
	}
	return k
}
