package chart

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// A Table is one of a study's, for a terminal, a report or the page to lay out.
type Table struct {
	Title string     `json:"title"`
	Note  string     `json:"note"`
	Rows  [][]string `json:"rows"` // the first has the headings
	Left  []int      `json:"left"` // the columns that hold words
}

// GameTable has each measure of a study, over all of its pairs.
func GameTable(s *report.Study) Table {
	t := Table{Title: "How the game plays", Note: "These are means over the pairs.", Left: []int{0}}
	t.Rows = [][]string{{"", "base", "rule", "change"}}
	for _, m := range score.Measures {
		if shift := s.Shift(m.Read); m.Name != score.Draws.Name || max(shift.Base, shift.Ruled) > 0 {
			t.Rows = append(t.Rows, append([]string{m.Name}, measureCells(m, s.Game)...))
		}
	}
	return t
}

// TierTable has the measures for each tier.
func TierTable(s *report.Study) Table {
	t := Table{Title: "By tier", Note: "From the base to the rule.", Left: []int{0}}
	var names []string
	var games []report.Game
	for _, tier := range s.Tiers {
		names, games = append(names, tier.Name), append(games, tier.Game)
	}
	t.Rows = GameRows(names, games)
	return t
}

// GameRows sets some games side by side: a row of headings, and a row for each.
func GameRows(names []string, games []report.Game) [][]string {
	measures := []score.Measure{score.Rounds, score.Dice, score.Idle, score.Upset}
	rows := [][]string{{""}}
	for _, m := range measures {
		rows[0] = append(rows[0], m.Name)
	}
	for i, g := range games {
		row := []string{names[i]}
		for _, m := range measures {
			row = append(row, measureCell(m, g))
		}
		rows = append(rows, row)
	}
	return rows
}

// FighterTable has each fighter's score, or each archetype's with its change at each tier.
func FighterTable(s *report.Study) Table {
	t := Table{Title: "Who gains and who loses", Left: []int{0}, Rows: [][]string{{"", "base", "rule", "change"}}}
	t.Note = "A score is the chance to win plus half the draws, here against the rest of the cast. " +
		"A change is in points, and in brackets if it is within the margin of error or too small to matter."
	if s.Archetypes == nil {
		for _, f := range s.Fighters {
			t.Rows = append(t.Rows, append([]string{f.Name}, shareCells(f.Shift)...))
		}
		return t
	}
	t.Note = strings.Replace(t.Note, "the rest of the cast", "the others of the tier", 1)
	for _, tier := range s.Tiers {
		t.Rows[0] = append(t.Rows[0], tier.Name)
	}
	for _, a := range s.Archetypes {
		row := append([]string{a.Name}, shareCells(a.Shift)...)
		for _, tier := range s.Tiers {
			cell := "-"
			for _, f := range s.Fighters {
				if f.Archetype == a.Name && f.Tier == tier.Tier {
					cell = shareCells(f.Shift)[2]
				}
			}
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// ChoiceTable has what each option is worth under the rule. Its note names those that never came up.
func ChoiceTable(s *report.Study) Table {
	t := Table{Title: "What each option is worth", Left: []int{0, 4}}
	t.Note = "Points of score that a fighter loses under the rule if it is forbidden: on average, and at most. " +
		"It is taken in that share of the times that it could be, also where another would do as well."
	var unused []string
	t.Rows = [][]string{{"", "taken", "worth", "most", "for"}}
	for _, c := range s.Choices {
		if c.Taken == nil && c.Verdict == report.Never {
			unused = append(unused, c.Words)
			continue
		}
		inPoints := func(share float64) string { return tilde(c.Margin > 0) + fmt.Sprintf("%.1f", 100*share) }
		row := []string{c.Words, "-", inPoints(c.Worth), inPoints(c.Most), c.MostFor[0] + " against " + c.MostFor[1]}
		if c.Taken != nil {
			row[1] = Estimate(report.Simulated, *c.Taken)
		}
		if c.Verdict == report.Never {
			row[4] = "nobody"
		} else if c.Verdict == "" && c.Most <= c.Margin {
			row[4] = "nobody clearly"
		}
		t.Rows = append(t.Rows, row)
	}
	if unused != nil {
		t.Note += " Nobody had occasion for " + spelling.List(unused, "or") + "."
	}
	return t
}

// MatchupTable has the pairs whose score moves most, each with the one who gains first.
func MatchupTable(s *report.Study, most int) Table {
	t := Table{Title: "The matchups that move most", Left: []int{0}, Note: "The score is the first fighter's."}
	t.Rows = [][]string{{"", "base", "rule", "change", "rounds"}}
	all := slices.Clone(s.Matchups)
	for i, m := range all {
		if m.Change() < 0 {
			all[i] = score.Reversed(m)
		}
	}
	slices.SortStableFunc(all, func(a, b report.Matchup) int { return cmp.Compare(b.Change(), a.Change()) })
	for _, m := range all[:min(len(all), most)] {
		row := append([]string{m.Between[0] + " against " + m.Between[1]}, shareCells(m.Shift)...)
		t.Rows = append(t.Rows, append(row, measureCell(score.Rounds, m.Game)))
	}
	return t
}

// shareCells returns a share under the base and ruled, and its change in points.
func shareCells(s report.Shift) []string {
	method := report.Exact
	if s.Margin > 0 {
		method = report.Simulated
	}
	change := signed("%+.1f", 100*s.Change(), score.Direction(s))
	return []string{Estimate(method, s.Base), Estimate(method, s.Ruled), change}
}

func measureCells(m score.Measure, g report.Game) []string {
	s := g.Shift(m.Read)
	if m.IsShare {
		return shareCells(s)
	}
	if s.Base == 0 && s.Ruled == 0 {
		return []string{"-", "-", "-"}
	}
	count := func(n float64) string { return tilde(s.Margin > 0) + fmt.Sprintf("%.2f", n) }
	return []string{count(s.Base), count(s.Ruled), signed("%+.2f", s.Change(), m.Direction(g))}
}

// measureCell writes a measure from the base to the rule, in one cell.
func measureCell(m score.Measure, g report.Game) string {
	cells := measureCells(m, g)
	return cells[0] + " to " + strings.TrimPrefix(cells[1], "~")
}

// signed writes a change, in brackets if it has no clear direction.
func signed(format string, change float64, direction int) string {
	text := fmt.Sprintf(format, change)
	if strings.Trim(text, "+-0.") == "" {
		text = "0"
	}
	if direction == 0 {
		return "(" + text + ")"
	}
	return text
}

// StudyCSV writes a header and a line for each pair. The score is the first fighter's.
func StudyCSV(w io.Writer, s *report.Study) error {
	header := []string{"fighter", "foe", "tier"}
	for _, name := range strings.Fields("score rounds dice idle upset draw") {
		header = append(header, name+"_base", name+"_ruled", name+"_margin")
	}
	lines := [][]string{append(header, "method")}
	for _, m := range s.Matchups {
		line := []string{m.Between[0], m.Between[1], ""}
		if m.Tier > 0 {
			line[2] = strconv.Itoa(m.Tier)
		}
		line = append(line, numbers(m.Base, m.Ruled, m.Margin)...)
		for _, measure := range score.Measures {
			shift := m.Game.Shift(measure.Read)
			line = append(line, numbers(shift.Base, shift.Ruled, shift.Margin)...)
		}
		lines = append(lines, append(line, m.Method))
	}
	return writeCSV(w, lines)
}
