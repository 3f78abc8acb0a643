package chart

import (
	"fmt"
	"math"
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
	text = "#000000"
	if t > 1.52 { // from here on, white has the better contrast
		text = "#ffffff"
	}
	return fmt.Sprintf("#%02x%02x%02x", mix(0), mix(1), mix(2)), text
}

// heatMap draws two axes, the first downwards, and returns the height used.
func (d *drawing) heatMap(c *report.Comparison) float64 {
	rows, columns := c.Axes[0], c.Axes[1]
	left, top := max(widest(rows)+32, 70), 84.0
	w, h := (width-24-left)/float64(len(columns)), min(32, 520/float64(len(rows)))
	scale, mark := ScaleOf(Figures(c)), scaleMark(c)
	at := func(i int) (x, y float64) {
		return left + w*float64(c.Rows[i].Place[1]), top + h*float64(c.Rows[i].Place[0])
	}
	hasDraws := c.HasDraws() && c.Metric != report.Draw
	for i, r := range c.Rows {
		x, y := at(i)
		fill, text := shade(scale.Share(r.Figure))
		label := Label(c, r)
		whole := label
		if hasDraws {
			whole += ", draws " + Estimate(r.Result.Outcome.Method, r.Result.Outcome.Draw)
		}
		fmt.Fprintf(d, `<rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" fill="%s" shape-rendering="crispEdges">`,
			x, y, w, h, fill)
		fmt.Fprintf(d, "<title>%s: %s</title></rect>\n", escape(strings.Join(r.Values, ", ")), escape(whole))
		if w >= 140 {
			label = whole
		}
		if w >= 48 && h >= 15 {
			d.text(x+w/2, y+h/2+4, "middle", text, label)
		}
	}
	for _, cross := range c.Crossings {
		x, y := at(cross.To)
		if c.Rows[cross.From].Place[0] == c.Rows[cross.To].Place[0] {
			d.line(x, y, x, y+h, ink, "4 2")
		} else {
			d.line(x, y, x+w, y, ink, "4 2")
		}
	}
	if !c.NoBest {
		x, y := at(c.Best)
		const frame = `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" ` +
			`fill="none" stroke="#d9541e" stroke-width="3"/>`
		fmt.Fprintf(d, frame+"\n", x, y, w, h)
	}
	for i := 0; i < len(rows); i += int(math.Ceil(15 / h)) {
		d.text(left-8, top+h*(float64(i)+0.5)+4, "end", faint, clip(rows[i], maxLabel))
	}
	d.text(20, top-10, "start", ink, clip(axisName(c, 0), 40))
	d.key(c, mark(scale.From), mark(scale.To))
	return d.across(axisName(c, 1), columns, left, w, top+h*float64(len(rows)))
}

func (d *drawing) key(c *report.Comparison, lo, hi string) {
	const left, swatch, swatches = width - 170, 10, 10
	for i := range swatches {
		fill, _ := shade(float64(i) / (swatches - 1))
		fmt.Fprintf(d, `<rect x="%g" y="64" width="%d" height="12" fill="%s" shape-rendering="crispEdges"/>`+"\n",
			left+float64(i*swatch), swatch, fill)
	}
	d.text(left-6, 74, "end", faint, lo)
	d.text(left+swatch*swatches+6, 74, "start", faint, hi)
	var note string
	switch {
	case c.Metric != report.Win && c.NoBest:
		note = "The darker, the more."
	case c.Graded:
		note = "The darker, the easier."
	case c.NoBest:
		note = "None is clearly the best."
	default:
		note = "The frame marks the best for " + clip(c.BestFor, maxLabel) + "."
	}
	if len(c.Crossings) > 0 {
		note += " Dashes follow 50%."
	}
	if c.Skipped != nil {
		note += " The rules refuse what is blank."
	}
	d.text(20, 52, "start", faint, note)
}
