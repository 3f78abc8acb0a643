package english

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Outcome sums up a fight. names are what to call its sides, and stances those in which a standoff is waited out.
func Outcome(o *report.Outcome, names, stances []string) string {
	standoff := "a standoff, where nobody attacks"
	if stances != nil {
		standoff += ": they wait in the " + spelling.List(stances, "or") + " stance"
	}
	switch {
	case o.Rounds.Mean == nil && o.Standoff:
		return Without(o.Omissions, "the fight is a draw, as it ends in "+standoff+".")
	case o.Rounds.Mean == nil:
		return Without(o.Omissions, "nobody wins: the fight is a draw.")
	}
	summary := fmt.Sprintf("%s, and the fight lasts %.1f rounds on average.", whoLeads(o, names), *o.Rounds.Mean)
	switch {
	case o.Standoff:
		summary += fmt.Sprintf(" Draws are %s, as it can end in %s.", roughly(o.Method, o.Draw), standoff)
	case o.Draw > 0:
		summary += fmt.Sprintf(" Draws are %s.", roughly(o.Method, o.Draw))
	}
	return Without(o.Omissions, summary)
}

// Verdict says how hard a fight is for its first side, and whether any of it fall or die.
func Verdict(o *report.Outcome) string {
	side := o.Sides[0].Side
	if o.Partial {
		return Without(o.Omissions, fmt.Sprintf("%s for %s: %s.", o.Difficulty, side, realFight(o.Omissions, side))) + losses(o)
	}
	return fmt.Sprintf("Difficulty for %s: %s.", side, o.Difficulty) + losses(o)
}

// losses returns a sentence on the first side's fallen and dead (A8), after a space. An exact duel has none.
func losses(o *report.Outcome) string {
	first := o.Sides[0]
	switch {
	case first.AnyDead == nil:
		return ""
	case *first.AnyDown == 0:
		return " None of them fell in any trial."
	case *first.AnyDead == 0:
		return fmt.Sprintf(" Somebody falls in about %s of fights, and nobody died in any trial.", report.Percent(*first.AnyDown))
	}
	return fmt.Sprintf(" Somebody falls in about %s of fights, and somebody dies in %s.",
		report.Percent(*first.AnyDown), report.Percent(*first.AnyDead))
}

// Wits says how much the foes' tactics matter to a side.
func Wits(w *report.Wits, side string) string {
	return fmt.Sprintf("Against sharp foes %s wins about %.0f%%, with somebody down in %.0f%%. "+
		"Against dull ones it is %.0f%% and %.0f%% (from %d trials or more).",
		side, 100*w.Sharp, 100*w.SharpDown, 100*w.Dull, 100*w.DullDown, w.Trials)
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
	switch {
	case o.Method == report.Simulated && lead <= leadByLuck(first.Win+second.Win, o.Trials):
		return fmt.Sprintf("it is too close to call, with %s at about %s and %s at about %s",
			first.Side, chance, second.Side, report.Percent(second.Win))
	case lead < 1e-9:
		return fmt.Sprintf("it is even: each wins %s of the time", chance)
	}
	return fmt.Sprintf("the odds favor %s, at %s", first.Side, roughly(o.Method, first.Win))
}

// leadByLuck returns the lead that two equal sides stay within, 19 times in 20, if together they win a share
// of the trials. One's win is the other's loss, so it is about twice the margin of either's own figure.
func leadByLuck(share float64, trials int) float64 {
	return score.Z95 * math.Sqrt(share/float64(trials))
}

// Day sums up several fights in a row.
func Day(d *report.Day) string {
	few := map[int]string{1: "the one fight", 2: "both fights"}
	all := cmp.Or(few[len(d.Fights)], fmt.Sprintf("all %d fights", len(d.Fights)))
	summary := fmt.Sprintf("the chance for %s to win %s is about %s", d.Side, all, report.Percent(d.Survive))
	switch worst := d.Fights[d.Worst]; {
	case len(d.Fights) == 1:
	case *worst.HPLost <= 0:
		summary += ", and none does any harm"
	case worst.Sheet == UnnamedSheet(d.Worst):
		summary += fmt.Sprintf(", and fight %d does the most harm", d.Worst+1)
	default:
		summary += fmt.Sprintf(", and fight %d (%s) does the most harm", d.Worst+1, worst.Sheet)
	}
	return withRealFight(d.Omissions, d.Side, summary+".")
}

// UnnamedSheet names one of a day's sheets that came from no file.
func UnnamedSheet(index int) string {
	return fmt.Sprintf("sheet %d", index+1)
}
