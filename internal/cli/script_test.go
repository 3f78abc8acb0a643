package cli_test

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/riposte/examples"
	"example.com/riposte/internal/cli"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/seeds"
)

func init() { seeds.Fix() }

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"riposte": func() { os.Exit(cli.Main()) }})
}

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("RIPOSTE_DB", filepath.Join(env.WorkDir, "fights.db"))
		return nil
	}})
}

func TestOutputIsPlainAndFitsEightyColumns(t *testing.T) {
	t.Parallel()
	env := ownFolder(t)
	lines := []string{"rules", "example", "--help", "roll --odds 40d20", "roll 300d6", "duel dsa3", "duel d20-parry", "odds d20-parry --turn --exact", "compare dsa3 --vary Knight.pa=8..18 --metric damage"}
	lines = append(lines, "best conan --set *.hp=15", "day heroes heroes --trials 50", "balance conan --vary Soldier.hp=40..44", "balance heroes --vary Bandit.count --trials 50")
	lines = append(lines, "study d20-parry --set *.hp=4 --trials 1")
	for _, system := range rules.Names() {
		lines = append(lines, "rules "+system)
	}
	for _, e := range examples.All() {
		lines = append(lines, "odds "+e.Name, "attack "+e.Name, "fight start --quick "+e.Name)
	}
	for _, cmd := range cli.Commands().Commands() {
		lines = append(lines, cmd.Name()+" --help")
		for _, sub := range cmd.Commands() {
			lines = append(lines, cmd.Name()+" "+sub.Name()+" --help")
		}
	}
	for _, line := range append(lines, "simulate heroes --trials 50 --show 1") {
		var out bytes.Buffer
		if status := env.Run(t.Context(), strings.Fields(line), nil, &out, &out); status != 0 {
			t.Errorf("%s: exit status %d: %s", line, status, &out)
		}
		for printed := range strings.Lines(out.String()) {
			if utf8.RuneCountInString(printed) > 81 || strings.Contains(printed, "\x1b") {
				t.Errorf("%s printed: %q", line, printed)
			}
		}
	}
}

func TestASearchThatIsStoppedAtOnceSaysSo(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, command := range []string{"compare", "best", "balance"} {
		var out bytes.Buffer
		status := cli.Run(ctx, []string{command, "conan", "--vary", "Soldier.hp=10..20"}, nil, &out, &out)
		if status != 1 || !strings.Contains(out.String(), "no result yet") {
			t.Errorf("%s: exit status %d: %s", command, status, &out)
		}
	}
}

func TestCtrlCEndsAWaitForInput(t *testing.T) {
	t.Parallel()
	env := ownFolder(t)
	for _, line := range []string{"odds -", "import -", "fight import -", "attack conan --ask"} {
		ctx, interrupt := context.WithCancel(t.Context())
		in, keyboard := io.Pipe()
		defer keyboard.Close()
		go func() {
			keyboard.Write([]byte(" ")) // it returns once the command is reading
			interrupt()
		}()
		var out bytes.Buffer
		if status := env.Run(ctx, strings.Fields(line), in, &out, &out); status != 1 || !strings.HasSuffix(out.String(), "riposte: stopped\n") {
			t.Errorf("%s: exit status %d: %s", line, status, &out)
		}
	}
}
