package cli

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/chart"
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
	out := &tableOutput[*report.Study]{app: a, draw: drawStudy, writeCSV: chart.StudyCSV}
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
