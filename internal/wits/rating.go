package wits

import (
	"slices"

	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
)

// A rating is how a fighter of some likeness fares against their foes, as those came to the fight.
type rating struct {
	menace   float64   // the share of a typical foe that a turn of their attacks takes
	actions  []float64 // and that each of their actions does, on all its targets together
	exposure float64   // see [sharp.exposureOf]
}

// typicalRange is the feet at which archers are rated.
const typicalRange = 6 * grid.FeetPerCell

// ratingOf returns that of a fighter with some likeness, whatever they have chosen for this turn.
func (s *sharp) ratingOf(who int, now likeness) *rating {
	rested := s.rested(now)
	at := int(rested)*len(s.f.Sides) + s.f.SideOf[who]
	for len(s.ratings) <= at {
		s.ratings = append(s.ratings, nil)
	}
	if s.ratings[at] == nil {
		s.ratings[at] = &rating{menace: s.menaceOfAttacks(who, rested), actions: s.menaceOfActions(who, rested)}
	}
	return s.ratings[at]
}

// exposureOf returns the share of a fighter's life that a typical foe's turn takes. Few need it, so it is worked out late.
func (s *sharp) exposureOf(who int, now likeness) float64 {
	r := s.ratingOf(who, now)
	if r.exposure == 0 {
		r.exposure = tiny + s.meanOverFoes(who, func(foe likeness, _ int) float64 {
			return s.estimate(s.rested(foe), s.rested(now), inTheOpen).perTurn(s.assetOf(who).full)
		})
	}
	return r.exposure
}

func (s *sharp) asTheyCame(who int) likeness { return s.numberFor(who, new(s.f.NewFighter(who))) }

// meanOverFoes returns the mean of a figure over a fighter's foes, as they came and with their full life.
func (s *sharp) meanOverFoes(who int, figure func(foe likeness, life int) float64) float64 {
	f, sum, foes := s.f, 0.0, 0
	for foe := range f.Profiles {
		if f.SideOf[foe] != f.SideOf[who] {
			sum += figure(s.asTheyCame(foe), s.fullLife(new(f.NewFighter(foe))))
			foes++
		}
	}
	return sum / float64(max(foes, 1))
}

func (s *sharp) menaceOfAttacks(who int, attacker likeness) float64 {
	x := &s.f.Attack
	_, fighter := s.standIn(attacker)
	around := inTheOpen
	if x.Shoots(who, &fighter, 1) {
		around.Distance = typicalRange
	}
	menace := s.meanOverFoes(who, func(foe likeness, life int) float64 { return s.estimate(attacker, foe, around).perTurn(life) })
	if speed, usual := x.SpeedOf(who, &fighter), s.f.Profiles[who].Speed; speed < usual && around.Distance == 0 {
		menace *= 0.7 + 0.3*float64(speed)/float64(usual) // they get at fewer
	}
	return max(menace, leastMenace)
}

func (s *sharp) menaceOfActions(who int, attacker likeness) (menaces []float64) {
	f := s.f
	_, fighter := s.standIn(attacker)
	if f.Attack.IsInert(who, &fighter) {
		return nil
	}
	foes := len(slices.DeleteFunc(slices.Clone(f.SideOf), func(side int) bool { return side == f.SideOf[who] }))
	for i, a := range f.Actions(&fighter.Status) {
		menaces = append(menaces, 0)
		if a.Harms && a.Takes <= trait.TakesAttack && a.IsOpenTo(&fighter.Status) {
			around := inTheOpen
			around.Action = int8(i + 1)
			targets := min(mostTargets(a, new(f.Attack.ExtentOf(who, &fighter, a))), foes)
			menaces[i] = float64(targets) * s.meanOverFoes(who, func(foe likeness, life int) float64 {
				return s.estimate(attacker, foe, around).all.progress(life)
			})
		}
	}
	return menaces
}

// menaceOf returns the mean menace of some typical rounds, in which a fighter uses the best of what they have left.
func (s *sharp) menaceOf(who int, fighter *engine.Fighter, r *rating) (mean float64) {
	if r.actions == nil {
		return r.menace
	}
	var gains [typicalRounds]float64 // over attacking, with the least first
	for i, a := range s.f.Actions(&fighter.Status) {
		gain := r.actions[i] - r.menace
		if gain <= gains[0] {
			continue
		}
		for uses := s.f.Attack.UsesIn(typicalRounds, who, fighter, a); uses > 0 && gain > gains[0]; uses-- {
			gains[0] = gain
			slices.Sort(gains[:])
		}
	}
	for _, gain := range gains {
		mean += float64(gain / typicalRounds)
	}
	return r.menace + mean
}

// leastOfUsual is the share of their menace that the hindered keep, as they must be beaten all the same.
const leastOfUsual = 0.3

// menaceNow returns a fighter's menace with the marks that they bear and what they have spent. A mark counts while it lasts.
func (s *sharp) menaceNow(who int) float64 {
	f, usual := s.f, s.assets[who].usual
	status := &f.Fighters[who].Status
	now := s.menaceOf(who, &f.Fighters[who].Fighter, s.ratingOf(who, s.likenessOf(who)))
	if status.IsAny(f.Timers()) {
		longest := 0
		for _, mark := range f.Marks {
			longest = max(longest, engine.TurnsLeft(status, mark))
		}
		now = usual + float64((now-usual)*min(float64(longest)/float64(typicalRounds*len(f.Fighters)), 1))
	}
	return max(now, float64(leastOfUsual*usual))
}
