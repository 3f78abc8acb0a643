package cli

import (
	"strings"

	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/english"
	"example.com/riposte/report"
)

func drawStudy(s *screen, st *report.Study) {
	const matchupsShown = 5
	if st.Interrupted {
		s.para(bold, "The study was stopped early, and this is only what was finished.")
	}
	for _, sentence := range st.Summary {
		s.para(good, "%s", sentence)
	}
	if st.Largest.Command != "" {
		drawCommand(s, st.Largest.Command)
	}
	s.gap()
	s.para(bold, "%s", english.StudyTitle(st))
	tables := []chart.Table{chart.FighterTable(st), chart.GameTable(st), chart.TierTable(st), chart.ChoiceTable(st)}
	if st.Pairs > 1 && !st.Unchanged {
		tables = append(tables, chart.MatchupTable(st, matchupsShown))
	}
	for _, t := range tables {
		drawTable(s, t)
	}
	s.gap()
	for _, r := range st.Readings {
		s.para(plain, "%s", r.Summary)
	}
	s.gap()
	drawNotes(s, st.Notes, &st.Seed)
}

// drawCommand writes a command line that can be pasted, broken before a flag where it is too long.
func drawCommand(s *screen, command string) {
	line := "  "
	for i, part := range strings.SplitAfter(command, " --") {
		if i > 0 && len(line)+len(part) > columns-2 && strings.Count(line, "'")%2 == 0 {
			s.line(cell{strings.TrimSuffix(line, "--") + `\`, accent})
			line = "    --"
		}
		line += part
	}
	s.line(cell{line, accent})
}

func drawTable(s *screen, t chart.Table) {
	if len(t.Rows) < 2 {
		return
	}
	s.gap()
	s.para(bold, "%s", t.Title)
	s.para(faint, "%s", t.Note)
	rows := [][]cell{cells(faint, t.Rows[0]...)}
	for _, row := range t.Rows[1:] {
		rows = append(rows, cells(plain, row...))
	}
	s.table(rows, t.Left...)
}
