package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/riposte/internal/english"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// This file reads and labels the figures of a comparison, for charts, CSV and the terminal alike.

// Title says what a comparison's figure is.
func Title(c *report.Comparison) string {
	var title string
	switch {
	case c.Metric == report.Damage:
		title = "mean damage to " + c.Subject + " from one attack"
	case c.Metric == report.MeanRounds:
		title = english.Metric(c) + ", in rounds"
	case c.Metric != report.Win:
		title = english.Metric(c)
	case c.HasDraws():
		title = scoreTitle(c.BestFor)
	default:
		title = spelling.Possessive(c.BestFor) + " chance to win"
	}
	return english.Without(c.Omissions, title)
}

func scoreTitle(name string) string {
	return spelling.Possessive(name) + " score: the chance to win, plus half the draws"
}

// axisName says in words what one of a comparison's axes varies.
func axisName(c *report.Comparison, axis int) string {
	return spelling.Capital(english.Quantity(c.Vary[axis]))
}

// Figures returns the figure of each row.
func Figures(c *report.Comparison) []float64 {
	figures := make([]float64, len(c.Rows))
	for i, r := range c.Rows {
		figures[i] = r.Figure
	}
	return figures
}

// Ranked returns the indexes of the rows: from the best down for one axis with no order, and otherwise as they are.
func Ranked(c *report.Comparison) []int {
	order := make([]int, len(c.Rows))
	for i := range order {
		order[i] = i
	}
	if len(c.Axes) == 1 && !c.Ordered[0] {
		rank := func(row int) float64 { return math.Round(-1e11 * score.Merit(c, c.Rows[row])) }
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	}
	return order
}

// Label writes a row's figure, marked if it is an estimate.
func Label(c *report.Comparison, r report.Row) string {
	switch {
	case c.Metric == report.Damage:
		return fmt.Sprintf("%.2f", r.Figure)
	case !score.HasFigure(c, r):
		return "no end"
	case c.Metric == report.MeanRounds:
		return tilde(score.Trials(r) > 0) + fmt.Sprintf("%.1f", r.Figure)
	}
	return Estimate(r.Result.Outcome.Method, r.Figure)
}

// Estimate writes a chance, marked if it comes from a simulation.
func Estimate(method string, chance float64) string {
	percent := report.Percent(chance)
	if method == report.Simulated {
		return "~" + strings.NewReplacer(">99.9", "100", "<0.1", "0").Replace(percent)
	}
	return percent
}

// tilde goes before a figure that is an estimate.
func tilde(isEstimate bool) string {
	if isEstimate {
		return "~"
	}
	return ""
}

// Defenses returns the defenses that any row of a comparison by damage has.
func Defenses(c *report.Comparison) []string {
	var names []string
	for _, r := range c.Rows {
		for _, d := range r.Result.Odds.Defenses {
			if !slices.Contains(names, d.Defense) {
				names = append(names, d.Defense)
			}
		}
	}
	return names
}

func defenseOf(r report.Row, name string) *report.Defense {
	defenses := r.Result.Odds.Defenses
	if i := slices.IndexFunc(defenses, func(d report.Defense) bool { return d.Defense == name }); i >= 0 {
		return &defenses[i]
	}
	return nil
}

// Damage returns a row's mean damage under a defense, or nil if the row does not have it.
func Damage(r report.Row, defense string) *float64 {
	if d := defenseOf(r, defense); d != nil {
		return &d.Damage.Mean.Float
	}
	return nil
}

// Counter returns what a row's best defense deals back, on average.
func Counter(r report.Row) float64 { return defenseOf(r, r.Result.Odds.Best).Counter.Mean.Float }
