package duel

import (
	"context"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
)

// An unfolding is the same duel with the life of those who heal again held in its modes, and not in its cells.
// Hurting or healing them is then a miss, so their cycles lie within a cell, where they are solved like any other.
// The table is one row or one column, and a single cell if both heal.
type unfolding struct {
	*Solution // of the unfolded graph

	original *graph
	holds    [2]bool   // by fighter
	held     lifeScale // numbers the life that is held, as cells; that of the other fighter is 0
	ids      []modeID  // by held cell, and then by place: the unfolded mode, or 0 until it is found
	sources  []source  // by unfolded mode
}

// A source is what an unfolded mode stands for.
// Its place is an original mode, or past those a transition, which is a mode of its own so that hits still share it.
type source struct {
	cell, place int
	steps       []uint16 // the original index of each of its own
}

// solveUnfolded solves the unfolded duel in place of the solution's own.
func (s *Solution) solveUnfolded(ctx context.Context, o Options) error {
	u, g, err := unfold(ctx, s.layout, o)
	if err != nil {
		return err
	}
	o.TacticsOnly = o.TacticsOnly && !s.HasChoices()
	if u.Solution, err = solveLayout(ctx, newLayout(g, s.habit, termsInCache), o); err != nil {
		return err
	}
	s.Result, s.unfolded = u.Result, u
	return nil
}

// split returns the part of some life that the modes hold, and the part that the table does.
func (u *unfolding) split(life [2]int) (held, rest [2]int) {
	for who, holds := range u.holds {
		if holds {
			held[who] = life[who]
		} else {
			rest[who] = life[who]
		}
	}
	return held, rest
}

func (u *unfolding) places() int { return len(u.original.modes) + len(u.original.transitions) }

// find returns the unfolded state for one of the duel's own, if the duel can come there.
func (u *unfolding) find(at state) (unfolded state, found bool) {
	held, rest := u.split(at.life)
	id := u.ids[u.held.cell(held)*u.places()+int(at.mode)] - 1
	return state{id, rest}, id >= 0
}

func (u *unfolding) bestStepIndex(at state) int {
	if unfolded, found := u.find(at); found {
		return int(u.sources[unfolded.mode].steps[u.Solution.bestStepIndex(unfolded)])
	}
	m := &u.original.modes[at.mode]
	return int(m.stepsIn(m.bandOf(u.original.cell(at.life))).first)
}

func (u *unfolding) advantageAt(at state) float64 {
	if unfolded, found := u.find(at); found {
		return u.Solution.advantageAt(unfolded)
	}
	return 0
}

// An unfolder builds the graph of an unfolding, by breadth-first search.
type unfolder struct {
	*unfolding
	built         *graph
	terms         int
	pieces        [][]piece // by held cell, and then by original distribution
	transitionIDs map[transition]transitionID
}

// A piece is the part of a distribution that leads to one held cell, or ends the duel.
type piece struct {
	cell   int     // or fallen
	chance float64 // if it is a miss, and otherwise 0
	damage distributionID
}

const fallen = -1

// betweenSteps is the mode of a transition: nobody chooses in it, and it opens no turn.
var betweenSteps = arena.Mode{Turn: arena.Turn{Phase: arena.Underway}}

func unfold(ctx context.Context, l *layout, o Options) (*unfolding, *graph, error) {
	u := &unfolding{original: l.graph, holds: l.healsAgain}
	g := &graph{Encounter: l.Encounter, damageSet: newDamageSet(), hasStandoff: l.hasStandoff}
	mostHeld, mostRest := u.split(l.lifeAfter([2]int{}))
	u.held.size, g.size = [2]int{mostHeld[0] + 1, mostHeld[1] + 1}, [2]int{mostRest[0] + 1, mostRest[1] + 1}
	u.held.start, g.start = u.split(l.start)
	errSize := tooLarge("it has more than the limit of %d million steps between its modes", maxTerms/million)
	if u.held.cells()*u.places() > o.limit(MaxStates) {
		return nil, nil, errSize
	}
	u.ids = make([]modeID, u.held.cells()*u.places())
	b := unfolder{unfolding: u, built: g, transitionIDs: map[transition]transitionID{}}
	b.pieces = make([][]piece, u.held.cells()*len(l.distributions))
	for _, s := range l.starts {
		s.mode = b.modeAt(u.held.cell(u.held.start), int(s.mode))
		g.starts = append(g.starts, s)
	}
	for id := 0; id < len(u.sources) && ctx.Err() == nil; id++ {
		if b.terms > o.limit(maxTerms) {
			return nil, nil, errSize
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
	m := mode{Mode: original.Mode, bandByCell: bandByCell}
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

// addPieces gives a step all that a transition comes to from a held cell, with some chance.
func (b *unfolder) addPieces(s *step, chance float64, t transition, cell int) {
	for _, p := range b.piecesOf(t.damage, cell) {
		next := transition{p.damage, duelOver}
		if p.cell != fallen && t.mode != duelOver {
			next.mode = b.modeAt(p.cell, int(t.mode))
		}
		if p.chance > 0 {
			s.misses = append(s.misses, miss{chance * p.chance, next.mode})
			continue
		}
		id, known := b.transitionIDs[next]
		if !known {
			id = transitionID(len(b.built.transitions))
			b.transitionIDs[next] = id
			b.built.transitions = append(b.built.transitions, next)
		}
		s.hits = append(s.hits, hit{chance, id})
	}
}

// piecesOf splits a distribution by where it leads from a held cell.
func (b *unfolder) piecesOf(id distributionID, cell int) []piece {
	pieces := &b.pieces[cell*len(b.original.distributions)+int(id)]
	if *pieces != nil {
		return *pieces
	}
	var cells []int // that hits lead to
	hits := map[int][]outcome{}
	for _, o := range b.original.distributions[id].outcomes {
		to, rest := b.splitLoss(&b.original.losses[o.loss], cell)
		if rest.total == [2]int{} && rest.order == nil {
			*pieces = append(*pieces, piece{cell: to, chance: o.chance})
			continue
		}
		if hits[to] == nil {
			cells = append(cells, to)
		}
		hits[to] = append(hits[to], outcome{o.chance, b.built.internLoss(rest)})
	}
	for _, to := range cells {
		damage, _ := b.built.internDistribution(hits[to])
		*pieces = append(*pieces, piece{cell: to, damage: damage})
	}
	return *pieces
}

// splitLoss returns the held cell that a loss leads to, and what is left of the loss for the table.
// There, a held fighter has only one life, and loses it if they fall.
func (b *unfolder) splitLoss(l *loss, cell int) (to int, rest loss) {
	life, parts := b.held.lifeIn(cell), l.order
	if parts == nil {
		parts = []engine.Loss{{Who: 0, Amount: l.total[0]}, {Who: 1, Amount: l.total[1]}}
	}
	falls := false
	for _, part := range parts {
		if b.holds[part.Who] {
			if life[part.Who] = b.held.lessBy(part, life[part.Who]); life[part.Who] >= 0 {
				continue
			}
			part.Amount, falls = 1, true
		}
		rest.total[part.Who] += part.Amount
		if l.order != nil {
			rest.order = append(rest.order, part)
		}
	}
	if falls {
		return fallen, rest
	}
	return b.held.cell(life), rest
}
