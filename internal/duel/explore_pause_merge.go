package duel

import (
	"math"
	"slices"

	"example.com/riposte/internal/odds"
)

// This file merges pauses into the graph. They are numbered apart from the modes that are yet to be expanded,
// and join those at the end.

// translatePause returns the graph's number for a pause of a roll that is made in the mode from.
func (x *explorer) translatePause(r *roll, local, from modeID) modeID {
	p := &r.pauses[pauseID(local)]
	steps := make([]step, len(p.options))
	for i, option := range p.options {
		steps[i] = x.translateResults(r, option, from)
		steps[i].answers, steps[i].startsGroup = []odds.Answer{{Who: int16(p.who), Kind: p.kind, Choice: p.choices[i]}}, true
	}
	key := p.appendKey(nil)
	for _, s := range steps {
		key = appendNumbers(key, int32(s.answers[0].Choice), int32(len(s.misses)), int32(len(s.hits)))
		for _, m := range s.misses {
			key = appendNumbers(appendChance(key, m.chance), int32(m.mode))
		}
		for _, h := range s.hits {
			key = appendNumbers(appendChance(key, h.chance), int32(h.transition))
		}
	}
	id, known := x.pauseIDs[string(key)]
	if known {
		return id
	}
	id = pauseID(modeID(len(x.pauses)))
	x.pauseIDs[string(key)] = id
	x.pauses = append(x.pauses, mode{reaction: &reaction{who: p.who, kind: p.kind}, steps: steps, bandEnds: []int32{int32(len(steps))}})
	for _, s := range steps {
		x.termCount += len(s.misses) + len(s.hits)
	}
	return id
}

// describePause tells a pause what is known there, as the first to come there had it.
// Several faces may lead to one, and a card goes by the highest.
func (x *explorer) describePause(r *roll, s sight, local modeID) {
	m, p := &x.pauses[pauseID(s.mode)], &r.pauses[pauseID(local)]
	if m.Mode == nil {
		m.Mode, m.reaction.Known = p.mode, p.Known
		m.reaction.margin = math.MinInt
	}
	m.reaction.Attack.Hi = max(m.reaction.Attack.Hi, s.attack.Hi)
	m.reaction.margin = max(m.reaction.margin, int(s.attack.Hi)-p.Needs)
}

func (x *explorer) translateSights(r *roll, from modeID) []sight {
	sights := slices.Clone(r.sights)
	for i := range sights {
		local := sights[i].mode
		sights[i].mode = x.translateMode(r, local, from)
		x.describePause(r, sights[i], local)
	}
	x.termCount += len(sights) / 2
	return sights
}

// joinPauses makes the pauses the graph's last modes.
func (x *explorer) joinPauses() {
	if len(x.pauses) == 0 {
		return
	}
	first := modeID(len(x.modes))
	renumber := func(id *modeID) {
		if id.isPause() {
			*id = first + pauseID(*id)
		}
	}
	x.modes = append(x.modes, x.pauses...)
	for _, m := range x.modes {
		for _, s := range m.steps {
			for i := range s.misses {
				renumber(&s.misses[i].mode)
			}
			for i := range s.sights {
				renumber(&s.sights[i].mode)
			}
		}
	}
}
