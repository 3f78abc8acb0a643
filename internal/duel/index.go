package duel

import (
	"hash/maphash"

	"example.com/riposte/internal/arena"
)

// A modeIndex numbers modes as they are met. A mode is large, so the index keeps each once and never moves it.
type modeIndex struct {
	all    []*arena.Mode
	byHash map[uint64]modeID // a mode whose hash is taken has the next that is free
}

var modeSeed = maphash.MakeSeed()

// find returns the number of a mode, if it is known.
func (x *modeIndex) find(m *arena.Mode) (id modeID, known bool) {
	id, _, known = x.probe(m)
	return id, known
}

func (x *modeIndex) probe(m *arena.Mode) (id modeID, hash uint64, known bool) {
	for hash = maphash.Comparable(modeSeed, *m); ; hash++ {
		id, known = x.byHash[hash]
		if !known || *x.all[id] == *m {
			return id, hash, known
		}
	}
}

// intern returns the number of a mode, and whether it is new.
func (x *modeIndex) intern(m *arena.Mode) (id modeID, isNew bool) {
	id, hash, known := x.probe(m)
	if known {
		return id, false
	}
	if x.byHash == nil {
		x.byHash = map[uint64]modeID{}
	}
	id = modeID(len(x.all))
	x.byHash[hash] = id
	x.all = append(x.all, new(*m))
	return id, true
}
