package wits

import (
	"context"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
)

// loneDuels lets two who are left alone in melee play as in their solved duel (G6).
type loneDuels struct {
	ctx       context.Context
	f         *arena.Fight
	cache     *SharedCache
	standsFor []int
	isOfUse   bool // a duel has more to teach than the best for each single attack
	solutions map[pairing]*duel.Solution

	// The duel of the step that is being played, if any. It is looked up only if a question comes.
	pair     [2]int // in the duel's order; Nobody if there is none
	mode     arena.Mode
	hp       [2]int
	answers  []odds.Answer
	lookedUp bool
}

func newLoneDuels(ctx context.Context, f *arena.Fight, cache *SharedCache, standsFor []int) loneDuels {
	return loneDuels{
		ctx: ctx, f: f, cache: cache, standsFor: standsFor, solutions: map[pairing]*duel.Solution{},
		isOfUse: len(f.Profiles) == 2 || f.System.Stance.Choices != nil || f.HasTraitChoices(),
		pair:    noPair,
	}
}

var noPair = [2]int{arena.Nobody, arena.Nobody}

// beforeStep notes where the actor is in a duel, if they are left alone with a foe.
// A duel has no plans, so what it says as a turn opens holds for the first attack too.
func (d *loneDuels) beforeStep() {
	f := d.f
	if !d.isOfUse || f.Planned && f.HasChosen {
		return
	}
	d.pair = noPair
	foe := loneFoe(f)
	if foe == arena.Nobody {
		return
	}
	d.pair = [2]int{f.Actor, foe}
	if f.Fighters[foe].Kit < f.Fighters[f.Actor].Kit {
		d.pair = [2]int{foe, f.Actor}
	}
	for number, who := range d.pair {
		d.mode.Status[number] = f.Fighters[who].Status
		d.hp[number] = f.Fighters[who].HP
	}
	d.mode.Turn = d.turnOfDuel()
	d.lookedUp = false
}

// numberOf returns a fighter's number in the duel.
func (d *loneDuels) numberOf(who int) int {
	if who == d.pair[1] {
		return 1
	}
	return 0
}

// turnOfDuel returns the fight's turn as the duel would have it.
func (d *loneDuels) turnOfDuel() arena.Turn {
	t := d.f.Turn
	t.Actor = d.numberOf(t.Actor)
	t.Quiet = t.Quiet * 2 / d.f.Up()
	t.Pace = engine.Pace{}
	if !d.f.HasChosen && t.Made == 0 { // whatever a person has begun, the duel's turn has yet to open
		t.Active = false
		t.Phase = arena.Opening
		if d.f.Attack.HasTurnTrigger(d.f.Actor, &d.f.Fighters[d.f.Actor].Fighter) {
			t.Phase = arena.Triggered
		}
	}
	if t.Next.Waiting {
		t.Next.By, t.Next.At = int16(d.numberOf(int(t.Next.By))), int16(d.numberOf(int(t.Next.At)))
	}
	return t
}

// best returns the choices that the solved duel makes in this step, or nil.
func (d *loneDuels) best() []odds.Answer {
	if d.pair == noPair {
		return nil
	}
	if !d.lookedUp {
		d.lookedUp = true
		d.answers = nil
		if solution := d.solution(); solution != nil {
			d.f.Normalize(&d.mode)
			d.answers = solution.Best(&d.mode, d.hp)
		}
	}
	return d.answers
}

func (d *loneDuels) solution() *duel.Solution {
	var p pairing
	for number, who := range d.pair {
		p.who[number] = d.standsFor[who]
		p.kits[number] = d.mode.Status[number].Kit
	}
	solution, known := d.solutions[p]
	if !known {
		solution = d.cache.duel(d.ctx, p)
		d.solutions[p] = solution
	}
	return solution
}

// advise returns the duel's answer to a question, if it has one.
func (d *loneDuels) advise(x *engine.Attack, q engine.Question) (combat.Choice, bool) {
	isBetweenThem := d.pair == [2]int{x.A.Who, x.D.Who} || d.pair == [2]int{x.D.Who, x.A.Who}
	isFreeAttack := x.Occasion == combat.AtMover || x.Occasion == combat.AtShooter
	if !isBetweenThem || isFreeAttack || x.Distance > 0 {
		return 0, false
	}
	best := d.best()
	if q.AfterARoll && d.solution() != nil {
		return d.solution().React(&d.mode, d.hp, x, q)
	}
	return duel.Pick(best, d.numberOf(q.Who), q)
}

// action returns the action that the actor takes in their duel, if they are at close quarters and nobody else is left to help.
func (d *loneDuels) action() (_ combat.Choice, found bool) {
	f := d.f
	if d.pair == noPair || len(f.Fighters) > 2 && len(f.Heals) > 0 || f.Apart(d.pair[0], d.pair[1]) > 1 {
		return 0, false
	}
	for _, a := range d.best() {
		if a.Kind == combat.Action && int(a.Who) == d.numberOf(f.Actor) {
			return a.Choice, true
		}
	}
	return 0, false
}

// followDuel plans the turn by the solved duel, if the actor is left alone with one foe. It reports whether it did.
func (s *sharp) followDuel() bool {
	f, d := s.f, &s.duels
	if f.Phase == arena.Underway || d.pair == noPair || s.plan.Cells() > 0 {
		return false
	}
	number := d.numberOf(f.Actor)
	foe := d.pair[1-number]
	if s.targeting() != engine.ByWits && s.target(f.NextReach()) != foe || d.best() == nil {
		return false // their tactics pick another target (G2)
	}
	preparation := s.plan.Preparation
	for _, a := range d.best() {
		switch {
		case int(a.Who) != number:
		case a.Kind == combat.Stance:
			preparation.Stance = a.Choice
		case a.Kind >= combat.FirstTrait:
			preparation.Chosen[a.Kind-combat.FirstTrait] = uint8(a.Choice)
		}
	}
	s.obeyConstants(&preparation)
	if f.System.Passive.Has(preparation.Stance) {
		if !s.mayAwait(foe) {
			return false
		}
		s.plan.Preparation = preparation
		s.holdBack("as is best in a duel")
		return true
	}
	// Where the duel has no stance for each turn, the usual planning does as well.
	if !f.System.StanceEachTurn || !f.CanReach(f.Actor, foe, f.NextReach()) {
		return false
	}
	s.plan.Preparation = preparation
	f.Approach(&s.plan, foe, f.NextReach())
	return true
}

// mayAwait reports whether the actor may wait for the foe of their duel: one who is at hand, or can be in a turn.
func (s *sharp) mayAwait(foe int) bool {
	f := s.f
	short := f.Apart(f.Actor, foe) - f.Reach(foe, 1).Max
	return short <= 0 && f.CanReach(f.Actor, foe, f.NextReach()) || !s.mustAdvance && short <= 2*f.Speed(foe)
}

// loneFoe returns the foe with whom the actor is left alone in melee, or about to be, or else Nobody.
func loneFoe(f *arena.Fight) int {
	who, actor := f.Actor, &f.Fighters[f.Actor]
	foe, areLastTwo := actor.Target, f.Up() == 2 && !f.Awaited()
	for _, other := range f.FoesOf(who) {
		if areLastTwo || foe == arena.Nobody && f.Fighters[other].Target == who {
			foe = other
		}
	}
	if foe == arena.Nobody || !f.Opposed(who, foe) {
		return arena.Nobody
	}
	arePaired := isAloneAgainst(f, who, foe) && isAloneAgainst(f, foe, who)
	if !areLastTwo && !(arePaired && areFarFromOthers(f, who, foe)) {
		return arena.Nobody
	}
	mine, theirs := f.Reach(who, 1), f.Reach(foe, 1)
	isOutreached := theirs.Max > mine.Max && f.Apart(who, foe) > mine.Max
	if mine.Missile || theirs.Missile || isOutreached || f.EmptyHanded(&actor.Fighter) {
		return arena.Nobody
	}
	return foe
}

// isAloneAgainst reports whether none but one foe is after a fighter, and that foe is after nobody else.
func isAloneAgainst(f *arena.Fight, who, foe int) bool {
	pursuers, target := f.Fighters[who].Pursuers(), f.Fighters[foe].Target
	return target == who && pursuers == 1 || target == arena.Nobody && pursuers == 0
}

// areFarFromOthers reports whether two are close together, and nobody else could join them within a turn.
func areFarFromOthers(f *arena.Fight, who, foe int) bool {
	if f.Map == nil || f.Apart(who, foe) > f.Profiles[foe].Speed {
		return false
	}
	for other := range f.Fighters {
		isThird := other != who && other != foe && f.Fighters[other].IsUp()
		if isThird && f.Apart(who, other) <= f.Profiles[other].Speed+1 {
			return false
		}
	}
	return true
}
