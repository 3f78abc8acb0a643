package wits

import (
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
)

// Small preferences, which decide what the numbers leave close.
const (
	keepTarget   = 1.05
	joinAllies   = 0.03 // for each who has the same target
	changeWeapon = 0.9
	throwWeapon  = 0.3   // it is then missing against all later foes too
	shorterWay   = 0.001 // turns, for each step
)

// ownLifeWeight is how much dearer the life that an option costs is than its share of the firepower says:
// foes gang up on the wounded, and a side loses worth with its first to fall (G11).
const ownLifeWeight = 3.5

// score rates an option as the foe's worth over the turns that it takes to fell them. To take foes in that
// order is what lets the fewest of their blows fall.
func (s *sharp) score(o *option) {
	f, who := s.f, s.f.Actor
	target, life := s.likenessOf(o.Foe), s.life(o.Foe)
	o.around = combat.Circumstances{Charging: o.Way == arena.Charging || f.Charging && f.Made == 0}
	o.around.Hurried = f.IsHurried(o.Steps) && !o.around.Charging && f.KitOf(&f.Fighters[who].Status).OffHand // G4
	f.Survey(&o.around, who, o.Foe, o.Post, o.IsRanged())
	roundOff(&o.around)
	now := s.estimate(o.weapon.likeness, target, o.around)
	o.pace = s.laterTurn(o, target, now).perTurn(life)

	pace, delay := o.pace, s.delay(o)
	progress, cost := 0.0, o.toll
	o.fells = 0
	if delay == 0 {
		attacks := now.of(s.isSingle(o))
		progress = attacks.progress(life)
		o.fells = attacks.dealt.fells(life)
		cost += attacks.taken.progress(s.life(who))
	}
	if o.around.Flanked && f.Map != nil {
		help := s.helpToAlly(o, target, life)
		progress, pace = min(progress+help, 1), min(pace+help, 1)
	}
	turns := max(delay, 1) + (1-progress)/max(pace, tiny)
	if o.tollRecurs {
		cost *= turns
	}
	net := float64(s.preference(o)*s.worth(o.Foe, &s.theirs)) - float64(ownLifeWeight*s.exchangeRate*cost*s.worth(who, &s.ours))
	o.score = net / turns
	if net < 0 {
		o.score = net * turns // a bad bargain is no better for taking longer
	}
}

// laterTurn returns what each turn after this one does to the option's foe.
func (s *sharp) laterTurn(o *option, target likeness, now *turnEstimate) *turnEstimate {
	if o.Way == arena.Throwing {
		return s.estimate(s.rested(o.weapon.sidearm), target, inTheOpen)
	}
	rested, around := s.rested(o.weapon.likeness), o.around
	if rested == o.weapon.likeness && !around.Charging && !around.Hurried {
		return now
	}
	around.Charging, around.Hurried = false, false
	return s.estimate(rested, target, around)
}

func (s *sharp) preference(o *option) float64 {
	f := s.f
	preference := s.gangingUp(o.Foe)
	if o.Foe == f.Fighters[f.Actor].Target {
		preference += keepTarget - 1
	}
	if s.isWaiting(o.Foe) {
		preference *= waitingFoe
	}
	if o.Arm.Drawn {
		preference *= changeWeapon
	}
	if o.Way == arena.Throwing {
		preference *= throwWeapon
	}
	return preference
}

// waitingFoe is what one is worth who harms nobody for now, beside those who do.
const waitingFoe = 0.4

// isWaiting reports whether a foe has let their last turn pass, and could only strike in melee.
func (s *sharp) isWaiting(foe int) bool {
	f := s.f
	isIdle := f.Round > 1 && f.Fighters[foe].Target == arena.Nobody && !f.InMelee(foe)
	return isIdle && !f.Reach(foe, 1).Missile && RangeOfActions(f, foe) == 0
}

// gangingUp returns the preference for a foe whom others are after.
func (s *sharp) gangingUp(foe int) float64 {
	return 1 + float64(joinAllies*float64(s.f.Fighters[foe].Pursuers()))
}

// isSingle reports whether an option leaves time for one attack only (G4, G9).
func (s *sharp) isSingle(o *option) bool {
	f := s.f
	if o.Way == arena.Charging {
		return false // the rules count a charge's attacks
	}
	return f.IsHurried(o.Steps) || o.Way == arena.Throwing || o.Arm.Drawn && f.System.Maneuvers || f.Attacked
}

// delay returns how many turns go by without an attack, because the way is long.
func (s *sharp) delay(o *option) float64 {
	f := s.f
	if f.Arrives(&o.Candidate) {
		return 0
	}
	speed := f.UsableSpeed()
	moreTurns := float64(max(o.Steps-f.Stride()-speed, 0)) / float64(max(speed, 1))
	return 1 + moreTurns + float64(float64(o.Steps)*shorterWay)
}

// helpToAlly returns the progress that an option which flanks adds to the turn of the ally opposite.
func (s *sharp) helpToAlly(o *option, target likeness, life int) float64 {
	f := s.f
	ally := f.FlankingAlly(f.Actor, o.Post, o.Foe)
	if f.Fighters[ally].Target != o.Foe {
		return 0
	}
	helped, around := s.rested(s.likenessOf(ally)), inTheOpen
	around.Adjacent = true
	alone := s.estimate(helped, target, around).all.progress(life)
	around.Flanked = true
	return max(s.estimate(helped, target, around).all.progress(life)-alone, 0)
}
