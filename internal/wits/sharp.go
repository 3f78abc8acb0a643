package wits

import (
	"context"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
)

// sharp plays for the actor's side to win (G6).
type sharp struct {
	turnPlanner
	*estimator
	worths
	duels  loneDuels
	greedy *odds.Greedy

	attack      *option // the best of this plan, or nil
	knowsAttack bool

	// The rest is room to work in, which is kept from turn to turn.
	arms       []arena.Arm
	weapons    []weapon
	candidates []arena.Candidate
	options    []option
	glances    []glance
	shortlist  []int
	threats    []threat
}

func newSharp(ctx context.Context, f *arena.Fight, cache *SharedCache) *sharp {
	s := &sharp{turnPlanner: turnPlanner{f: f}, greedy: odds.NewRoughGreedy(ctx, f.Cast)}
	s.greedy.Shared = &cache.sharpChoices
	s.estimator = newEstimator(ctx, f.Cast, s.greedy, &cache.estimates)
	s.assets = make([]asset, len(f.Profiles))
	s.duels = newLoneDuels(ctx, f, cache, s.standsFor)
	return s
}

func (s *sharp) BeforeStep(f *arena.Fight) { s.duels.beforeStep() }

func (s *sharp) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	if c, found := s.duels.advise(x, q); found {
		return c
	}
	if x.IsForTheTurn(q) {
		return s.chooseForBegunTurn(q, x.D.Who)
	}
	return s.greedy.Choose(x, q)
}

func (s *sharp) Plan(f *arena.Fight) *arena.Plan {
	if f.CannotAct() {
		return s.doNothing(f)
	}
	s.work += workOfPlan
	s.forgetIfFull()
	s.begin(f)
	s.knowsAttack = false
	switch {
	case f.System.Passive.Has(s.plan.Stance) || !s.weighSides(): // there is nothing to weigh
	case s.planAction() || s.followDuel() || s.strikeTheFallen(): // each plans the turn, if it is the best
	case s.stays:
		s.planFromGround()
	default:
		s.planBest()
	}
	return s.finish(s)
}

// What planning takes, in about nanoseconds.
const (
	workOfPlan   = 600
	workOfOption = 300 // and twice that among large fighters
	workOfMenace = 150 // of one fighter, where marks can change it
	workOfAim    = 40  // an area at one cell, against one fighter
	workOfCell   = 250 // that one who keeps away looks at
)

// Work implements sim.WorkCounter.
func (s *sharp) Work() int64 { return s.work + s.roller.Work + s.greedy.Work() }

// bestAttack returns the best option, or nil.
func (s *sharp) bestAttack() *option {
	if !s.knowsAttack {
		s.attack, s.knowsAttack = s.findAttack(), true
	}
	return s.attack
}

func (s *sharp) findAttack() *option {
	s.listWeapons()
	if s.stays {
		s.listFromGround()
		return s.bestOption()
	}
	// Only one who can hurt nobody in this turn sets out on a longer way.
	s.listOptions(arena.ThisTurn)
	best := s.bestOption()
	if best == nil || best.pace < leastMenace {
		s.listOptions(arena.AnyTurn)
		best = s.bestOption()
	}
	return best
}

func (s *sharp) planBest() {
	f, best := s.f, s.bestAttack()
	if best == nil {
		s.planSimply()
		return
	}
	if !f.Arrives(&best.Candidate) && s.closeInToAct(best.Foe) {
		return
	}
	s.plan.Why = s.reason(best)
	f.Adopt(&s.plan, &best.Candidate)
	if f.Phase != arena.Underway && !best.Arm.Drawn {
		s.chooseStance(best)
	}
}

// maxRouted is how many options are routed before the best of those is taken.
const maxRouted = 8

// bestOption returns the best of those that are listed, or nil. Each begins with the best score that it can have,
// so the leader is routed and scored again, until one that has been routed leads.
func (s *sharp) bestOption() *option {
	s.countOptions()
	for routed := 0; ; routed++ {
		best := s.leader(routed >= maxRouted)
		if best == nil || best.routed {
			return best
		}
		s.route(best)
	}
}

func (s *sharp) countOptions() {
	work := workOfOption * int64(len(s.options))
	if s.f.HasLarge() {
		work *= 2
	}
	s.work += work
}

// route corrects an option's score for its real way, and for the free attacks that it draws (G7).
func (s *sharp) route(o *option) {
	f, hoped := s.f, o.Candidate
	o.routed = true
	if s.stays && o.Steps > 0 {
		return // the move is the same for all options
	}
	if !s.stays && !f.Route(&o.Candidate) {
		o.Foe = arena.Nobody
		return
	}
	if s.payToll(o) || o.Candidate != hoped {
		s.score(o)
	}
}

// payToll counts the free attacks that an option draws (G7), and reports whether there are any.
func (s *sharp) payToll(o *option) bool {
	f := s.f
	free := f.FreeAttacksOn(&o.Candidate)
	for _, attack := range free {
		blow := s.estimate(s.rested(s.likenessOf(attack.By)), o.weapon.likeness, inFreeAttack)
		o.toll += blow.first.progress(s.life(f.Actor))
	}
	o.tollRecurs = len(free) > 0 && free[0].Occasion == combat.AtShooter && o.Arm.Reach.Missile
	return len(free) > 0
}

// leader returns the option with the best score. A tie is drawn by lot, so that the order of a sheet does not count.
func (s *sharp) leader(routedOnly bool) (best *option) {
	tied := 0
	for i := range s.options {
		switch o := &s.options[i]; {
		case best != nil && o.score < best.score:
		case o.Foe == arena.Nobody || routedOnly && !o.routed:
		case best == nil || o.score > best.score || o.routed && !best.routed:
			best, tied = o, 1
		case o.routed == best.routed && o.Foe != best.Foe:
			tied++
			if s.f.Attack.Lot(tied) == 0 {
				best = o
			}
		}
	}
	return best
}

// likelyKill is the chance to fell a foe from which a player would speak of going for the kill.
const likelyKill = 0.4

// reason says in a few words why an option was taken. To fight on as before needs none.
func (s *sharp) reason(o *option) string {
	f, foe := s.f, &s.f.Fighters[o.Foe]
	isNew := o.Foe != f.Fighters[f.Actor].Target
	switch {
	case o.Way == arena.Flanking:
		return "to flank"
	case o.Way == arena.StepClear:
		return "stepping clear to shoot"
	case o.Way == arena.Throwing:
		return "to draw blood from afar"
	case !isNew || s.theirs.count == 1 || s.targeting() != engine.ByWits:
		return ""
	case o.fells >= likelyKill:
		return "for the kill"
	case foe.Pursuers() > 0:
		return "to gang up"
	case s.worth(o.Foe, &s.theirs) > 1.25/float64(s.theirs.count):
		return "as the greater threat"
	case o.Steps == 0 && !o.Arm.Reach.Missile && (f.Map != nil || foe.Engaging == f.Actor):
		return "who is at hand"
	}
	return "as the quickest to bring down"
}
