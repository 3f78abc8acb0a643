package english

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// decimals returns as many as it takes to show a change in a share.
func decimals(s report.Shift) int {
	if math.Abs(s.Change()) < 0.02 {
		return 1
	}
	return 0
}

func changeInPoints(s report.Shift) string {
	return fmt.Sprintf("%.*f", decimals(s), 100*math.Abs(s.Change()))
}

func points(s report.Shift) string { return about(s.Margin > 0) + changeInPoints(s) + " points" }

// shiftPercent writes one end of a shift. It rounds no possible thing to 0%, and no uncertain one to 100%.
func shiftPercent(s report.Shift, share float64) string {
	if decimals(s) > 0 || share < 0.01 || share > 0.99 {
		return report.Percent(share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

func fromTo(s report.Shift) string {
	return about(s.Margin > 0) + shiftPercent(s, s.Base) + " to " + shiftPercent(s, s.Ruled)
}

// shiftCount writes one end of a shift in a count, with as many decimals as it takes.
func shiftCount(s report.Shift, n float64) string {
	if math.Abs(s.Change()) < 0.15 {
		return fmt.Sprintf("%.2f", n)
	}
	return fmt.Sprintf("%.1f", n)
}

// describeMeasure says what the rule does to one measure, where it clearly does anything.
func describeMeasure(m score.Measure, g report.Game) string {
	s, way := g.Shift(m.Read), m.Direction(g)
	hedge := about(s.Margin > 0)
	switch m.Name {
	case score.Rounds.Name:
		if s.Ruled >= 2*s.Base {
			return fmt.Sprintf("fights are %s%.1f times as long (%s rounds in place of %s)",
				hedge, s.Ruled/s.Base, shiftCount(s, s.Ruled), shiftCount(s, s.Base))
		}
		return fmt.Sprintf("fights are %s%.0f%% %s (%s rounds in place of %s)", hedge,
			100*math.Abs(s.Change())/s.Base, byDirection(way, "shorter", "", "longer"), shiftCount(s, s.Ruled), shiftCount(s, s.Base))
	case score.Dice.Name:
		return fmt.Sprintf("a round takes %s%s rolls in place of %s", hedge, shiftCount(s, s.Ruled), shiftCount(s, s.Base))
	case score.Idle.Name:
		return fmt.Sprintf("nobody is hurt in %s%s of rounds in place of %s", hedge, shiftPercent(s, s.Ruled), shiftPercent(s, s.Base))
	case score.Upset.Name:
		return fmt.Sprintf("the weaker fighter of a pair wins %s often: %s%s of fights in place of %s",
			byDirection(way, "less", "", "more"), hedge, shiftPercent(s, s.Ruled), shiftPercent(s, s.Base))
	}
	return "draws go from " + fromTo(s)
}

func measureName(m score.Measure) string {
	names := map[string]string{
		score.Rounds.Name: "the length of fights", score.Dice.Name: "the rolls in a round",
		score.Upset.Name: "how often the weaker fighter of a pair wins",
	}
	return cmp.Or(names[m.Name], m.Name)
}

// describeUnchanged says that there is no clear change in some measures.
func describeUnchanged(measures ...score.Measure) string {
	var names []string
	for _, m := range measures {
		names = append(names, measureName(m))
	}
	return "there is no clear change in " + spelling.List(names, "or")
}

func describePace(g report.Game) string {
	var clauses []string
	var still []score.Measure
	for _, m := range []score.Measure{score.Rounds, score.Dice, score.Idle, score.Draws} {
		switch {
		case m.Name == score.Rounds.Name && g.Ruled.Rounds == 0:
			clauses = append(clauses, "no pair's fights end under both the base and the rule")
		case m.Direction(g) != 0:
			clauses = append(clauses, describeMeasure(m, g))
		case m.Name != score.Draws.Name:
			still = append(still, m)
		}
	}
	if still != nil {
		clauses = append(clauses, describeUnchanged(still...))
	}
	return strings.Join(clauses, "; ")
}

// describeFinding says what the rule does to a measure, or that it does nothing clear.
func describeFinding(m score.Measure, g report.Game) string {
	if m.Direction(g) == 0 {
		return describeUnchanged(m)
	}
	return describeMeasure(m, g)
}
