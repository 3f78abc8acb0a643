package report

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
)

// A Number is a chance or a mean. In JSON it is a number, or the fraction as a string if there is one.
type Number struct {
	Float float64
	Exact *big.Rat // nil unless exact fractions were asked for
}

// MarshalJSON implements [json.Marshaler].
func (n Number) MarshalJSON() ([]byte, error) {
	if n.Exact != nil {
		return json.Marshal(n.Exact.RatString())
	}
	return json.Marshal(n.Float)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Number) UnmarshalJSON(data []byte) error {
	var fraction string
	if json.Unmarshal(data, &fraction) != nil {
		*n = Number{}
		return json.Unmarshal(data, &n.Float)
	}
	exact, ok := new(big.Rat).SetString(fraction)
	if !ok {
		return fmt.Errorf("%q is not a fraction", fraction)
	}
	n.Exact = exact
	n.Float, _ = exact.Float64()
	return nil
}

// Chances maps each possible value to its chance.
type Chances map[int]Number

// Values returns the possible values in ascending order.
func (c Chances) Values() []int { return slices.Sorted(maps.Keys(c)) }

// MarshalJSON writes the values in ascending order.
func (c Chances) MarshalJSON() ([]byte, error) {
	b := []byte{'{'}
	for i, value := range c.Values() {
		chance, err := c[value].MarshalJSON()
		if err != nil {
			return nil, err
		}
		if i > 0 {
			b = append(b, ',')
		}
		b = append(append(strconv.AppendQuote(b, strconv.Itoa(value)), ':'), chance...)
	}
	return append(b, '}'), nil
}

// A Distribution gives the chance of each value.
type Distribution struct {
	Mean    Number  `json:"mean"`
	Chances Chances `json:"distribution"`
}

// Percent writes a chance for people. It never rounds a possible thing to 0% or an uncertain one to 100%.
func Percent(chance float64) string {
	const noise = 1e-11
	switch {
	case chance < noise:
		return "0%"
	case chance > 1-noise:
		return "100%"
	case chance < 0.0005:
		return "<0.1%"
	case chance >= 0.9995:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", math.Round(1000*chance)/10)
}
