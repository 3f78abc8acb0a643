package english

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/riposte/internal/score"
	"example.com/riposte/report"
)

// Outcome sums up a fight. names are what to call its sides.
func Outcome(o *report.Outcome, names []string) string {
	switch {
	case o.Standoff && o.Draw == 1:
		return "Best play is a standoff: neither attacks, and the duel is a draw."
	case o.Rounds.Mean == nil:
		return "Nobody wins: the fight is a draw."
	}
	summary := fmt.Sprintf("%s, and the fight lasts %.1f rounds on average.", whoLeads(o, names), *o.Rounds.Mean)
	switch {
	case o.Standoff:
		summary += fmt.Sprintf(" With best play, %s of duels end in a standoff, where neither attacks.",
			report.Percent(o.Draw))
	case o.Draw > 0:
		summary += fmt.Sprintf(" Draws are %s.", report.Percent(o.Draw))
	}
	return summary
}

// whoLeads names the favorite, if there is one.
func whoLeads(o *report.Outcome, names []string) string {
	sides := slices.Clone(o.Sides)
	for i, name := range names {
		sides[i].Side = name
	}
	slices.SortStableFunc(sides, func(a, b report.Side) int { return cmp.Compare(b.Win, a.Win) })
	first, second := sides[0], sides[1]
	lead, chance := first.Win-second.Win, report.Percent(first.Win)
	switch simulated := o.Method == report.Simulated; {
	case simulated && lead <= leadByLuck(first.Win+second.Win, o.Trials):
		return fmt.Sprintf("It is too close to call, with %s at about %s and %s at about %s",
			first.Side, chance, second.Side, report.Percent(second.Win))
	case simulated:
		return fmt.Sprintf("The odds favor %s, at about %s", first.Side, chance)
	case lead < 1e-9:
		return fmt.Sprintf("It is even: each wins %s of the time", chance)
	}
	return fmt.Sprintf("The odds favor %s, at %s", first.Side, chance)
}

// leadByLuck returns the lead that two equal sides stay within, 19 times in 20, if together they win a share
// of the trials. One's win is the other's loss, so it is about twice the margin of either's own figure.
func leadByLuck(share float64, trials int) float64 {
	return score.Z95 * math.Sqrt(share/float64(trials))
}

// Day sums up several fights in a row.
func Day(d *report.Day) string {
	if len(d.Fights) == 1 {
		return fmt.Sprintf("The chance for %s to win the one fight is about %s.", d.Side, report.Percent(d.Survive))
	}
	all := fmt.Sprintf("all %d", len(d.Fights))
	if len(d.Fights) == 2 {
		all = "both"
	}
	summary := fmt.Sprintf("The chance for %s to win %s fights is about %s", d.Side, all, report.Percent(d.Survive))
	worst := d.Fights[d.Worst]
	if *worst.HPLost <= 0 {
		return summary + ", and none does any harm."
	}
	name := fmt.Sprintf("fight %d", d.Worst+1)
	if worst.Sheet != UnnamedSheet(d.Worst) {
		name += " (" + worst.Sheet + ")"
	}
	return summary + ", and " + name + " does the most harm."
}

// UnnamedSheet names one of a day's sheets that came from no file.
func UnnamedSheet(index int) string {
	return fmt.Sprintf("sheet %d", index+1)
}
