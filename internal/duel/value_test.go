package duel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomValues(r *rand.Rand, n int) []value {
	values := make([]value, n)
	for i := range values {
		values[i] = value{r.NormFloat64(), r.Float64(), r.Float64(), r.Float64()}
	}
	return values
}

func TestVectorInstructionsLookUpAsPlainGoDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	table, targets := randomValues(r, 100), []int32{0, 30, 10, 90}
	var lookups []lookup
	var outcomes []outcome
	for size := range 40 {
		f := lookup{first: int32(len(outcomes)), end: int32(len(outcomes) + size), maxLife: [2]int32{r.Int32N(9), r.Int32N(9)}}
		for range 4 {
			f.offset = r.Int32N(10)
			lookups = append(lookups, f)
		}
		for range size {
			outcomes = append(outcomes, outcome{r.Float64(), lossID(r.IntN(4))})
		}
	}
	want, wantAdvantages := make([]value, len(lookups)), make([]float64, len(lookups))
	lookUpInGo(lookups, outcomes, [2]int{2, 3}, targets, table, want, wantAdvantages)
	for i, lookUp := range []func([]lookup, []outcome, [2]int, []int32, []value, []value, []float64){lookUp, lookUpFours} {
		got, gotAdvantages := make([]value, len(lookups)), make([]float64, len(lookups))
		lookUp(lookups, outcomes, [2]int{2, 3}, targets, table, got, gotAdvantages)
		if !slices.Equal(got, want) || !slices.Equal(gotAdvantages, wantAdvantages) || slices.Max(wantAdvantages) == 0 {
			t.Errorf("way %d gives %v, want %v", i, got, want)
		}
	}
}

func TestVectorInstructionsRunAsPlainGoDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var p program
	for size := range 40 {
		p.begin(r.Int32N(20))
		for range size % 7 {
			p.add(1, 0, term{r.Float64(), r.Int32N(20)})
		}
	}
	got := randomValues(r, 20)
	want := slices.Clone(got)
	gotAdvantages, wantAdvantages := make([]float64, len(got)), make([]float64, len(got))
	run(p.sums, p.terms, got, gotAdvantages)
	runInGo(p.sums, p.terms, want, wantAdvantages)
	if !slices.Equal(got, want) || !slices.Equal(gotAdvantages, wantAdvantages) || slices.Max(wantAdvantages) == 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}
