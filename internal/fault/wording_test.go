package fault_test

import (
	"testing"

	"example.com/riposte/internal/fault"
)

func TestAProblemHasTwoWordings(t *testing.T) {
	const rounds = fault.Option("max-rounds")
	var merged fault.List
	merged.MergeAt(fault.Place{File: "a.yaml", Line: 3}, "Knight", fault.New("leave out %s", rounds))
	for _, c := range []struct {
		err                error
		commandLine, plain string
	}{
		{fault.New("%.4q is odd", "--seven"), `"--se" is odd`, `"--se" is odd`},
		{fault.New("raise %s", rounds), "raise --max-rounds", `raise "max rounds"`},
		{fault.New("as in %s", rounds.With("9")), "as in --max-rounds 9", "as in 9"},
		{rounds.Refuse("%d%% is odd", 7), "--max-rounds: 7% is odd", "max rounds: 7% is odd"},
		{fault.At(fault.Option("set").At("hp=x"), "no number"), "--set hp=x: no number", "set hp=x: no number"},
		{fault.New("use %s", fault.Command("import", "the import")), "use `riposte import`", "use the import"},
		{fault.New("%s", fault.Say("add %s", rounds).Plainly("wait")), "add --max-rounds", "wait"},
		{fault.New("so: %v", rounds.Refuse("odd")), "so: --max-rounds: odd", "so: max rounds: odd"},
		{fault.Within("day 2", rounds.Refuse("odd")), "day 2: --max-rounds: odd", "day 2: max rounds: odd"},
		{fault.Forceable("too far"), "too far; --force does it anyway", "too far"},
		{merged.Err(), "a.yaml:3: Knight: leave out --max-rounds", `a.yaml:3: Knight: leave out "max rounds"`},
	} {
		if got := c.err.Error(); got != c.commandLine {
			t.Errorf("the command line says %q, want %q", got, c.commandLine)
		}
		if got := fault.Plain(c.err).Error(); got != c.plain {
			t.Errorf("the plain wording is %q, want %q", got, c.plain)
		}
	}
}
