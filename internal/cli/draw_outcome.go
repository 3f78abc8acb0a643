package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

func drawOutcome(s *screen, o *report.Outcome) {
	drawLog(s, o.Log)
	s.gap()
	s.para(good, "%s", o.Summary)
	s.gap()
	var rows [][]cell
	for i, side := range o.Sides {
		hue := hues[i%len(hues)]
		row := []cell{{side.Side, plain}, {report.Percent(side.Win), bold}, {}, {bar(side.Win, 30), hue}}
		if side.Interval != nil {
			row[2] = cell{report.Percent(side.Interval[0]) + " to " + report.Percent(side.Interval[1]), faint}
		}
		rows = append(rows, row)
	}
	if o.Draw > 0 {
		rows = append(rows, []cell{{"draw", plain}, {report.Percent(o.Draw), bold}, {}, {bar(o.Draw, 30), faint}})
	}
	s.table(rows, 0, 3)
	if o.Method == report.Simulated {
		drawFortunes(s, o)
	}
	for _, plan := range o.Tactics {
		drawPlan(s, plan)
	}
	s.gap()
	if o.Method == report.Exact {
		s.para(faint, "Exact, over %s states, with open tactics played as well as they can be.",
			spelling.Grouped(o.States))
	} else if o.Interrupted {
		s.para(faint, "Simulated with seed %d, with 95%% intervals.", *o.Seed)
	} else {
		s.para(faint, "Simulated: %s trials, with 95%% intervals. --seed %d repeats them.",
			spelling.Grouped(o.Trials), *o.Seed)
	}
	drawNotes(s, o.Notes, nil)
}

func drawPlan(s *screen, p report.Plan) {
	if len(p.Decisions) == 0 {
		return
	}
	if p.Card != nil {
		drawCard(s, p)
	}
	for _, d := range p.Decisions {
		if p.Card == nil || d.Map != nil {
			drawDecision(s, p, d)
		}
	}
	if len(p.Habits) == 0 {
		return
	}
	s.gap()
	rows := [][]cell{cells(faint, "  "+p.Fighter+"'s habit", "wins", "scores", "costs")}
	hasDraws := false
	for _, h := range p.Habits {
		win, score := report.Percent(h.Win), report.Percent(h.Score)
		rows = append(rows, cells(plain, "  "+h.Habit, win, score, costInPoints(h.Cost)))
		hasDraws = hasDraws || win != score
	}
	if !hasDraws {
		for i := range rows {
			rows[i] = slices.Delete(rows[i], 2, 3) // with no draws, the score is the chance to win
		}
	}
	s.table(rows, 0)
}

func costInPoints(cost float64) string {
	switch {
	case cost == 0:
		return "nothing"
	case cost < 0.0005:
		return "<0.1 points"
	}
	return fmt.Sprintf("%.1f points", 100*cost)
}

func drawCard(s *screen, p report.Plan) {
	s.gap()
	s.para(bold, "Card for %s", p.Fighter)
	for _, line := range p.Card.Lines {
		s.hang(cell{"  - ", faint}, cell{text: line})
	}
	price := "Its price is not known, as best play against it is not."
	if p.Card.Method == report.Exact {
		price = fmt.Sprintf("It wins %s against a foe who plays best, and costs %s.",
			report.Percent(p.Card.Win), costInPoints(p.Card.Cost))
	}
	s.hang(cell{text: "  "}, cell{text: price})
	if tactics, err := tree.Parse(string(p.Card.Tactics), "card"); err == nil {
		for line := range strings.Lines(tree.NewMap().Set("tactics", tactics).YAML()) {
			s.line(cell{"    " + strings.TrimRight(line, "\n"), faint})
		}
	}
}

func drawDecision(s *screen, p report.Plan, d report.Decision) {
	s.gap()
	s.para(bold, "Best %s for %s", d.About, p.Fighter)
	if p.Card == nil {
		s.hang(cell{text: "  "}, cell{text: strings.Join(d.Advice, " ")})
	}
	if d.Map != nil {
		drawTacticsMap(s, p, d)
	}
}

// symbol returns what stands for a choice on a map: its number, or else its first letter.
func symbol(choice string) string {
	if number := choice[strings.LastIndex(choice, " ")+1:]; strings.Trim(number, "0123456789") == "" {
		return number
	}
	if choice == "no choice" {
		return "-"
	}
	return choice[:1]
}

// drawTacticsMap shows every other row and column of a large map.
func drawTacticsMap(s *screen, p report.Plan, d report.Decision) {
	thin := func(n int) (kept []int) {
		for i := n - 1; i >= 0; i -= (n + 9) / 10 {
			kept = append(kept, i)
		}
		return kept
	}
	foes := thin(len(d.Foe))
	slices.Reverse(foes)
	rows := [][]cell{{{fmt.Sprintf("%17s", "hp"), faint}}}
	for _, j := range foes {
		rows[0] = append(rows[0], cell{strconv.Itoa(d.Foe[j]), faint})
	}
	rows[0] = append(rows[0], cell{p.Foe, faint})
	for _, i := range thin(len(d.Own)) {
		row := []cell{{strconv.Itoa(d.Own[i]), faint}}
		for _, j := range foes {
			row = append(row, cell{symbol(d.Choices[d.Map[i][j]]), hues[d.Map[i][j]%len(hues)]})
		}
		rows = append(rows, row)
	}
	rows[1][0].text = "own " + rows[1][0].text
	s.gap()
	s.table(rows)
	var key []string
	for _, choice := range d.Choices {
		if !strings.HasSuffix(choice, symbol(choice)) || len(choice) == 1 {
			key = append(key, symbol(choice)+" = "+choice)
		}
	}
	if key != nil {
		s.hang(cell{text: strings.Repeat(" ", 19)}, cell{strings.Join(key, ", "), faint})
	}
	s.gap()
}
