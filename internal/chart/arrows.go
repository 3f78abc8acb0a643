package chart

import (
	"fmt"
	"math"
	"slices"

	"example.com/riposte/internal/score"
	"example.com/riposte/report"
)

// An arrow runs from a figure under the base to the same under the rule.
type arrow struct {
	name string
	report.Shift
	direction   int
	cells       []string // the two figures and the change, in words
	startsGroup bool
}

// FightersSVG draws how each fighter's score moves, archetype by archetype.
func FightersSVG(s *report.Study) string {
	var arrows []arrow
	groups := s.Archetypes
	if groups == nil {
		groups = []report.Standing{{}}
	}
	for _, group := range groups {
		isFirst := true
		for _, f := range s.Fighters {
			if f.Archetype == group.Name || s.Archetypes == nil {
				arrows = append(arrows, arrow{f.Name, f.Shift, score.Direction(f.Shift), shareCells(f.Shift), isFirst})
				isFirst = false
			}
		}
	}
	return arrowsSVG("Each fighter's score, from the base to the rule", arrows, []float64{0.45, 0.55}, RoundPercent)
}

// RoundsSVG draws how the length of a fight moves, in all and at each tier.
func RoundsSVG(s *report.Study) string {
	var arrows []arrow
	for i, tier := range append([]report.Tier{{Name: "All pairs", Game: s.Game}}, s.Tiers...) {
		m := score.Rounds
		arrows = append(arrows, arrow{tier.Name, tier.Shift(m.Read), m.Direction(tier.Game), measureCells(m, tier.Game), i < 2})
	}
	return arrowsSVG("Rounds in a fight, from the base to the rule", arrows, []float64{0}, plainMark)
}

// arrowsSVG draws a line for each arrow, on a scale that also covers some figures.
func arrowsSVG(title string, arrows []arrow, figures []float64, mark func(float64) string) string {
	const top, pitch, gap, right = 66.0, 19.0, 9.0, width - 196
	var d drawing
	var names []string
	bottom := top
	for _, a := range arrows {
		names = append(names, a.name)
		figures = append(figures, a.Base, a.Ruled)
		bottom += pitch
		if a.startsGroup {
			bottom += gap
		}
	}
	scale := scaleBetween(slices.Min(figures), slices.Max(figures))
	left := max(widest(names)+36, 70)
	x := func(figure float64) float64 { return left + (right-left)*scale.Share(figure) }
	d.text(20, 52, "start", faint, "A ring is the base, and the arrow's head the rule. Gray is no clear change.")
	for _, v := range scale.marks() {
		d.line(x(v), top, x(v), bottom+gap, gridLine, "none")
		d.text(x(v), bottom+gap+16, "middle", faint, mark(v))
	}
	y := top - pitch/2
	for _, a := range arrows {
		y += pitch
		if a.startsGroup {
			y += gap
		}
		color := [...]string{looks[1].color, faint, looks[0].color}[a.direction+1]
		d.text(left-12, y+4, "end", ink, clip(a.name, maxLabel))
		d.arrow(x(a.Base), x(a.Ruled), y, color)
		d.text(width-64, y+4, "end", ink, a.cells[0]+" to "+a.cells[1])
		d.text(width-14, y+4, "end", color, a.cells[2])
	}
	return d.document(title, "The table beside it has the same figures.", bottom+gap+32)
}

func (d *drawing) arrow(from, to, y float64, color string) {
	head := math.Copysign(8, from-to)
	if math.Abs(to-from) > math.Abs(head) { // a shorter one would hide behind the ring
		fmt.Fprintf(d, `<path d="M%.1f %.1fH%.1f" stroke="%s" stroke-width="2"/>`, from, y, to+head, color)
		fmt.Fprintf(d, `<path d="M%.1f %.1fl%g -5v10z" fill="%s"/>`, to, y, head, color)
	}
	fmt.Fprintf(d, `<circle cx="%.1f" cy="%.1f" r="3.5" fill="%s" stroke="%s" stroke-width="1.5"/>`+"\n", from, y, paper, color)
}
