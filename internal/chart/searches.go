package chart

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/english"
	"example.com/riposte/report"
)

// Gain writes what a pick adds to the score, in points.
func Gain(p report.Pick) string {
	if p.Gain == nil {
		return "-"
	}
	return strings.Replace(fmt.Sprintf("%+.1f", 100**p.Gain), "-0.0", "+0.0", 1)
}

// PickNames returns the headings of a ranking's values.
func PickNames(r *report.Ranking) []string {
	if len(r.Vary) == 0 {
		return []string{"step"}
	}
	return r.Vary
}

// RankingCSV writes a header and a line for each pick, with a column for each foe.
func RankingCSV(w io.Writer, r *report.Ranking) error {
	header := strings.Fields("score gain method margin price weight")
	lines := [][]string{slices.Concat(PickNames(r), header, r.Against, []string{"trials"})}
	for _, p := range r.Rows {
		figures := []string{number(p.Score), optional(p.Gain), p.Method, number(p.Margin)}
		figures = append(figures, optional(p.Price), optional(p.Weight))
		lines = append(lines, slices.Concat(p.Values, figures, numbers(p.Scores...), []string{trials(p.Trials)}))
	}
	return writeCSV(w, lines)
}

// RankingSVG draws a bar for each pick: its score, or for a single step the points that it gains.
func RankingSVG(r *report.Ranking) string {
	var d drawing
	title := scoreTitle(r.For)
	note, mark := strings.Join(r.Vary, ", "), RoundPercent
	byGain := len(r.Vary) == 0 && r.Now != nil
	if byGain {
		title = "what would help " + r.For + " most"
		note = "Points of score gained, from " + Estimate(r.Now.Method, r.Now.Score)
		mark = func(gain float64) string { return plainMark(100 * gain) }
	}
	title = english.Without(r.Omissions, title)
	var bars []bar
	var counts []int
	for i, p := range r.Rows {
		b := bar{name: strings.Join(p.Values, ", "), label: Estimate(p.Method, p.Score), figure: p.Score, best: i == 0}
		if byGain {
			b.figure, b.label = *p.Gain, Gain(p)+", to "+b.label
		}
		bars = append(bars, b)
		counts = append(counts, p.Trials)
	}
	if bars == nil {
		d.text(20, 52, "start", faint, r.Summary)
		return d.document(title, r.Summary, 72)
	}
	return d.document(title, r.Summary, d.footnote(counts, d.bars(note, bars, mark)))
}

// BalanceCSV writes a header and a line for each value that is shown.
func BalanceCSV(w io.Writer, b *report.Balance) error {
	header := strings.Fields("win win_low win_high draw any_down difficulty method meets close answer trials")
	lines := [][]string{append([]string{b.Path}, header...)}
	for _, step := range b.Rows {
		first := step.Result.Sides[0]
		line := slices.Concat([]string{step.Value, number(first.Win)}, bounds(first.Interval))
		line = append(line, numbers(step.Result.Draw, step.AnyDown)...)
		line = append(line, step.Difficulty, step.Result.Method)
		for _, truth := range []bool{step.Meets, step.Close, b.Value != nil && *b.Value == step.Value} {
			line = append(line, strconv.FormatBool(truth))
		}
		lines = append(lines, append(line, trials(step.Result.Trials)))
	}
	return writeCSV(w, lines)
}

// DayCSV writes a header and a line for each fight.
func DayCSV(w io.Writer, d *report.Day) error {
	header := strings.Fields("sheet survive survive_low survive_high any_down fallen win hp_start hp_lost worst any_dead trials")
	lines := [][]string{header}
	for i, f := range d.Fights {
		soFar := slices.Concat(numbers(f.Survive), bounds(f.Interval), numbers(f.AnyDown, f.Fallen.Mean.Float))
		own := []string{optional(f.Win), optional(f.HPStart), optional(f.HPLost), strconv.FormatBool(i == d.Worst)}
		lines = append(lines, slices.Concat([]string{f.Sheet}, soFar, own, []string{number(f.AnyDead), trials(d.Trials)}))
	}
	return writeCSV(w, lines)
}
