package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/report"
)

func drawOutcome(s *screen, o *report.Outcome) {
	drawLog(s, o.Log)
	s.gap()
	s.para(good, "%s", o.Summary)
	s.gap()
	var rows [][]cell
	for i, side := range o.Sides {
		row := []cell{{side.Side, plain}, {report.Percent(side.Win), bold}, {}, {bar(side.Win, 30), hues[i%len(hues)]}}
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
		s.para(faint, "Exact, over %s states, with open tactics played as well as they can be.", grouped(o.States))
	} else if o.Interrupted {
		s.para(faint, "Simulated with seed %d, with 95%% intervals.", *o.Seed)
	} else {
		s.para(faint, "Simulated: %s trials, with 95%% intervals. --seed %d repeats them.", grouped(o.Trials), *o.Seed)
	}
	for _, note := range o.Notes {
		s.para(faint, "%s", note)
	}
}

func drawFortunes(s *screen, o *report.Outcome) {
	if o.Rounds.Mean != nil {
		s.gap()
		_, hi := likely(o.Rounds.Chances, 0.005)
		values := o.Rounds.Chances.Values()
		runs := bins(values[0], hi, 8)
		runs[len(runs)-1].to = slices.Max(values)
		drawSpread(s, "ends in round", runs, o.Rounds.Chances)
	}
	for _, side := range o.Sides {
		if values := side.Fallen.Chances.Values(); len(o.Fighters) > 2 {
			s.gap()
			drawSpread(s, fmt.Sprintf("%s fallen (mean %.1f)", side.Side, side.Fallen.Mean.Float), bins(values[0], slices.Max(values), 7), side.Fallen.Chances)
		}
	}
	s.gap()
	figures := []struct {
		name string
		read func(report.Fortune) float64
	}{
		{"down", func(f report.Fortune) float64 { return f.Down }},
		{"fled", func(f report.Fortune) float64 { return f.Fled }},
		{"weapon broken", func(f report.Fortune) float64 { return f.WeaponBroken }},
		{"shield broken", func(f report.Fortune) float64 { return f.ShieldBroken }},
	}
	rows := [][]cell{cells(faint, "fighter", "deals", "takes")}
	for _, f := range o.Fighters {
		rows = append(rows, cells(plain, f.Name, fmt.Sprintf("%.1f", f.Dealt), fmt.Sprintf("%.1f", f.Taken)))
	}
	for _, figure := range figures {
		if !slices.ContainsFunc(o.Fighters, func(f report.Fortune) bool { return figure.read(f) > 0 }) {
			continue
		}
		rows[0] = append(rows[0], cell{figure.name, faint})
		for i, f := range o.Fighters {
			rows[i+1] = append(rows[i+1], cell{report.Percent(figure.read(f)), plain})
		}
	}
	s.table(rows, 0)
}

func drawSpread(s *screen, title string, runs []bin, chances report.Chances) {
	s.para(faint, "%s", title)
	var rows [][]cell
	for _, b := range runs {
		p := b.chance(chances)
		rows = append(rows, []cell{{fmt.Sprintf("%10s", b), plain}, {report.Percent(p), plain}, {bar(p, 40), accent}})
	}
	s.table(rows, 2)
}

func drawPlan(s *screen, p report.Plan) {
	if len(p.Decisions) == 0 {
		return
	}
	s.gap()
	s.para(bold, "Best play for %s", p.Fighter)
	for _, d := range p.Decisions {
		advice := strings.Join(d.Advice, " ")
		if d.Map != nil || !strings.Contains(advice, d.Opening) {
			advice = "Open with " + d.Opening + ". " + advice
		}
		s.hang(cell{fmt.Sprintf("  %-9s", d.About), faint}, cell{text: advice})
		if d.Map != nil {
			drawTacticsMap(s, p, d)
		}
	}
	if len(p.Habits) == 0 {
		return
	}
	s.gap()
	rows := [][]cell{cells(faint, "  habit", "wins", "costs")}
	for _, h := range p.Habits {
		cost := fmt.Sprintf("%.1f points", 100*h.Cost)
		if h.Cost == 0 {
			cost = "nothing"
		}
		rows = append(rows, cells(plain, "  "+h.Habit, report.Percent(h.Win), cost))
	}
	s.table(rows, 0)
}

// symbol returns what stands for a choice on a map: its number, or else its first letter.
func symbol(choice string) string {
	if _, number, _ := strings.Cut(choice, " "); strings.Trim(number, "0123456789") == "" && number != "" {
		return number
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
