package english

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/report"
)

// Balance sums up a balance. downwards says that a lower value makes the fight harder.
func Balance(r *report.Balance, downwards bool) string {
	wins := func(s report.Step) string { return roughly(s.Result.Method, s.Result.Sides[0].Win) }
	aim := fmt.Sprintf("a chance of %.6g%% for %s", 100*r.Win, r.Side)
	if r.Aim != "" {
		aim = fmt.Sprintf("the fight %s or easier for %s", r.Aim, r.Side)
	}
	if r.Value == nil {
		byWins := func(a, b report.Step) int { return cmp.Compare(a.Result.Sides[0].Win, b.Result.Sides[0].Win) }
		best := slices.MaxFunc(r.Rows, byWins)
		return fmt.Sprintf("No value of %s leaves %s: the most is %s wins, at %s.", r.Path, aim, wins(best), best.Value)
	}
	direction := "up"
	if downwards {
		direction = "down"
	}
	edge := slices.IndexFunc(r.Rows, func(s report.Step) bool { return s.Value == *r.Value })
	summary := fmt.Sprintf("%s can go %s to %s and leave %s: %s wins",
		quantity(r.Path), direction, *r.Value, aim, wins(r.Rows[edge]))
	if next := edge + 1; next < len(r.Rows) {
		return summary + fmt.Sprintf(", against %s at %s.", wins(r.Rows[next]), r.Rows[next].Value)
	}
	return summary + ". No harder value was tried."
}

// quantity names what an axis varies, at the start of a sentence.
func quantity(axis string) string {
	if path, adds := strings.CutSuffix(axis, "+="); adds {
		return "What is added to " + path
	}
	if path, takes := strings.CutSuffix(axis, "-="); takes {
		return "What is taken from " + path
	}
	return axis
}
