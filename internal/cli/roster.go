package cli

import (
	"slices"
	"strings"

	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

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

// shelves returns a roster's fighters who come in tiers, each once and without the tier's name, and the common foes.
func shelves(r report.Roster) (tiered, foes []report.RosterEntry) {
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
		for _, e := range slices.Concat(shelves(r)) {
			names = append(names, e.Name)
		}
		rows = append(rows, []cell{{r.Rules, bold}, {strings.Join(names, ", "), plain}})
	}
	s.table(rows, 0, 1)
	s.gap()
	s.para(faint, "`riposte rules NAME --roster` says how each fights, and who comes in four tiers.")
}

func drawRoster(s *screen, r report.Roster) {
	tiered, foes := shelves(r)
	drawEntries(s, "Each as "+spelling.List(roster.Tiers, "or"), tiered)
	drawEntries(s, "Common foes", foes)
	s.para(faint, "A sheet takes one by name, as in {include: Ogre} or {include: Veteran Knight, hp: 50}. "+
		"The figures are Riposte's own, and not the books'; --json gives them.")
}

func drawEntries(s *screen, title string, entries []report.RosterEntry) {
	s.para(bold, "%s", title)
	var rows [][]cell
	for _, e := range entries {
		rows = append(rows, []cell{{"  " + e.Name, accent}, {e.Text, plain}})
	}
	s.table(rows, 0, 1)
	s.gap()
}
