package duel

import "math"

// A stepValuer works out what each step of a state is worth, from the advantages that the solution has kept.
// It serves one goroutine.
type stepValuer struct {
	*Solution
	at     state
	worths []float64 // of each step of the state's band, to its leader
	first  int32     // the band's first step
}

// setState values the steps of a state.
func (v *stepValuer) setState(at state) {
	m := &v.modes[at.mode]
	steps := m.stepsIn(m.bandOf(v.cell(at.life)))
	v.at = at
	v.first = steps.first
	v.worths = v.worths[:0]
	for _, s := range m.steps[steps.first:steps.end] {
		advantage := 0.0
		for _, miss := range s.misses {
			advantage += float64(miss.chance * v.advantageAt(state{miss.mode, at.life}))
		}
		for _, hit := range s.hits {
			advantage += float64(hit.chance * v.advantageAfter(hit.transition))
		}
		v.worths = append(v.worths, signOf(m.Leader())*advantage)
	}
}

func (s *Solution) advantageAt(at state) float64 {
	if s.unfolded != nil {
		return s.unfolded.advantageAt(at)
	}
	return float64(s.advantages[s.cell(at.life)*len(s.nodes)+int(s.nodeOf[at.mode])])
}

func (v *stepValuer) advantageAfter(id transitionID) (advantage float64) {
	for _, o := range v.outcomesOf(id) {
		if life, end := v.after(&v.losses[o.loss], v.at.life); end != goesOn {
			advantage += float64(o.chance * endingValues[end].advantage)
		} else {
			advantage += float64(o.chance * v.advantageAt(state{v.transitions[id].mode, life}))
		}
	}
	return advantage
}

// bestRestricted returns the state's worth to a fighter who takes only the steps that they want, wherever they can.
// The foe knows as much, and plays best.
func (v *stepValuer) bestRestricted(who int, wants func(*step) bool) float64 {
	m := &v.modes[v.at.mode]
	leads := who == m.Leader()
	most, mostIsWanted := math.Inf(-1), false
	for group := v.first; group < v.first+int32(len(v.worths)); group = m.groupEnd(group) {
		least, leastIsWanted := math.Inf(1), false
		for i, end := group, m.groupEnd(group); i < end; i++ {
			isWanted := !leads && wants(&m.steps[i])
			if w := v.worths[i-v.first]; isWanted && !leastIsWanted || isWanted == leastIsWanted && w < least {
				least, leastIsWanted = w, isWanted
			}
		}
		isWanted := leads && wants(&m.steps[group])
		if isWanted && !mostIsWanted || isWanted == mostIsWanted && least > most {
			most, mostIsWanted = least, isWanted
		}
	}
	if !leads {
		return -most
	}
	return most
}
