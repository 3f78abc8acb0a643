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
			if asRoster && (asSchema || traitName != "") {
				return fault.New("--roster, --trait and --schema print different things; give one of them")
			}
			if len(args) == 0 && asRoster {
				return answer(a, allRosters(), nil, drawRosters)
			}
			if len(args) == 0 && asSchema {
				return fault.New("--schema needs a system: %s", spelling.List(rules.Names(), "or"))
			}
			if len(args) == 0 && traitName != "" {
				return fault.New("--trait needs a system: %s", spelling.List(rules.Names(), "or"))
			}
			if len(args) == 0 {
				return answer(a, rules.DescribeAll(), nil, drawSystems)
			}
			system, err := rules.Find(args[0])
			switch {
			case err != nil:
				return err
			case traitName != "" && asSchema:
				return fault.New("--trait and --schema print different things; give one of them")
			case traitName != "":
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

func drawSystems(s *screen, all rules.List) {
	var rows [][]cell
	for _, system := range all.Systems {
		rows = append(rows, []cell{{system.Name, bold}, {system.Title + ". " + system.Summary, plain}})
	}
	s.table(rows, 0, 1)
	s.gap()
	s.para(faint, "`riposte rules NAME` shows one in full, and `riposte example NAME` a sheet for it.")
}

func drawSystem(s *screen, system report.System) {
	s.para(bold, "%s: %s", system.Name, system.Title)
	s.para(plain, "%s", system.Summary)
	for _, section := range rules.Sections(system) {
		s.gap()
		s.para(bold, "%s", section.Title)
		var rows [][]cell
		for _, k := range section.Keys {
			rows = append(rows, []cell{{"  " + k.Name, accent}, {rules.Explain(k), plain}})
		}
		s.table(rows, 0, 1)
	}
	s.gap()
	s.para(bold, "Rules")
	s.para(faint, "%s", rules.Sources)
	for _, r := range system.Rules {
		s.hang(cell{"  " + (r.ID + "  ")[:4], accent}, cell{text: r.Title + " (" + r.Source + "). " + r.Text})
		for _, ruling := range r.Rulings {
			s.hang(cell{"      Ruling: ", faint}, cell{text: ruling})
		}
		for _, figure := range r.Unverified {
			s.hang(cell{"      Unverified: ", faint}, cell{text: figure})
		}
	}
	s.gap()
	s.para(plain, "A saved fight remembers, and `fight mark` overrules: %s.", strings.Join(system.Marks, ", "))
	for _, shelf := range system.Catalog {
		s.gap()
		s.para(bold, "Catalog: %s", shelf.Name)
		var rows [][]cell
		for i, row := range rules.Table(shelf) {
			row[0] = "  " + row[0]
			if i == 0 {
				rows = append(rows, cells(faint, row...))
			} else {
				rows = append(rows, cells(plain, row...))
			}
		}
		s.table(rows, 0, 1, 2, 3, 4, 5, 6, 7)
	}
	for _, note := range system.Notes {
		s.gap()
		s.para(plain, "%s", note)
	}
	drawTraits(s, system)
}

func drawTraits(s *screen, system report.System) {
	for _, list := range rules.TraitLists(system) {
		s.gap()
		s.para(bold, "%s", list.Title)
		var rows [][]cell
		for _, row := range list.Rows {
			rows = append(rows, []cell{{"  " + row[0], accent}, {row[1], plain}})
		}
		s.table(rows, 0, 1)
	}
	s.gap()
	s.para(faint, "`riposte rules %s --trait NAME` prints a trait, to copy and change.", system.Name)
	s.para(faint, "`riposte rules %s --roster` lists the built-in fighters.", system.Name)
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

func drawExamples(s *screen, list examples.List) {
	var rows [][]cell
	for _, e := range list.Examples {
		rows = append(rows, []cell{{e.Name, bold}, {e.Summary, plain}})
	}
	s.table(rows, 0, 1)
}
