package docs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/riposte/internal/cli"
	"example.com/riposte/internal/rules"
	"example.com/riposte/report"
)

// generate returns a part of the manual, from the data that the program itself runs on.
func generate(t *testing.T, name string) string {
	switch name {
	case "commands":
		return commandTable(cli.Commands())
	case "fight-commands":
		fight, _, _ := cli.Commands().Find([]string{"fight"})
		return commandTable(fight)
	case "flags":
		return flagTable()
	case "general":
		return ruleList(sharedRules("G"))
	case "condition-rules":
		return ruleList(slices.DeleteFunc(sharedRules("A"), isOfActions))
	case "action-rules":
		return ruleList(slices.DeleteFunc(sharedRules("A"), func(r report.Rule) bool { return !isOfActions(r) }))
	case "trait-rules":
		return ruleList(sharedRules("T"))
	}
	if part, isOfStudy := strings.CutPrefix(name, "study:"); isOfStudy {
		return studyPart(t, part)
	}
	system, err := rules.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return systemPage(rules.Describe(system))
}

func isShared(r report.Rule) bool { return strings.ContainsAny(r.ID[:1], "GTA") }

func isOfActions(r report.Rule) bool { return r.ID >= "A4" && r.ID <= "A6" }

func sharedRules(letter string) []report.Rule {
	return slices.DeleteFunc(rules.DescribeAll().Systems[0].Rules, func(r report.Rule) bool { return r.ID[:1] != letter })
}

func code(words ...string) string { return "`" + strings.Join(words, "`, `") + "`" }

func table(rows [][]string) string {
	var lines []string
	for _, row := range slices.Insert(rows, 1, slices.Repeat([]string{"---"}, len(rows[0]))) {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}

func ruleList(all []report.Rule) string {
	var lines []string
	for _, r := range all {
		lines = append(lines, fmt.Sprintf("- **%s %s** (%s). %s", r.ID, r.Title, r.Source, r.Text))
		for _, ruling := range r.Rulings {
			lines = append(lines, "  - *Ruling:* "+ruling)
		}
		for _, figure := range r.Unverified {
			lines = append(lines, "  - *Unverified:* "+figure)
		}
	}
	return strings.Join(lines, "\n")
}

func systemPage(s report.System) string {
	parts := []string{
		table([][]string{
			{"in output", "names"}, {"defenses", code(s.Defenses...)}, {"events", code(s.Events...)}, {"marks of a saved fight", code(s.Marks...)},
		}),
		"## Rules", rules.Sources + " [G1 to G12](fights.md), [T1 to T16](traits.md#rules) and A1 to A8, on [conditions](conditions.md#rules) and [actions](actions.md#rules), hold as well.",
		ruleList(slices.DeleteFunc(s.Rules, isShared)), "## Keys",
	}
	for _, section := range rules.Sections(s) {
		rows := [][]string{{"key", "meaning"}}
		for _, k := range section.Keys {
			rows = append(rows, []string{code(k.Name), rules.Explain(k)})
		}
		parts = append(parts, "### "+section.Title, table(rows))
	}
	parts = append(append(parts, "## Catalog"), s.Notes...)
	for _, shelf := range s.Catalog {
		parts = append(parts, "### "+strings.ToUpper(shelf.Name[:1])+shelf.Name[1:], table(rules.Table(shelf)))
	}
	parts = append(parts, "## Traits",
		fmt.Sprintf("[Traits](traits.md) explains the language. `riposte rules %s --trait NAME` prints a definition.", s.Name))
	for _, list := range rules.TraitLists(s) {
		rows := [][]string{{"name", "meaning"}}
		for _, row := range list.Rows {
			rows = append(rows, []string{code(row[0]), row[1]})
		}
		parts = append(parts, "### "+list.Title, table(rows))
	}
	return strings.Join(parts, "\n\n")
}

func commandTable(parent *cobra.Command) string {
	rows := [][]string{{"command", "what it does", "flags"}}
	for _, cmd := range parent.Commands() {
		var flags []string
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if f.Name != "force" {
				flags = append(flags, code("--"+f.Name))
			}
		})
		rows = append(rows, []string{code(cmd.Use), cmd.Short, strings.Join(flags, " ")})
	}
	return table(rows)
}

// flagTable lists the flags of the top commands, each once for each meaning.
func flagTable() string {
	var rows [][]string
	for _, cmd := range cli.Commands().Commands() {
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			value, usage := pflag.UnquoteUsage(f)
			rows = append(rows, []string{code(strings.TrimSpace("--" + f.Name + " " + value)), usage})
		})
	}
	slices.SortFunc(rows, slices.Compare)
	return table(slices.Insert(slices.CompactFunc(rows, slices.Equal), 0, []string{"flag", "meaning"}))
}
