package cli

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/report"
)

// drawFortunes shows what a simulation knows beyond who wins, with what a game master asks first at the top.
func drawFortunes(s *screen, o *report.Outcome) {
	ofGroups := len(o.Fighters) > 2
	if ofGroups {
		drawDifficulty(s, o)
	}
	for _, plan := range o.Plans {
		drawSidePlan(s, plan)
	}
	drawFighters(s, o.Fighters)
	if o.Rounds.Mean != nil {
		_, hi := likely(o.Rounds.Chances, 0.005)
		values := o.Rounds.Chances.Values()
		runs := bins(values[0], hi, 8)
		runs[len(runs)-1].to = slices.Max(values)
		drawSpread(s, "ends in round", runs, o.Rounds.Chances)
	}
	if ofGroups {
		for _, side := range o.Sides {
			drawFallen(s, side)
		}
	}
}

func drawDifficulty(s *screen, o *report.Outcome) {
	s.gap()
	rows := [][]cell{cells(faint, "side", "any down", "any dead", "hp left")}
	for _, side := range o.Sides {
		down, dead := report.Percent(*side.AnyDown), report.Percent(*side.AnyDead)
		rows = append(rows, cells(plain, side.Side, down, dead, wholePercent(side.HPLeft)))
	}
	s.table(rows, 0)
	s.gap()
	s.para(bold, "%s", o.Verdict)
	if o.Wits != nil {
		s.para(plain, "%s", o.Wits.Summary)
	}
}

func drawFallen(s *screen, side report.Side) {
	values := side.Fallen.Chances.Values()
	title := fmt.Sprintf("%s fallen (mean %.1f)", side.Side, side.Fallen.Mean.Float)
	drawSpread(s, title, bins(values[0], slices.Max(values), 7), side.Fallen.Chances)
}

func drawSpread(s *screen, title string, runs []bin, chances report.Chances) {
	s.gap()
	s.para(faint, "%s", title)
	var rows [][]cell
	for _, b := range runs {
		p := b.chance(chances)
		rows = append(rows, []cell{{fmt.Sprintf("%10s", b), plain}, {report.Percent(p), plain}, {bar(p, 40), accent}})
	}
	s.table(rows, 2)
}

// A fighterGroup is one fighter, or like fighters who share a line.
type fighterGroup []report.Fortune

// groupFighters puts together the fighters of one side whose names differ only in their number.
func groupFighters(fighters []report.Fortune) (all []fighterGroup) {
	index := map[[2]string]int{}
	for _, f := range fighters {
		key := [2]string{f.Side, combat.Stem(f.Name)}
		if _, known := index[key]; !known {
			index[key] = len(all)
			all = append(all, nil)
		}
		all[index[key]] = append(all[index[key]], f)
	}
	return all
}

func (b fighterGroup) name() string {
	if len(b) == 1 {
		return b[0].Name
	}
	return fmt.Sprintf("%s × %d, each", combat.Stem(b[0].Name), len(b))
}

func (b fighterGroup) mean(read func(report.Fortune) float64) float64 {
	sum := 0.0
	for _, f := range b {
		sum += read(f)
	}
	return sum / float64(len(b))
}

func drawFighters(s *screen, fighters []report.Fortune) {
	columns := []column[fighterGroup]{{"fighter", fighterGroup.name}}
	addPoints := func(name string, read func(report.Fortune) float64) {
		columns = append(columns, column[fighterGroup]{name, func(b fighterGroup) string { return fmt.Sprintf("%.1f", b.mean(read)) }})
	}
	addChance := func(name string, read func(report.Fortune) float64) {
		if fighterGroup(fighters).mean(read) > 0 {
			columns = append(columns, column[fighterGroup]{name, func(b fighterGroup) string { return report.Percent(b.mean(read)) }})
		}
	}
	addPoints("deals", func(f report.Fortune) float64 { return f.Dealt })
	addPoints("takes", func(f report.Fortune) float64 { return f.Taken })
	addPoints("hp left", func(f report.Fortune) float64 { return f.HPLeft })
	addChance("down", func(f report.Fortune) float64 { return f.Down })
	addChance("dead", func(f report.Fortune) float64 { return f.Dead })
	addChance("fled", func(f report.Fortune) float64 { return f.Fled })
	addChance("weapon broken", func(f report.Fortune) float64 { return f.WeaponBroken })
	addChance("shield broken", func(f report.Fortune) float64 { return f.ShieldBroken })

	rows := [][]cell{cells(faint, headings(columns)...)}
	for _, b := range groupFighters(fighters) {
		rows = append(rows, cells(plain, readAll(columns, b)...))
	}
	s.gap()
	s.table(rows, 0)
}
