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

// listFromGround is listOptions for one whose move is decided.
func (s *sharp) listFromGround() {
	s.options = s.options[:0]
	for i := range s.weapons {
		s.addOptionsFromGround(&s.weapons[i])
	}
}

func (s *sharp) addOptionsFromGround(w *weapon) {
	f, move := s.f, s.plan.Move
	if !s.leavesAnAttack(w.Reach) {
		return
	}
	foes := s.foesWorthAThought(w.Reach)
	if s.targeting() != engine.ByWits {
		if foe := s.target(w.Reach); foe != arena.Nobody {
			foes = f.Only(foe)
		}
	}
	mayThrow := w.Sidearm != arena.NoKit && move.Cells() == 0
	for _, foe := range foes {
		c := arena.Candidate{Arm: w.Arm, Foe: foe, Steps: move.Cells(), Post: f.PostAfter(move, foe)}
		switch {
		case f.CanReachFrom(c.Post, f.Actor, foe, w.Reach):
		case mayThrow && f.CanReachFrom(c.Post, f.Actor, foe, w.Reach.Hurled()):
			c.Way = arena.Throwing
		default:
			continue
		}
		s.addOption(w, &c)
	}
}

// await chooses the stance of one who has nobody in reach of their ground.
func (s *sharp) await() {
	f := s.f
	if f.Phase == arena.Underway || len(s.weapons) == 0 || s.plan.Cells() > 0 || f.System.Stance.Choices == nil {
		return
	}
	held, foe := &s.weapons[len(s.weapons)-1], f.NearestFoe(f.Actor)
	if held.Drawn {
		s.plan.Kit = held.Kit // their hands are empty
		return
	}
	s.ready(held)
	outOfReach := arena.Candidate{Arm: held.Arm, Foe: foe, Post: f.PostOf(f.Actor, foe), Steps: f.Stride() + 1}
	s.chooseStance(&option{Candidate: outOfReach, weapon: held})
}
