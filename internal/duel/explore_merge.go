package duel

import "encoding/binary"

// graphIDs translate an expander's local indexes to the graph's, as far as they are known.
type graphIDs struct {
	distributions []*distributionID
	modes         []translatedMode
}

// A translatedMode of a cached roll has the carried counters of one step, and is valid only for that step.
type translatedMode struct {
	id       modeID
	validFor int // the step's number from 1, or everyStep; 0 is not translated yet
}

const everyStep = -1

// merge gives a mode the steps of its expansion, with the graph's indexes.
func (x *explorer) merge(id modeID, e *expansion) {
	steps := make([]step, len(e.steps))
	for i, s := range e.steps {
		x.stepCount++
		r := s.roll
		misses := make([]miss, len(r.misses))
		for k, m := range r.misses {
			misses[k] = miss{m.chance, x.translateMode(r, m.mode, id)}
		}
		hits := make([]hit, len(r.hits))
		for k, h := range r.hits {
			t := transition{x.translateDistribution(r, h.transition.damage), x.translateMode(r, h.transition.mode, id)}
			hits[k] = hit{h.chance, x.internTransition(t)}
		}
		steps[i] = step{s.answers, s.startsGroup, misses, hits}
		x.termCount += len(misses) + len(hits)
		x.hasStandoff = x.hasStandoff || r.hasStandoff
		if !r.counted {
			r.counted = true
			x.runCount += r.runs
		}
	}
	x.runCount += e.bandRuns
	m := &x.modes[id]
	m.steps = steps
	m.bandEnds = e.bandEnds
	m.bandByCell = x.internBandTable(e.bandByCell)
}

// translateMode returns the graph's index for a mode that a roll leads to, when it is made in the mode from.
func (x *explorer) translateMode(r *roll, local, from modeID) modeID {
	if local == duelOver {
		return duelOver
	}
	validFor := everyStep
	if !r.carried.isEmpty() {
		validFor = x.stepCount
	}
	ids := r.graphIDs
	for len(ids.modes) <= int(local) {
		ids.modes = append(ids.modes, translatedMode{})
	}
	known := &ids.modes[local]
	if known.validFor != validFor {
		m := *r.modes[local]
		r.carried.copy(&m, x.modes[from].Mode)
		*known = translatedMode{x.internMode(&m), validFor}
	}
	return known.id
}

func (x *explorer) translateDistribution(r *roll, local distributionID) distributionID {
	ids := r.graphIDs
	for len(ids.distributions) <= int(local) {
		ids.distributions = append(ids.distributions, nil)
	}
	if ids.distributions[local] == nil {
		var outcomes []outcome
		for _, o := range r.distributions[local].outcomes {
			outcomes = append(outcomes, outcome{o.chance, x.internLoss(r.losses[o.loss])})
		}
		id, isNew := x.internDistribution(outcomes)
		if isNew {
			x.termCount += len(outcomes)
		}
		ids.distributions[local] = &id
	}
	return *ids.distributions[local]
}

// internTransition returns the index of a transition, which it adds if it is new.
func (x *explorer) internTransition(t transition) transitionID {
	id, known := x.transitionIDs[t]
	if !known {
		id = transitionID(len(x.transitions))
		x.transitionIDs[t] = id
		x.transitions = append(x.transitions, t)
		x.termCount++
	}
	return id
}

// internBandTable lets the modes that have the same bands share one table of them.
func (x *explorer) internBandTable(bandByCell []uint16) []uint16 {
	if bandByCell == nil {
		return nil
	}
	x.key = x.key[:0]
	for _, band := range bandByCell {
		x.key = binary.LittleEndian.AppendUint16(x.key, band)
	}
	if x.bandTables[string(x.key)] == nil {
		x.bandTables[string(x.key)] = bandByCell
	}
	return x.bandTables[string(x.key)]
}
