package main

import (
	"fmt"
	"math"
	"strings"
	"testing/fstest"

	"example.com/riposte"
	"example.com/riposte/internal/statblock"
)

// growth measures each kind of work at ten times its usual size.
func growth() {
	fighters := func(n int) func() {
		text := "rules: dsa3\nfighters:\n"
		for i := range n {
			text += fmt.Sprintf("  - {name: Guard %d, hp: 30, at: 12, pa: 10, weapon: sword, armor: leather}\n", i)
		}
		return func() { must(riposte.Load(ctx, strings.NewReader(text), nil, riposte.LoadOptions{})) }
	}
	roster := func(n int) func() {
		var text strings.Builder
		text.WriteString("rules: dsa3\nroster:\n")
		for i := range 10 * n {
			fmt.Fprintf(&text, "  - {name: Guard %d, hp: 30, at: 12, pa: 10, weapon: sword, armor: leather}\n", i)
		}
		files := fstest.MapFS{"town.yaml": {Data: []byte(text.String())}}
		const sheet = "{use: town.yaml, fighters: [{include: Guard 7}, {include: Guard 900}]}"
		return func() { must(riposte.Load(ctx, strings.NewReader(sheet), files, riposte.LoadOptions{})) }
	}
	blocks := func(n int) func() {
		var text string
		for i := range n {
			text += fmt.Sprintf("Guard %d\nAC 15, touch 11, flat-footed 14\nhp 22 (3 HD)\n"+
				"Melee longsword +6 (1d8+2/19-20)\nBase Atk +3\n\n", i)
		}
		return func() { must(statblock.Read(text, "", "d20-parry")) }
	}
	trials := func(n int) func() {
		s := load("full-size/conan", "*.count=4")
		return func() { simulate(s, 20*n, 1, "") }
	}
	rows := func(n int) func() {
		s := load(reference)
		return func() {
			must(s.Compare(ctx, riposte.CompareOptions{Vary: []string{"A.at=" + strings.Repeat("12,", n)}}))
		}
	}
	states := func(n int) func() {
		s := load("full-size/d20-parry", fmt.Sprint("A.hp=", n/2))
		return func() { must(s.Duel(ctx, riposte.DuelOptions{})) }
	}
	area := func(n int) func() {
		side := int(2 * math.Sqrt(float64(n)))
		s := loadText(fmt.Appendf(nil, `{rules: conan, map: {grid: square, rows: [%s]}, fighters: [
			{name: Red, side: Reds, count: 4, position: [1, 1], hp: 20, weapon: battleaxe},
			{name: Blue, side: Blues, count: 4, position: [%d, %[2]d], hp: 20, weapon: battleaxe}]}`,
			strings.Repeat("'"+strings.Repeat(".", side)+"', ", side), side-2))
		return func() { simulate(s, 400, 1, "") }
	}
	for _, work := range []struct {
		name string
		job  func(size int) func()
	}{
		{"fighters on a sheet", fighters},
		{"fighters in a roster", roster},
		{"stat blocks", blocks},
		{"cells of a map", area},
		{"trials", trials},
		{"rows of a comparison", rows},
		{"hit points of one duelist", states},
	} {
		large, usual := work.job(1000), work.job(100)
		times := fastest(large, usual)
		largeSize, _ := allocated(large)
		usualSize, _ := allocated(usual)
		memory := float64(largeSize) / float64(usualSize)
		row(fmt.Sprintf("ten times the %s, with %.1f times the memory", work.name, memory), times[0], times[1], "about 10")
	}
}
