package cli

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

func drawOdds(s *screen, o *report.Odds) {
	s.para(bold, "%s", titleOfOdds(o))
	s.gap()
	header := []cell{{}}
	for _, d := range o.Defenses {
		switch {
		case d.Forbidden:
			header = append(header, cell{d.Defense + " (forbidden)", faint})
		case d.Defense == o.Best && len(o.Defenses) > 1:
			header = append(header, cell{d.Defense + " (best)", good})
		default:
			header = append(header, cell{d.Defense, bold})
		}
	}
	rows := [][]cell{header}
	add := func(label string, style lipgloss.Style, read func(report.Defense) string) {
		row := []cell{{text: label}}
		for _, d := range o.Defenses {
			row = append(row, cell{read(d), style})
		}
		rows = append(rows, row)
	}
	for _, event := range o.Events {
		add(words(event), plain, func(d report.Defense) string {
			if n, happens := d.Events[event]; happens {
				return chance(n)
			}
			return "-"
		})
	}
	if o.Action != "" {
		for _, mark := range slices.Sorted(maps.Keys(o.Defenses[0].Marks)) {
			add(words(mark), plain, func(d report.Defense) string { return chance(d.Marks[mark]) })
		}
	}
	if o.Defenses[0].Healing != nil {
		add("mean healing", bold, func(d report.Defense) string { return mean(d.Healing.Mean) })
	}
	add("mean damage", bold, func(d report.Defense) string { return mean(d.Damage.Mean) })
	if slices.ContainsFunc(o.Defenses, func(d report.Defense) bool { return d.Counter.Mean.Float > 0 }) {
		add("mean counter", bold, func(d report.Defense) string { return mean(d.Counter.Mean) })
	}
	if slices.ContainsFunc(o.Defenses, func(d report.Defense) bool { return d.Wear != nil && d.Wear.Mean.Float > 0 }) {
		add("mean wear", plain, func(d report.Defense) string { return mean(d.Wear.Mean) })
	}
	if o.Action == "" || slices.ContainsFunc(o.Defenses, func(d report.Defense) bool { return d.Damage.Mean.Float > 0 }) {
		rows = append(append(rows, nil), damageChart(o.Defenses)...)
	}
	s.table(rows, 0, 1, 2, 3, 4)
	s.gap()
	drawSums(s, o.Defenses)
	drawAttackValues(s, o.AttackValues)
	s.gap()
	s.para(good, "%s", o.Summary)
	drawNotes(s, o.Notes, nil)
}

func titleOfOdds(o *report.Odds) string {
	verb, times := "attacks", ""
	if o.Thrown {
		verb = "throws at"
	}
	if o.Action != "" {
		verb = "uses " + o.Action + " on"
	}
	if o.Attacks > 1 {
		times = fmt.Sprintf(" %d times", o.Attacks)
	}
	return fmt.Sprintf("%s %s %s%s (%s)", o.Attacker, verb, o.Defender, times, o.Rules)
}

func drawAttackValues(s *screen, values []int) {
	var texts []string
	for _, value := range values {
		texts = append(texts, strconv.Itoa(value))
	}
	if texts != nil {
		s.para(plain, "Those are for the first attack. The attacks are at %s.", spelling.List(texts, "and"))
	}
}

// damageChart returns rows with the chance of no damage, and bars for the rest on one scale.
func damageChart(defenses []report.Defense) [][]cell {
	common, most := 0, 0
	for _, d := range defenses {
		_, hi := likely(d.Damage.Chances, 0.004)
		common, most = max(common, hi), max(most, slices.Max(d.Damage.Chances.Values()))
	}
	runs := bins(1, max(common, min(most, 6)), 6)
	if len(runs) > 0 {
		runs[len(runs)-1].to = most
	}
	top := 0.0
	for _, d := range defenses {
		for _, b := range runs {
			top = max(top, b.chance(d.Damage.Chances))
		}
	}
	width := min(48/len(defenses)-6, 14)
	var rows [][]cell
	for _, b := range append([]bin{{}}, runs...) {
		row := []cell{{text: "damage " + b.String()}}
		for _, d := range defenses {
			p := b.chance(d.Damage.Chances)
			text := fmt.Sprintf("%-5s", report.Percent(p))
			if b.from > 0 {
				text += " " + bar(p/top, width)
			}
			row = append(row, cell{text, accent})
		}
		rows = append(rows, row)
	}
	return rows
}

// drawSums writes each value's sum once, with the defenses that it holds for.
func drawSums(s *screen, defenses []report.Defense) {
	var sums []string
	holds := map[string][]string{}
	for i := range 2 { // the attacker's, and then the defender's
		for _, d := range defenses {
			if i >= len(d.Sums) {
				continue
			}
			sum := d.Sums[i].String()
			if holds[sum] == nil {
				sums = append(sums, sum)
			}
			holds[sum] = append(holds[sum], d.Defense)
		}
	}
	var rows [][]cell
	for _, sum := range sums {
		label := strings.Join(holds[sum], ", ")
		if len(holds[sum]) == len(defenses) && len(defenses) > 1 {
			label = "all"
		}
		rows = append(rows, []cell{{label, faint}, {text: sum}})
	}
	s.table(rows, 0, 1)
}
