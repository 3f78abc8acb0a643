package cli

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/report"
)

func drawLog(s *screen, entries []report.Entry) {
	for _, e := range entries {
		if e.Heading {
			s.para(bold, "%s", e.Text)
			continue
		}
		text, style := e.Text, plain
		if e.Roll != "" {
			style = accent
		}
		if e.Sum != nil {
			text = citing(*e.Sum, e.Rule)
		}
		s.hang(cell{fmt.Sprintf("  %-4s ", e.Rule), faint}, cell{text, style})
	}
}

// citing writes a sum with the id of each term's rule, where that is not the sum's own.
func citing(sum report.Sum, own string) string {
	sum.Terms = slices.Clone(sum.Terms)
	for i, t := range sum.Terms {
		if t.Rule != own && t.Label != "" {
			sum.Terms[i].Label += " (" + t.Rule + ")"
		}
	}
	return sum.String()
}

func drawAttack(s *screen, a *report.Attack) {
	drawLog(s, a.Log)
	s.gap()
	s.para(bold, "%s", a.Summary)
	if len(a.Events) > 0 {
		s.para(faint, "Events: %s.", words(strings.Join(a.Events, ", ")))
	}
	drawNotes(s, a.Notes, nil)
	if a.Seed != nil {
		s.para(faint, "--seed %d repeats this attack.", *a.Seed)
	}
}
