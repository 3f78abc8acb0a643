package cli

import (
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
)

func (a *app) roll() *cobra.Command {
	var seed *uint64
	var odds, exact bool
	cmd := a.command("roll EXPR...", "Roll dice, or show their exact distribution",
		"riposte roll 1d8+4\nriposte roll --odds 4d6kh3\nriposte roll --odds --exact -- -d4",
		func(_ context.Context, args []string) error {
			expr := strings.Join(args, " ")
			if odds || exact {
				result, err := analysis.RollOdds(expr, exact)
				return answer(a, result, err, drawRollOdds)
			}
			result, err := analysis.Roll(expr, seed)
			return answer(a, result, err, drawRoll)
		})
	cmd.Flags().BoolVar(&odds, "odds", false, "show the distribution in place of a roll")
	cmd.Flags().BoolVar(&exact, "exact", false, "give chances and means as fractions")
	seedFlag(cmd, &seed)
	return cmd
}

func (a *app) attack() *cobra.Command {
	var o analysis.AttackOptions
	var ask bool
	cmd := a.sheetCommand("attack SHEET", "Resolve one attack, and explain each step",
		"riposte attack duel.yaml --seed 7\nriposte attack duel.yaml --defense shield --dice 5,19,=4\nriposte attack duel.yaml --ask",
		checked(func(ctx context.Context, c *sheet.Checked) error {
			o.Ask = a.asker(ask)
			result, err := analysis.Attack(ctx, c, o)
			return answer(a, result, err, drawAttack)
		}))
	pairFlags(cmd, &o.Attacker, &o.Defender)
	blowFlags(cmd, &o.Defense, &o.Dice, &ask)
	seedFlag(cmd, &o.Seed)
	return cmd
}

func (a *app) odds() *cobra.Command {
	var o analysis.OddsOptions
	cmd := a.sheetCommand("odds SHEET", "Show the exact odds of an attack under every defense",
		"riposte odds duel.yaml\nriposte odds duel.yaml --set Knight.shield=novadi --exact\nriposte odds duel.yaml --attacker Knight --turn",
		checked(func(ctx context.Context, c *sheet.Checked) error {
			result, err := analysis.Odds(ctx, c, o)
			return answer(a, result, err, drawOdds)
		}))
	pairFlags(cmd, &o.Attacker, &o.Defender)
	oddsFlags(cmd, &o.Turn, &o.Exact)
	return cmd
}

func (a *app) duel() *cobra.Command {
	var o analysis.DuelOptions
	var cmd *cobra.Command
	cmd = a.sheetCommand("duel SHEET", "Find who wins a duel, and with which tactics",
		"riposte duel duel.yaml\nriposte duel duel.yaml --first Knight\nriposte duel party.yaml --between Thief,Bandit",
		checked(func(ctx context.Context, c *sheet.Checked) error {
			if !cmd.Flags().Changed("habits") {
				o.Habits = !a.json
			}
			result, err := analysis.Duel(ctx, c, o)
			return answer(a, result, err, drawOutcome)
		}))
	cmd.Flags().StringSliceVar(&o.Between, "between", nil, "the two fighters' `NAMES`, if the sheet has more")
	cmd.Flags().BoolVar(&o.Habits, "habits", false, "find what simple habits cost (default: unless --json)")
	a.fightFlags(cmd, &o.FightOptions)
	return cmd
}

func (a *app) simulate() *cobra.Command {
	var o analysis.SimulateOptions
	cmd := a.sheetCommand("simulate SHEET", "Play a fight of any size many times",
		"riposte simulate party.yaml\nriposte simulate party.yaml --set Bandit.count=12 --trials 20000\nriposte simulate party.yaml --seed 1 --show 5",
		checked(func(ctx context.Context, c *sheet.Checked) error {
			result, err := analysis.Simulate(ctx, c, o)
			return answer(a, result, err, drawOutcome)
		}))
	countFlag(cmd, &o.Show, "show", "print the whole log of this trial")
	a.fightFlags(cmd, &o.FightOptions)
	return cmd
}

func (a *app) compare() *cobra.Command {
	var o analysis.CompareOptions
	var against, svg string
	var csv bool
	cmd := a.sheetCommand("compare SHEET", "Show how the chances move as a sheet is varied",
		"riposte compare duel.yaml --vary Knight.shield\nriposte compare duel.yaml --vary Knight.pa=8..16 --vary Knight.at=8..16:2\n"+
			"riposte compare duel.yaml --against bestiary.yaml --csv\nriposte compare levels.yaml --vary variant --svg levels.svg",
		func(ctx context.Context, s *sheet.Sheet) (err error) {
			if csv && a.json || svg == "-" && (csv || a.json) {
				return fault.New("only one of --csv, --json and --svg - can have standard output")
			}
			var foes *sheet.Sheet
			if against != "" {
				if foes, err = a.readSheet(against, s.System); err != nil {
					return err
				}
			}
			result, err := analysis.Compare(ctx, s, foes, o)
			if a.bar.clear(); err == nil && svg != "" {
				if err = a.write(svg, text(chart.SVG(result))); svg == "-" {
					return err
				}
			}
			if err == nil && csv {
				return a.write("", func(w io.Writer) error { return chart.CSV(w, result) })
			}
			return answer(a, result, err, drawComparison)
		})
	cmd.Flags().StringArrayVar(&o.Vary, "vary", nil, "an `AXIS`: PATH=a,b, PATH=10..60:5, PATH, or variant")
	cmd.Flags().StringVar(&against, "against", "", "a `FILE` of foes, each in the second fighter's place")
	cmd.Flags().StringVar(&o.Metric, "metric", "", "the `METRIC`: win (the default) or damage")
	cmd.Flags().BoolVar(&csv, "csv", false, "print CSV")
	cmd.Flags().StringVar(&svg, "svg", "", "also draw a chart in this `FILE`")
	pairFlags(cmd, &o.Attacker, &o.Defender)
	a.fightFlags(cmd, &o.FightOptions)
	return cmd
}
