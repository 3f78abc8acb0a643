package chart

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/english"
	"example.com/riposte/report"
)

const lineHeight = 14.0

// A lineLabel is the name of a line, beside its end.
type lineLabel struct {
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
	for _, t := range p.labels(all) {
		p.series(t.series, all[t.series], right+6, t.y)
		for i, line := range t.lines {
			d.text(right+40, t.y+4+lineHeight*float64(i), "start", looks[t.series].color, line)
		}
	}
	p.markRows(c, plotLeft)
	return d.across(axisName(c, 0), c.Axes[0], plotLeft, p.step, plotBottom)
}

// labels puts each name as near to the end of its line as the others allow.
func (p plot) labels(all []series) []lineLabel {
	labels := make([]lineLabel, len(all))
	for n, s := range all {
		labels[n] = lineLabel{n, wrap(s.name), plotBottom}
		for _, v := range s.values {
			if v != nil {
				labels[n].y = p.y(*v)
			}
		}
	}
	slices.SortStableFunc(labels, func(a, b lineLabel) int { return cmp.Compare(a.y, b.y) })
	height := func(t lineLabel) float64 { return lineHeight*float64(len(t.lines)) + 4 }
	for i := 1; i < len(labels); i++ {
		labels[i].y = max(labels[i].y, labels[i-1].y+height(labels[i-1]))
	}
	below := plotBottom + 2*lineHeight
	for i := range slices.Backward(labels) {
		labels[i].y = min(labels[i].y, below-height(labels[i]))
		below = labels[i].y
	}
	return labels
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
