package analysis

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// setting names one value of an axis.
func setting(axis, value string) string {
	if spelling.Same(axis, "variant") {
		return value
	}
	return axis + " = " + value
}

func describeCrossing(c *report.Comparison, cross report.Crossing) string {
	from, to := c.Rows[cross.From].Values, c.Rows[cross.To].Values
	var held, between string
	for axis, name := range c.Vary {
		if from[axis] == to[axis] {
			held = "With " + setting(name, from[axis]) + ", "
		} else {
			between = setting(name, from[axis]) + " and " + to[axis]
		}
	}
	return fmt.Sprintf("%s%s chance crosses 50%% between %s.", held, spelling.Possessive(c.Subject), between)
}

func describeBestAgainst(c *report.Comparison, foe int) string {
	var rows []report.Row
	for i := foe; i < len(c.Rows); i += len(c.Axes[1]) {
		rows = append(rows, c.Rows[i])
	}
	byMerit := func(a, b report.Row) int { return int(1e9 * (merit(c, a) - merit(c, b))) }
	best, worst := slices.MaxFunc(rows, byMerit), slices.MinFunc(rows, byMerit)
	choice := setting(c.Vary[0], best.Values[0]) + " is best"
	if byMerit(best, worst) == 0 {
		choice = "it makes no difference"
	}
	return fmt.Sprintf("Against %s, %s: %s wins %s of the time.", best.Values[1], choice, c.BestFor, report.Percent(merit(c, best)))
}

// rivalsOfBest counts the other rows that reach into the interval of a best row that is an estimate.
func rivalsOfBest(c *report.Comparison) (rivals int) {
	for _, side := range c.Rows[c.Best].Result.Outcome.Sides {
		for i, r := range c.Rows {
			if side.Side == c.BestFor && side.Interval != nil && i != c.Best && merit(c, r) >= side.Interval[0] {
				rivals++
			}
		}
	}
	return rivals
}

func summarizeComparison(c *report.Comparison) []string {
	best := c.Rows[c.Best]
	var settings []string
	for axis, value := range best.Values {
		settings = append(settings, setting(c.Vary[axis], value))
	}
	label := strings.Join(settings, " and ")
	switch {
	case len(c.Rows) > 1 && !slices.ContainsFunc(c.Rows, func(r report.Row) bool { return merit(c, r) < merit(c, best)-1e-9 }):
		return []string{"It makes no difference: every row is the same for " + c.BestFor + "."}
	case c.Metric == report.Damage:
		return []string{fmt.Sprintf("Best for %s: %s, at %.2f damage less counter against the best defense, %s.", c.BestFor, label, best.Score, best.Result.Odds.Best)}
	}
	lines := []string{fmt.Sprintf("Best for %s: %s, which wins %s of the time.", c.BestFor, label, report.Percent(merit(c, best)))}
	if rivals := rivalsOfBest(c); rivals > 0 {
		lines[0] += fmt.Sprintf(" Its lead over %d of the other rows is within the margin of error; more trials may settle that.", rivals)
	}
	if len(c.Vary) == 2 && c.Vary[1] == ofFoes { // the best row of all only finds the weakest foe
		lines = nil
		for foe := range c.Axes[1] {
			lines = append(lines, describeBestAgainst(c, foe))
		}
		return lines
	}
	const shown = 4
	for _, cross := range c.Crossings[:min(len(c.Crossings), shown)] {
		lines = append(lines, describeCrossing(c, cross))
	}
	switch more := len(c.Crossings) - shown; {
	case more > 0:
		lines = append(lines, fmt.Sprintf("It crosses in %d more places.", more))
	case !slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Score >= 0.5 }):
		lines = append(lines, spelling.Possessive(c.Subject)+" chance stays under 50% throughout.")
	case !slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Score < 0.5 }):
		lines = append(lines, spelling.Possessive(c.Subject)+" chance is 50% or more throughout.")
	}
	return lines
}
