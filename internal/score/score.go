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

// Side returns an outcome's side of that name, or else the first.
func Side(o *report.Outcome, name string) report.Side {
	named := func(s report.Side) bool { return strings.EqualFold(s.Side, name) }
	return o.Sides[max(slices.IndexFunc(o.Sides, named), 0)]
}

// Merit returns how good a row of a comparison is for the one whose best is sought. More is better.
func Merit(c *report.Comparison, r report.Row) float64 {
	if c.Metric == report.Damage && c.BestFor == c.Subject {
		return -r.Figure
	}
	return r.Figure
}

// NetDamage returns the mean damage that a defender takes, less what they deal back.
func NetDamage(d report.Defense) float64 { return d.Damage.Mean.Float - d.Counter.Mean.Float }

// BestDefense returns the index of the first defense with the least net damage.
func BestDefense(defenses []report.Defense) int {
	best := 0
	for i, d := range defenses {
		if NetDamage(d) < NetDamage(defenses[best])-odds.Tie {
			best = i
		}
	}
	return best
}
