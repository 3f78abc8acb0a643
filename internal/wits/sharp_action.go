package wits

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
)

// This file weighs the actor's actions against their best attack (A6). Both are scored as the share of the foes'
// firepower that the turn takes away, and what an action does for the actor's own side is turned into that.

// leastGain is what an action must be worth, so that nobody spends turn after turn on a trifle.
const leastGain = 0.003

// needsHealing is the percent of their hit points that somebody has lost, when there is no use in waiting to heal them.
const needsHealing = 60

// planAction plans the action that the actor's tactics ask for, or one that is better than attacking. It reports whether it did.
func (s *sharp) planAction() bool {
	open, planned := s.followActionTactic(s)
	if planned || len(open) == 0 {
		return planned
	}
	if choice, found := s.duels.action(); found && s.plan.Cells() == 0 {
		for _, c := range open {
			if c == choice {
				return s.planToUse(s, choice)
			}
		}
		return false
	}
	attack := s.bestAttack()
	most := 0.0
	for _, choice := range open {
		a := s.actionOf(choice)
		price, isTimely := s.priceOf(a, attack)
		if !isTimely {
			continue
		}
		best, found := s.bestUse(s, choice, price+most)
		if !found {
			continue
		}
		if gain := float64(s.patienceWith(a, best)*best.value) - best.toll - price; gain > most {
			most = gain
			s.taken.copyFrom(best)
			if a.Takes == trait.TakesNothing {
				break // all else can follow it
			}
		}
	}
	if most > 0 {
		s.adopt(&s.taken, s.reasonFor(&s.taken))
	}
	return most > 0
}

func (s *sharp) actionOf(choice combat.Choice) *engine.Action {
	return s.f.ActionOf(&s.f.Fighters[s.f.Actor].Status, choice)
}

// priceOf returns how much of the best attack's score the actor gives up for an action.
// One that takes nothing and only strengthens them can wait until there is somebody to attack.
func (s *sharp) priceOf(a *engine.Action, attack *option) (price float64, isTimely bool) {
	f := s.f
	arrives := attack != nil && f.Arrives(&attack.Candidate)
	if a.Takes == trait.TakesNothing {
		return leastGain, arrives || a.Harms || a.Heals || a.Clears != nil || f.InMelee(f.Actor)
	}
	if attack == nil || attack.score <= 0 {
		return leastGain, true
	}
	share, attacks := 1.0, float64(max(f.AttacksOf(f.Actor)-f.Made, 1))
	switch {
	case a.Takes == trait.TakesAttack && arrives && !s.isSingle(attack):
		share = 1 / attacks
	case a.Takes == trait.TakesWalk && attack.Steps == 0:
		share = 1 - 1/attacks
	case a.Takes == trait.TakesWalk && f.Speed(f.Actor) == 0:
		share = 0
	}
	return max(float64(share*attack.score), leastGain), true
}

// patienceWith lowers the value of a limited action that may be needed more later:
// of an area that holds few, and of healing for somebody who has lost little.
func (s *sharp) patienceWith(a *engine.Action, u *use) float64 {
	if a.IsLimited() && a.Heals && !a.Harms && len(u.targets) == 1 {
		patient := &s.f.Fighters[u.targets[0]].Fighter
		lost := min(float64(100-s.f.PercentLeft(&patient.Status, patient.HP))/needsHealing, 1)
		return lost * lost
	}
	if !a.HasArea || !a.IsLimited() {
		return 1
	}
	could := s.ours.count
	if a.Harms {
		could = s.theirs.count
	}
	enough := float64(min(s.f.Extent(a).Area.Holds(), could)) * 0.75
	return min(float64(u.caught)/enough, 1)
}

func (s *sharp) reasonFor(u *use) string {
	f, a := s.f, s.actionOf(u.choice)
	if f.Attack.Log == nil {
		return ""
	}
	switch shed := slices.IndexFunc(a.Clears, f.Fighters[f.Actor].Is); {
	case a.Harms && u.caught > 1:
		return fmt.Sprintf("to catch %d foes", u.caught)
	case a.Harms && len(u.targets) == 1 && !f.Fighters[u.targets[0]].IsUp():
		return "to keep " + f.Profiles[u.targets[0]].Name + " down"
	case shed >= 0 && !a.Heals:
		return "to be no longer " + a.Clears[shed].Name
	case a.Harms:
		return "as it does more than an attack"
	case a.Heals && len(u.targets) > 0 && !f.Fighters[u.targets[0]].IsUp():
		return "to save " + f.Profiles[u.targets[0]].Name
	case a.Heals:
		return "before it is too late"
	}
	return "as it pays over the rounds to come"
}

// closeInToAct takes one whose actions do more than their weapon no nearer to a foe than those need. It reports whether it did.
func (s *sharp) closeInToAct(foe int) bool {
	f, who := s.f, s.f.Actor
	if !f.HasActions() || f.Map == nil || f.Phase == arena.Underway {
		return false
	}
	reach := combat.Reach{Missile: true, Min: 1, Max: RangeOfActions(f, who)}
	rated := s.ratingOf(who, s.likenessOf(who))
	if reach.Max == 0 || f.CanReach(who, foe, reach) || s.menaceOf(who, &f.Fighters[who].Fighter, rated) < 1.5*rated.menace {
		return false
	}
	f.Approach(&s.plan, foe, reach)
	s.plan.Why = "to get them in range"
	return true
}

// tollOf implements appraiser.
func (s *sharp) tollOf(a *engine.Action, m arena.Move) (toll float64) {
	who := s.f.Actor
	for _, free := range s.f.FreeAttacksOnUse(a, m) {
		toll += s.estimate(s.rested(s.likenessOf(free.By)), s.likenessOf(who), inFreeAttack).first.progress(s.life(who))
	}
	if len(m.Path) > 0 && !s.stays {
		toll += s.exposureBy(m)
	}
	return toll * s.ownWorth(who)
}

// exposureBy returns the share of the actor's life that a move costs, by bringing them within a walk of more foes.
func (s *sharp) exposureBy(m arena.Move) float64 {
	const mostComing, chanceToCome = 3, 0.5
	f, who, more := s.f, s.f.Actor, 0
	for _, foe := range f.FoesOf(who) {
		reach := f.Reach(foe, 1)
		if walk := f.Speed(foe) + reach.Max; !reach.Missile && f.Apart(who, foe) > walk && f.PostAfter(m, foe).Apart <= walk {
			more++
		}
	}
	if more == 0 {
		return 0
	}
	each := s.exposureOf(who, s.likenessOf(who)) * float64(s.assetOf(who).full) / float64(s.life(who))
	return min(float64(each*chanceToCome*float64(min(more, mostComing))), 1)
}

// valueOn implements appraiser. One for whom the action is meant is always worth a little, so that a tactic can be followed.
func (s *sharp) valueOn(choice combat.Choice, who int) float64 {
	f, a := s.f, s.actionOf(choice)
	isAlly, isUp := f.SideOf[who] == f.SideOf[f.Actor], f.Fighters[who].IsUp()
	switch {
	case !isAlly && !isUp && a.Harms && !a.HasWeapon() && f.MayRise(who):
		return s.valueOfKeepingDown(who, &s.estimateUse(choice, who, s.asTheyCame(who)).all)
	case !isAlly && !isUp:
		return 0
	case !isAlly && !a.Harms:
		return -s.worth(who, &s.theirs) / typicalRounds
	case !isAlly:
		done := s.estimateUse(choice, who, s.likenessOf(who))
		value := float64(s.gangingUp(who) * s.worth(who, &s.theirs) * done.all.progress(s.life(who)))
		value -= float64(done.all.taken.progress(s.life(f.Actor)) * s.ownWorth(f.Actor))
		if !a.HasArea {
			value += s.valueTo(f.Actor, &done.toActor) // as by getting out of their hold
		}
		return max(value, tiny)
	case a.Harms && !isUp:
		return -s.ownWorth(who) // it may kill them
	case a.Harms:
		return -friendlyFire * s.ownWorth(who) * s.estimateUse(choice, who, s.likenessOf(who)).all.progress(s.life(who))
	case !isUp && !a.Heals:
		return 0
	}
	return max(s.valueOfHelp(choice, who), tiny)
}

// friendlyFire is how much worse it is to harm a friend than to see them harmed.
const friendlyFire = 3

// estimateUse returns what one of the actor's actions does to a fighter of some likeness.
func (s *sharp) estimateUse(choice combat.Choice, who int, target likeness) *turnEstimate {
	f, a := s.f, s.actionOf(choice)
	around := inTheOpen
	around.Action = int8(choice)
	if cells := f.Extent(a).Cells; a.HasWeapon() && cells > 1 {
		around.Distance = int32(min(f.Apart(f.Actor, who), cells) * grid.FeetPerCell)
		roundOff(&around)
	}
	return s.estimate(s.likenessOf(f.Actor), target, around)
}
