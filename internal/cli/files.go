package cli

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"example.com/riposte/examples"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// disk opens any path, as a person at a shell expects. os.DirFS would refuse "../party.yaml".
type disk struct {
	Env
	opened *[]fs.FileInfo // if not nil, it gains each file that is opened
}

func (d disk) Open(name string) (fs.File, error) {
	f, err := os.Open(d.path(filepath.FromSlash(name)))
	if err != nil {
		return nil, err
	}
	d.note(f)
	return f, nil
}

func (d disk) note(f *os.File) {
	if info, err := f.Stat(); err == nil && d.opened != nil {
		*d.opened = append(*d.opened, info)
	}
}

// disk returns the file system. It notes each file that is read, so that no output overwrites one.
func (a *app) disk() disk { return disk{a.Env, &a.inputs} }

// read returns the text of a file, or of standard input for "-", and its name in messages.
func (a *app) read(read func(io.Reader) (string, error), path string) (text, name string, err error) {
	if path != "-" {
		name = filepath.ToSlash(path)
		text, err = sheet.ReadFile(a.disk(), name, read)
		return text, name, err
	}
	if text, err = read(a.in); err != nil {
		err = fault.New("standard input: %v", err)
	}
	return text, "<stdin>", err
}

// readSheet reads a sheet. If it names no rules, they are the fallback's, unless that is nil.
// The name of a built-in example stands for it, where there is no such file.
func (a *app) readSheet(path string, fallback *combat.System) (*sheet.Sheet, error) {
	text, name, err := a.read(spelling.Read, path)
	if _, statErr := os.Stat(a.path(path)); path != "-" && statErr != nil {
		all := examples.All()
		if i := slices.IndexFunc(all, func(e report.Example) bool { return e.Name == path }); i >= 0 {
			text, err = all[i].Sheet, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return sheet.Parse(text, sheet.Source{Name: name, Files: a.disk(), Rules: fallback})
}

// A sheetFunc is what a command does with its sheet.
type sheetFunc func(ctx context.Context, s *sheet.Sheet) error

// sheetCommand returns a command whose argument is a sheet, which --variant and --set can change.
func (a *app) sheetCommand(use, short, example string, run sheetFunc) *cobra.Command {
	var variant string
	var sets []string
	cmd := a.command(use, short, example, func(ctx context.Context, args []string) error {
		s, err := a.readSheet(args[0], nil)
		if err == nil {
			s, err = s.Apply(variant, sets)
		}
		if err != nil {
			return err
		}
		return run(ctx, s)
	})
	changeFlags(cmd, &variant, &sets)
	return cmd
}

// changeFlags declares the flags of a command whose arguments are sheets.
func changeFlags(cmd *cobra.Command, variant *string, sets *[]string) {
	cmd.Flags().StringArrayVar(sets, "set", nil, "change the sheet for this run: `PATH=VALUE`, repeatable")
	cmd.Flags().StringVar(variant, "variant", "", "apply the sheet's variant of this `NAME`")
	extensions := []string{"yaml", "yml", "json"}
	cmd.ValidArgsFunction = cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

// onChecked adapts a function that needs a sheet with no mistake.
func onChecked(run func(ctx context.Context, c *sheet.Checked) error) sheetFunc {
	return func(ctx context.Context, s *sheet.Sheet) error {
		c, err := s.Check()
		if err != nil {
			return err
		}
		return run(ctx, c)
	}
}

// readFoes reads a file of further fighters, as for --against. With no path it returns nil.
func (a *app) readFoes(path string, s *sheet.Sheet) (*sheet.Sheet, error) {
	if path == "" {
		return nil, nil
	}
	return a.readSheet(path, s.System)
}
