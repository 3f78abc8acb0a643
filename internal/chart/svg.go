package chart

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

const (
	width    = 720.0
	charSize = 6.8 // the width of a character, roughly
	ink      = "#23201c"
	faint    = "#5f594f"
	paper    = "#fffdf8"
	gridLine = "#e2dccf"
)

// SVG draws lines for one axis that has an order, bars for one that has none, and for two a line
// for each value of the second, or a heat map if those are many.
// It needs no style sheet, script or font of its own.
func SVG(c *report.Comparison) string {
	var d drawing
	var height float64
	title := Title(c)
	switch {
	case len(c.Axes) == 2 && len(c.Axes[1]) <= len(looks):
		height = d.labelledLines(c)
	case len(c.Axes) == 2:
		height = d.heatMap(c)
	case c.Ordered[0]:
		height = d.lines(c)
	default:
		height = d.barsOf(c)
	}
	if c.Metric == report.Damage && (len(c.Axes) == 2 || !c.Ordered[0]) {
		title += ", under the best defense"
	}
	var counts []int
	for _, r := range c.Rows {
		counts = append(counts, score.Trials(r))
	}
	return d.document(title, strings.Join(c.Summary, " "), d.footnote(counts, height))
}

// footnote says how many fights the simulated figures are from, and returns the height used.
// An exact figure has 0 trials.
func (d *drawing) footnote(trials []int, height float64) float64 {
	counts := slices.Compact(slices.Sorted(slices.Values(trials)))
	note := "~ is an estimate, from %s simulated fights."
	if counts[0] == 0 {
		counts = counts[1:]
		note = "~ or a hollow mark: from %s simulated fights, on tactics that may fall short of the exact rows'."
	}
	if len(counts) == 0 {
		return height
	}
	count := spelling.Grouped(counts[0])
	if len(counts) > 1 {
		count += " or more"
	}
	d.text(20, height+4, "start", faint, fmt.Sprintf(note, count))
	return height + 20
}

func (d *drawing) document(title, description string, height float64) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]g %.0[2]f" `+
		`width="%[1]g" height="%.0[2]f" role="img" font-family="system-ui, sans-serif" font-size="12">
<title>%[3]s</title><desc>%[4]s</desc>
<rect width="100%%" height="100%%" fill="%[5]s"/>
<text x="20" y="30" font-size="16" font-weight="600" fill="%[6]s">%[3]s</text>
%[7]s</svg>
`, width, height, escape(clip(title, 76)), escape(description), paper, ink, d.String())
}

// A drawing gathers SVG elements.
type drawing struct{ strings.Builder }

func escape(s string) string {
	return html.EscapeString(strings.NewReplacer("\ufffe", "", "\uffff", "").Replace(spelling.Safe(s)))
}

func clip(s string, most int) string {
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return s
}

func (d *drawing) text(x, y float64, anchor, color, s string) {
	fmt.Fprintf(d, `<text x="%.1f" y="%.1f" text-anchor="%s" fill="%s">%s</text>`+"\n", x, y, anchor, color, escape(s))
}

func (d *drawing) line(x1, y1, x2, y2 float64, color, dashes string) {
	fmt.Fprintf(d, `<path d="M%.1f %.1fL%.1f %.1f" stroke="%s" stroke-dasharray="%s"/>`+"\n",
		x1, y1, x2, y2, color, dashes)
}

const maxLabel = 24

func widest(labels []string) float64 {
	most := 0
	for _, label := range labels {
		most = max(most, min(utf8.RuneCountInString(label), maxLabel))
	}
	return float64(most) * charSize
}

// across labels the columns below y, slanted or thinned out if they do not fit, and returns the y below them.
func (d *drawing) across(name string, labels []string, left, step, y float64) float64 {
	need, every := widest(labels)+8, 1
	slant := need > step && need > 5*charSize+8
	if slant {
		need = 20
	}
	for step*float64(every) < need {
		every++
	}
	for i := 0; i < len(labels); i += every {
		x, label := left+step*(float64(i)+0.5), clip(labels[i], maxLabel)
		if slant {
			const slanted = `<text transform="translate(%.1f %.1f) rotate(-45)" text-anchor="end" fill="%s">%s</text>`
			fmt.Fprintf(d, slanted+"\n", x+4, y+14, faint, escape(label))
		} else {
			d.text(x, y+18, "middle", faint, label)
		}
	}
	y += 42
	if slant {
		y += widest(labels) * 0.65
	}
	d.text(left+step*float64(len(labels))/2, y, "middle", ink, clip(name, 80))
	return y + 18
}
