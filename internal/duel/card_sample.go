package duel

import "math/rand/v2"

// A visit is a state with a choice, and how often a duel comes there on average.
type visit struct {
	state
	frequency float64
}

// Limits on a sample.
const (
	sampleDuels = 2000
	sampleSteps = 40_000
)

// sample plays duels on the graph, with best play, and returns the visits to the modes that count.
// It always plays the same dice.
func (s *Solution) sample(counts func(modeID) bool) []visit {
	random := rand.New(rand.NewPCG(1, 2))
	var visits []visit
	indexOf := map[state]int{}
	duels := 0
	for steps := 0; duels < sampleDuels && steps < sampleSteps; duels++ {
		at := state{s.starts[0].mode, s.start}
		if random.Float64() >= s.starts[0].chance {
			at.mode = s.starts[len(s.starts)-1].mode
		}
		for limit := steps + sampleSteps/10; at.mode != duelOver && steps < limit; steps++ {
			if counts(at.mode) {
				i, seen := indexOf[at]
				if !seen {
					i = len(visits)
					indexOf[at] = i
					visits = append(visits, visit{state: at})
				}
				visits[i].frequency++
			}
			at = s.afterStep(at, s.bestStep(at), random.Float64())
		}
	}
	for i := range visits {
		visits[i].frequency /= float64(duels)
	}
	return visits
}

// subsample returns at most so many of some visits, evenly spaced, which stand for all. The frequent ones are all kept.
func subsample(visits []visit, most int) (kept []visit) {
	if len(visits) <= most {
		return visits
	}
	total := 0.0
	for _, v := range visits {
		total += v.frequency
	}
	share := total / float64(most)
	due := 0.0
	for _, v := range visits {
		if v.frequency >= share {
			kept = append(kept, v)
			continue
		}
		due += v.frequency
		if due >= share {
			due -= share
			v.frequency = share
			kept = append(kept, v)
		}
	}
	return kept
}

// afterStep returns the state that a step leads to, for a random number from 0 to 1.
func (s *Solution) afterStep(from state, taken *step, random float64) state {
	for _, t := range taken.misses {
		random -= t.chance
		if random < 0 {
			return state{t.mode, from.life}
		}
	}
	for _, t := range taken.hits {
		for _, o := range s.outcomesOf(t.transition) {
			random -= float64(t.chance * o.chance)
			if random < 0 {
				return s.afterOutcome(from, t.transition, o)
			}
		}
	}
	return state{mode: duelOver}
}

func (s *Solution) afterOutcome(from state, by transitionID, o outcome) state {
	life, end := s.after(&s.losses[o.loss], from.life)
	if end != goesOn {
		return state{mode: duelOver}
	}
	return state{s.transitions[by].mode, life}
}
