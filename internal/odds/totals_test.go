package odds

import (
	"math"
	"testing"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
)

func TestACoarseExplorerKeepsTheMeanOfASum(t *testing.T) {
	for notation, want := range map[string]float64{"1d2": 1.5, "1d6": 3.5, "1d8+1": 5.5, "2d10": 11, "1d20": 10.5, "10d6": 35} {
		e, mean := Explorer{Coarse: true}, 0.0
		err := e.Each(t.Context(), func() {
			total := e.Total(combat.Hands{{Dice: dice.MustParse(notation), Times: 1}})
			chance, _ := e.Weight()
			mean += chance * float64(total)
		})
		if err != nil || e.Runs > coarseTotals || math.Abs(mean-want) > 0.13 {
			t.Errorf("%s: got a mean of %v from %d runs, and %v", notation, mean, e.Runs, err)
		}
	}
}
