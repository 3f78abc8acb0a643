package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/spelling"
)

// explainFlag adds the nearest flag to an unknown one, and the way to pass what starts with a minus.
func explainFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	if unknown.GetSpecifiedShortnames() != "" {
		return fmt.Errorf("%w; put -- before an argument that starts with a minus", err)
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return fmt.Errorf("%w; %s", err, spelling.Suggest(unknown.GetSpecifiedName(), names))
}

// A parsed flag hands its text to a function.
type parsed struct {
	kind  string
	parse func(string) error
}

func (p parsed) Set(text string) error { return p.parse(text) }
func (p parsed) String() string        { return "" }
func (p parsed) Type() string          { return p.kind }

// countFlag declares a whole number of at least 1, for which 0 means that it was not given.
func countFlag(cmd *cobra.Command, n *int, name, usage string) {
	cmd.Flags().Var(parsed{"N", func(text string) (err error) {
		*n, err = spelling.Whole(strings.NewReplacer(",", "", "_", "").Replace(text), 1, analysis.MaxTrials)
		return err
	}}, name, usage)
}

// numberFlag declares a number that stays nil unless it is given. A percent sign may follow it.
func numberFlag(cmd *cobra.Command, n **float64, name, usage string) {
	cmd.Flags().Var(parsed{"N", func(text string) error {
		value, err := spelling.Number(strings.TrimSuffix(text, "%"))
		*n = &value
		return err
	}}, name, usage)
}

func seedFlag(cmd *cobra.Command, seed **uint64) {
	cmd.Flags().Var(parsed{"N", func(text string) error {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return errors.New("give a whole number of 0 or more")
		}
		*seed = &n
		return nil
	}}, "seed", "repeat a run (default: one is drawn and shown)")
}

func pairFlags(cmd *cobra.Command, attacker, defender *string) {
	cmd.Flags().StringVar(attacker, "attacker", "", "the attacker's `NAME` (default: the first fighter)")
	cmd.Flags().StringVar(defender, "defender", "", "the defender's `NAME` (default: the second fighter)")
}

func actionFlag(cmd *cobra.Command, action *string) {
	cmd.Flags().StringVar(action, "action", "", "use the attacker's action of that `NAME` on the defender")
}

func blowFlags(cmd *cobra.Command, defense, dice *string, ask *bool) {
	cmd.Flags().StringVar(defense, "defense", "", "the defense's `NAME` (default: by tactics, else the best)")
	diceFlags(cmd, dice, ask)
}

func diceFlags(cmd *cobra.Command, dice *string, ask *bool) {
	cmd.Flags().StringVar(dice, "dice", "", "a `LIST` of table dice, such as 14,3,=11")
	cmd.Flags().BoolVar(ask, "ask", false, "prompt for each die, and each choice after a roll")
}

func oddsFlags(cmd *cobra.Command, turn, exact *bool) {
	cmd.Flags().BoolVar(turn, "turn", false, "all of the attacker's attacks in a turn")
	cmd.Flags().BoolVar(exact, "exact", false, "give chances and means as fractions")
}

func (a *app) trialFlags(cmd *cobra.Command, o *analysis.FightOptions) {
	countFlag(cmd, &o.Trials, "trials", "fights to play in a simulation (default 100000)")
	countFlag(cmd, &o.Workers, "workers", "cores to use (default: all)")
	countFlag(cmd, &o.MaxRounds, "max-rounds", "rounds after which a trial is a draw (default 10000)")
	seedFlag(cmd, &o.Seed)
	o.Progress = a.bar.show
}

func (a *app) fightFlags(cmd *cobra.Command, o *analysis.FightOptions) {
	cmd.Flags().StringVar(&o.First, "first", "", "the `NAME` of who strikes first, in place of initiative")
	a.trialFlags(cmd, o)
}

func varyFlag(cmd *cobra.Command, axes *[]string) {
	cmd.Flags().StringArrayVar(axes, "vary", nil, "an `AXIS`: PATH=a,b, PATH=10..60:5, PATH, or variant")
}

func againstFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVar(path, "against", "", "a `FILE` of foes, each in the second fighter's place")
}
