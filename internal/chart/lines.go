package chart

import (
	"cmp"
	"fmt"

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

// lines draws one axis, and returns the height used.
func (d *drawing) lines(c *report.Comparison) float64 {
	const left, right, top, bottom = 70.0, width - 24, 88.0, 358.0
	all := seriesOf(c)
	scale, mark := scaleOfLines(c, all), scaleMark(c)
	step := (right - left) / float64(len(c.Rows))
	x := func(i int) float64 { return left + step*(float64(i)+0.5) }
	y := func(v float64) float64 { return bottom - (bottom-top)*scale.Share(v) }
	for v := scale.From; v < scale.To+scale.Step/2; v += scale.Step {
		color, dashes := ruling, "none"
		if v == 0.5 && c.Metric == report.Win {
			color, dashes = faint, "4 4"
		}
		d.line(left, y(v), right, y(v), color, dashes)
		d.text(left-8, y(v)+4, "end", faint, mark(v))
	}
	legend := left
	for n, s := range all {
		look := looks[n%len(looks)]
		path := fmt.Appendf(nil, "M%.1f 52h28", legend)
		marks := fmt.Appendf(nil, "M%.1f 52%s", legend+14, look.marker)
		pen := 'M'
		for i, v := range s.values {
			if v == nil {
				pen = 'M'
				continue
			}
			path, pen = fmt.Appendf(path, "%c%.1f %.1f", pen, x(i), y(*v)), 'L'
			if step >= 10 {
				marks = fmt.Appendf(marks, "M%.1f %.1f%s", x(i), y(*v), look.marker)
			}
		}
		fmt.Fprintf(d, `<path d="%s" fill="none" stroke="%s" stroke-width="2" stroke-dasharray="%s"/>`,
			path, look.color, look.dashes)
		fmt.Fprintf(d, `<path d="%s" fill="%s"/>`+"\n", marks, look.color)
		d.text(legend+34, 56, "start", ink, s.name)
		legend += 56 + widest([]string{s.name})
	}
	mixes := score.MixesMethods(c)
	for i, r := range c.Rows {
		if mixes && score.Trials(r) > 0 {
			const hollow = `<circle cx="%.1f" cy="%.1f" r="3.5" fill="%s" stroke="%s"/>` + "\n"
			fmt.Fprintf(d, hollow, x(i), y(r.Figure), paper, looks[0].color)
		}
	}
	beside := -14.0
	if c.Metric == report.Damage { // the other defenses' lines are above
		beside = 22
	}
	for i := 0; i < len(c.Rows) && step >= 48; i++ {
		d.text(x(i), y(c.Rows[i].Figure)+beside, "middle", ink, Label(c.Rows[i]))
	}
	if !c.NoBest {
		ring := `<circle cx="%.1f" cy="%.1f" r="8" fill="none" stroke="` + ink + `" stroke-width="1.5"/>` + "\n"
		fmt.Fprintf(d, ring+ring, x(c.Best), y(c.Rows[c.Best].Figure), legend+8, 52.0)
		d.text(legend+22, 56, "start", ink, clip("best for "+c.BestFor, 36))
	}
	return d.across(c.Vary[0], c.Axes[0], left, step, bottom)
}
