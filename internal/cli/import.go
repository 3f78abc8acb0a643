package cli

import (
	"context"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/statblock"
)

func (a *app) importCommand() *cobra.Command {
	var system, output string
	cmd := a.command("import FILE", "Turn stat blocks or a spreadsheet into a sheet",
		"riposte import bandits.txt --rules conan -o bandits.yaml\nriposte import party.csv --rules dsa3",
		func(_ context.Context, args []string) error {
			if isFile(output) && sameFile(a.path(args[0]), a.path(output)) {
				return fault.New("-o would overwrite %s, which is being read; give another name", output)
			}
			content, name, err := a.read(args[0])
			if err != nil {
				return err
			}
			result, err := statblock.Read(content, name, system)
			if err != nil {
				return err
			}
			toFile := isFile(output)
			if toFile || !a.json {
				err = a.write(output, text(result.Sheet))
			}
			if toFile || a.json {
				return answer(a, result, err, drawImport)
			}
			return err // the notes are in the sheet's comments
		})
	cmd.Flags().StringVar(&system, "rules", "", "the rule `SYSTEM` (default: told from the text)")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the sheet to this `FILE`")
	systems := cobra.FixedCompletions(rules.Names(), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("rules", systems) // the flag exists
	return cmd
}

func sameFile(a, b string) bool {
	one, errOne := os.Stat(a)
	other, errOther := os.Stat(b)
	return errOne == nil && errOther == nil && os.SameFile(one, other)
}

func drawImport(s *screen, result *statblock.Import) {
	s.para(good, "Fighters read for %s: %d.", result.Rules, len(result.Fighters))
	for _, f := range result.Fighters {
		s.para(bold, "%s", f.Name)
		if len(f.Traits) > 0 {
			s.hang(cell{"  Traits: ", faint}, cell{text: strings.Join(f.Traits, ", ")})
		}
		if len(f.LeftOut) > 0 {
			s.hang(cell{"  Left out: ", faint}, cell{text: strings.Join(f.LeftOut, ", ")})
		}
		for _, note := range f.Notes {
			s.hang(cell{"  - ", faint}, cell{text: note})
		}
	}
}
