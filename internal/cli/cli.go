// Package cli is the command line.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// version is set when a release is built.
var version string

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}

// Main runs the process's command line, and returns its exit status.
func Main() int {
	// The garbage collector runs often when the live heap is small, as it is in a search.
	// This block counts as live, and takes no real memory, as it is never touched.
	ballast := make([]byte, 32<<20)
	defer runtime.KeepAlive(ballast)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	lipgloss.EnableLegacyWindowsANSI(os.Stdout)
	lipgloss.EnableLegacyWindowsANSI(os.Stderr)
	return Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}

// An Env is where a command line finds its files. The zero value takes both from the process.
type Env struct {
	Dir string // the folder in which relative paths begin
	DB  string // the file of saved fights, unless --db names another
}

// path returns a path that was typed, as the operating system needs it.
func (e Env) path(typed string) string {
	if e.Dir == "" || filepath.IsAbs(typed) {
		return typed
	}
	return e.Dir + string(filepath.Separator) + typed // filepath.Join would misread ".." after a link
}

// An app is one run of the command line.
type app struct {
	Env
	in       io.Reader
	out, err io.Writer
	typed    bool // in is a terminal
	json     bool
	ran      bool // the arguments were understood
	bar      *progressBar
	inputs   []fs.FileInfo // the files that have been read
}

// Run is [Env.Run] in the process's own folder, with the user's saved fights.
func Run(ctx context.Context, args []string, in io.Reader, out, errOut io.Writer) int {
	return Env{}.Run(ctx, args, in, out, errOut)
}

// Run runs a command line, and returns its exit status: 2 for bad input, and 1 for any other failure.
func (e Env) Run(ctx context.Context, args []string, in io.Reader, out, errOut io.Writer) int {
	a := &app{
		Env: e, in: interruptible{ctx, in}, typed: isTerminal(in), out: out, err: errOut, bar: newProgressBar(errOut),
	}
	if f, isFile := in.(*os.File); isFile {
		a.disk().note(f)
	}
	root := a.root()
	root.SetArgs(args)
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)
	return a.execute(ctx, root)
}

func (a *app) execute(ctx context.Context, root *cobra.Command) int {
	cmd, err := root.ExecuteContextC(ctx)
	a.bar.clear()
	if err == nil {
		return 0
	}
	message, status := err.Error(), 2
	switch {
	case errors.Is(err, errNoResult):
		status = 1
	case ctx.Err() != nil:
		message, status = "stopped", 1
	case !a.ran:
		message = fmt.Sprintf("%s\nsee `%s --help`", strings.TrimSpace(message), cmd.CommandPath())
	case !fault.Is(err):
		status = 1
	}
	for line := range strings.Lines(strings.ReplaceAll(message, "\t", "  ")) {
		line = strings.TrimRight(line, "\n")
		if line != "" {
			fmt.Fprintln(a.err, "riposte:", spelling.Safe(line))
		}
	}
	return status
}

// Commands returns the tree of commands, for the manual and for the record of the public surface.
func Commands() *cobra.Command { return new(app).root() }

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "riposte",
		Short: "Exact odds and best tactics for combat in which the defender acts",
		Long: `Riposte gives exact odds and the best tactics for tabletop role-playing combat
in which the defender dodges, parries, blocks and strikes back.

A SHEET is a YAML or JSON file that describes a matchup, and - is standard
input. Start from an example, or open the web page with "riposte serve".`,
		Example: `  riposte example dsa3 > duel.yaml
  riposte odds duel.yaml
  riposte duel duel.yaml
  riposte compare duel.yaml --vary Knight.shield`,
		Version: buildVersion(), SilenceUsage: true, SilenceErrors: true,
	}
	root.PersistentFlags().BoolVar(&a.json, "json", false, "print one JSON object")
	root.SetFlagErrorFunc(explainFlag)
	root.AddCommand(
		a.roll(), a.attack(), a.odds(), a.duel(), a.simulate(), a.compare(), a.best(), a.balance(), a.day(),
		a.study(), a.rules(), a.example(), a.importCommand(), a.fight(), a.serve(),
	)
	return root
}

// command returns a command whose use line says which arguments it takes:
// a word is required, one in brackets is optional, and one with dots may repeat.
func (a *app) command(use, short, example string, run func(ctx context.Context, args []string) error) *cobra.Command {
	wanted := strings.Fields(use)[1:]
	return &cobra.Command{
		Use: use, Short: short, Example: "  " + strings.ReplaceAll(example, "\n", "\n  "),
		Args: func(_ *cobra.Command, args []string) error {
			switch {
			case len(args) < len(wanted) && !strings.HasPrefix(wanted[len(args)], "["):
				return fmt.Errorf("%s is missing; the command is: %s",
					strings.TrimSuffix(wanted[len(args)], "..."), use)
			case len(args) > len(wanted) && !strings.Contains(use, "..."):
				return fmt.Errorf("%q is one argument too many; "+
					"the command is: %s (put quotes around a name with spaces)", args[len(wanted)], use)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			defer fault.Catch(&err)
			a.ran = true
			return run(cmd.Context(), args)
		},
	}
}

// answer prints a result as JSON or as text, unless there is an error.
func answer[T any](a *app, result T, err error, draw func(*screen, T)) error {
	if err != nil {
		return err
	}
	a.bar.clear()
	if a.json {
		return writeJSON(a.out, result)
	}
	s := newScreen(a.out)
	draw(s, result)
	return s.flush()
}

func writeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}
