package wits

import (
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
)

// This file weighs a blow at a foe who is down, and would rise by themselves (A8). It keeps them down for longer.

// strikeTheFallen plans such a blow, if it is better than the best attack on those who are up. It reports whether it did.
func (s *sharp) strikeTheFallen() bool {
	f := s.f
	for foe := 0; f.HasTurnTriggers() && foe < len(f.Fighters); foe++ {
		fighter := &f.Fighters[foe].Fighter
		if fighter.Fate == engine.Out && f.Attack.HasTurnTrigger(foe, fighter) && s.isWorthABlow(foe) && s.planToStrike(foe) {
			return true
		}
	}
	return false
}

func (s *sharp) isWorthABlow(foe int) bool {
	f := s.f
	if f.SideOf[foe] == f.SideOf[f.Actor] || !f.MayRise(foe) || s.targeting() != engine.ByWits || f.AttacksOf(f.Actor) == 0 {
		return false
	}
	around := inTheOpen
	if f.NextReach().Missile {
		around.Distance = typicalRange
	}
	value := s.valueOfKeepingDown(foe, &s.estimate(s.likenessOf(f.Actor), s.asTheyCame(foe), around).all)
	best := s.bestAttack()
	return value > leastGain && (best == nil || value > best.score)
}

// planToStrike plans an attack on a fallen foe, if this turn gets there and draws no free attack. It reports whether it did.
func (s *sharp) planToStrike(foe int) bool {
	f, plan := s.f, s.plan
	reach, apart := f.NextReach(), f.Apart(f.Actor, foe)
	isPressed := f.InMelee(f.Actor)
	if apart == 0 || isPressed && reach.Missile || f.EmptyHanded(&f.Fighters[f.Actor].Fighter) {
		return false
	}
	plan.Action, plan.Targets = arena.Attack, f.Only(foe)
	if f.Check(&plan) != nil && !s.stays && !isPressed && apart <= reach.Max+f.Stride() {
		f.Approach(&plan, foe, reach)
	}
	if plan.Action != arena.Attack || plan.Target() != foe || f.Check(&plan) != nil {
		return false
	}
	s.plan = plan
	s.plan.Why = "who would rise again"
	return true
}

// valueOfKeepingDown returns the share of the foes' firepower that some blows at a fallen one take, over the rounds that are left.
func (s *sharp) valueOfKeepingDown(foe int, by *blows) float64 {
	regained := s.regainedBy(foe)
	if regained <= 0 {
		return 0
	}
	a, left := s.assetOf(foe), s.roundsLeft()
	risesIn := float64(a.floor-1-s.f.Fighters[foe].HP) / regained
	keptDown := fullRounds(risesIn+by.dealt.mean()/regained, left) - fullRounds(risesIn, left)
	return a.usual / (s.theirs.firepower + a.usual) * keptDown / fullRounds(left, left)
}

// regainedBy returns the mean hit points that the next turn brings one who is down.
func (s *sharp) regainedBy(who int) (mean float64) {
	b, fighter := &s.sandbox, &s.f.Fighters[who].Fighter
	b.SetUp(s.cast, who, fighter, who, fighter, inTheOpen)
	err := s.roller.EveryWay(s.ctx, b, samples, func() {
		b.RunTurnTriggers()
		chance, _ := s.roller.Weight()
		mean += float64(chance * float64(b.Fighters[0].HP-fighter.HP))
	})
	if err != nil {
		return 1 // its dice are too many to tell, but it is something
	}
	return mean
}
