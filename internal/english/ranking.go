package english

import (
	"fmt"
	"math"
	"slices"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Pick names a combination as a player would: "sword, leather and no shield".
func Pick(r *report.Ranking, values []string) string {
	switch {
	case len(values) == 0:
		return "the sheet as it stands"
	case len(r.Vary) == 0:
		return values[0]
	}
	return Settings(r.For, r.Vary, values)
}

// Ranking sums up a ranking.
func Ranking(r *report.Ranking) string {
	if len(r.Rows) == 0 {
		now := roughly(r.Now.Method, r.Now.Score)
		return Without(r.Omissions, fmt.Sprintf("no single step helps %s, whose score is %s.", r.For, now))
	}
	best := r.Rows[0]
	lead := "the best for " + r.For
	if len(r.Vary) == 0 {
		lead = "what helps " + r.For + " most"
	}
	if r.Budget != nil {
		lead += fmt.Sprintf(" within %g", *r.Budget)
	}
	if r.Interrupted {
		lead += ", so far,"
	}
	summary := fmt.Sprintf("%s is %s", lead, Pick(r, best.Values))
	if best.Price != nil && *best.Price > 0 {
		summary += fmt.Sprintf(", at a price of %g", *best.Price)
	}
	summary += ": a score of " + roughly(best.Method, best.Score)
	if len(r.Against) > 1 {
		summary += " over " + Counted(len(r.Against), "foe")
	}
	switch now := r.Now; {
	case now == nil:
	case best.Score <= now.Score+score.Same:
		summary += ". That is no gain on the sheet as it stands, at " + roughly(now.Method, now.Score)
	case isWithinLuck(best, *now):
		summary += ". Luck could explain its gain on the sheet as it stands, at " + roughly(now.Method, now.Score)
	default:
		summary += ", where it is now " + roughly(now.Method, now.Score)
	}
	if len(r.Rows) > 1 && isWithinLuck(best, r.Rows[1]) {
		summary += ". Its lead over the next is within the margin of error; more trials may settle that"
	}
	return Without(r.Omissions, summary+".")
}

func isWithinLuck(better, worse report.Pick) bool {
	return better.Score-worse.Score < math.Hypot(better.Margin, worse.Margin)
}

// RankingNotes says how a ranking was found, and how far it can be trusted.
func RankingNotes(r *report.Ranking) []string {
	noun := "combination"
	if len(r.Vary) == 0 {
		noun = "step"
	}
	tried := "Tried " + Counted(r.Tried, noun)
	switch {
	case r.Interrupted:
		tried = fmt.Sprintf("Stopped early, with %d of %s worked out in full, so a better one may be missing.",
			r.Finalists, Counted(r.Tried, noun))
	case r.Finalists < r.Tried:
		tried += fmt.Sprintf(": short simulations ruled out %s, and the rest were worked out in full.",
			spelling.Grouped(r.Tried-r.Finalists))
	default:
		tried += ", each in full."
	}
	if r.OverBudget > 0 {
		tried += fmt.Sprintf(" The budget rules out %s more.", spelling.Grouped(r.OverBudget))
	}
	notes := Notes{tried}
	if r.Unpriced != nil {
		notes = append(notes, "Left out, as they have no price: "+SomeOf(r.Unpriced)+".")
	}
	picks := slices.Clone(r.Rows)
	if r.Now != nil {
		picks = append(picks, *r.Now)
	}
	if slices.ContainsFunc(picks, func(p report.Pick) bool { return p.Method != picks[0].Method }) {
		notes = append(notes, mixedMethods)
	}
	return notes
}
