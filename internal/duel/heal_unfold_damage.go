package duel

import "example.com/riposte/internal/engine"

// A piece is the part of a distribution that leads to one held cell, or ends the duel.
type piece struct {
	cell   int     // or fallen
	chance float64 // if it is a miss, and otherwise 0
	damage distributionID
}

const fallen = -1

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
