package duel

import (
	"context"
	"slices"

	"example.com/riposte/internal/arena"
)

// An unfolder builds the graph of an unfolding, by breadth-first search.
type unfolder struct {
	*unfolding
	built         *graph
	terms         int
	pieces        [][]piece // by held cell, and then by original distribution
	transitionIDs map[transition]transitionID
}

// betweenSteps is the mode of a transition: nobody chooses in it, and it opens no turn.
var betweenSteps = arena.Mode{Turn: arena.Turn{Phase: arena.Underway}}

var errTooManyTerms = tooLarge("unfolded, it has too many steps between its modes")

func unfold(ctx context.Context, l *layout, o Options) (*unfolding, *graph, error) {
	u := &unfolding{original: l.graph, holds: l.healsAgain}
	g := &graph{Encounter: l.Encounter, damageSet: newDamageSet(), hasStandoff: l.hasStandoff}
	mostHeld, mostRest := u.split(l.lifeAfter([2]int{}))
	u.held.size, g.size = [2]int{mostHeld[0] + 1, mostHeld[1] + 1}, [2]int{mostRest[0] + 1, mostRest[1] + 1}
	u.held.start, g.start = u.split(l.start)
	termLimit := o.limit(maxTerms)
	if u.holds == [2]bool{true, true} {
		termLimit /= 10 // their cycles are far wider, and fill in as they are eliminated
	}
	if u.held.cells()*u.places() > o.limit(MaxStates) {
		return nil, nil, errTooManyTerms
	}
	u.ids = make([]modeID, u.held.cells()*u.places())
	b := unfolder{unfolding: u, built: g, transitionIDs: map[transition]transitionID{}}
	b.pieces = make([][]piece, u.held.cells()*len(l.distributions))
	for _, s := range l.starts {
		s.mode = b.modeAt(u.held.cell(u.held.start), int(s.mode))
		g.starts = append(g.starts, s)
	}
	for id := 0; id < len(u.sources) && ctx.Err() == nil; id++ {
		if b.terms > termLimit {
			return nil, nil, errTooManyTerms
		}
		g.modes = append(g.modes, b.expand(id))
	}
	return u, g, ctx.Err()
}

// modeAt returns the unfolded mode for a place in a held cell, which it adds if it is new.
func (b *unfolder) modeAt(cell, place int) modeID {
	id := &b.ids[cell*b.places()+place]
	if *id == 0 {
		b.sources = append(b.sources, source{cell: cell, place: place})
		b.built.heldCells = append(b.built.heldCells, int32(cell))
		*id = modeID(len(b.sources))
	}
	return *id - 1
}

// expand returns an unfolded mode with its steps. It has only the bands that its held life can be in.
func (b *unfolder) expand(id int) mode {
	from := b.sources[id]
	if from.place >= len(b.original.modes) {
		t := b.original.transitions[from.place-len(b.original.modes)]
		var s step
		b.addPieces(&s, 1/b.original.distributions[t.damage].chance, t, from.cell)
		b.terms += len(s.misses) + len(s.hits)
		return mode{Mode: &betweenSteps, steps: []step{s}, bandEnds: []int32{1}}
	}
	original := &b.original.modes[from.place]
	bands, bandByCell := b.bandsOf(original, from.cell)
	m := mode{Mode: original.Mode, reaction: original.reaction, bandByCell: bandByCell}
	for _, band := range bands {
		steps := original.stepsIn(band)
		m.steps = slices.Grow(m.steps, int(steps.end-steps.first))
		for i := steps.first; i < steps.end; i++ {
			m.steps = append(m.steps, b.unfoldStep(&original.steps[i], from.cell))
			b.sources[id].steps = append(b.sources[id].steps, uint16(i))
		}
		m.bandEnds = append(m.bandEnds, int32(len(m.steps)))
	}
	return m
}

// bandsOf returns a mode's bands in a held cell, and which of those each cell of the table is in.
func (b *unfolder) bandsOf(m *mode, cell int) (bands []int, bandByCell []uint16) {
	if m.bandByCell == nil {
		return []int{0}, nil
	}
	held := b.held.lifeIn(cell)
	for restCell := range b.built.cells() {
		rest := b.built.lifeIn(restCell)
		band := m.bandOf(b.original.cell([2]int{held[0] + rest[0], held[1] + rest[1]}))
		if !slices.Contains(bands, band) {
			bands = append(bands, band)
		}
		bandByCell = append(bandByCell, uint16(slices.Index(bands, band)))
	}
	if len(bands) == 1 {
		return bands, nil
	}
	return bands, bandByCell
}

func (b *unfolder) unfoldStep(original *step, cell int) step {
	s := step{answers: original.answers, startsGroup: original.startsGroup}
	s.misses = make([]miss, 0, len(original.misses)+len(original.hits))
	for _, m := range original.misses {
		s.misses = append(s.misses, miss{m.chance, b.modeAt(cell, int(m.mode))})
	}
	for _, h := range original.hits {
		t := b.original.transitions[h.transition]
		if len(b.piecesOf(t.damage, cell)) == 1 {
			b.addPieces(&s, h.chance, t, cell)
			continue
		}
		shared := b.modeAt(cell, len(b.original.modes)+int(h.transition))
		s.misses = append(s.misses, miss{h.chance * b.original.distributions[t.damage].chance, shared})
	}
	b.terms += len(s.misses) + len(s.hits)
	return s
}
