package cli

import (
	"slices"
	"strings"

	"example.com/riposte/examples"
	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// splitByTier returns a roster's fighters who come in tiers, each once and without the tier's name, and the common foes.
func splitByTier(r report.Roster) (tiered, foes []report.RosterEntry) {
	for _, e := range r.Fighters {
		switch e.Tier {
		case 0:
			foes = append(foes, e)
		case 1:
			e.Name = strings.TrimPrefix(e.Name, roster.Tiers[0]+" ")
			tiered = append(tiered, e)
		}
	}
	return tiered, foes
}

func drawRosters(s *screen, all rosterList) {
	var rows [][]cell
	for _, r := range all.Rosters {
		var names []string
		for _, e := range slices.Concat(splitByTier(r)) {
			names = append(names, e.Name)
		}
		rows = append(rows, []cell{{r.Rules, bold}, {strings.Join(names, ", "), plain}})
	}
	s.table(rows, 0, 1)
	s.gap()
	s.para(faint, "`riposte rules NAME --roster` says how each fights, and who comes in four tiers.")
}

func drawRoster(s *screen, r report.Roster) {
	tiered, foes := splitByTier(r)
	read := func(e report.RosterEntry) (string, string) { return e.Name, e.Text }
	drawGlossary(s, "Each as "+spelling.List(roster.Tiers, "or"), tiered, read)
	drawGlossary(s, "Common foes", foes, read)
	s.gap()
	s.para(faint, "A sheet takes one by name, as in {include: Ogre} or {include: Veteran Knight, hp: 50}. "+
		"The figures are Riposte's own, and not the books'; --json gives them.")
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
		drawGlossary(s, section.Title, section.Keys, func(k report.Key) (string, string) { return k.Name, rules.Explain(k) })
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
			style := plain
			if i == 0 {
				style = faint
			}
			rows = append(rows, cells(style, row...))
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
		drawGlossary(s, list.Title, list.Rows, func(row [2]string) (string, string) { return row[0], row[1] })
	}
	s.gap()
	s.para(faint, "`riposte rules %s --trait NAME` prints a trait, to copy and change.", system.Name)
	s.para(faint, "`riposte rules %s --roster` lists the built-in fighters.", system.Name)
}

func drawExamples(s *screen, list examples.List) {
	var rows [][]cell
	for _, e := range list.Examples {
		rows = append(rows, []cell{{e.Name, bold}, {e.Summary, plain}})
	}
	s.table(rows, 0, 1)
}

// drawGlossary writes a title, and below it each entry's name with its text.
func drawGlossary[T any](s *screen, title string, entries []T, read func(T) (name, text string)) {
	s.gap()
	s.para(bold, "%s", title)
	var rows [][]cell
	for _, e := range entries {
		name, text := read(e)
		rows = append(rows, []cell{{"  " + name, accent}, {text, plain}})
	}
	s.table(rows, 0, 1)
}
