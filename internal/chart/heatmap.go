package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/riposte/report"
)

// shade returns a color from 0 to 1 that darkens steadily, so that it reads without color too.
func shade(t float64) (fill, text string) {
	stops := [][3]float64{{250, 243, 221}, {134, 187, 189}, {18, 62, 100}}
	t = min(max(t, 0), 1) * 2
	i := min(int(t), 1)
	mix := func(channel int) int {
		return int(stops[i][channel] + (t-float64(i))*(stops[i+1][channel]-stops[i][channel]))
	}
	if text = "#000000"; t > 1.52 {
		text = "#ffffff"
	}
	return fmt.Sprintf("#%02x%02x%02x", mix(0), mix(1), mix(2)), text
}

// heatMap draws two axes, the first downwards, and returns the height used.
func (d *drawing) heatMap(c *report.Comparison) float64 {
	rows, columns := c.Axes[0], c.Axes[1]
	left, top := max(widest(rows)+32, 70), 84.0
	w, h := (width-24-left)/float64(len(columns)), min(32, 520/float64(len(rows)))
	lo, hi, format := 0.0, 1.0, report.Percent
	if c.Metric == report.Damage {
		byScore := func(a, b report.Row) int { return cmp.Compare(a.Score, b.Score) }
		lo, hi = slices.MinFunc(c.Rows, byScore).Score, slices.MaxFunc(c.Rows, byScore).Score
		format = func(v float64) string { return fmt.Sprintf("%.2f", v) }
	}
	at := func(i int) (x, y float64) { return left + w*float64(i%len(columns)), top + h*float64(i/len(columns)) }
	for i, r := range c.Rows {
		x, y := at(i)
		fill, text := shade((r.Score - lo) / max(hi-lo, 1e-9))
		label := format(r.Score)
		if o := r.Result.Outcome; o != nil && o.Draw > 0.0005 && w >= 140 {
			label += ", draws " + report.Percent(o.Draw)
		}
		fmt.Fprintf(d, `<rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" fill="%s" shape-rendering="crispEdges"><title>%s: %s</title></rect>`+"\n",
			x, y, w, h, fill, escape(strings.Join(r.Values, ", ")), escape(label))
		if w >= 44 && h >= 15 {
			d.text(x+w/2, y+h/2+4, "middle", text, label)
		}
	}
	for i := 0; i < len(c.Rows) && c.Metric == report.Win; i++ {
		x, y := at(i)
		differs := func(other int) bool { return (c.Rows[i].Score < 0.5) != (c.Rows[other].Score < 0.5) }
		if i%len(columns) > 0 && differs(i-1) {
			d.line(x, y, x, y+h, ink, "4 2")
		}
		if i >= len(columns) && differs(i-len(columns)) {
			d.line(x, y, x+w, y, ink, "4 2")
		}
	}
	x, y := at(c.Best)
	fmt.Fprintf(d, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="none" stroke="#d9541e" stroke-width="3"/>`+"\n", x, y, w, h)
	for i := 0; i < len(rows); i += int(math.Ceil(15 / h)) {
		d.text(left-8, top+h*(float64(i)+0.5)+4, "end", faint, clip(rows[i], maxLabel))
	}
	d.text(20, top-10, "start", ink, clip(c.Vary[0], 40))
	d.key(c.BestFor, format(lo), format(hi), c.Metric == report.Win)
	return d.across(c.Vary[1], columns, left, w, top+h*float64(len(rows)))
}

func (d *drawing) key(bestFor, lo, hi string, half bool) {
	const left, swatch, swatches = width - 170, 10, 10
	for i := range swatches {
		fill, _ := shade(float64(i) / (swatches - 1))
		fmt.Fprintf(d, `<rect x="%g" y="64" width="%d" height="12" fill="%s" shape-rendering="crispEdges"/>`+"\n", left+float64(i*swatch), swatch, fill)
	}
	d.text(left-6, 74, "end", faint, lo)
	d.text(left+swatch*swatches+6, 74, "start", faint, hi)
	note := "The frame marks the best for " + clip(bestFor, maxLabel) + "."
	if half {
		note += " Dashes follow 50%."
	}
	d.text(20, 52, "start", faint, note)
}
