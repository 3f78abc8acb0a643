package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

func drawBestPlay(s *screen, p report.Plan) {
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

// symbolsOf returns what stands for each choice on a map: its number, or else its first letter that no other has.
func symbolsOf(choices []string) (symbols []string) {
	for _, choice := range choices {
		options := strings.Split(strings.ReplaceAll(choice, " ", "")+"*", "")
		if number := choice[strings.LastIndex(choice, " ")+1:]; strings.Trim(number, "0123456789") == "" {
			options = []string{number}
		} else if choice == "no choice" {
			options = []string{"-"}
		}
		free := slices.IndexFunc(options, func(o string) bool { return !slices.Contains(symbols, o) })
		symbols = append(symbols, options[max(free, 0)])
	}
	return symbols
}

// drawTacticsMap shows every other row and column of a large map.
func drawTacticsMap(s *screen, p report.Plan, d report.Decision) {
	thin := func(n int) (kept []int) {
		for i := n - 1; i >= 0; i -= (n + 9) / 10 {
			kept = append(kept, i)
		}
		return kept
	}
	symbols := symbolsOf(d.Choices)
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
			row = append(row, cell{symbols[d.Map[i][j]], hues[d.Map[i][j]%len(hues)]})
		}
		rows = append(rows, row)
	}
	rows[1][0].text = "own " + rows[1][0].text
	s.gap()
	s.table(rows)
	var key []string
	for i, choice := range d.Choices {
		if isNumbered := strings.HasSuffix(choice, " "+symbols[i]); !isNumbered {
			key = append(key, symbols[i]+" = "+choice)
		}
	}
	if key != nil {
		s.hang(cell{text: strings.Repeat(" ", 19)}, cell{strings.Join(key, ", "), faint})
	}
	s.gap()
}
