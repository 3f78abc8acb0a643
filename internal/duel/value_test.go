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

func TestVectorInstructionsWeighAsPlainGoDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	past, targets := randomValues(r, 100), []int32{0, 30, 10, 90}
	var falls []fall
	var blows []blow
	for size := range 40 {
		f := fall{first: int32(len(blows)), end: int32(len(blows) + size), top: [2]int32{r.Int32N(9), r.Int32N(9)}}
		for range 4 {
			f.seat = r.Int32N(10)
			falls = append(falls, f)
		}
		for range size {
			blows = append(blows, blow{r.Float64(), lossID(r.IntN(4))})
		}
	}
	want, wantEdges := make([]value, len(falls)), make([]float64, len(falls))
	weighPlainly(falls, blows, [2]int{2, 3}, targets, past, want, wantEdges)
	for i, weigh := range []func([]fall, []blow, [2]int, []int32, []value, []value, []float64){weigh, weighFours} {
		got, gotEdges := make([]value, len(falls)), make([]float64, len(falls))
		weigh(falls, blows, [2]int{2, 3}, targets, past, got, gotEdges)
		if !slices.Equal(got, want) || !slices.Equal(gotEdges, wantEdges) || slices.Max(wantEdges) == 0 {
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
	gotEdges, wantEdges := make([]float64, len(got)), make([]float64, len(got))
	run(p.sums, p.terms, got, gotEdges)
	runPlainly(p.sums, p.terms, want, wantEdges)
	if !slices.Equal(got, want) || !slices.Equal(gotEdges, wantEdges) || slices.Max(wantEdges) == 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}
