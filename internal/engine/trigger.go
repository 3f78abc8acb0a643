package engine

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
)

// A trigger is an effect with a when (T6), ready to run.
type trigger struct {
	bearer
	step
	when     trait.When
	whileOut bool

	strikes  bool              // any of its steps calls for a strike
	barredBy []*combat.Counter // the marks under which its if cannot hold
}

// A step is a trigger, or one of those under its then (T12).
type step struct {
	text           string // what its percent is the chance of, or ""
	holds, percent func(*frame) int
	ownTags, tags  []string // folded; the second with those of the steps around it
	asksImmune     bool
	actsOn         trait.Whom
	rolls          []namedRoll
	save           *save
	contest        *contest
	deeds          []deed
	rounds         func(*frame) int // or nil
	where          trait.Where
	then, failure  []step
}

// A namedRoll keeps its result in a slot of the [effectState].
type namedRoll struct {
	name  string
	slot  int
	total func(*frame) int
}

type save struct {
	kind   combat.Save
	target func(*frame) int
}

// An effectState is what the trigger that is running has found out so far.
type effectState struct {
	name   string
	tags   []string
	byFoe  bool // its owner is a foe of the one on whom it acts
	rolls  [trait.MaxRolls]int
	won    bool // the owner won the latest opposed roll
	rounds int  // for which the running step raises its marks, or notRolled
	saveState
}

type saveState struct {
	kind              combat.Save
	hasSave, hasSaved bool
}

// runsFor reports whether the trigger counts for a fighter who bears some marks.
func (t *trigger) runsFor(p *combatant, borne *combat.Status) bool {
	return (p.isUp() || t.whileOut) && !t.lacksMark(borne)
}

// strike returns the step's strike, which is the last of its deeds, or nil.
func (s *step) strike() *deed {
	if last := len(s.deeds) - 1; last >= 0 && s.deeds[last].verb == trait.Strike {
		return &s.deeds[last]
	}
	return nil
}

// runTriggers runs the triggers of an attack that is wholly resolved, in the order of T6.
func (x *Attack) runTriggers() {
	x.beforeTriggers = x.Outcome
	x.Blow.Damage = x.Damage
	attackers := trait.WhenSet(1<<trait.IAttack | 1<<trait.IMiss)
	defenders := trait.WhenSet(1<<trait.FoeAttacks | 1<<trait.FoeMisses)
	if x.Happened(combat.Hit) {
		attackers = 1<<trait.IAttack | 1<<trait.IHit
		defenders = 1<<trait.FoeAttacks | 1<<trait.FoeHits
	}
	attackersMarks, defendersMarks := *x.A.Status, *x.D.Status // which effects count is fixed before the first runs
	x.runTriggersOf(&x.attacker, attackers, &attackersMarks)
	x.runTriggersOf(&x.defender, defenders, &defendersMarks)
	if x.Happened(combat.DefenderOut) {
		x.runTriggersOf(&x.attacker, 1<<trait.FoeFalls, &attackersMarks)
	}
}

// HasTurnTriggers reports whether any trait or mark acts as a turn begins.
func (c *Cast) HasTurnTriggers() bool { return c.triggered.Has(trait.MyTurn) }

// HasTurnTrigger reports whether a fighter has a trigger for the start of their turn.
func (x *Attack) HasTurnTrigger(who int, fighter *Fighter) bool {
	if !x.cast.HasTurnTriggers() {
		return false
	}
	x.enter(&x.owner, who, fighter)
	triggers := x.owner.effects().triggers
	for i := range triggers {
		if t := &triggers[i]; t.when == trait.MyTurn && t.runsFor(&x.owner, &fighter.Status) {
			return true
		}
	}
	return false
}

// RunTurnTriggers runs the attacker's triggers for the start of their turn.
func (x *Attack) RunTurnTriggers() {
	x.logRemarks()
	borne := *x.A.Status
	x.runTriggersOf(&x.attacker, 1<<trait.MyTurn, &borne)
	x.breakGear()
}

// runTriggersOf runs one fighter's triggers for some moments. Once one has stopped the blow, no other of that moment runs.
func (x *Attack) runTriggersOf(me *combatant, moments trait.WhenSet, borne *combat.Status) {
	triggers := me.effects().triggers
	for i := range triggers {
		t := &triggers[i]
		if !moments.Has(t.when) || !t.runsFor(me, borne) {
			continue
		}
		if t.when == trait.FoeWouldHit && x.Happened(combat.Stopped) {
			return
		}
		if t.when == trait.MyTurn {
			me.hp = x.currentHP(me)
		}
		x.moment = t.when
		x.effect.name = t.name
		x.effect.saveState = saveState{}
		x.history.add(i)
		x.run(&t.step, me)
	}
}

// run runs a step, in the order of T12.
func (x *Attack) run(s *step, me *combatant) {
	if s.holds(x.frameOf(me)) == 0 {
		return
	}
	var strike Strike
	if d := s.strike(); d != nil {
		strike = x.possibleStrike(me, d.on)
		if !strike.Waiting {
			return
		}
	}
	if !x.rollsPercent(s, me) {
		x.runAll(s.failure, me)
		return
	}
	if s.asksImmune && x.isImmune(s, me) {
		return
	}
	x.history.add(len(s.deeds))
	for _, roll := range s.rolls {
		x.effect.rolls[roll.slot] = x.rollNamed(&roll, me)
	}
	if s.save != nil {
		x.effect.tags = s.tags
		x.effect.hasSaved = x.rollSave("A1", x.effect.name, x.saver(me), me, s.save.kind, s.save.target(x.frameOf(me)))
	}
	if s.contest != nil {
		x.effect.won = x.wins(s.contest, me)
	}
	x.effect.rounds = notRolled
	for i := range s.deeds {
		x.do(&s.deeds[i], s, me)
	}
	if strike.Waiting {
		x.Next = strike
		x.logDeed("T6", me, "strikes")
	}
	x.runAll(s.then, me)
}

func (x *Attack) rollNamed(roll *namedRoll, me *combatant) int {
	if x.Log == nil {
		return roll.total(x.frameOf(me))
	}
	logged := len(x.Log.Entries)
	total := roll.total(x.frameOf(me))
	if len(x.Log.Entries) > logged { // it had dice
		x.Log.Add("T12", fmt.Sprintf("%s: %s comes to %d", x.effect.name, roll.name, total))
	}
	return total
}

func (x *Attack) runAll(steps []step, me *combatant) {
	for i := range steps {
		x.run(&steps[i], me)
	}
}

// saver returns who makes the save of a fighter's trigger: the other, or at my_turn, which has none, the owner (A1).
func (x *Attack) saver(me *combatant) *combatant {
	if x.moment == trait.MyTurn {
		return me
	}
	return x.other(me)
}

// rollsPercent reports whether a step's d100 comes in at or under its percent.
func (x *Attack) rollsPercent(s *step, me *combatant) bool {
	percent := s.percent(x.frameOf(me))
	if percent <= 0 || percent >= 100 {
		return percent > 0
	}
	what := x.effect.name
	if x.Log != nil && s.text != "" {
		what += " (" + s.text + ")"
	}
	die := x.Roll("T6", what, 100)
	passes := x.AtMost(&die, percent)
	if x.Log != nil && x.moment == trait.IAct {
		x.Log.Add("T6", fmt.Sprintf("%d against a chance of %d%%: it %s", x.Face(&die), percent, verdict(passes)))
	}
	return passes
}
