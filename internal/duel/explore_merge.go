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
		steps[i] = x.translateResults(r, r.results, id)
		steps[i].answers, steps[i].startsGroup = s.answers, s.startsGroup
		steps[i].sights = x.translateSights(r, id)
		x.termCount += len(r.misses) + len(r.hits)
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

// translateResults returns a step with some results of a roll that is made in the mode from.
func (x *explorer) translateResults(r *roll, local results, from modeID) step {
	s := step{misses: make([]miss, len(local.misses)), hits: make([]hit, len(local.hits))}
	for k, m := range local.misses {
		s.misses[k] = miss{m.chance, x.translateMode(r, m.mode, from)}
	}
	for k, h := range local.hits {
		t := transition{x.translateDistribution(r, h.transition.damage), x.translateMode(r, h.transition.mode, from)}
		s.hits[k] = hit{h.chance, x.internTransition(t)}
	}
	return s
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
	if known := r.translationOf(local); known.validFor == validFor {
		return known.id
	}
	var id modeID
	if local.isPause() {
		id = x.translatePause(r, local, from)
	} else {
		m := *r.modes[local]
		r.carried.copy(&m, x.modes[from].Mode)
		id = x.internMode(&m)
	}
	*r.translationOf(local) = translatedMode{id, validFor}
	return id
}

// translationOf returns where that of a mode or a pause is kept.
func (r *roll) translationOf(local modeID) *translatedMode {
	list := &r.graphIDs.modes
	if local.isPause() {
		list, local = &r.pauseIDs, pauseID(local)
	}
	for len(*list) <= int(local) {
		*list = append(*list, translatedMode{})
	}
	return &(*list)[local]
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
