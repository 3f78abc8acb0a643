package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/examples"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

func (a *app) rules() *cobra.Command {
	var asSchema, asRoster bool
	var traitName string
	cmd := a.command("rules [SYSTEM]", "List the systems, or one's keys, rules, catalog and traits",
		`riposte rules
riposte rules dsa3
riposte rules conan --trait 'power attack'
riposte rules conan --roster
riposte rules conan --schema > conan.schema.json`,
		func(_ context.Context, args []string) error {
			asTrait := traitName != ""
			switch {
			case asRoster && (asSchema || asTrait), asSchema && asTrait:
				return fault.New("--roster, --trait and --schema print different things; give one of them")
			case len(args) > 0:
			case asRoster:
				return answer(a, allRosters(), nil, drawRosters)
			case asSchema:
				return fault.New("--schema needs a system: %s", spelling.List(rules.Names(), "or"))
			case asTrait:
				return fault.New("--trait needs a system: %s", spelling.List(rules.Names(), "or"))
			default:
				return answer(a, rules.DescribeAll(), nil, drawSystems)
			}
			system, err := rules.Find(args[0])
			switch {
			case err != nil:
				return err
			case asTrait:
				found, err := rules.FindTrait(system, traitName)
				return answer(a, found, err, func(s *screen, t report.Trait) { s.b.WriteString(t.Definition) })
			case asRoster:
				return answer(a, roster.Describe(system.Name), nil, drawRoster)
			case asSchema:
				return writeJSON(a.out, rules.JSONSchema(system))
			}
			return answer(a, rules.Describe(system), nil, drawSystem)
		})
	cmd.Flags().BoolVar(&asSchema, "schema", false, "print the JSON Schema of its sheets, for an editor")
	cmd.Flags().BoolVar(&asRoster, "roster", false, "list the built-in fighters, whom include finds by name")
	cmd.Flags().StringVar(&traitName, "trait", "", "print the trait or condition of this `NAME`, to copy")
	cmd.ValidArgs = rules.Names()
	return cmd
}

func (a *app) example() *cobra.Command {
	all := examples.All()
	var names []string
	for _, e := range all {
		names = append(names, e.Name)
	}
	cmd := a.command("example [NAME]", "List the built-in sheets, or print one to start from",
		`riposte example
riposte example conan > duel.yaml
riposte odds conan    # an example's name works in place of a file`,
		func(_ context.Context, args []string) error {
			if len(args) == 0 {
				return answer(a, examples.List{Examples: all}, nil, drawExamples)
			}
			i := spelling.Find(strings.TrimSuffix(args[0], ".yaml"), names)
			if i < 0 {
				return fault.New("there is no example %.40q; %s", args[0], spelling.Suggest(args[0], names))
			}
			return answer(a, all[i], nil, func(s *screen, e report.Example) { s.b.WriteString(e.Sheet) })
		})
	cmd.ValidArgs = names
	return cmd
}

type rosterList struct {
	Rosters []report.Roster `json:"rosters"`
}

func allRosters() rosterList {
	var all rosterList
	for _, name := range rules.Names() {
		all.Rosters = append(all.Rosters, roster.Describe(name))
	}
	return all
}
