// Package score reads the figures of answers: which is better, by how much, and how far luck could move it.
package score

import (
	"math"
	"slices"
	"strings"

	"example.com/riposte/internal/odds"
	"example.com/riposte/report"
)

const (
	// Same is the difference below which two scores count as equal.
	Same = 1e-10
	// Z95 is the number of standard errors that luck stays within, 19 times in 20.
	Z95 = 1.96
	// Sure is the number of standard errors beyond which luck is ruled out, even among many figures.
	Sure = 3.0
)

// StandardError returns that of a share of some trials, after Agresti and Coull. It is 0 for no trials.
func StandardError(share float64, trials int) float64 {
	if trials == 0 {
		return 0
	}
	n := float64(trials) + 4
	p := (share*float64(trials) + 2) / n
	return math.Sqrt(p * (1 - p) / n)
}

// Side returns the index of an outcome's side of that name, or else of the first.
func Side(o *report.Outcome, name string) int {
	named := func(s report.Side) bool { return strings.EqualFold(s.Side, name) }
	return max(slices.IndexFunc(o.Sides, named), 0)
}

// Merit returns how good a row of a comparison is for the one whose best is sought. More is better.
// Damage counts less the counter, as it does where the best defense is chosen.
func Merit(c *report.Comparison, r report.Row) float64 {
	switch {
	case c.Metric == report.AnyDown:
		return -r.Figure
	case c.Metric != report.Damage:
		return r.Figure
	case c.BestFor == c.Subject:
		return -r.Score
	}
	return r.Score
}

// Trials returns how many fights a row is from, or 0 if it is exact.
func Trials(r report.Row) int {
	if r.Result.Outcome == nil {
		return 0
	}
	return r.Result.Outcome.Trials
}

// Leads reports whether one row is better than another, by more than so many standard errors.
func Leads(c *report.Comparison, a, b report.Row, errors float64) bool {
	luck := math.Hypot(rowError(c, a), rowError(c, b))
	return Merit(c, a)-Merit(c, b) > errors*luck+Same
}

// Half returns 1 if a row's figure is surely 50% or more, -1 if it is surely less, and 0 if luck could make it either.
func Half(r report.Row) int {
	switch luck := Sure * StandardError(r.Figure, Trials(r)); {
	case r.Figure-luck > 0.5-Same:
		return 1
	case r.Figure+luck < 0.5:
		return -1
	}
	return 0
}

// MixesMethods reports whether a comparison has both exact and simulated rows.
func MixesMethods(c *report.Comparison) bool {
	return c.Seed != nil && slices.ContainsFunc(c.Rows, func(r report.Row) bool { return Trials(r) == 0 })
}

// NetDamage returns the mean damage that a defender takes, less what they deal back.
func NetDamage(d report.Defense) float64 { return d.Damage.Mean.Float - d.Counter.Mean.Float }

// BestDefense returns the index of the first defense with the least net damage, among those that are not forbidden.
func BestDefense(defenses []report.Defense) int {
	best := 0
	for i, d := range defenses {
		if defenses[best].Forbidden || !d.Forbidden && NetDamage(d) < NetDamage(defenses[best])-odds.Tie {
			best = i
		}
	}
	return best
}

// Best returns the index of the first of the best of some rows, and whether it is surely better than any other.
func Best(c *report.Comparison, rows []report.Row) (best int, isClear bool) {
	for i, r := range rows {
		if Leads(c, r, rows[best], 0) {
			best = i
		}
	}
	isBeaten := func(r report.Row) bool { return Leads(c, rows[best], r, Sure) }
	return best, len(rows) == 1 || slices.ContainsFunc(rows, isBeaten)
}
