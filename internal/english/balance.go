package english

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/riposte/report"
)

// Balance sums up a balance. downwards says that a lower value makes the fight harder.
func Balance(r *report.Balance, downwards bool) string {
	aim := fmt.Sprintf("a chance of %.6g%% for %s", 100*r.Win, r.Side)
	if r.Aim != "" {
		aim = fmt.Sprintf("the fight %s or easier for %s", r.Aim, r.Side)
	}
	var unsure []string
	for _, step := range r.Rows {
		if step.Close {
			unsure = append(unsure, step.Value)
		}
	}
	if unsure != nil {
		aim += ", though it is too close to call at " + SomeOf(unsure)
	}
	summary := describeEdge(r, aim, downwards)
	if unsure != nil {
		summary += " More trials may settle it."
	}
	if r.Interrupted {
		summary = "so far, " + summary
	}
	return withRealFight(r.Omissions, r.Side, summary)
}

func describeEdge(r *report.Balance, aim string, downwards bool) string {
	figures := func(s report.Step) string {
		wins := roughly(s.Result.Method, s.Result.Sides[0].Win) + " wins"
		if r.Aim == "trivial" || r.Aim == "easy" { // these also limit who falls
			wins += " with somebody down in " + roughly(s.Result.Method, s.AnyDown)
		}
		return wins
	}
	if r.Value == nil {
		byWins := func(a, b report.Step) int { return cmp.Compare(a.Result.Sides[0].Win, b.Result.Sides[0].Win) }
		best := slices.MaxFunc(r.Rows, byWins)
		return fmt.Sprintf("no value of %s leaves %s: the most is %s, at %s.",
			Quantity(r.Path), aim, figures(best), best.Value)
	}
	direction := "up"
	if downwards {
		direction = "down"
	}
	edge := slices.IndexFunc(r.Rows, func(s report.Step) bool { return s.Value == *r.Value })
	summary := fmt.Sprintf("%s can go %s to %s and leave %s: %s",
		Quantity(r.Path), direction, *r.Value, aim, figures(r.Rows[edge]))
	if next := edge + 1; next < len(r.Rows) {
		return summary + fmt.Sprintf(", against %s at %s.", figures(r.Rows[next]), r.Rows[next].Value)
	}
	return summary + ". No harder value was tried."
}
