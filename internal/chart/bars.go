package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/riposte/internal/english"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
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

// Round writes a mark of a scale, with no more digits than it has.
func Round(v float64) string { return strconv.FormatFloat(math.Round(1e6*v)/1e6+0, 'f', -1, 64) }

// RoundPercent writes a mark of a scale of chances.
func RoundPercent(chance float64) string { return Round(100*chance) + "%" }

// Figures returns the figure of each row.
func Figures(c *report.Comparison) []float64 {
	figures := make([]float64, len(c.Rows))
	for i, r := range c.Rows {
		figures[i] = r.Figure
	}
	return figures
}

// Ranked returns the indexes of the rows: from the best down for one axis with no order, and otherwise as they are.
func Ranked(c *report.Comparison) []int {
	order := make([]int, len(c.Rows))
	for i := range order {
		order[i] = i
	}
	if len(c.Axes) == 1 && !c.Ordered[0] {
		rank := func(row int) float64 { return math.Round(-1e11 * score.Merit(c, c.Rows[row])) }
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	}
	return order
}

// Label writes a row's figure, marked if it is an estimate.
func Label(c *report.Comparison, r report.Row) string {
	switch {
	case c.Metric == report.Damage:
		return fmt.Sprintf("%.2f", r.Figure)
	case !score.HasFigure(c, r):
		return "no end"
	case c.Metric == report.MeanRounds:
		return tilde(score.Trials(r) > 0) + fmt.Sprintf("%.1f", r.Figure)
	}
	return Estimate(r.Result.Outcome.Method, r.Figure)
}

// tilde goes before a figure that is an estimate.
func tilde(isEstimate bool) string {
	if isEstimate {
		return "~"
	}
	return ""
}

// A bar is one line of a bar chart.
type bar struct {
	name, label string
	figure      float64
	best        bool
}

func (d *drawing) barsOf(c *report.Comparison) float64 {
	var bars []bar
	isOfGroups := c.IsOfGroups()
	for _, i := range Ranked(c) {
		r := c.Rows[i]
		b := bar{name: r.Values[0], label: Label(c, r), figure: r.Figure, best: c.IsBest(i)}
		if r.Result.Odds != nil {
			b.label += ", " + r.Result.Odds.Best
		} else if isOfGroups {
			b.label += ", " + r.Difficulty
		} else if c.HasDraws() && c.Metric != report.Draw {
			b.label += ", draws " + Estimate(r.Result.Outcome.Method, r.Result.Outcome.Draw)
		}
		bars = append(bars, b)
	}
	return d.bars(axisName(c, 0), bars, scaleMark(c))
}

// axisName says in words what one of a comparison's axes varies.
func axisName(c *report.Comparison, axis int) string {
	return spelling.Capital(english.Quantity(c.Vary[axis]))
}

// scaleMark returns how to write the marks of a comparison's scale.
func scaleMark(c *report.Comparison) func(float64) string {
	if c.Metric == report.Damage || c.Metric == report.MeanRounds {
		return Round
	}
	return RoundPercent
}

// bars draws a bar for each value of an axis, and returns the height used.
func (d *drawing) bars(axis string, bars []bar, mark func(float64) string) float64 {
	const top, pitch, most = 66.0, 24.0, 100
	note := clip(axis, 60) + "."
	if len(bars) > most {
		note += fmt.Sprintf(" The first %d of %d.", most, len(bars))
		bars = bars[:most]
	}
	var names, labels []string
	var figures []float64
	for _, b := range bars {
		names, labels, figures = append(names, b.name), append(labels, b.label+"  best"), append(figures, b.figure)
	}
	scale, bottom := ScaleOf(figures), top+pitch*float64(len(bars))
	left, right := max(widest(names)+32, 70), width-32-widest(labels)
	x := func(figure float64) float64 { return left + (right-left)*scale.Share(figure) }
	if scale.From > 0 {
		note += " The scale starts at " + mark(scale.From) + ", so that the differences show."
	}
	d.text(20, 52, "start", faint, note)
	for v := scale.From; v < scale.To+scale.Step/2; v += scale.Step {
		d.line(x(v), top, x(v), bottom, ruling, "none")
		d.text(x(v), bottom+18, "middle", faint, mark(v))
	}
	for i, b := range bars {
		y, color, start := top+pitch*float64(i), looks[0].color, x(max(scale.From, 0))
		if b.best {
			color, b.label = looks[1].color, b.label+", best"
		}
		d.text(left-8, y+16, "end", ink, clip(b.name, maxLabel))
		fmt.Fprintf(d, `<rect x="%.1f" y="%.1f" width="%.1f" height="16" fill="%s"/>`+"\n",
			min(start, x(b.figure)), y+4, max(math.Abs(x(b.figure)-start), 1), color)
		d.text(max(start, x(b.figure))+6, y+16, "start", ink, b.label)
	}
	return bottom + 36
}
