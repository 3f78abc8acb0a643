package dice

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"
)

// odometer is a Source that goes through every combination of faces.
type odometer struct {
	faces, sides []int
	at           int
}

func (o *odometer) Die(sides int) int {
	if o.at == len(o.faces) {
		o.faces, o.sides = append(o.faces, 1), append(o.sides, sides)
	}
	o.at++
	return o.faces[o.at-1]
}

func (o *odometer) advance() bool {
	o.at = 0
	for i := range o.faces {
		if o.faces[i]++; o.faces[i] <= o.sides[i] {
			return true
		}
		o.faces[i] = 1
	}
	return false
}

func TestDistributionMatchesEveryRoll(t *testing.T) {
	inputs := []string{"d8-3+d4", "-d4", "(1d8+4)*2", "1d4*1d4-2d3kl1", "0d6", "3d1", "5-(1-d4)", "2d6-1"}
	for n := 1; n <= 5; n++ {
		for sides := 1; sides <= 5; sides++ {
			for k := 0; k <= n+1; k++ {
				for _, suffix := range []string{"kh", "kl", "dh", "dl"} {
					inputs = append(inputs, fmt.Sprintf("%dd%d%s%d", n, sides, suffix, k))
				}
			}
		}
	}
	for _, input := range inputs {
		e := MustParse(input)
		counts, rolls := map[int]int64{}, int64(0)
		for o, more := new(odometer), true; more; more = o.advance() {
			counts[e.Roll(o)]++
			rolls++
		}
		d, err := e.Distribution()
		if err != nil {
			t.Fatal(err)
		}
		if len(d.values) != len(counts) || d.values[0] != e.Min() || d.values[len(d.values)-1] != e.Max() {
			t.Errorf("%s: values %v from %d to %d, but rolled %v", input, d.values, e.Min(), e.Max(), counts)
		}
		for value, count := range counts {
			if got, want := d.Chance(value), big.NewRat(count, rolls); got.Cmp(want) != 0 {
				t.Errorf("%s: chance of %d is %v, want %v", input, value, got, want)
			}
		}
	}
}

func TestLargePoolsSumToOne(t *testing.T) {
	for _, input := range []string{"100d100", "100d20kh10", "1000d6", "300d6dl1", "2d10000kl1"} {
		d, err := MustParse(input).Distribution()
		if err != nil {
			t.Fatal(err)
		}
		sum := new(big.Int)
		for _, w := range d.weights {
			sum.Add(sum, w)
		}
		if sum.Cmp(d.total) != 0 {
			t.Errorf("%s: the chances do not sum to 1", input)
		}
	}
}

func TestPlainNotation(t *testing.T) {
	for input, want := range map[string]string{
		"1W + 4": "1d6+4", "W20": "1d20", "d%": "1d100", "2D00": "2d100", "(1d8 – 4) × 2": "(1d8-4)*2", "4D6 KH 3": "4d6kh3",
	} {
		if got := MustParse(input).String(); got != want {
			t.Errorf("%q reads as %s, want %s", input, got, want)
		}
	}
}

func TestErrorsPointAtThePlace(t *testing.T) {
	for input, want := range map[string]int{
		"": 0, "2d6+": 4, "2x": 1, "1+(1d6": 2, "d0": 1, "600d6+600d6": 6, "1d10001": 2, "4d6k3": 3, "1 2": 2,
		"99999*99999": 10, strings.Repeat("(", 40): 33,
	} {
		_, err := Parse(input)
		if e, ok := errors.AsType[*SyntaxError](err); !ok || e.Offset != want {
			t.Errorf("%q: got %v, want an error at offset %d", input, err, want)
		}
	}
}

func TestTooLargeIsRefused(t *testing.T) {
	for _, input := range []string{"1000d10000", "1d10000*1d10000", "1000d100kh500", "1d10000*1d10000*0"} {
		if _, err := MustParse(input).Distribution(); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v", input, err)
		}
	}
}

func TestFromTotal(t *testing.T) {
	for _, c := range []struct {
		input        string
		total, value int
		possible     bool
	}{{"2d6+4", 11, 15, true}, {"2d6+4", 13, 17, false}, {"-1d4", 3, -3, true}, {"1d10+1d8+1", 18, 19, true}, {"1d10+1d8", 1, 1, false}} {
		if value, possible := MustParse(c.input).FromTotal(c.total); value != c.value || possible != c.possible {
			t.Errorf("%+v: got %d, %v", c, value, possible)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"4d6kh3", "(1d8+4)*2", "1W−1", "d%", "--d4", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		e, err := Parse(input)
		if err != nil || len(e.String()) > maxLength {
			return
		}
		again, err := Parse(e.String())
		if err != nil || again.Min() != e.Min() || again.Max() != e.Max() {
			t.Fatalf("%q prints as %q, which reads differently (%v)", input, e, err)
		}
		if v := e.Roll(new(odometer)); v < e.Min() || v > e.Max() {
			t.Fatalf("%q rolled %d", input, v)
		}
	})
}

func ExampleExpr_Distribution() {
	d, _ := MustParse("2d20kh1").Distribution()
	fmt.Println(d.Mean(), d.Chance(20))
	// Output: 553/40 39/400
}
