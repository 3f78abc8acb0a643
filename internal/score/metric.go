package score

import (
	"math"

	"example.com/riposte/report"
)

// Figure returns what a metric of whole fights reads from an outcome, for one of its sides.
func Figure(metric string, o *report.Outcome, side int) float64 {
	switch {
	case metric == report.Win:
		return o.Sides[side].Score
	case metric == report.Draw:
		return o.Draw
	case metric == report.AnyDown:
		return AnyDown(o, side)
	case o.Rounds.Mean == nil:
		return 0
	}
	return *o.Rounds.Mean
}

// IsNeutral reports whether more of a metric is neither better nor worse for anybody.
func IsNeutral(metric string) bool { return metric == report.MeanRounds || metric == report.Draw }

// HasFigure reports whether a row has one. Fights that nobody wins have no length.
func HasFigure(c *report.Comparison, r report.Row) bool {
	return c.Metric != report.MeanRounds || r.Result.Outcome.Rounds.Mean != nil
}

// RoundsError returns the standard error of the mean length of an outcome's fights. It is 0 if that is exact.
func RoundsError(o *report.Outcome) float64 {
	const fewFights = 30
	won := float64(o.Trials) * (1 - o.Draw)
	if o.Trials == 0 || o.Rounds.Mean == nil {
		return 0
	}
	if won < fewFights { // they say little of their spread, which is seldom more than their mean
		return *o.Rounds.Mean / math.Sqrt(won)
	}
	variance := 0.0
	for _, rounds := range o.Rounds.Chances.Values() {
		variance += o.Rounds.Chances[rounds].Float * math.Pow(float64(rounds)-*o.Rounds.Mean, 2)
	}
	return math.Sqrt(variance / won)
}

func rowError(c *report.Comparison, r report.Row) float64 {
	if c.Metric == report.MeanRounds {
		return RoundsError(r.Result.Outcome)
	}
	return StandardError(r.Figure, Trials(r))
}
