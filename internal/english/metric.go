package english

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Metric says what the figure is, in a comparison by rounds, draws or the fallen.
func Metric(c *report.Comparison) string {
	switch {
	case c.Metric == report.MeanRounds:
		return "the mean length of a fight"
	case c.Metric == report.Draw:
		return "the chance of a draw"
	case c.IsOfGroups():
		return "the chance that any of " + c.BestFor + " falls"
	}
	return spelling.Possessive(c.BestFor) + " chance to fall"
}

// describeRange says where such a figure is the lowest and the highest, as far as the trials show it.
func describeRange(c *report.Comparison) (lines []string) {
	rows := slices.DeleteFunc(slices.Clone(c.Rows), func(r report.Row) bool { return !score.HasFigure(c, r) })
	if len(rows) == 0 {
		return []string{"nobody ever wins, so the fights have no length."}
	}
	byFigure := func(a, b report.Row) int { return cmp.Compare(a.Figure, b.Figure) }
	lo, hi := slices.MinFunc(rows, byFigure), slices.MaxFunc(rows, byFigure)
	figure := func(r report.Row) string {
		if c.Metric != report.MeanRounds {
			return roughly(r.Result.Outcome.Method, r.Figure)
		}
		return about(score.Trials(r) > 0) + fmt.Sprintf("%.1f rounds", r.Figure)
	}
	switch {
	case len(rows) == 1:
		lines = append(lines, fmt.Sprintf("%s is %s, with %s.", Metric(c), figure(lo), Settings("", c.Vary, lo.Values)))
	case score.Leads(c, lo, hi, score.Sure) || score.Leads(c, hi, lo, score.Sure):
		lines = append(lines, fmt.Sprintf("%s runs from %s, with %s, to %s, with %s.", Metric(c),
			figure(lo), Settings("", c.Vary, lo.Values), figure(hi), Settings("", c.Vary, hi.Values)))
	case hi.Figure-lo.Figure > score.Same:
		lines = append(lines, fmt.Sprintf("%s is %s, and the rows differ by no more than luck explains.",
			Metric(c), figure(lo)))
	default:
		lines = append(lines, fmt.Sprintf("it makes no difference: %s is %s.", Metric(c), figure(lo)))
	}
	if endless := len(c.Rows) - len(rows); endless > 0 {
		lines = append(lines, fmt.Sprintf("In %s nobody ever wins.", Counted(endless, "row")))
	}
	return lines
}
