package wits

import (
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
)

// planFromGround takes the best attack from where the actor's ground has them stand (G11).
func (s *sharp) planFromGround() {
	f, best := s.f, s.bestAttack()
	if best == nil {
		s.await()
		return
	}
	s.plan.Kit, s.plan.Targets = best.Arm.Kit, f.Only(best.Foe)
	s.plan.Action = arena.Attack
	if best.Way == arena.Throwing {
		s.plan.Action = arena.Throw
	}
	if s.plan.Cells() == 0 {
		s.plan.Why = s.reason(best)
	}
	f.Trim(&s.plan)
	if f.Phase != arena.Underway && !best.Arm.Drawn {
		s.chooseStance(best)
	}
}

func (s *sharp) searchFromGround() *option {
	s.options = s.options[:0]
	for i := range s.weapons {
		s.addOptionsFromGround(&s.weapons[i])
	}
	s.countOptions()
	return s.leader(true)
}

func (s *sharp) addOptionsFromGround(w *weapon) {
	f := s.f
	foes := s.foesWorthAThought(w.Reach)
	if s.targeting() != engine.ByWits {
		if foe := s.target(w.Reach); foe != arena.Nobody {
			foes = f.Only(foe)
		}
	}
	mayThrow := w.Sidearm != arena.NoKit && s.plan.Cells() == 0
	for _, foe := range foes {
		c := arena.Candidate{Arm: w.Arm, Foe: foe, Steps: s.plan.Cells()}
		switch {
		case s.canStrike(foe, w.Reach):
		case mayThrow && f.CanReach(f.Actor, foe, w.Reach.Hurled()):
			c.Way = arena.Throwing
		default:
			continue
		}
		c.Post = f.PostAfter(s.plan.Move, foe)
		s.options = append(s.options, option{Candidate: c, weapon: w, routed: true})
		o := &s.options[len(s.options)-1]
		if c.Steps == 0 {
			s.payToll(o)
		}
		s.score(o)
	}
}

// await chooses the stance of one who has nobody in reach of their ground.
func (s *sharp) await() {
	f := s.f
	if f.Phase == arena.Underway || len(s.weapons) == 0 || s.plan.Cells() > 0 || f.System.Stance.Choices == nil {
		return
	}
	held, foe := &s.weapons[len(s.weapons)-1], s.nearestFoe(f.Actor)
	if held.Drawn {
		s.plan.Kit = held.Kit // their hands are empty
		return
	}
	outOfReach := arena.Candidate{Arm: held.Arm, Foe: foe, Post: f.PostOf(f.Actor, foe), Steps: f.Stride() + 1}
	s.chooseStance(&option{Candidate: outOfReach, weapon: held})
}
