package wits

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
)

// This file chooses the stance and the traits' choices for a turn: those with the best ratio
// of the side's gains to its losses in the coming round.

// A threat is a foe who may attack the actor before the actor's next turn.
type threat struct {
	who      int
	likeness likeness
	around   combat.Circumstances
	chance   float64

	single      bool // they must walk, and have one attack
	inMelee     bool
	mayTurnAway bool // they are sharp, and have others to turn to
}

// A round is what a side gains and loses in one, as shares of the two sides' firepower.
type round struct{ gain, loss float64 }

// chooseStance gives the plan a stance and the traits' choices for an option, one after the other.
func (s *sharp) chooseStance(o *option) {
	f, who := s.f, s.f.Actor
	status, hasStances := &f.Fighters[who].Status, f.System.Stance.Choices != nil
	if !hasStances && f.Kinds(status) == combat.FirstTrait {
		return
	}
	rest := s.listThreats(o)
	actor := o.weapon.likeness
	if hasStances && len(s.threats) > 0 {
		s.choices = s.narrow(combat.Stance, f.FaceFoe(who, o.Foe).Options(s.choices[:0], who, combat.Stance))
		actor, s.plan.Stance = s.bestChoice(o, rest, actor, combat.Stance, s.plan.Stance)
		f.Trim(&s.plan)
	}
	if f.System.Passive.Has(s.plan.Stance) {
		s.holdBack("to let the foe come")
		if s.ours.count > 1 && (f.InMelee(who) || f.Partner(who) != arena.Nobody) {
			s.plan.Why = "to hold the foe while the others strike"
		}
		return
	}
	for kind := combat.FirstTrait; kind < f.Kinds(status); kind++ {
		if f.Decision(status, kind).Each != trait.EachTurn {
			continue
		}
		s.choices = s.narrow(kind, f.FaceFoe(who, o.Foe).Options(s.choices[:0], who, kind))
		chosen := s.choices[0]
		actor, chosen = s.bestChoice(o, rest, s.choosing(actor, kind, chosen), kind, chosen)
		s.plan.Chosen[kind-combat.FirstTrait] = uint8(chosen)
	}
}

// chooseForBegunTurn makes one of the actor's choices for a turn that a person has begun, against a foe who is at hand.
func (s *sharp) chooseForBegunTurn(q engine.Question, foe int) combat.Choice {
	f := s.f
	s.plan = f.Idle()
	s.choices = append(s.choices[:0], q.Options...)
	if !f.Opposed(f.Actor, foe) || !s.weighSides() {
		return q.Options[0]
	}
	held := weapon{Arm: &arena.Arm{Reach: f.NextReach()}, likeness: s.likenessOf(f.Actor)}
	o := &option{Candidate: arena.Candidate{Arm: held.Arm, Foe: foe, Post: f.PostOf(f.Actor, foe)}, weapon: &held}
	s.score(o)
	_, chosen := s.bestChoice(o, s.listThreats(o), s.choosing(held.likeness, q.Kind, s.choices[0]), q.Kind, s.choices[0])
	f.FaceFoe(f.Actor, foe) // as it was
	return chosen
}

// holdBack makes the plan one of standing still, in the stance that it has.
func (s *sharp) holdBack(why string) {
	s.plan = arena.Plan{Preparation: arena.Preparation{Kit: s.plan.Kit, Stance: s.plan.Stance}, Why: why}
}

const (
	patience    = 3   // how many choices in a row may be no better, before the rest are skipped
	passiveEdge = 1.3 // by how much it must pay to make no attack, since a foe may turn away
)

// bestChoice tries the choices of one decision in order, and returns the best, with the actor's likeness under it.
func (s *sharp) bestChoice(
	o *option, rest round, usual likeness, kind combat.Kind, usualChoice combat.Choice,
) (best likeness, choice combat.Choice) {
	best, choice = usual, usualChoice
	if len(s.choices) < 2 {
		return best, choice
	}
	most := s.gainPerLoss(o, rest, usual, false)
	for i, misses := 0, 0; i < len(s.choices) && misses < patience; i++ {
		c := s.choices[i]
		passive := kind == combat.Stance && s.f.System.Passive.Has(c)
		if c == usualChoice || passive && !s.mayHoldBack(o) {
			continue
		}
		actor := s.choosing(usual, kind, c)
		misses++
		if ratio := s.gainPerLoss(o, rest, actor, passive); ratio > most*(1+tiny) {
			best, choice = actor, c
			most = ratio
			misses = 0
		}
	}
	return best, choice
}

// mayHoldBack reports whether a foe is sure to come for the actor, with no kill at hand and no standoff to break.
func (s *sharp) mayHoldBack(o *option) bool {
	isSure := func(t threat) bool { return t.chance == 1 && t.inMelee }
	if s.stays && !s.f.Arrives(&o.Candidate) {
		return true // there is no attack to give up
	}
	isStandoffNear := s.f.Quiet >= s.f.Up()-1
	isCalledOn := s.stays && s.plan.Cells() > 0 || s.mustAdvance && o.Steps > 0
	return o.fells < likelyKill && !isStandoffNear && !isCalledOn && slices.ContainsFunc(s.threats, isSure)
}

// gainPerLoss returns what the actor's side takes in the coming round for what it loses.
// Rest is the part of the round that goes on whatever the actor does.
func (s *sharp) gainPerLoss(o *option, rest round, actor likeness, passive bool) float64 {
	who := s.f.Actor
	gain, lifeLost := 0.0, 0.0
	if !passive && s.f.Arrives(&o.Candidate) {
		attacks := s.estimate(actor, s.likenessOf(o.Foe), o.around).of(s.isSingle(o))
		gain = s.worth(o.Foe, &s.theirs) * attacks.progress(s.life(o.Foe))
		lifeLost = attacks.taken.progress(s.life(who))
	}
	for i := range s.threats {
		t := &s.threats[i]
		chance := t.chance
		if t.who == o.Foe && !passive {
			chance *= 1 - o.fells
		}
		if passive && t.mayTurnAway {
			chance /= 2
			rest.loss += float64(s.ours.lossRate(s.menace(t.who)) * chance)
		}
		attacks := s.estimate(t.likeness, actor, t.around).of(t.single)
		lifeLost += float64(chance * attacks.progress(s.life(who)))
		gain += float64(chance * s.worth(t.who, &s.theirs) * attacks.taken.progress(s.life(t.who)))
	}
	ratio := (rest.gain + gain + tiny) / (rest.loss + float64(lifeLost*s.worth(who, &s.ours)) + tiny)
	if passive {
		return ratio / passiveEdge
	}
	return ratio
}

// listThreats lists the foes who may attack the actor after an option, and sums up the rest of the round.
func (s *sharp) listThreats(o *option) round {
	f, who := s.f, s.f.Actor
	s.threats = s.threats[:0]
	var allies, elsewhere float64
	for _, foe := range f.FoesOf(who) {
		elsewhere += float64(s.menace(foe) * (1 - s.addThreat(o, foe)))
	}
	for _, ally := range f.AlliesOf(who) {
		if ally != who && !f.System.Passive.Has(f.Fighters[ally].Stance) {
			allies += s.menace(ally)
		}
	}
	return round{gain: s.theirs.lossRate(allies), loss: s.ours.lossRate(elsewhere)}
}

// The chances that a foe turns on one who attacks them.
const (
	idleFoeAnswers = 0.6
	busyFoeAnswers = 0.2
)

// chanceToBeAttacked returns how likely a foe is to go for the actor, after an option.
func (s *sharp) chanceToBeAttacked(o *option, foe int) float64 {
	f, target := s.f, s.f.Fighters[foe].Target
	isBusy := target != arena.Nobody && f.Fighters[target].IsUp()
	switch {
	case target == f.Actor || s.ours.count == 1:
		return 1
	case foe == o.Foe && !isBusy:
		return idleFoeAnswers
	case foe == o.Foe:
		return busyFoeAnswers
	case !isBusy:
		return 1 / float64(s.ours.count)
	}
	return 0
}

// addThreat lists a foe who may attack the actor, and returns how likely that is.
func (s *sharp) addThreat(o *option, foe int) (chance float64) {
	f := s.f
	t := threat{who: foe, chance: s.chanceToBeAttacked(o, foe), around: inTheOpen}
	if t.chance == 0 {
		return 0
	}
	t.likeness = s.rested(s.likenessOf(foe))
	if t.chance == 1 && s.ours.count > 1 && f.System.Passive != 0 {
		t.mayTurnAway = s.orders.witsOf(f, foe) == engine.Sharp
	}
	apart, reach := f.PostAfter(s.plan.Move, foe).Apart, f.Reach(foe, 1)
	if reach.Missile {
		t.around.Distance = int32(apart * grid.FeetPerCell)
	} else {
		steps, speed := apart-reach.Max, f.Speed(foe)
		if steps > 2*speed {
			return 0
		}
		open, friendly := f.Spaces(f.Actor)
		t.around.Open, t.around.Friendly = int8(open), int8(friendly)
		t.around.Adjacent = f.Map != nil
		t.single = steps > 1
		t.inMelee = steps <= speed
	}
	if f.System.Passive.Has(f.Fighters[foe].Stance) {
		t.chance /= 2
	}
	roundOff(&t.around)
	s.threats = append(s.threats, t)
	return t.chance
}
