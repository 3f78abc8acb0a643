package english

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Pick names a combination as a player would: "sword, leather and no shield".
func Pick(r *report.Ranking, values []string) string {
	if len(values) == 0 {
		return "the sheet as it stands"
	}
	if len(r.Vary) == 0 {
		return values[0]
	}
	parts := make([]string, len(values))
	for i, value := range values {
		key, isOwn := strings.CutPrefix(r.Vary[i], r.For+".")
		isWord := !strings.ContainsAny(value, "0123456789[{")
		switch {
		case !isOwn:
			parts[i] = Setting(r.Vary[i], value)
		case spelling.IsNone(value) && strings.HasSuffix(key, "="):
			parts[i] = "no change to " + key[:len(key)-2]
		case value == "none":
			parts[i] = "no " + key
		case isWord && (key == "weapon" || key == "armor" || key == "traits+=" || strings.Contains(value, key)):
			parts[i] = value
		case isWord && key == "shield":
			parts[i] = value + " " + key
		default:
			parts[i] = Setting(key, value)
		}
	}
	return spelling.List(parts, "and")
}

// Ranking sums up a ranking.
func Ranking(r *report.Ranking) string {
	if len(r.Rows) == 0 {
		return fmt.Sprintf("No single step helps %s, whose score is %s.", r.For, roughly(r.Now.Method, r.Now.Score))
	}
	best := r.Rows[0]
	lead := "The best for " + r.For
	if len(r.Vary) == 0 {
		lead = "What helps " + r.For + " most"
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
	if r.Now == nil {
		return summary + "."
	}
	now := roughly(r.Now.Method, r.Now.Score)
	if best.Score <= r.Now.Score+score.Same {
		return fmt.Sprintf("%s. That is no gain on the sheet as it stands, at %s.", summary, now)
	}
	return fmt.Sprintf("%s, where it is now %s.", summary, now)
}

// RankingNotes says how a ranking was found, and how far it can be trusted.
func RankingNotes(r *report.Ranking, ruledOut int) []string {
	noun := "combination"
	if len(r.Vary) == 0 {
		noun = "step"
	}
	tried := "Tried " + Counted(r.Tried, noun)
	switch {
	case r.Interrupted:
		tried = fmt.Sprintf("Stopped early, with %d of %s worked out in full, so a better one may be missing.",
			r.Finalists, Counted(r.Tried, noun))
	case ruledOut > 0:
		tried += fmt.Sprintf(": short simulations ruled out %s, and the rest were worked out in full.",
			spelling.Grouped(ruledOut))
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
	if len(r.Rows) > 1 && r.Rows[0].Score-r.Rows[1].Score < max(r.Rows[0].Margin, r.Rows[1].Margin) {
		notes.Add("The first two are within the margin of error of each other; more trials may part them.")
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
