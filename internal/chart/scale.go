package chart

import (
	"math"
	"slices"
	"strconv"

	"example.com/riposte/report"
)

// A Scale runs between two round numbers, in round steps.
type Scale struct{ From, To, Step float64 }

// ScaleOf returns a scale on which the differences between some figures show. It starts at 0 if they show there.
func ScaleOf(figures []float64) Scale {
	lo, hi := slices.Min(figures), slices.Max(figures)
	if hi-lo < 1e-4 || lo > 0 && lo < hi/2 {
		lo = min(lo, 0)
	}
	return scaleBetween(lo, hi)
}

// scaleBetween returns a scale of round steps that covers a span.
func scaleBetween(lo, hi float64) Scale {
	step := roundStep(max(hi-lo, 0.004) / 4)
	s := Scale{From: step * math.Floor(lo/step-1e-9), To: step * math.Ceil(hi/step-1e-9), Step: step}
	if lo >= 0 {
		s.From = max(s.From, 0)
	}
	s.To = max(s.To, s.From+step)
	return s
}

// roundStep returns the least of 1, 2 and 5, times a power of ten, that is at least some number.
func roundStep(least float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, step := range []float64{1, 2, 5} {
		if step*unit >= least {
			return step * unit
		}
	}
	return 10 * unit
}

// Share returns how far along the scale a figure is, from 0 to 1.
func (s Scale) Share(figure float64) float64 { return (figure - s.From) / (s.To - s.From) }

// marks returns the round figures from one end to the other.
func (s Scale) marks() (all []float64) {
	for v := s.From; v < s.To+s.Step/2; v += s.Step {
		all = append(all, v)
	}
	return all
}

// plainMark writes a mark of a scale, with no more digits than it has.
func plainMark(v float64) string { return strconv.FormatFloat(math.Round(1e6*v)/1e6+0, 'f', -1, 64) }

// RoundPercent writes a mark of a scale of chances.
func RoundPercent(chance float64) string { return plainMark(100*chance) + "%" }

// scaleMark returns how to write the marks of a comparison's scale.
func scaleMark(c *report.Comparison) func(float64) string {
	if c.Metric == report.Damage || c.Metric == report.MeanRounds {
		return plainMark
	}
	return RoundPercent
}
