package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/store"
)

// This file has the commands that take a saved fight as a whole.

func (f *fights) log() *cobra.Command {
	var markdown bool
	var output string
	run := func(ctx context.Context, s fight.Service, _ []string) error {
		log, err := s.Log(ctx, f.name)
		switch {
		case err != nil || !markdown && output == "":
			return answer(f.app, log, err, drawHistory)
		case f.json && !isFile(output):
			return writeJSON(f.out, map[string]string{"text": log.Markdown()})
		}
		return f.deliver(output, text(log.Markdown()))
	}
	cmd := f.serviceCommand("log", "Show every roll so far", run, "log", "log --markdown -o session.md")
	cmd.Flags().BoolVar(&markdown, "markdown", false, "write Markdown")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write Markdown to this `FILE`")
	return cmd
}

func (f *fights) list() *cobra.Command {
	run := func(ctx context.Context, s fight.Service, _ []string) error {
		list, err := s.List(ctx)
		return answer(f.app, list, err, drawFights)
	}
	return f.serviceCommand("list", "List the saved fights", run, "list")
}

func (f *fights) export() *cobra.Command {
	var output string
	var asSheet bool
	run := func(ctx context.Context, s fight.Service, _ []string) error {
		if asSheet {
			return f.exportSurvivors(ctx, s, output)
		}
		return f.exportWhole(ctx, s, output)
	}
	cmd := f.serviceCommand("export", "Write the whole fight as JSON, or its survivors as a sheet", run,
		"export -o bridge.json", "export --sheet -o next.yaml")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to this `FILE`")
	cmd.Flags().BoolVar(&asSheet, "sheet", false, "the survivors, with wounds and wear, for the next fight")
	return cmd
}

func (f *fights) exportWhole(ctx context.Context, s fight.Service, output string) error {
	export, err := s.Export(ctx, f.name)
	if err != nil {
		return err
	}
	return f.deliver(output, func(w io.Writer) error {
		if err := export.Stream(ctx, w); err != nil {
			return err
		}
		return text("\n")(w)
	})
}

func (f *fights) exportSurvivors(ctx context.Context, s fight.Service, output string) error {
	survivors, err := s.Survivors(ctx, f.name)
	if err != nil {
		return err
	}
	if f.json {
		return f.deliver(output, func(w io.Writer) error { return writeJSON(w, survivors) })
	}
	return f.deliver(output, text(survivors.YAML()))
}

func (f *fights) importFight() *cobra.Command {
	var name string
	run := func(ctx context.Context, s fight.Service, args []string) error {
		in := f.in
		if args[0] != "-" {
			file, err := os.Open(f.path(args[0]))
			if err != nil {
				return fault.New("%v; check its name and folder", err)
			}
			defer file.Close()
			in = file
		}
		v, err := s.Import(ctx, in, cmp.Or(name, f.name))
		return answer(f.app, v, fault.Within(args[0], err), drawFight)
	}
	cmd := f.serviceCommand("import FILE", "Save an exported fight", run, "import bridge.json --name bridge-again")
	cmd.Flags().StringVar(&name, "name", "", "save it under this `NAME` (default: its own)")
	return cmd
}

func (f *fights) delete() *cobra.Command {
	var yes bool
	run := func(ctx context.Context, s fight.Service, args []string) error {
		ref := store.Ref{Name: f.name, Revision: f.revision}
		if len(args) > 0 {
			ref.Name = args[0]
		}
		head, err := s.Head(ctx, ref)
		if err == nil && !yes {
			err = f.confirm(head.Name)
		}
		if err != nil {
			return err
		}
		name, err := s.Delete(ctx, store.Ref{Name: head.Name, Revision: &head.Revision})
		return answer(f.app, fight.Deleted{Deleted: name}, err, drawDeleted)
	}
	cmd := f.serviceCommand("delete [NAME]", "Delete a fight for good", run, "delete bridge --yes")
	cmd.Flags().BoolVar(&yes, "yes", false, "do not ask first")
	return cmd
}

func (f *fights) confirm(name string) error {
	if !f.typed {
		return fault.New("deleting %s cannot be undone; add --yes to do it", name)
	}
	reply, err := f.prompter(true)(fmt.Sprintf("Delete %s for good (y/n)", name))
	if yes, notTruth := spelling.Truth(reply); !yes || errors.Join(err, notTruth) != nil {
		return fault.New("%s was not deleted", name)
	}
	return nil
}
