// Package chart draws a comparison as SVG, and writes it as CSV.
package chart

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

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

// Damage returns a row's mean damage under a defense, or nil if the row does not have it.
func Damage(r report.Row, defense string) *float64 {
	for _, d := range r.Result.Odds.Defenses {
		if d.Defense == defense {
			return &d.Damage.Mean.Float
		}
	}
	return nil
}

// Loss returns the chance that a side other than the first wins.
func Loss(o *report.Outcome) float64 {
	sum := 0.0
	for _, s := range o.Sides[1:] {
		sum += s.Win
	}
	return sum
}

// CSV writes a header and a line for each row.
func CSV(w io.Writer, c *report.Comparison) error {
	columns, defenses := []string{"win", "loss", "draw", "rounds", "method", "win_low", "win_high"}, []string(nil)
	if c.Metric == report.Damage {
		defenses = Defenses(c)
		columns = append(slices.Clone(defenses), "best")
	}
	lines := [][]string{slices.Concat(asText(c.Vary), columns, []string{"price", "weight"})}
	for _, r := range c.Rows {
		line := asText(r.Values)
		for _, defense := range defenses {
			line = append(line, number(Damage(r, defense)))
		}
		if o := r.Result.Outcome; o == nil {
			line = append(line, r.Result.Odds.Best)
		} else {
			line = append(line, number(&r.Score), number(new(Loss(o))), number(&o.Draw), number(o.Rounds.Mean), o.Method, "", "")
			for i, bound := range o.Sides[0].Interval {
				line[len(line)-2+i] = number(&bound)
			}
		}
		lines = append(lines, append(line, number(r.Price), number(r.Weight)))
	}
	return csv.NewWriter(w).WriteAll(lines)
}

func number(v *float64) string {
	if v == nil {
		return ""
	}
	return strconv.FormatFloat(*v, 'f', -1, 64)
}

// asText keeps a spreadsheet from taking users' text for a formula.
func asText(cells []string) []string {
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = spelling.Safe(cell)
		if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
			safe[i] = "'" + safe[i]
		}
	}
	return safe
}
