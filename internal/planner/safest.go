package planner

import (
	"math"
	"slices"

	"example.com/riposte/internal/wits"
)

// Answers can go round in a circle: a trick beats plain play, a counter beats the trick, and plain play beats the counter.
// This file ends that between two sides. It plays all the plans that one has had against all of the other's.

// remember notes the plan that a side has now.
func (s *search) remember(side *side) {
	orders := s.Orders
	side.tried = append(side.tried, func(into wits.Orders) {
		for _, who := range side.members {
			into[who] = orders[who]
		}
	})
}

// playSafe gives the first side the plan that does best against the other's best answer, and the other that answer.
func (s *search) playSafe(first, second *side, work int64) {
	const most = 400
	cells := len(first.tried) * len(second.tried)
	blocks := min(s.affordable(work)/cells, most)
	if blocks < 2*fewestBlocks {
		return
	}
	var pairs []wits.Orders
	for _, own := range first.tried {
		for _, other := range second.tried {
			pairs = append(pairs, other.applied(own.applied(s.Orders)))
		}
	}
	var batch []trial
	for range blocks {
		dice := s.newDice()
		for _, orders := range pairs {
			batch = append(batch, trial{orders: orders, dice: dice})
		}
	}
	s.playAll(batch, first, second)
	means := make([][2]float64, cells)
	for i, t := range batch {
		means[i%cells][0] += t.Scores[0] / float64(blocks)
		means[i%cells][1] += t.Scores[1] / float64(blocks)
	}
	// The last plans have won a longer test, so others must lead them by more than luck.
	luck := 0.8 / math.Sqrt(float64(blocks))
	if s.adapts() {
		luck /= 2 // they won it in another fight
	}
	var answers []int // to each plan of the first side
	for row := range slices.Chunk(everyIndex(cells), len(second.tried)) {
		lead := 0.0
		if len(answers) == len(first.tried)-1 {
			lead = luck
		}
		answers = append(answers, bestOf(row, lead, func(i int) float64 { return means[i][1] }))
	}
	s.Orders = pairs[bestOf(answers, luck, func(i int) float64 { return means[i][0] })]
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
