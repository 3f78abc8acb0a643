package rules_test

import (
	"math"
	"testing"

	"example.com/riposte/internal/rules/rulestest"
)

// The test on generated sheets passes over a duel that is slow to solve plainly. This one passes over none.
func TestTheSolverAgreesWithAPlainOneOnEveryRareSheet(t *testing.T) {
	t.Parallel()
	for system, sheets := range rareSheets {
		for _, keys := range sheets {
			t.Run(system, func(t *testing.T) {
				t.Parallel()
				e, s := solve(t, rulestest.New(t, system, keys).With("B.hp+=1").Checked())
				if s == nil {
					t.Fatalf("%s is not solved", keys)
				}
				if plain := rulestest.PlainAdvantage(t, e, 1); math.Abs(plain-(s.Win[0]-s.Win[1])) > 1e-9 {
					t.Errorf("%s: got %+v, and plainly an advantage of %v", keys, s.Result, plain)
				}
			})
		}
	}
}
