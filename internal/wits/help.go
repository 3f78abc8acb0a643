package wits

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// This file says what healing and marks are worth to the actor's own side: they make somebody less likely to fall,
// or let them hit harder, for the rounds that the fight has left.

// careWeight is how much dearer a fall is than the firepower that goes with it, since it counts in a plan's score too (G11).
const careWeight = 2

// ownWorth returns what it costs the actor's side to lose one of its own, as a share of the foes' firepower.
func (s *sharp) ownWorth(who int) float64 {
	menace, firepower := s.assetOf(who).menace, s.ours.firepower
	if !s.f.Fighters[who].IsUp() {
		menace = s.assetOf(who).usual
		firepower += menace
	}
	return careWeight * s.exchangeRate * max(menace/firepower, 0.5/float64(s.ours.count))
}

// roundsLeft returns about how long the fight will go on.
func (s *sharp) roundsLeft() float64 {
	quicker := max(s.theirs.lossRate(s.ours.firepower), s.ours.lossRate(s.theirs.firepower))
	return min(1.3/quicker, 12)
}

// fullRounds returns how many rounds like this one some rounds from now are worth. Each has fewer fighters than the last.
func fullRounds(rounds, left float64) float64 {
	rounds = min(rounds, left)
	return rounds - rounds*rounds/(2*left)
}

// valueOfHelp returns what an action that does no harm is worth, if the actor uses it on one of their own side.
func (s *sharp) valueOfHelp(choice combat.Choice, who int) float64 {
	f := s.f
	var target likeness
	if s.actionOf(choice).Heals {
		target = s.exactly(who, &f.Fighters[who].Fighter)
	} else {
		target = s.likenessOf(who)
	}
	done := s.estimateUse(choice, who, target)
	price := float64(done.all.taken.progress(s.life(f.Actor)) * s.ownWorth(f.Actor))
	return s.valueTo(f.Actor, &done.toActor) + s.valueTo(who, &done.toTarget) - price
}

// valueTo returns what it is worth that one of the actor's side is healed and changed.
func (s *sharp) valueTo(who int, help *help) (value float64) {
	if help.healed == 0 && help.changes == nil {
		return 0
	}
	f, fighter, left := s.f, &s.f.Fighters[who].Fighter, s.roundsLeft()
	life := float64(fighter.HP - s.assetOf(who).floor + 1)
	if fighter.Fate != engine.Up {
		return s.valueOfRaising(who, life+help.healed)
	}
	now := s.likenessOf(who)
	danger := s.dangerTo(who, now)
	value = s.ownWorth(who) * (risk(danger, life) - risk(danger, life+help.healed))
	for i := range help.changes {
		c := &help.changes[i]
		then, rounds := s.number(&c.after), fullRounds(c.rounds, left)
		if who == f.Actor && c.takesTheTurn {
			rounds -= fullRounds(1, left)
		}
		covered := rounds / fullRounds(left, left)
		lessened := danger * (1 + float64(covered*(s.exposureOf(who, then)/s.exposureOf(who, now)-1)))
		gained := s.menaceOf(who, fighter, s.ratingOf(who, then)) - s.menaceOf(who, fighter, s.ratingOf(who, now))
		value += float64(c.chance * s.theirs.lossRate(gained) * rounds)
		value += float64(c.chance * s.ownWorth(who) * (risk(danger, life) - risk(lessened, life)))
	}
	return value
}

// valueOfRaising returns what it is worth that one who is down gets so much life.
func (s *sharp) valueOfRaising(who int, life float64) float64 {
	const ofStable = 0.1 // to stop the bleeding, beside having them back
	fighter, value := &s.f.Fighters[who].Fighter, 0.0
	if s.f.IsDying(fighter) {
		value = ofStable
	}
	if life > 0 && s.f.IsOutFromWounds(fighter) {
		value += 1 - risk(s.dangerTo(who, s.asTheyCame(who)), life)
	}
	return value * s.ownWorth(who)
}

// dangerTo returns about how much damage one of the actor's side has yet to face: from those who are after them, and from their share of all.
func (s *sharp) dangerTo(who int, as likeness) float64 {
	attackers := (float64(s.f.Fighters[who].Pursuers()) + float64(s.theirs.count)/float64(s.ours.count)) / 2
	left := s.roundsLeft()
	return s.exposureOf(who, as) * float64(s.assetOf(who).full) * attackers * fullRounds(left, left)
}

// risk returns about the chance that somebody with so much life falls to a danger. It is a half where the two are equal.
func risk(danger, life float64) float64 {
	return danger * danger / (float64(danger*danger) + float64(life*life))
}

// help is what an action does for one of the two, besides harm.
type help struct {
	healed  float64 // on average
	changes []change
}
