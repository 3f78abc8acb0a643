package cli

import (
	"example.com/riposte/internal/spelling"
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
		drawBestPlay(s, plan)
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

// drawNotes ends an answer. The seed is nil unless it is made of many fights, of which some were simulated.
func drawNotes(s *screen, notes []string, seed *uint64) {
	for _, note := range notes {
		s.para(faint, "%s", note)
	}
	if seed != nil {
		s.para(faint, "~ marks an estimate from a simulation. --seed %d repeats it.", *seed)
	}
}
