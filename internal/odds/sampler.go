package odds

import (
	"math"

	"example.com/riposte/internal/combat"
)

// A sampler is a [combat.Oracle] that gives a few of the ways in which dice can fall, by systematic sampling.
//
// Picture all the ways side by side on the line from 0 to 1, each as long as its chance.
// The sampler spreads some points evenly over that line, and gives each way on which any falls.
// So a likely way is played once, and never many times as it would be with random dice.
type sampler struct {
	totalsOf func(combat.Hands) *totals

	points, first int     // how many there are, and the first on this run's way
	point         float64 // where that one is
	from, width   float64 // the part of the line that its answers so far have left
}

// each calls run for the ways under so many points.
func (s *sampler) each(points int, run func()) {
	s.points = points
	for s.first = 0; s.first < points; s.first += s.covered() {
		s.point, s.from, s.width = s.pointAt(s.first), 0, 1
		run()
	}
}

// covered returns how many points fall on the way that has just been played.
func (s *sampler) covered() int {
	next := s.first + 1
	for next < s.points && s.pointAt(next) < s.from+s.width {
		next++
	}
	return next - s.first
}

// weight returns the chance that the way which has just been played stands for.
func (s *sampler) weight() float64 { return float64(s.covered()) / float64(s.points) }

// pointAt returns where a point is. Each has its own place within its share of the line,
// or points would keep step with dice that divide the line as evenly.
func (s *sampler) pointAt(i int) float64 {
	_, within := math.Modf(float64(float64(i+1) * math.Phi))
	return (float64(i) + within) / float64(s.points)
}

// takes divides what is left of the line, and reports whether the point is in the first part, which has some share of it.
func (s *sampler) takes(share float64) bool {
	first := float64(s.width * share)
	if s.point < s.from+first {
		s.width = first
		return true
	}
	s.from += first
	s.width -= first
	return false
}

// Chance implements [combat.Oracle].
func (s *sampler) Chance(yes, all int) bool {
	if yes == 0 || yes == all {
		return yes > 0
	}
	return s.takes(float64(yes) / float64(all))
}

// Pick implements [combat.Oracle].
func (s *sampler) Pick(n int) (picked int) {
	for !s.Chance(1, n-picked) {
		picked++
	}
	return picked
}

// Total implements [combat.Oracle].
func (s *sampler) Total(hands combat.Hands) int {
	t, left := s.totalsOf(hands), 1.0
	last := len(t.values) - 1
	for i, chance := range t.chances[:last] {
		if s.takes(chance / left) {
			return t.values[i]
		}
		left -= chance
	}
	return t.values[last]
}
