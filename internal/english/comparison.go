package english

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Setting names one value of an axis.
func Setting(axis, value string) string {
	switch {
	case spelling.Same(axis, "variant") || spelling.Same(axis, "variants"):
		return value
	case strings.HasSuffix(axis, "="):
		return axis[:len(axis)-2] + " " + axis[len(axis)-2:] + " " + value
	}
	return axis + " = " + value
}

// Settings names one value of each axis.
func Settings(axes, values []string) string {
	var settings []string
	for i, value := range values {
		settings = append(settings, Setting(axes[i], value))
	}
	return spelling.List(settings, "and")
}

// figureName says what the figure of a comparison by wins is called.
func figureName(c *report.Comparison) string {
	if c.HasDraws() {
		return spelling.Possessive(c.BestFor) + " score"
	}
	return spelling.Possessive(c.BestFor) + " chance"
}

// describeFigure says what a row comes to.
func describeFigure(c *report.Comparison, r report.Row) string {
	if odds := r.Result.Odds; odds != nil {
		return fmt.Sprintf("%s takes %.2f damage on average, with the best defense, %s",
			odds.Defender, r.Figure, odds.Best)
	}
	outcome := r.Result.Outcome
	wins := report.Percent(score.Side(outcome, c.BestFor).Win)
	if c.HasDraws() {
		return fmt.Sprintf("a score of %s, from %s wins and %s draws",
			report.Percent(r.Figure), wins, report.Percent(outcome.Draw))
	}
	return wins + " wins"
}

func describeCrossing(c *report.Comparison, cross report.Crossing) string {
	from, to := c.Rows[cross.From], c.Rows[cross.To]
	var held, between string
	for axis, name := range c.Vary {
		if from.Place[axis] == to.Place[axis] {
			held = "With " + Setting(name, from.Values[axis]) + ", "
		} else {
			between = Setting(name, from.Values[axis]) + " and " + to.Values[axis]
		}
	}
	return fmt.Sprintf("%s%s crosses 50%% between %s.", held, figureName(c), between)
}

func describeBestAgainst(c *report.Comparison, foe int) string {
	rows := slices.DeleteFunc(slices.Clone(c.Rows), func(r report.Row) bool { return r.Place[1] != foe })
	byMerit := func(a, b report.Row) int { return int(1e9 * (score.Merit(c, a) - score.Merit(c, b))) }
	best, worst := slices.MaxFunc(rows, byMerit), slices.MinFunc(rows, byMerit)
	choice := Setting(c.Vary[0], best.Values[0]) + " is best"
	if byMerit(best, worst) == 0 {
		choice = "it makes no difference"
	}
	return fmt.Sprintf("Against %s, %s for %s: %s.", best.Values[1], choice, c.BestFor, describeFigure(c, best))
}

// margin returns how far a side's chance may be off, 19 times in 20. It is 0 if that is exact.
func margin(s report.Side) float64 {
	if s.Interval == nil {
		return 0
	}
	return max(s.Win-s.Interval[0], s.Interval[1]-s.Win)
}

// rowsNearBest counts the other rows that the luck of a simulation could put above the best.
func rowsNearBest(c *report.Comparison) (near int) {
	if c.Metric == report.Damage {
		return 0
	}
	best := score.Side(c.Rows[c.Best].Result.Outcome, c.BestFor)
	for i, r := range c.Rows {
		doubt := max(margin(best), margin(score.Side(r.Result.Outcome, c.BestFor)))
		if i != c.Best && doubt > 0 && r.Figure >= best.Score-doubt {
			near++
		}
	}
	return near
}

// Comparison sums up a comparison, in a few sentences.
func Comparison(c *report.Comparison) []string {
	var lines []string
	if !c.Graded {
		lines = describeBest(c)
	}
	if c.IsOfGroups() {
		lines = append(lines, describeGrades(c))
	} else if c.Metric == report.Win && c.Vary[len(c.Vary)-1] != report.Against || len(c.Crossings) > 0 {
		lines = append(lines, describeCrossings(c)...)
	}
	isExact := func(r report.Row) bool { return r.Result.Outcome.Method == report.Exact }
	if c.Seed != nil && slices.ContainsFunc(c.Rows, isExact) {
		lines = append(lines, mixedMethods)
	}
	return append(lines, describeSkipped(c.Skipped)...)
}

func describeBest(c *report.Comparison) []string {
	best := c.Rows[c.Best]
	isWorse := func(r report.Row) bool { return score.Merit(c, r) < score.Merit(c, best)-1e-9 }
	switch {
	case len(c.Rows) > 1 && !slices.ContainsFunc(c.Rows, isWorse):
		return []string{"It makes no difference: every row is the same for " + c.BestFor + "."}
	case len(c.Vary) == 2 && c.Vary[1] == report.Against: // the best row of all only finds the weakest foe
		var lines []string
		for foe := range c.Axes[1] {
			lines = append(lines, describeBestAgainst(c, foe))
		}
		return lines
	}
	joint := ", with "
	if c.Metric == report.Damage {
		joint = ", where "
	}
	values, figure := Settings(c.Vary, best.Values), describeFigure(c, best)
	line := fmt.Sprintf("Best for %s: %s%s%s.", c.BestFor, values, joint, figure)
	if near := rowsNearBest(c); near > 0 {
		others := fmt.Sprintf("%d of the other rows", near)
		if len(c.Rows) == 2 {
			others = "the other row"
		}
		line += fmt.Sprintf(" Its lead over %s is within the margin of error; more trials may settle that.", others)
	}
	return append([]string{line}, describeOtherDefenses(c)...)
}

// describeOtherDefenses says where another row does more for the attacker,
// should the defender not take the best defense.
func describeOtherDefenses(c *report.Comparison) (lines []string) {
	if c.Metric != report.Damage || c.BestFor == c.Subject {
		return nil
	}
	best := c.Rows[c.Best]
	for _, defense := range best.Result.Odds.Defenses {
		leader, most := best, defense.Damage.Mean.Float
		for _, r := range c.Rows {
			for _, d := range r.Result.Odds.Defenses {
				if d.Defense == defense.Defense && d.Damage.Mean.Float > most+1e-9 {
					leader, most = r, d.Damage.Mean.Float
				}
			}
		}
		if defense.Defense != best.Result.Odds.Best && most > defense.Damage.Mean.Float {
			lines = append(lines, fmt.Sprintf("If the defense is %s, %s deals the most: %.2f.",
				defense.Defense, Settings(c.Vary, leader.Values), most))
		}
	}
	return lines
}

// describeGrades says which rows have each difficulty, or with two axes how many.
func describeGrades(c *report.Comparison) string {
	var parts []string
	for _, g := range score.Grades {
		var values []string
		for _, r := range c.Rows {
			if r.Result.Outcome.Difficulty == g.Word {
				values = append(values, r.Values[0])
			}
		}
		switch {
		case len(values) == len(c.Rows):
			parts = append(parts, g.Word+" in every row")
		case values == nil:
		case len(c.Axes) > 1:
			parts = append(parts, g.Word+" in "+Counted(len(values), "row"))
		case c.Vary[0] == report.Against:
			parts = append(parts, g.Word+" against "+SomeOf(values))
		default:
			parts = append(parts, g.Word+" with "+SomeOf(values))
		}
	}
	return fmt.Sprintf("For %s, the fight is %s.", c.Subject, strings.Join(parts, "; "))
}

func describeCrossings(c *report.Comparison) []string {
	const shown = 4
	var lines []string
	for _, cross := range c.Crossings[:min(len(c.Crossings), shown)] {
		lines = append(lines, describeCrossing(c, cross))
	}
	switch more := len(c.Crossings) - shown; {
	case more > 0:
		lines = append(lines, fmt.Sprintf("It crosses in %d more places.", more))
	case !slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Figure >= 0.5 }):
		lines = append(lines, figureName(c)+" stays under 50% throughout.")
	case !slices.ContainsFunc(c.Rows, func(r report.Row) bool { return r.Figure < 0.5 }):
		lines = append(lines, figureName(c)+" is 50% or more throughout.")
	}
	return lines
}

// describeSkipped names the combinations that the rules refuse, in a line for each of the first few reasons.
func describeSkipped(skipped []report.Skipped) []string {
	const shown = 4
	var reasons, lines []string
	labels := map[string][]string{}
	for _, s := range skipped {
		why := s.Reason
		if labels[why] == nil && len(reasons) >= shown {
			why = ""
		}
		if labels[why] == nil {
			reasons = append(reasons, why)
		}
		labels[why] = append(labels[why], strings.Join(s.Values, " with "))
	}
	for _, why := range reasons {
		line := fmt.Sprintf("Skipped %s: %s.", SomeOf(labels[why]), cmp.Or(why, "they break other rules"))
		lines = append(lines, line)
	}
	return lines
}
