package chart

import (
	"fmt"
	"math"

	"example.com/riposte/report"
)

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
		names = append(names, b.name)
		labels = append(labels, b.label+"  best")
		figures = append(figures, b.figure)
	}
	scale := ScaleOf(figures)
	bottom := top + pitch*float64(len(bars))
	left, right := max(widest(names)+32, 70), width-32-widest(labels)
	x := func(figure float64) float64 { return left + (right-left)*scale.Share(figure) }
	if scale.From > 0 {
		note += " The scale starts at " + mark(scale.From) + ", so that the differences show."
	}
	d.text(20, 52, "start", faint, note)
	for _, v := range scale.marks() {
		d.line(x(v), top, x(v), bottom, gridLine, "none")
		d.text(x(v), bottom+18, "middle", faint, mark(v))
	}
	start := x(max(scale.From, 0))
	for i, b := range bars {
		y := top + pitch*float64(i)
		color := looks[0].color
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
