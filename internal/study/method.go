package study

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/rules"
	"example.com/riposte/report"
)

// rulings returns the rules that have another reading, and those that came into play and rest on a ruling.
func (p *setup) rulings(all []*pairResult) []report.Rule {
	readings := p.readings()
	matters := func(r report.Rule) bool {
		cites := func(f *pairResult) bool { return f.Watched[base].Cited[r.ID] || f.Watched[ruled].Cited[r.ID] }
		isFirm := r.Source != "ruling" && r.Rulings == nil && r.Unverified == nil
		isRead := func(other reading) bool { return other.rule == r.ID }
		isSubject := func(other report.Rule) bool { return other.ID == r.ID && r.Source != "core" }
		isInPlay := slices.ContainsFunc(all, cites) || slices.ContainsFunc(p.subject.Texts, isSubject)
		return slices.ContainsFunc(readings, isRead) || isInPlay && !isFirm
	}
	return filter(rules.Describe(p.sheets[ruled].System).Rules, matters)
}

// addMethod says how the figures were found, and what they leave out.
func (p *setup) addMethod(s *report.Study, all []*pairResult) {
	var simpler, drawn []string
	stopped := 0
	s.Method = report.Exact
	for _, f := range all {
		if f.Outcomes[ruled].Draw > 0.5 {
			drawn = append(drawn, p.title(f.Pair))
		}
		for rules, o := range f.Outcomes {
			analysis.Omit(&s.Omissions, o.LeftOut...)
			s.Watched += len(f.Watched[rules].Paces)
			if o.Method == report.Simulated {
				s.Method = report.Simulated
				s.Simulated++
				s.Trials = min(cmp.Or(s.Trials, o.Trials), o.Trials)
				simpler = append(simpler, f.Simplified[rules])
				stopped += o.Stopped
			}
		}
	}
	var notes english.Notes
	if s.Interrupted {
		notes.Add("Stopped early, after %d of %d pairs. All that is said here is of those alone.", len(all), len(p.pairs))
	}
	notes = append(notes, english.StudyMethod(s, simpler)...)
	if endless := len(all) - len(filter(all, (*pairResult).ends)); endless > 0 {
		notes.Add("The rounds leave out %s in which nobody ever wins, under the base or the rule.",
			english.Counted(endless, "pair"))
	}
	if drawn != nil {
		notes.Add("Under the rule, most fights are draws in %s. The first is %s.",
			english.Counted(len(drawn), "pair"), drawn[0])
	}
	if stopped > 0 {
		notes.Add("%s reached the limit of rounds, and count as draws.", english.Counted(stopped, "trial"))
	}
	s.Notes = slices.Concat(notes, p.notes, castNotes(all))
}

// castNotes returns those of the ruled duels, each once. They name whom they are about.
func castNotes(all []*pairResult) (notes []string) {
	for _, f := range all {
		for _, note := range f.Outcomes[ruled].Notes {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}
