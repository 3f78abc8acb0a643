package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

func drawRanking(s *screen, r *report.Ranking) {
	s.para(bold, "%s", r.Summary)
	s.gap()
	if len(r.Rows) > 0 {
		drawPicks(s, r)
		s.gap()
	}
	for i, p := range r.Rows {
		if p.Alike != nil {
			s.para(plain, "As good as row %d: %s.", i+1, describeAlike(p))
		}
	}
	s.gap()
	drawNotes(s, r.Notes, nil)
	if r.Seed != nil {
		s.para(faint, "--seed %d repeats the simulations.", *r.Seed)
	}
}

// describeAlike names what the combinations that tie with a pick have in place of its values.
func describeAlike(p report.Pick) string {
	var others []string
	for _, values := range p.Alike {
		var differing []string
		for i, value := range values {
			if value != p.Values[i] {
				differing = append(differing, value)
			}
		}
		others = append(others, strings.Join(differing, " with "))
	}
	return spelling.List(others, "or")
}

func pickColumns(r *report.Ranking) []column[report.Pick] {
	const mostFoes = 3
	all := []column[report.Pick]{{"score", func(p report.Pick) string { return chart.Estimate(p.Method, p.Score) }}}
	if len(r.Vary) == 0 {
		all = append(all, column[report.Pick]{"points", chart.Gain})
	}
	if len(r.Against) > 1 && len(r.Against) <= mostFoes {
		for i, foe := range r.Against {
			score := func(p report.Pick) string { return report.Percent(p.Scores[i]) }
			all = append(all, column[report.Pick]{foe, score})
		}
	}
	if slices.ContainsFunc(r.Rows, func(p report.Pick) bool { return p.Price != nil }) {
		all = append(all, column[report.Pick]{"price", func(p report.Pick) string { return figure(p.Price, -1) }})
	}
	return all
}

func drawPicks(s *screen, r *report.Ranking) {
	var header []string
	var left []int
	for i, name := range chart.PickNames(r) {
		header, left = append(header, strings.TrimPrefix(name, r.For+".")), append(left, i)
	}
	figures := pickColumns(r)
	header = append(header, headings(figures)...)
	rows := [][]cell{cells(faint, header...)}
	for i, p := range r.Rows {
		style := plain
		if i == 0 {
			style = good
		}
		row := cells(style, slices.Concat(p.Values, readAll(figures, p))...)
		if len(r.Vary) == 0 && p.Gain != nil {
			row = append(row, cell{bar(*p.Gain / *r.Rows[0].Gain, 20), accent})
		}
		rows = append(rows, row)
	}
	s.table(rows, append(left, len(header))...)
}

func drawBalance(s *screen, b *report.Balance) {
	s.para(bold, "%s", b.Summary)
	s.gap()
	rows := [][]cell{cells(faint, b.Path, "wins", "any down", "difficulty", "falls most")}
	if b.Seed == nil { // in a duel, who falls needs no telling
		rows[0] = cells(faint, b.Path, "wins", "falls", "difficulty", "")
	}
	for _, step := range b.Rows {
		o := step.Result
		style, mark := plain, ""
		switch {
		case b.Value != nil && *b.Value == step.Value:
			style, mark = good, "the edge"
		case !step.Meets:
			mark = "too hard"
		}
		if step.Close {
			mark = cmp.Or(mark, "close") + "?"
		}
		wins, down := chart.Estimate(o.Method, o.Sides[0].Win), chart.Estimate(o.Method, step.AnyDown)
		rows = append(rows, cells(style, step.Value, wins, down, step.Difficulty, fallsMost(o), mark))
	}
	s.table(rows, 0, 3, 4, 5)
	s.gap()
	drawNotes(s, b.Notes, b.Seed)
}

// fallsMost names the fighter of the first side who is the likeliest to fall, or returns "".
func fallsMost(o *report.Outcome) string {
	var worst report.Fortune
	for _, f := range o.Fighters {
		if f.Side == o.Sides[0].Side && f.Down > worst.Down {
			worst = f
		}
	}
	if worst.Down == 0 {
		return ""
	}
	return fmt.Sprintf("%s, %s", combat.Stem(worst.Name), report.Percent(worst.Down))
}

func drawDay(s *screen, d *report.Day) {
	s.para(bold, "%s", d.Summary)
	s.gap()
	rows := [][]cell{cells(faint, "fight", "hp before", "hp lost", "won so far", "any down", "any dead", "fallen")}
	for i, f := range d.Fights {
		style, mark := plain, ""
		if i == d.Worst && len(d.Fights) > 1 && *f.HPLost > 0 {
			style, mark = bold, "worst"
		}
		soFar := []string{report.Percent(f.Survive), report.Percent(f.AnyDown), report.Percent(f.AnyDead)}
		soFar = append(soFar, figure(&f.Fallen.Mean.Float, 1), mark)
		own := []string{f.Sheet, wholePercent(f.HPStart), wholePercent(f.HPLost)}
		rows = append(rows, cells(style, append(own, soFar...)...))
	}
	s.table(rows, 0, 7)
	s.gap()
	healing := "with no healing"
	if d.Heal != "" {
		healing = "healing " + d.Heal + " between fights"
	}
	s.para(faint, "Simulated over %s days, %s: %s to %s, 19 times in 20. --seed %d repeats it.",
		spelling.Grouped(d.Trials), healing, report.Percent(d.Interval[0]), report.Percent(d.Interval[1]), d.Seed)
	drawNotes(s, d.Notes, nil)
}
