package cli

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/search"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

func (a *app) compare() *cobra.Command {
	o := search.CompareOptions{KeepFinished: true}
	var against string
	out := &tableOutput[*report.Comparison]{app: a, draw: drawComparison, writeCSV: chart.CSV, drawFile: chart.SVG}
	cmd := a.sheetCommand("compare SHEET", "Show how the chances move as a sheet is varied",
		`riposte compare duel.yaml --vary Knight.shield
riposte compare duel.yaml --vary Knight.pa=8..16 --vary Knight.at+=0..4:2
riposte compare duel.yaml --vary 'Knight.hp&Raider.hp=20,30' --metric rounds
riposte compare duel.yaml --against bestiary.yaml --csv
riposte compare levels.yaml --vary variant --svg levels.svg`,
		func(ctx context.Context, s *sheet.Sheet) error {
			foes, err := a.readFoes(against, s)
			if err != nil {
				return err
			}
			return out.run(ctx, func() (*report.Comparison, error) { return search.Compare(ctx, s, foes, o) })
		})
	varyFlag(cmd, &o.Vary)
	againstFlag(cmd, &against)
	cmd.Flags().StringVar(&o.Metric, "metric", "", "`METRIC`: win (default), damage, rounds, draw, any_down")
	out.declare(cmd)
	pairFlags(cmd, &o.Attacker, &o.Defender)
	a.fightFlags(cmd, &o.FightOptions)
	return cmd
}

func (a *app) best() *cobra.Command {
	var o search.BestOptions
	var against string
	out := &tableOutput[*report.Ranking]{app: a, draw: drawRanking, writeCSV: chart.RankingCSV, drawFile: chart.RankingSVG}
	cmd := a.sheetCommand("best SHEET", "Find the best combination, or what would help most",
		`riposte best duel.yaml --for Knight
riposte best duel.yaml --vary Knight.weapon --vary Knight.armor --budget 100
riposte best duel.yaml --vary Raider.weapon --against bestiary.yaml`,
		func(ctx context.Context, s *sheet.Sheet) error {
			foes, err := a.readFoes(against, s)
			if err != nil {
				return err
			}
			return out.run(ctx, func() (*report.Ranking, error) { return search.Best(ctx, s, foes, o) })
		})
	varyFlag(cmd, &o.Vary)
	againstFlag(cmd, &against)
	cmd.Flags().StringVar(&o.For, "for", "", "whose score counts: a `NAME` (default: who is varied)")
	numberFlag(cmd, &o.Budget, "budget", "the most that the varied items may cost, as a `PRICE`")
	countFlag(cmd, &o.Top, "top", "how many to list (default 5)")
	out.declare(cmd)
	a.fightFlags(cmd, &o.FightOptions)
	cmd.Flag("trials").Usage = "fights to play for each finalist (default 20000)"
	return cmd
}

func (a *app) balance() *cobra.Command {
	var o search.BalanceOptions
	out := &tableOutput[*report.Balance]{app: a, draw: drawBalance, writeCSV: chart.BalanceCSV}
	cmd := a.sheetCommand("balance SHEET", "Find how far a fight can go and still be fair",
		`riposte balance party.yaml --vary Bandit.count
riposte balance party.yaml --vary Bandit.count --aim hard
riposte balance duel.yaml --vary Raider.hp=10..60 --win 50`,
		func(ctx context.Context, s *sheet.Sheet) error {
			return out.run(ctx, func() (*report.Balance, error) { return search.Balance(ctx, s, o) })
		})
	varyFlag(cmd, &o.Vary)
	numberFlag(cmd, &o.Win, "win", "the `PERCENT` of fights that the first side must win")
	cmd.Flags().StringVar(&o.Aim, "aim", "", "a `WORD`: trivial, easy, fair (the default), hard, deadly")
	out.declare(cmd)
	a.fightFlags(cmd, &o.FightOptions)
	return cmd
}

func (a *app) day() *cobra.Command {
	var o analysis.DayOptions
	var variant string
	var sets []string
	out := &tableOutput[*report.Day]{app: a, draw: drawDay, writeCSV: chart.DayCSV}
	cmd := a.command("day SHEET...", "Play several fights in a row, with wounds and wear",
		`riposte day gate.yaml hall.yaml crypt.yaml
riposte day gate.yaml hall.yaml --heal 2d8+3`,
		func(ctx context.Context, paths []string) error {
			read := func(i int, rules *combat.System) (*sheet.Sheet, error) { return a.readSheet(paths[i], rules) }
			named, err := analysis.ReadDay(paths, read, variant, sets)
			if err != nil {
				return err
			}
			return out.run(ctx, func() (*report.Day, error) { return analysis.Day(ctx, named, o) })
		})
	changeFlags(cmd, &variant, &sets)
	cmd.Flags().StringVar(&o.Heal, "heal", "", "the `DICE` that each survivor heals between fights")
	out.declare(cmd)
	a.fightFlags(cmd, &o.FightOptions)
	return cmd
}
