package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/sheet"
)

func (a *app) roll() *cobra.Command {
	var seed *uint64
	var odds, exact bool
	cmd := a.command("roll EXPR...", "Roll dice, or show their exact distribution",
		`riposte roll 1d8+4
riposte roll --odds 4d6kh3
riposte roll --odds --exact -- -d4`,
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
		`riposte attack duel.yaml --seed 7
riposte attack duel.yaml --defense shield --dice 5,19,=4
riposte attack duel.yaml --ask`,
		onChecked(func(ctx context.Context, c *sheet.Checked) error {
			o.Ask = a.prompter(ask)
			result, err := analysis.Attack(ctx, c, o)
			return answer(a, result, err, drawAttack)
		}))
	pairFlags(cmd, &o.Attacker, &o.Defender)
	actionFlag(cmd, &o.Action)
	blowFlags(cmd, &o.Defense, &o.Dice, &ask)
	seedFlag(cmd, &o.Seed)
	return cmd
}

func (a *app) odds() *cobra.Command {
	var o analysis.OddsOptions
	cmd := a.sheetCommand("odds SHEET", "Show the exact odds of an attack under every defense",
		`riposte odds duel.yaml
riposte odds duel.yaml --set Knight.shield=novadi --exact
riposte odds duel.yaml --attacker Knight --turn`,
		onChecked(func(ctx context.Context, c *sheet.Checked) error {
			result, err := analysis.Odds(ctx, c, o)
			return answer(a, result, err, drawOdds)
		}))
	pairFlags(cmd, &o.Attacker, &o.Defender)
	actionFlag(cmd, &o.Action)
	oddsFlags(cmd, &o.Turn, &o.Exact)
	return cmd
}

func (a *app) duel() *cobra.Command {
	var o analysis.DuelOptions
	var cmd *cobra.Command
	cmd = a.sheetCommand("duel SHEET", "Find who wins a duel, and with which tactics",
		`riposte duel duel.yaml
riposte duel duel.yaml --first Knight
riposte duel party.yaml --between Thief,Bandit`,
		onChecked(func(ctx context.Context, c *sheet.Checked) error {
			if !cmd.Flags().Changed("habits") {
				o.Habits = !a.json
			}
			result, err := analysis.Duel(ctx, c, o)
			return answer(a, result, err, drawOutcome)
		}))
	cmd.Flags().StringSliceVar(&o.Between, "between", nil, "the two fighters' `NAMES`, if the sheet has more")
	cmd.Flags().BoolVar(&o.Habits, "habits", false, "price cards and simple habits (default: unless --json)")
	a.fightFlags(cmd, &o.FightOptions)
	return cmd
}

func (a *app) simulate() *cobra.Command {
	var o analysis.SimulateOptions
	cmd := a.sheetCommand("simulate SHEET", "Play a fight of any size many times",
		`riposte simulate party.yaml
riposte simulate party.yaml --set Bandit.count=12 --trials 20000
riposte simulate party.yaml --seed 1 --show 5`,
		onChecked(func(ctx context.Context, c *sheet.Checked) error {
			result, err := analysis.Simulate(ctx, c, o)
			return answer(a, result, err, drawOutcome)
		}))
	countFlag(cmd, &o.Show, "show", "print the whole log of this trial")
	a.fightFlags(cmd, &o.FightOptions)
	return cmd
}
