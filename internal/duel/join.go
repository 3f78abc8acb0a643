package duel

import "encoding/binary"

// A translation has the graph's indexes for a scout's own, as far as they are known.
type translation struct {
	toShape []*shapeID
	toMode  []translatedMode
}

type translatedMode struct {
	id       modeID
	holdsFor int // always, or the number from 1 of the one step whose carried tallies it has; 0 is none
}

const always = -1

// join gives a mode the steps of a sketch, with the graph's indexes.
func (x *explorer) join(id modeID, s *sketch) {
	steps := x.stepRoom.take(len(s.steps))
	for i, from := range s.steps {
		x.joined++
		to := step{answers: from.answers, newPlan: from.newPlan}
		to.stays, to.leaves = x.stayRoom.take(len(from.stays)), x.leaveRoom.take(len(from.hits))
		for k, t := range from.stays {
			to.stays[k] = stay{t.chance, x.modeFor(from.roll, t.mode, id)}
		}
		for k, h := range from.hits {
			found := spread{x.shapeFor(from.roll, h.shape), x.modeFor(from.roll, h.mode, id)}
			to.leaves[k] = leave{h.chance, x.internSpread(found)}
		}
		steps[i] = to
		x.terms += len(to.stays) + len(to.leaves)
		x.standoff = x.standoff || from.standoff
		if !from.counted {
			from.counted, x.runs = true, x.runs+from.runs
		}
	}
	m := &x.modes[id]
	m.steps, m.bands, m.bandAt = steps, s.bands, x.banding(s.bandAt)
}

// modeFor returns the graph's index for a mode that a roll leads to, when it is made in another.
func (x *explorer) modeFor(r *roll, scouts, from modeID) modeID {
	if scouts == nowhere {
		return nowhere
	}
	holdsFor := always
	if !r.carried.isEmpty() {
		holdsFor = x.joined
	}
	for len(r.by.toMode) <= int(scouts) {
		r.by.toMode = append(r.by.toMode, translatedMode{})
	}
	known := &r.by.toMode[scouts]
	if known.holdsFor != holdsFor {
		m := *r.modes[scouts]
		r.carried.copy(&m, x.modes[from].Mode)
		*known = translatedMode{x.intern(&m), holdsFor}
	}
	return known.id
}

// shapeFor returns the graph's index for a shape of a roll's.
func (x *explorer) shapeFor(r *roll, scouts shapeID) shapeID {
	by := r.by
	for len(by.toShape) <= int(scouts) {
		by.toShape = append(by.toShape, nil)
	}
	if by.toShape[scouts] == nil {
		var blows []blow
		for _, b := range r.shapes[scouts].blows {
			blows = append(blows, blow{b.chance, x.internLoss(r.losses[b.loss])})
		}
		id, isNew := x.internShape(blows)
		if isNew {
			x.terms += len(blows)
		}
		by.toShape[scouts] = &id
	}
	return *by.toShape[scouts]
}

// internSpread returns the index of a spread, which it adds if it is new.
func (x *explorer) internSpread(s spread) spreadID {
	id, known := x.spreadOf[s]
	if !known {
		id = spreadID(len(x.spreads))
		x.spreadOf[s], x.spreads = id, append(withRoom(x.spreads), s)
		x.terms++
	}
	return id
}

// banding returns a table of bands that like modes share.
func (x *explorer) banding(bandAt []uint16) []uint16 {
	if bandAt == nil {
		return nil
	}
	x.name = x.name[:0]
	for _, band := range bandAt {
		x.name = binary.LittleEndian.AppendUint16(x.name, band)
	}
	if x.bandings[string(x.name)] == nil {
		x.bandings[string(x.name)] = bandAt
	}
	return x.bandings[string(x.name)]
}
