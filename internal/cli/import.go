package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock"
)

func (a *app) importCommand() *cobra.Command {
	var system, output string
	var asRoster bool
	cmd := a.command("import FILE", "Turn stat blocks or a spreadsheet into a sheet",
		`riposte import bandits.txt --rules conan -o bandits.yaml
riposte import party.csv --rules dsa3
riposte import monsters.txt --roster -o bestiary.yaml`,
		func(ctx context.Context, args []string) error {
			content, name, err := a.read(spelling.ReadBestiary, args[0])
			if err = cmp.Or(err, a.mayReplace(output)); err != nil {
				return err
			}
			result, err := a.importText(ctx, content, name, system, asRoster)
			if err != nil {
				return err
			}
			toFile := isFile(output)
			if toFile || !a.json {
				err = a.write(output, text(result.Sheet))
			}
			if asRoster && toFile {
				return answer(a, result, err, func(s *screen, r *statblock.Import) { drawBestiary(s, r, output) })
			}
			if toFile || a.json {
				return answer(a, result, err, drawImport)
			}
			return err // the notes are in the sheet's comments
		})
	cmd.Flags().StringVar(&system, "rules", "", "the rule `SYSTEM` (default: told from the text)")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the sheet to this `FILE`")
	cmd.Flags().BoolVar(&asRoster, "roster", false, "write a campaign file, and pass over what cannot be read")
	systems := cobra.FixedCompletions(rules.Names(), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("rules", systems) // the flag exists
	return cmd
}

func (a *app) importText(ctx context.Context, content, name, system string, asRoster bool) (*statblock.Import, error) {
	switch {
	case asRoster:
		defer a.bar.clear()
		return statblock.ReadRoster(ctx, a.bar.show, content, name, system)
	case len(content) > spelling.MaxFile:
		return nil, fault.New("%s is over the limit of 1 MB; import fewer fighters at a time, "+
			"or make a roster of them with --roster", name)
	}
	return statblock.Read(content, name, system)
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

// drawBestiary leaves the notes on each fighter to the file's comments, as there may be thousands.
func drawBestiary(s *screen, result *statblock.Import, file string) {
	const mostShown = 20
	s.para(good, "Fighters read for %s: %d. Passed over: %d.", result.Rules, len(result.Fighters), len(result.PassedOver))
	for _, skipped := range result.PassedOver[:min(len(result.PassedOver), mostShown)] {
		s.hang(cell{"  - ", faint}, cell{text: skipped.String()})
	}
	if more := len(result.PassedOver) - mostShown; more > 0 {
		s.hang(cell{"  - ", faint}, cell{text: fmt.Sprintf("The top of the file lists %d more.", more)})
	}
	s.para(faint, "A sheet with `use: %s` can include them by name.", file)
}
