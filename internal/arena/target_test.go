package arena_test

import (
	"math"
	"slices"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/odds"
)

func TestG2_ALotIsFairAmongTheLowest(t *testing.T) {
	var explorer odds.Explorer
	var f arena.Fight
	f.Attack.Oracle = &explorer
	scores := []int{7, 7, 3, 9, 3, 3}
	chances := make([]float64, len(scores))
	err := explorer.Each(t.Context(), func() {
		lowest := f.NewLowest()
		for who, score := range scores {
			lowest.Offer(who, score)
		}
		chance, _ := explorer.Weight()
		chances[lowest.Who] += chance
	})
	isClose := func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }
	if err != nil || !slices.EqualFunc(chances, []float64{0, 0, 1.0 / 3, 0, 1.0 / 3, 1.0 / 3}, isClose) {
		t.Errorf("got %v, %v", chances, err)
	}
}

// rollAtTable rolls a d100 and then 2d6+1, and returns the two.
