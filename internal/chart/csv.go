// Package chart draws answers as SVG, and writes them as CSV.
package chart

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// sideNames returns the names of the sides of a comparison by wins. One that changes from row to row is "foe".
func sideNames(c *report.Comparison) []string {
	var names []string
	for _, r := range c.Rows {
		for i, s := range r.Result.Outcome.Sides {
			if i == len(names) {
				names = append(names, s.Side)
			} else if names[i] != s.Side {
				names[i] = "foe"
			}
		}
	}
	return names
}

// loss returns the chance that a side other than the first wins.
func loss(o *report.Outcome) float64 {
	sum := 0.0
	for _, s := range o.Sides[1:] {
		sum += s.Win
	}
	return sum
}

// CSV writes a header and a line for each row.
func CSV(w io.Writer, c *report.Comparison) error {
	if c.Metric == report.Damage {
		return writeCSV(w, damageLines(c))
	}
	sides := sideNames(c)
	columns := []string{"win", "loss", "draw", "rounds", "method", "win_low", "win_high", "price", "weight"}
	lines := [][]string{slices.Concat(c.Vary, columns, sides, []string{"score", "best"})}
	isOfGroups := c.IsOfGroups()
	isOfFalls := !isOfGroups && c.Metric == report.AnyDown
	if isOfGroups {
		lines[0] = append(lines[0], "any_down", "hp_left", "difficulty")
	}
	if isOfFalls {
		lines[0] = append(lines[0], "any_down")
	}
	lines[0] = append(lines[0], "win_for", "score_for", "trials")
	for i, r := range c.Rows {
		o := r.Result.Outcome
		line := slices.Concat(r.Values, numbers(o.Sides[0].Win, loss(o), o.Draw))
		line = append(line, optional(o.Rounds.Mean), o.Method)
		line = append(append(line, bounds(o.Sides[0].Interval)...), optional(r.Price), optional(r.Weight))
		wins := make([]string, len(sides))
		for j, s := range o.Sides {
			wins[j] = number(s.Win)
		}
		scored := o.Sides[score.Side(o, c.BestFor)].Score
		line = slices.Concat(line, wins, []string{number(scored), strconv.FormatBool(c.IsBest(i))})
		if isOfGroups {
			line = append(line, optional(o.Sides[0].AnyDown), optional(o.Sides[0].HPLeft), o.Difficulty)
		}
		if isOfFalls {
			line = append(line, number(r.Figure))
		}
		lines = append(lines, append(line, c.Subject, c.BestFor, trials(o.Trials)))
	}
	return writeCSV(w, lines)
}

func damageLines(c *report.Comparison) [][]string {
	defenses := Defenses(c)
	lines := [][]string{slices.Concat(c.Vary, defenses, []string{"best", "price", "weight", "damage", "counter"})}
	for _, r := range c.Rows {
		line := slices.Clone(r.Values)
		for _, defense := range defenses {
			line = append(line, optional(Damage(r, defense)))
		}
		line = append(line, r.Result.Odds.Best, optional(r.Price), optional(r.Weight))
		lines = append(lines, append(line, numbers(r.Figure, Counter(r))...))
	}
	return lines
}

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

func numbers(values ...float64) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = number(v)
	}
	return texts
}

func optional(v *float64) string {
	if v == nil {
		return ""
	}
	return number(*v)
}

// trials returns the cell for a number of simulated fights, which is empty for an exact figure.
func trials(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// bounds returns the two cells of an interval, which are empty for an exact figure.
func bounds(interval []float64) []string {
	if interval == nil {
		return []string{"", ""}
	}
	return numbers(interval...)
}

// writeCSV writes lines so that a spreadsheet takes no text for a formula.
// Excel reads UTF-8 only after a byte order mark, so text that needs one gets one.
func writeCSV(w io.Writer, lines [][]string) error {
	mark := ""
	for _, line := range lines {
		for i, cell := range line {
			line[i] = spelling.Safe(cell)
			_, notNumber := strconv.ParseFloat(cell, 64)
			if notNumber != nil && strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				line[i] = "'" + line[i]
			}
			if strings.ContainsFunc(line[i], func(r rune) bool { return r > unicode.MaxASCII }) {
				mark = "\ufeff"
			}
		}
	}
	if _, err := io.WriteString(w, mark); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(lines)
}
