package planner

import (
	"math"
	"slices"

	"example.com/riposte/internal/wits"
)

// Answers can go round in a circle: a trick beats plain play, a counter beats the trick, and plain play beats the counter.
// This file ends that between two sides. It plays all the plans that one has had against all of the other's.

// remember notes the plan that a side has in some orders, as its latest.
func (s *search) remember(side *side, orders wits.Orders) {
	key := Brief(s.Encounter, nil, orders, side.number).Tactics().JSON()
	if at := slices.Index(side.triedKeys, key); at >= 0 {
		side.tried = slices.Delete(side.tried, at, at+1)
		side.triedKeys = slices.Delete(side.triedKeys, at, at+1)
	}
	side.triedKeys = append(side.triedKeys, key)
	side.tried = append(side.tried, func(into wits.Orders) {
		for _, who := range side.members {
			into[who] = orders[who]
		}
	})
}

// A matrix has a row for each plan of one side, and a column for each of the other's.
type matrix struct {
	columns int
	pairs   []wits.Orders // row by row
	sums    [][2]float64  // of the two sides' scores, for each pair
	blocks  int           // the trials of each pair
}

// mostPairBlocks are the trials of each pair of plans, if the work allows and the best is not clear sooner.
const mostPairBlocks = 2000

// playSafe gives the first side the plan that does best against the other's best answer, and the other that answer.
func (s *search) playSafe(first, second *side, work int64) {
	m := matrix{columns: len(second.tried)}
	for _, own := range first.tried {
		for _, other := range second.tried {
			m.pairs = append(m.pairs, other.applied(own.applied(s.Orders)))
		}
	}
	m.sums = make([][2]float64, len(m.pairs))
	most := min(s.affordable(work)/len(m.pairs), mostPairBlocks)
	if most < 2*fewestBlocks {
		return
	}
	for isClear := false; !isClear && m.blocks < most && s.ctx.Err() == nil; {
		s.playPairs(&m, min(max(m.blocks, 2*firstBlocks), most-m.blocks), first, second)
		luck := 0.8 / math.Sqrt(float64(m.blocks))
		safest := m.safest(s.leadOfLast(luck, m.blocks))
		s.Orders = m.pairs[safest]
		isClear = m.standsOut(safest, luck)
	}
}

// leadOfLast returns by how much others must beat the last plans, after so many trials of each pair.
// The last have won a test before, which counts until this one is the longer.
func (s *search) leadOfLast(luck float64, blocks int) float64 {
	const longTest = 300
	switch {
	case blocks >= longTest:
		return 0
	case s.adapts():
		return luck / 2 // they won it in another fight
	}
	return luck
}

func (s *search) playPairs(m *matrix, blocks int, first, second *side) {
	var batch []trial
	for range blocks {
		dice := s.newDice()
		for _, orders := range m.pairs {
			batch = append(batch, trial{orders: orders, dice: dice})
		}
	}
	s.playAll(batch, first, second)
	for i, t := range batch {
		m.sums[i%len(m.pairs)][0] += t.Scores[0]
		m.sums[i%len(m.pairs)][1] += t.Scores[1]
	}
	m.blocks += blocks
}

func (m *matrix) mean(pair, side int) float64 { return m.sums[pair][side] / float64(m.blocks) }

// answers returns the second side's best pair in each row. In the last row, its last plan has a lead.
func (m *matrix) answers(lead float64) (pairs []int) {
	for row := range slices.Chunk(everyIndex(len(m.pairs)), m.columns) {
		ownLead := 0.0
		if row[len(row)-1] == len(m.pairs)-1 {
			ownLead = lead
		}
		pairs = append(pairs, bestOf(row, ownLead, func(pair int) float64 { return m.mean(pair, 1) }))
	}
	return pairs
}

// safest returns the one of the answers that is best for the first side, whose last plan has a lead.
func (m *matrix) safest(lead float64) int {
	return bestOf(m.answers(lead), lead, func(pair int) float64 { return m.mean(pair, 0) })
}

// standsOut reports whether a pair leads by some margin: the other rows' answers for the first side, and its own row for the second.
func (m *matrix) standsOut(pair int, margin float64) bool {
	answers := m.answers(0)
	for other := range m.pairs {
		side := 0
		if other/m.columns == pair/m.columns {
			side = 1
		}
		isRival := other != pair && (side == 1 || slices.Contains(answers, other))
		if isRival && m.mean(pair, side) < m.mean(other, side)+margin {
			return false
		}
	}
	return true
}

// bestOf returns the last option, unless others lead its score by so much: then the best of those.
func bestOf(options []int, lead float64, score func(int) float64) int {
	best := options[len(options)-1]
	bar := score(best) + lead
	for _, option := range options {
		if score(option) > bar {
			best, bar = option, score(option)
		}
	}
	return best
}
