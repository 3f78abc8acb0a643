package main

import (
	"fmt"
	"os"
	"strings"
	"time"
)

// groups times fights of many on a map, on one core.
func groups() {
	heroes := must(os.ReadFile("examples/heroes.yaml"))
	dull, sharp := loadText(heroes, "*.tactics.wits=dull"), loadText(heroes)
	times := fastest(func() { simulate(dull, 10_000, 1, "") }, func() { simulate(sharp, 10_000, 1, "") })
	row("10,000 trials of heroes, dull : unit", times[0], unit(), "at most 0.5")
	row("  and sharp, with the search for plans", times[1], unit(), "at most 2")

	const trials = 200
	const soldiers = "count: 50, class: soldier, level: 2, hp: 15, str: 14, " +
		"weapon: battleaxe, armor: quilted jerkin, tactics: {wits: dull}"
	rows := strings.Repeat("'"+strings.Repeat(".", 40)+"', ", 40)
	battle := loadText(fmt.Appendf(nil, `{rules: conan, map: {grid: square, rows: [%s]}, fighters: [
		{name: Red, side: Reds, position: [5, 20], %s},
		{name: Blue, side: Blues, position: [34, 20], %[2]s}]}`, rows, soldiers))
	taken := fastest(func() { simulate(battle, trials, 1, "") })[0]
	row("one trial of 100 dull fighters on 40 by 40 : 39 ms", taken/trials, 39*time.Millisecond, "at most 0.1")
}
