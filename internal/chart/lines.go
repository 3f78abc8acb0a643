package chart

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/report"
)

type series struct {
	name   string
	values []*float64
}

// Each series has its own dashes and marker too, so that none depends on color.
var looks = []struct{ color, dashes, marker string }{
	{"#1f5f8b", "none", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"},
	{"#b5451b", "7 4", "m-3.5-3.5h7v7h-7z"},
	{"#5c6b2f", "2 4", "m0-4.5l4.5 8h-9z"},
	{"#7a4a8c", "10 3 2 3", "m0-5l5 5l-5 5l-5-5z"},
	{"#0f766e", "14 4", "m0 4.5l4.5-8h-9z"},
	{"#8a6100", "4 3", "m-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z"},
}

func seriesOf(c *report.Comparison) (all []series) {
	gather := func(name string, read func(report.Row) *float64) {
		s := series{name: name}
		for _, r := range c.Rows {
			s.values = append(s.values, read(r))
		}
		all = append(all, s)
	}
	if c.Metric == report.Damage {
		for _, defense := range Defenses(c) {
			gather(defense, func(r report.Row) *float64 { return Damage(r, defense) })
		}
		return all
	}
	if c.Metric != report.Win {
		gather(strings.ReplaceAll(c.Metric, "_", " "), func(r report.Row) *float64 { return figureOf(c, r) })
		return all
	}
	if c.HasDraws() {
		gather("score", func(r report.Row) *float64 { return &r.Figure })
		gather("wins", func(r report.Row) *float64 { return new(r.Figure - r.Result.Outcome.Draw/2) })
		gather("draws", func(r report.Row) *float64 { return &r.Result.Outcome.Draw })
	} else {
		gather("wins", func(r report.Row) *float64 { return &r.Figure })
	}
	if c.IsOfGroups() {
		gather("any down", func(r report.Row) *float64 { return r.Result.Outcome.Sides[0].AnyDown })
	}
	return all
}

// scaleOfLines returns a scale from 0 that covers all of the series.
func scaleOfLines(c *report.Comparison, all []series) Scale {
	if c.Metric == report.Win {
		return Scale{To: 1, Step: 0.25}
	}
	figures := []float64{0}
	for _, s := range all {
		for _, v := range s.values {
			figures = append(figures, *cmp.Or(v, new(0.0)))
		}
	}
	return ScaleOf(figures)
}

func figureOf(c *report.Comparison, r report.Row) *float64 {
	if !score.HasFigure(c, r) {
		return nil
	}
	return &r.Figure
}

// A plot is the area in which lines are drawn, with a column for each value of the first axis.
type plot struct {
	*drawing
	scale Scale
	step  float64
}

const plotLeft, plotTop, plotBottom = 70.0, 88.0, 358.0

func (p plot) x(column int) float64 { return plotLeft + p.step*(float64(column)+0.5) }
func (p plot) y(v float64) float64  { return plotBottom - (plotBottom-plotTop)*p.scale.Share(v) }

// plot draws the grid for some series, from the left margin to right.
func (d *drawing) plot(c *report.Comparison, all []series, right float64) plot {
	p := plot{d, scaleOfLines(c, all), (right - plotLeft) / float64(len(c.Axes[0]))}
	for _, v := range p.scale.marks() {
		color, dashes := gridLine, "none"
		if v == 0.5 && c.Metric == report.Win {
			color, dashes = faint, "4 4"
		}
		d.line(plotLeft, p.y(v), right, p.y(v), color, dashes)
		d.text(plotLeft-8, p.y(v)+4, "end", faint, scaleMark(c)(v))
	}
	return p
}

// series draws the nth line, and a sample of it at a place where its name can follow.
func (p plot) series(n int, s series, sampleX, sampleY float64) {
	look := looks[n%len(looks)]
	path := fmt.Appendf(nil, "M%.1f %.1fh28", sampleX, sampleY)
	marks := fmt.Appendf(nil, "M%.1f %.1f%s", sampleX+14, sampleY, look.marker)
	pen := 'M'
	for i, v := range s.values {
		if v == nil {
			pen = 'M'
			continue
		}
		path = fmt.Appendf(path, "%c%.1f %.1f", pen, p.x(i), p.y(*v))
		pen = 'L'
		if p.step >= 10 {
			marks = fmt.Appendf(marks, "M%.1f %.1f%s", p.x(i), p.y(*v), look.marker)
		}
	}
	fmt.Fprintf(p, `<path d="%s" fill="none" stroke="%s" stroke-width="2" stroke-dasharray="%s"/>`,
		path, look.color, look.dashes)
	fmt.Fprintf(p, `<path d="%s" fill="%s"/>`+"\n", marks, look.color)
}

// markRows hollows the marks of simulated rows among exact ones, and rings the best, with its key at keyX.
func (p plot) markRows(c *report.Comparison, keyX float64) {
	mixes := score.MixesMethods(c)
	for _, r := range c.Rows {
		if mixes && score.Trials(r) > 0 && score.HasFigure(c, r) {
			const hollow = `<circle cx="%.1f" cy="%.1f" r="3.5" fill="%s" stroke="%s"/>` + "\n"
			fmt.Fprintf(p, hollow, p.x(r.Place[0]), p.y(r.Figure), paper, looks[0].color)
		}
	}
	if best := c.Rows[c.Best]; !c.NoBest {
		ring := `<circle cx="%.1f" cy="%.1f" r="8" fill="none" stroke="` + ink + `" stroke-width="1.5"/>` + "\n"
		fmt.Fprintf(p, ring+ring, p.x(best.Place[0]), p.y(best.Figure), keyX+8, 52.0)
		p.text(keyX+22, 56, "start", ink, clip("best for "+c.BestFor, 36))
	}
}

// lines draws one axis, and returns the height used.
func (d *drawing) lines(c *report.Comparison) float64 {
	all := seriesOf(c)
	p := d.plot(c, all, width-24)
	legend := plotLeft
	for n, s := range all {
		p.series(n, s, legend, 52)
		d.text(legend+34, 56, "start", ink, s.name)
		legend += 56 + widest([]string{s.name})
	}
	beside := -14.0
	if c.Metric == report.Damage { // the other defenses' lines are above
		beside = 22
	}
	for i := 0; i < len(c.Rows) && p.step >= 48; i++ {
		d.text(p.x(i), p.y(c.Rows[i].Figure)+beside, "middle", ink, Label(c, c.Rows[i]))
	}
	p.markRows(c, legend)
	return d.across(axisName(c, 0), c.Axes[0], plotLeft, p.step, plotBottom)
}
