package cli

import (
	"slices"

	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/score"
	"example.com/riposte/report"
)

func drawComparison(s *screen, c *report.Comparison) {
	s.para(bold, "%s", chart.Title(c))
	s.gap()
	if fitsGrid(c) {
		drawGrid(s, c)
	} else {
		drawRows(s, c)
	}
	s.gap()
	for _, line := range c.Summary {
		s.para(good, "%s", line)
	}
	drawNotes(s, c.Notes, c.Seed)
}

// fitsGrid reports whether a comparison has two axes, one figure for each row, and few enough columns.
func fitsGrid(c *report.Comparison) bool {
	const mostColumns = 8
	priced := slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Price != nil || r.Weight != nil })
	oneFigure := c.Metric != report.Damage
	if c.Metric == report.Win {
		oneFigure = !c.HasDraws() && !c.IsOfGroups() && !priced
	}
	return oneFigure && len(c.Axes) == 2 && len(c.Axes[1]) <= mostColumns
}

// drawGrid writes the first axis downwards and the second across.
func drawGrid(s *screen, c *report.Comparison) {
	if score.IsNeutral(c.Metric) {
		s.para(faint, "Across: %s.", c.Vary[1])
	} else {
		s.para(faint, "Across: %s. A * marks the best for %s, if there is one.", c.Vary[1], c.BestFor)
	}
	rows := [][]cell{cells(faint, append([]string{c.Vary[0]}, c.Axes[1]...)...)}
	for _, value := range c.Axes[0] {
		rows = append(rows, cells(plain, append([]string{value}, slices.Repeat([]string{"-"}, len(c.Axes[1]))...)...))
	}
	for i, r := range c.Rows {
		entry := cell{chart.Label(c, r), plain}
		if c.IsBest(i) {
			entry = cell{"*" + entry.text, good}
		}
		rows[1+r.Place[0]][1+r.Place[1]] = entry
	}
	s.table(rows, 0)
}

// A column is a heading, and how to read the figure below it from each row.
type column[Row any] struct {
	name string
	read func(Row) string
}

type rowColumn = column[report.Row]

func headings[Row any](columns []column[Row]) (names []string) {
	for _, c := range columns {
		names = append(names, c.name)
	}
	return names
}

func readAll[Row any](columns []column[Row], row Row) (texts []string) {
	for _, c := range columns {
		texts = append(texts, c.read(row))
	}
	return texts
}

func figureColumn(c *report.Comparison, name string) rowColumn {
	return rowColumn{name, func(r report.Row) string { return chart.Label(c, r) }}
}

func winsColumn(c *report.Comparison, name string) rowColumn {
	return rowColumn{name, func(r report.Row) string {
		return chart.Estimate(r.Result.Outcome.Method, r.Result.Outcome.Chance(c.BestFor))
	}}
}

func damageColumns(c *report.Comparison) (all []rowColumn) {
	for _, defense := range chart.Defenses(c) {
		all = append(all, rowColumn{defense, func(r report.Row) string { return figure(chart.Damage(r, defense), 2) }})
	}
	all = append(all, rowColumn{"best", func(r report.Row) string { return r.Result.Odds.Best }})
	all = append(all, figureColumn(c, "damage"))
	if slices.ContainsFunc(c.Rows, func(r report.Row) bool { return chart.Counter(r) > 0 }) {
		all = append(all, rowColumn{"counter", func(r report.Row) string { return figure(new(chart.Counter(r)), 2) }})
	}
	return all
}

func scoreColumns(c *report.Comparison) []rowColumn {
	all := []rowColumn{figureColumn(c, "wins")}
	if c.HasDraws() {
		draws := func(r report.Row) string { return chart.Estimate(r.Result.Outcome.Method, r.Result.Outcome.Draw) }
		all = []rowColumn{figureColumn(c, "score"), winsColumn(c, "wins"), {"draws", draws}}
	}
	if c.IsOfGroups() {
		return append(all, groupColumns()...)
	}
	rounds := func(r report.Row) string { return figure(r.Result.Outcome.Rounds.Mean, 1) }
	return append(all, rowColumn{"rounds", rounds})
}

func groupColumns() []rowColumn {
	ofFirstSide := func(read func(report.Side) *float64) func(report.Row) string {
		return func(r report.Row) string { return wholePercent(read(r.Result.Outcome.Sides[0])) }
	}
	return []rowColumn{
		{"any down", ofFirstSide(func(s report.Side) *float64 { return s.AnyDown })},
		{"hp left", ofFirstSide(func(s report.Side) *float64 { return s.HPLeft })},
		{"difficulty", func(r report.Row) string { return r.Difficulty }},
	}
}

func columnsOf(c *report.Comparison) (all []rowColumn) {
	switch c.Metric {
	case report.Damage:
		all = damageColumns(c)
	case report.Win:
		all = scoreColumns(c)
	default:
		all = []rowColumn{figureColumn(c, words(c.Metric)), winsColumn(c, c.BestFor+" wins")}
	}
	if slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Price != nil }) {
		all = append(all, rowColumn{"price", func(r report.Row) string { return figure(r.Price, -1) }})
	}
	if slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Weight != nil }) {
		all = append(all, rowColumn{"weight", func(r report.Row) string { return figure(r.Weight, -1) }})
	}
	return all
}

func drawRows(s *screen, c *report.Comparison) {
	figures := columnsOf(c)
	header := slices.Concat(c.Vary, headings(figures))
	scale := chart.Scale{To: 1}
	hasBars := c.Metric == report.Win && len(c.Axes) == 1 && !c.IsOfGroups()
	if hasBars && !c.Ordered[0] {
		scale = chart.ScaleOf(chart.Figures(c))
	}
	rows := [][]cell{append(cells(faint, header...), cell{scaleHeading(scale), faint})}
	for _, i := range chart.Ranked(c) {
		r := c.Rows[i]
		texts := slices.Concat(r.Values, readAll(figures, r))
		style, mark := plain, ""
		if c.IsBest(i) {
			style, mark = good, "best"
		}
		if hasBars {
			mark = bar(scale.Share(r.Figure), 16) + " " + mark
		}
		rows = append(rows, append(cells(style, texts...), cell{mark, accent}))
	}
	s.table(rows, 0, len(c.Vary)-1, len(header))
}

// scaleHeading says where a column of bars starts, unless that is at 0.
func scaleHeading(scale chart.Scale) string {
	if scale.From <= 0 {
		return ""
	}
	return "from " + chart.RoundPercent(scale.From)
}
