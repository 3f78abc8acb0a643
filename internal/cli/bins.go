package cli

import (
	"fmt"
	"strconv"

	"example.com/riposte/report"
)

// A bin is a run of values that share a row of a chart.
type bin struct{ from, to int }

// bins splits the values from lo to hi into at most so many runs.
func bins(lo, hi, most int) []bin {
	var all []bin
	for size := (hi-lo)/most + 1; lo <= hi; lo += size {
		all = append(all, bin{lo, min(lo+size-1, hi)})
	}
	return all
}

func (b bin) String() string {
	if b.from == b.to {
		return strconv.Itoa(b.from)
	}
	return fmt.Sprintf("%d to %d", b.from, b.to)
}

// chance adds in the order of the values, so that a sum that is a tie is rounded the same way in every run.
func (b bin) chance(c report.Chances) float64 {
	sum := 0.0
	for _, value := range c.Values() {
		if value >= b.from && value <= b.to {
			sum += c[value].Float
		}
	}
	return sum
}

// likely returns the range of values outside which there is less than the given chance on either side.
func likely(c report.Chances, tail float64) (lo, hi int) {
	values, sum := c.Values(), 0.0
	lo = values[0]
	for _, v := range values {
		if sum <= tail {
			lo = v
		}
		if sum < 1-tail {
			hi = v
		}
		sum += c[v].Float
	}
	return lo, hi
}
