package wits

import (
	"math"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/trait"
)

// This file weighs what an attack or an action leaves behind, such as a mark or a broken shield.
// No mark is known by name: the rules are run again on one who bears it.

// A change is one way in which a fighter can be left.
type change struct {
	after          description
	chance, rounds float64
	takesTheTurn   bool // it comes of an action that leaves its user no attack
}

// typicalRounds is how long a fighter is taken to stay in a fight, where its state is not known.
const typicalRounds = 4

// forGood is the rounds of a change that outlasts any fight.
const forGood = 20

// roundsOf returns how long the difference between two states of a fighter lasts.
func (e *estimator) roundsOf(before, after *combat.Status) (rounds float64) {
	for _, mark := range e.cast.Marks {
		switch had, has := before.Count(mark), after.Count(mark); {
		case has == had || e.spendings.Has(mark):
		case has < had:
			rounds = forGood
		case engine.TurnsLeft(after, mark) > 0:
			rounds = max(rounds, float64(e.cast.RoundsLeft(after, mark)))
		case mark.Lasts == combat.SoManyRounds:
			rounds = max(rounds, float64(has))
		case mark.Lasts < combat.UntilHurt || e.cast.CanShakeOff(after, mark):
			rounds = max(rounds, 1)
		default:
			rounds = forGood
		}
	}
	if rounds == 0 {
		return forGood // it is no mark
	}
	return rounds
}

// changesTo returns the ways in which the last attack can leave one of the two, who began it as described.
func (e *estimator) changesTo(number int, before description) (changes []change) {
	unchanged := e.restedAs(before)
	for i := range e.endings {
		ending := &e.endings[i]
		after := before
		after.Status = ending.status[number]
		if after = e.restedAs(after); after != unchanged && ending.chance > 0 {
			changes = append(changes, change{after: after, chance: ending.chance, rounds: ending.rounds[number] / ending.chance})
		}
	}
	return changes
}

// noteHelp records what the action that has just been played does for the two.
func (e *estimator) noteHelp(estimate *turnEstimate, m matchup, a *engine.Action, healed [2]float64) {
	actor, target := e.descriptions[m.attacker], e.descriptions[m.defender]
	estimate.toActor = help{healed[0], e.changesTo(0, actor)}
	if !a.Harms {
		estimate.toTarget = help{healed[1], e.changesTo(1, target)}
	}
	for _, changes := range [][]change{estimate.toActor.changes, estimate.toTarget.changes} {
		for i := range changes {
			changes[i].takesTheTurn = a.Takes == trait.TakesTurn
		}
	}
}

// hindrance returns how much of the defender's worth some changes take, from 0 to 1:
// by how much less they then hit back, and how much more easily they are hit.
func (e *estimator) hindrance(m matchup, changes []change) (sum float64) {
	if changes == nil {
		return 0
	}
	attacker, defender := e.rested(m.attacker), e.rested(m.defender)
	dealt, taken := e.plainPace(attacker, defender), e.plainPace(defender, attacker)
	for i := range changes {
		c := &changes[i]
		changed := e.number(&c.after)
		left := float64(e.plainPace(changed, attacker) / taken * math.Sqrt(dealt/e.plainPace(attacker, changed)))
		sum += float64(c.chance * max(1-left, 0) * min(c.rounds/typicalRounds, 1))
	}
	return sum
}

// plainPace returns the share of one fighter's life that a turn of another's takes, by damage alone.
func (e *estimator) plainPace(attacker, defender likeness) float64 {
	who, fighter := e.standIn(attacker)
	if e.sandbox.IsInert(who, &fighter) {
		return tiny * tiny
	}
	_, target := e.standIn(defender)
	return e.findOrPlay(e.simplified(matchup{attacker, defender, inTheOpen}), true).perTurn(e.fullLife(&target)) + tiny
}
