package cli

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/study"
	"example.com/riposte/internal/writeup"
	"example.com/riposte/report"
)

// reportFormats are by the ending of a file's name.
var reportFormats = map[string]func(*report.Study) string{
	".html": writeup.HTML, ".htm": writeup.HTML, ".md": writeup.Markdown, ".markdown": writeup.Markdown,
}

func (a *app) study() *cobra.Command {
	var o study.Options
	var castFile string
	out := &tabulator[*report.Study]{app: a, draw: drawStudy, writeCSV: chart.StudyCSV}
	cmd := a.sheetCommand("study SHEET", "Show what a house rule does to the whole game",
		`riposte study d20-parry
riposte study our-rules.yaml -o report.html
riposte study dsa3 --set options.brilliant_attacks=false
riposte study rq3 --versus options.wear=single --cast party.yaml`,
		func(ctx context.Context, s *sheet.Sheet) error {
			if out.file != "" {
				out.drawFile, o.Readings = reportFormats[strings.ToLower(filepath.Ext(out.file))], true
				if out.drawFile == nil {
					return fault.New("the ending of %s names no format; end it in .html or .md", out.file)
				}
			}
			cast, err := a.readFoes(castFile, s)
			if err != nil {
				return err
			}
			return out.run(ctx, func() (*report.Study, error) { return study.Run(ctx, s, cast, o) })
		})
	flags := cmd.Flags()
	flags.StringArrayVar(&o.Versus, "versus", nil, "compare with the sheet after this `CHANGE`, repeatable")
	flags.StringVar(&castFile, "cast", "", "a `FILE` of fighters, in place of the built-in ones")
	flags.StringArrayVar(&o.Between, "between", nil, "only the pair of these `NAMES`: A,B")
	flags.BoolVar(&o.Readings, "readings", false, "also try other readings of rulings, as a report does")
	flags.StringVarP(&out.file, "output", "o", "", "also write a report to this `FILE`: .html or .md")
	out.declare(cmd)
	a.trialFlags(cmd, &o.FightOptions)
	cmd.Flag("trials").Usage = "fights for a simulated duel (default 10000 or more)"
	cmd.Flag("max-rounds").Usage = "rounds after which a trial is a draw (default 1000)"
	return cmd
}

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
