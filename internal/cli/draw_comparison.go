package cli

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

func drawComparison(s *screen, c *report.Comparison) {
	if c.Metric == report.Damage {
		s.para(bold, "Mean damage to %s from one attack", c.Subject)
	} else if c.BestFor != c.Subject && len(c.Axes) == 1 {
		s.para(bold, "Each side's chance to win")
	} else {
		s.para(bold, "%s chance to win", spelling.Possessive(c.Subject))
	}
	s.gap()
	draws := slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Result.Outcome != nil && r.Result.Outcome.Draw >= 0.0005 })
	priced := slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Price != nil || r.Weight != nil })
	if len(c.Axes) == 2 && len(c.Axes[1]) <= 8 && c.Metric == report.Win && !draws && !priced {
		drawGrid(s, c)
	} else {
		drawRows(s, c, draws)
	}
	s.gap()
	for _, line := range c.Summary {
		s.para(good, "%s", line)
	}
	if c.Seed != nil {
		s.para(faint, "~ marks an estimate from a simulation. --seed %d repeats it.", *c.Seed)
	}
}

// chanceIn writes a chance in a row, marked if it is an estimate.
func chanceIn(r report.Row, chance float64) string {
	if r.Result.Outcome.Method == report.Simulated {
		return "~" + report.Percent(chance)
	}
	return report.Percent(chance)
}

func win(r report.Row) string { return chanceIn(r, r.Score) }

// drawGrid writes the first axis downwards and the second across.
func drawGrid(s *screen, c *report.Comparison) {
	s.para(faint, "Across: %s. The best for %s has a *.", c.Vary[1], c.BestFor)
	rows := [][]cell{cells(faint, append([]string{c.Vary[0]}, c.Axes[1]...)...)}
	for i, r := range c.Rows {
		if i%len(c.Axes[1]) == 0 {
			rows = append(rows, cells(plain, r.Values[0]))
		}
		entry := cell{win(r), plain}
		if i == c.Best {
			entry = cell{"*" + entry.text, good}
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], entry)
	}
	s.table(rows, 0)
}

type column struct {
	name string
	read func(report.Row) string
}

func figure(v *float64, decimals int) string {
	if v == nil {
		return "-"
	}
	return strconv.FormatFloat(*v, 'f', decimals, 64)
}

func columnsOf(c *report.Comparison, draws bool) (all []column) {
	if c.Metric == report.Damage {
		for _, defense := range chart.Defenses(c) {
			all = append(all, column{defense, func(r report.Row) string { return figure(chart.Damage(r, defense), 2) }})
		}
		all = append(all, column{"best", func(r report.Row) string { return r.Result.Odds.Best }})
	} else {
		all = append(all, column{"wins", win})
		if c.BestFor != c.Subject {
			all[0].name = c.Subject
			all = append(all, column{c.BestFor, func(r report.Row) string { return chanceIn(r, r.Result.Outcome.Chance(c.BestFor)) }})
		}
		if draws {
			all = append(all, column{"draws", func(r report.Row) string { return report.Percent(r.Result.Outcome.Draw) }})
		}
		all = append(all, column{"rounds", func(r report.Row) string { return figure(r.Result.Outcome.Rounds.Mean, 1) }})
	}
	if slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Price != nil }) {
		all = append(all, column{"price", func(r report.Row) string { return figure(r.Price, -1) }})
	}
	if slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Weight != nil }) {
		all = append(all, column{"weight", func(r report.Row) string { return figure(r.Weight, -1) }})
	}
	return all
}

func drawRows(s *screen, c *report.Comparison, draws bool) {
	figures, header := columnsOf(c, draws), slices.Clone(c.Vary)
	for _, column := range figures {
		header = append(header, column.name)
	}
	rows := [][]cell{cells(faint, header...)}
	for i, r := range c.Rows {
		texts, style, mark := slices.Clone(r.Values), plain, ""
		for _, column := range figures {
			texts = append(texts, column.read(r))
		}
		if i == c.Best {
			style, mark = good, "best"
		}
		if c.Metric == report.Win && len(c.Axes) == 1 {
			mark = fmt.Sprintf("%s %s", bar(r.Result.Outcome.Chance(c.BestFor), 16), mark)
		}
		rows = append(rows, append(cells(style, texts...), cell{mark, accent}))
	}
	s.table(rows, 0, len(c.Vary)-1, len(header))
}
