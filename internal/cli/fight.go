package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/store/sqlite"
)

// fights holds what the fight commands share.
type fights struct {
	*app
	db, name string
	revision *int
}

func dbFlag(flags *pflag.FlagSet, path *string) {
	flags.StringVar(path, "db", "", "the `FILE` of saved fights (default: RIPOSTE_DB)")
}

func (e Env) openFights(ctx context.Context, flag string) (fight.Service, error) {
	var err error
	path := cmp.Or(flag, e.DB)
	if path == "" {
		if path, err = sqlite.DefaultPath(); err != nil {
			return fight.Service{}, err
		}
	}
	s, err := sqlite.Open(ctx, e.path(path))
	return fight.Service{Store: s}, err
}

func (f *fights) withService(ctx context.Context, work func(fight.Service) error) error {
	service, err := f.openFights(ctx, f.db)
	if err != nil {
		return err
	}
	defer service.Close()
	return work(service)
}

// A fightFunc is what a command does with the saved fights.
type fightFunc func(ctx context.Context, s fight.Service, args []string) error

func fightExamples(examples ...string) string {
	return "riposte fight " + strings.Join(examples, "\nriposte fight ")
}

// serviceCommand returns a command that works on the saved fights.
func (f *fights) serviceCommand(use, short string, run fightFunc, examples ...string) *cobra.Command {
	return f.command(use, short, fightExamples(examples...), func(ctx context.Context, args []string) error {
		return f.withService(ctx, func(s fight.Service) error { return run(ctx, s, args) })
	})
}

func (a *app) fight() *cobra.Command {
	f := &fights{app: a}
	cmd := &cobra.Command{
		Use:   "fight",
		Short: "Run a saved fight at the table",
		Example: `  riposte fight start party.yaml --name bridge
  riposte fight odds Raider
  riposte fight attack Raider --ask
  riposte fight auto --until Heroes`,
		RunE: helpOrSuggest,
	}
	dbFlag(cmd.PersistentFlags(), &f.db)
	cmd.PersistentFlags().StringVar(&f.name, "fight", "", "the fight's `NAME` (default: the one changed last)")
	cmd.PersistentFlags().Var(parsed{"N", func(text string) error {
		n, err := spelling.Whole(text, 0, 1<<40)
		f.revision = &n
		return err
	}}, "revision", "refuse a change if the fight is at another revision")
	cmd.AddCommand(f.start(), f.show(), f.odds(), f.actions(), f.area(), f.suggest(), f.forecast())
	cmd.AddCommand(f.log(), f.list(), f.export(), f.importFight(), f.delete())
	f.addChanges(cmd)
	return cmd
}

// helpOrSuggest runs when no fight command is given, or an unknown one.
func helpOrSuggest(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return cmd.Help()
	}
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return fmt.Errorf("there is no fight command %q; %s", args[0], spelling.Suggest(args[0], names))
}

func (f *fights) start() *cobra.Command {
	var o fight.StartOptions
	var cmd *cobra.Command
	run := func(ctx context.Context, c *sheet.Checked) error {
		fallback := "fight"
		if path := cmd.Flags().Arg(0); path != "-" {
			fallback = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		}
		o.Name = cmp.Or(o.Name, f.name)
		return f.withService(ctx, func(s fight.Service) error {
			v, err := s.Start(ctx, c, o, fallback)
			return answer(f.app, v, err, withHint(ctx, s, drawChangeAndFight))
		})
	}
	examples := fightExamples("start party.yaml --name bridge", "start duel.yaml --order Knight,Raider --seed 7")
	cmd = f.sheetCommand("start SHEET", "Settle the order, and save a new fight", examples, onChecked(run))
	cmd.Flags().StringVar(&o.Name, "name", "", "save it under this `NAME` (default: the sheet's)")
	cmd.Flags().StringVar(&o.First, "first", "", "the `NAME` of a fighter to move to the front")
	cmd.Flags().StringSliceVar(&o.Order, "order", nil, "all the `NAMES` in order, in place of initiative")
	cmd.Flags().StringVar(&o.Dice, "dice", "", "table `DICE` for the initiative, in the sheet's order")
	cmd.Flags().BoolVar(&o.Quick, "quick", false, "leave out the thorough search for each side's plan")
	seedFlag(cmd, &o.Seed)
	return cmd
}

func (f *fights) show() *cobra.Command {
	run := func(ctx context.Context, s fight.Service, _ []string) error {
		v, err := s.Show(ctx, f.name)
		return answer(f.app, v, err, withHint(ctx, s, drawFight))
	}
	return f.serviceCommand("show", "Show the map, the order and everybody's state", run, "show", "show --fight bridge")
}

// withHint adds the suggested turn to a drawing of a fight.
func withHint(ctx context.Context, service fight.Service, draw func(*screen, *fight.View)) func(*screen, *fight.View) {
	return func(s *screen, v *fight.View) {
		draw(s, v)
		if hint := service.Hint(ctx, v.Fight); hint != "" {
			s.hang(cell{"Suggested: ", faint}, cell{hint, plain})
		}
	}
}

func (f *fights) suggest() *cobra.Command {
	run := func(ctx context.Context, s fight.Service, _ []string) error {
		suggestion, err := s.Suggest(ctx, f.name)
		return answer(f.app, suggestion, err, drawSuggestion)
	}
	return f.serviceCommand("suggest", "Say what auto would do next, and why", run, "suggest")
}

func (f *fights) odds() *cobra.Command {
	var c fight.Command
	var turn, exact bool
	run := func(ctx context.Context, s fight.Service, args []string) error {
		c.Name, c.Revision = args[0], f.revision
		odds, err := s.Odds(ctx, f.name, c, turn, exact)
		return answer(f.app, odds, err, drawOdds)
	}
	cmd := f.serviceCommand("odds TARGET", "Show the odds of the next attack under each defense left", run,
		"odds Raider", "odds Raider --set situation.flanked=true --turn")
	aimFlags(cmd, &c)
	forceFlag(cmd, &c)
	oddsFlags(cmd, &turn, &exact)
	return cmd
}

func (f *fights) actions() *cobra.Command {
	run := func(ctx context.Context, s fight.Service, _ []string) error {
		actions, err := s.Actions(ctx, f.name)
		return answer(f.app, actions, err, drawActions)
	}
	return f.serviceCommand("actions", "List the actions of whose turn it is, and what is left of each", run, "actions")
}

func (f *fights) area() *cobra.Command {
	var c fight.Command
	run := func(ctx context.Context, s fight.Service, args []string) error {
		v, err := s.Show(ctx, f.name)
		if err != nil {
			return err
		}
		c.Action, c.Targets = args[0], args[1:]
		c.Revision = cmp.Or(f.revision, &v.Revision)
		area, err := s.Area(ctx, v.Fight, c)
		return answer(f.app, area, err, func(s *screen, area *fight.Area) { drawArea(s, v, area) })
	}
	cmd := f.serviceCommand("area ACTION [TARGET]", "Show an action's area, and who is in it", run, "area fireball --at 7,3")
	atFlag(cmd, &c)
	return cmd
}

func (f *fights) forecast() *cobra.Command {
	var o analysis.FightOptions
	run := func(ctx context.Context, s fight.Service, _ []string) error {
		outcome, err := s.Forecast(ctx, f.name, o)
		return answer(f.app, outcome, err, drawOutcome)
	}
	cmd := f.serviceCommand("forecast", "Show each side's chance from here on", run, "forecast --trials 20000")
	f.trialFlags(cmd, &o)
	return cmd
}
