// Package writeup writes a study as one file that needs nothing else, in HTML or in Markdown.
package writeup

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// A format lays out the parts of a report. All that it is given is plain text, but for a chart.
type format interface {
	heading(text string)
	paragraph(text string)
	warning(text string)
	list(items []item)
	code(text string)
	table(t chart.Table)
	chart(name, svg string)
}

// An item is one entry of a list.
type item struct {
	label, text string
	below       []string
}

func items(texts []string) (all []item) {
	for _, text := range texts {
		all = append(all, item{text: text})
	}
	return all
}

const matchupsShown = 8

// write gives a format all that follows the title: first what was found, and then what it rests on.
func write(f format, s *report.Study) {
	game := s.Rules
	if system, err := rules.Find(s.Rules); err == nil {
		game = system.Title
	}
	f.paragraph(fmt.Sprintf("The game is %s. In it, %s of fighters fought twice: under the base, which is %s, "+
		"and under the rule. A fighter's score is their chance to win, plus half the draws. Points are percentage points.",
		game, english.Counted(s.Pairs, "pair"), s.Subject.Base))
	writeFindings(f, s)
	writeTables(f, s)
	writeRule(f, s.Subject)
	writeRulings(f, s)
	writeMethod(f, s)
}

func writeFindings(f format, s *report.Study) {
	if s.Interrupted {
		f.warning("The study was stopped early, and this is only what was finished.")
	}
	f.list(items(s.Summary))
	if s.Largest.Command != "" {
		f.paragraph("This shows that matchup alone:")
		f.code(s.Largest.Command)
	}
	for _, r := range s.Readings {
		if r.Turns {
			i := slices.IndexFunc(s.Rulings, func(rule report.Rule) bool { return rule.ID == r.Rule })
			f.warning(fmt.Sprintf("The ruling on %q matters. %s", s.Rulings[i].Title, r.Summary))
		}
	}
}

func writeTables(f format, s *report.Study) {
	section := func(t chart.Table, svg string) {
		if len(t.Rows) < 2 {
			return
		}
		f.heading(t.Title)
		f.paragraph(t.Note)
		f.table(t)
		if svg != "" {
			f.chart(t.Title, svg)
		}
	}
	section(chart.FighterTable(s), chart.FightersSVG(s))
	section(chart.GameTable(s), chart.RoundsSVG(s))
	section(chart.TierTable(s), "")
	section(chart.ChoiceTable(s), "")
	if s.Pairs > 1 && !s.Unchanged {
		section(chart.MatchupTable(s, matchupsShown), "")
	}
}

func writeRule(f format, subject report.Subject) {
	f.heading("The rule")
	f.paragraph("The rule is " + subject.Rule + ". The base is " + subject.Base + ".")
	if subject.Sheet != "" {
		f.code(subject.Sheet)
	}
	var texts []item
	for _, r := range subject.Texts {
		texts = append(texts, item{label: r.ID + " " + r.Title, text: r.Text})
	}
	if texts != nil {
		f.paragraph("The rules concerned, in brief:")
		f.list(texts)
	}
}

func writeRulings(f format, s *report.Study) {
	f.heading("The rulings that this rests on")
	if len(s.Readings) > 0 {
		f.paragraph("Some can be read in another way, which an option plays. The study was made again with each, " +
			"under both the base and the rule.")
		names, games := []string{"as studied"}, []report.Game{s.Game}
		var lines []string
		for _, r := range s.Readings {
			names = append(names, r.Rule+", "+english.Setting("options."+r.Option, r.Value))
			games = append(games, r.Game)
			lines = append(lines, r.Summary)
		}
		f.list(items(lines))
		f.table(chart.Table{Title: "Other readings", Rows: chart.GameRows(names, games), Left: []int{0}})
	}
	f.paragraph("Where the rules are silent or unclear, Riposte has ruled. These rules came into play:")
	var rulings []item
	for _, r := range s.Rulings {
		entry := item{label: r.ID + " " + r.Title, below: slices.Clone(r.Rulings)}
		if r.Source == "ruling" || r.Unverified != nil {
			entry.text = r.Text
		}
		for _, figure := range r.Unverified {
			entry.below = append(entry.below, "Unverified: "+figure)
		}
		rulings = append(rulings, entry)
	}
	f.list(rulings)
}

func writeMethod(f format, s *report.Study) {
	f.heading("Method")
	var cast []item
	var names []string
	for _, a := range s.Archetypes {
		cast = append(cast, item{label: a.Name, text: a.Text})
	}
	for _, fighter := range s.Fighters {
		names = append(names, fighter.Name)
	}
	if cast == nil {
		f.paragraph("The cast is " + spelling.List(names, "and") + ".")
	} else {
		f.paragraph("The cast is Riposte's own, and not the books'. Each archetype meets each other one, at each tier.")
		f.list(cast)
	}
	f.paragraph("How the figures were found:")
	f.list(items(s.Notes))
	f.paragraph(fmt.Sprintf("A ~ marks an estimate. A change is spoken of only if it is more than %g standard errors, "+
		"and at least half a point, or %g%% of a count. Rounds are those of the fights that somebody wins. "+
		"Dice that are added up are one roll, and initiative is not counted. A round is idle if nobody is hurt in it. "+
		"The weaker of a pair is whoever wins less under those rules. Made with Riposte, from the seed %d.",
		score.StudyErrors, 100*score.LeastPart, s.Seed))
}
