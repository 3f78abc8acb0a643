package odds

import (
	"math"
	"testing"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
)

func TestASamplerPlaysALikelyWayOnceAndKeepsTheMean(t *testing.T) {
	const points = 40
	s := sampler{totalsOf: new(Explorer).totalsOf}
	var misses int
	var all, mean float64
	s.each(points, func() {
		damage := 0
		if s.Chance(1, 2) {
			damage = s.Pick(3) + s.Total(combat.Hands{{Dice: dice.MustParse("2d6"), Times: 1}})
		} else {
			misses++
		}
		all += s.weight()
		mean += s.weight() * float64(damage)
	})
	if misses != 1 || math.Abs(all-1) > 1e-9 || math.Abs(mean-4) > 0.15 {
		t.Errorf("got %d misses, chances that sum to %v, and a mean of %v", misses, all, mean)
	}
}
