package chart

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/english"
	"example.com/riposte/report"
)

const lineHeight = 14.0

// A tag is the name of a line, beside its end.
type tag struct {
	series int
	lines  []string
	y      float64
}

// labelledLines draws a line along the first axis for each value of the second, and returns the height used.
func (d *drawing) labelledLines(c *report.Comparison) float64 {
	all := make([]series, len(c.Axes[1]))
	var names []string
	subject := ""
	if c.Metric == report.Win { // the title names them
		subject = c.BestFor
	}
	for n, value := range c.Axes[1] {
		all[n] = series{english.Settings(subject, c.Vary[1:], []string{value}), make([]*float64, len(c.Axes[0]))}
		names = append(names, all[n].name)
	}
	for _, r := range c.Rows {
		all[r.Place[1]].values[r.Place[0]] = figureOf(c, r)
	}
	right := width - 56 - widest(names)
	p := d.plot(c, all, right)
	for _, t := range p.tags(all) {
		p.series(t.series, all[t.series], right+6, t.y)
		for i, line := range t.lines {
			d.text(right+40, t.y+4+lineHeight*float64(i), "start", looks[t.series].color, line)
		}
	}
	p.markRows(c, plotLeft)
	return d.across(axisName(c, 0), c.Axes[0], plotLeft, p.step, plotBottom)
}

// tags puts each name as near to the end of its line as the others allow.
func (p plot) tags(all []series) []tag {
	tags := make([]tag, len(all))
	for n, s := range all {
		tags[n] = tag{n, wrap(s.name), plotBottom}
		for _, v := range s.values {
			if v != nil {
				tags[n].y = p.y(*v)
			}
		}
	}
	slices.SortStableFunc(tags, func(a, b tag) int { return cmp.Compare(a.y, b.y) })
	height := func(t tag) float64 { return lineHeight*float64(len(t.lines)) + 4 }
	for i := 1; i < len(tags); i++ {
		tags[i].y = max(tags[i].y, tags[i-1].y+height(tags[i-1]))
	}
	below := plotBottom + 2*lineHeight
	for i := range slices.Backward(tags) {
		tags[i].y = min(tags[i].y, below-height(tags[i]))
		below = tags[i].y
	}
	return tags
}

// wrap breaks a name into a few lines, each as long as a label may be.
func wrap(name string) (lines []string) {
	const mostLines = 4
	for _, word := range strings.Fields(name) {
		last := len(lines) - 1
		if last < 0 || len(lines) < mostLines && len([]rune(lines[last]+word)) >= maxLabel {
			lines = append(lines, clip(word, maxLabel))
		} else {
			lines[last] = clip(lines[last]+" "+word, maxLabel)
		}
	}
	return lines
}
