package fight_test

import (
	"fmt"
	"math"
	"path/filepath"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/rules/rulestest"
)

// The forecast says how often auto wins, so the two must play alike, and let changes lapse alike.
func TestG6_AutoWinsAsOftenAsForecast(t *testing.T) {
	t.Parallel()
	const pair = "{rules: d20-parry, options: {flat_footed_start: false}, fighters: [" +
		"{name: A, hp: 12, base_attack: 5, weapon: dagger, tactics: {stance: normal}}, " +
		"{name: B, hp: 12, base_attack: 5, weapon: longsword, tactics: {stance: normal}}]}"
	for name, c := range map[string]struct {
		sheet  string
		sets   []string
		spells []string // each lasts a round longer than the one before
	}{
		"a choice for each attack": {sheet: pair, sets: []string{"A.traits=[{name: smite, damage: 9, uses: 1}]"}},
		"spells that lapse":        {sheet: pair, spells: []string{"A.natural_armor=20", "B.marks.shaken=1"}},
		"a trait and life lapse":   {sheet: pair, spells: []string{"A.traits+=haste", "A.hp+=20"}},
		"spells in a group":        {sheet: pair, sets: []string{"B={count: 2, side: Mob, hp: 4}", dull}, spells: []string{"A.natural_armor=20"}},
		"an open guard": {sheet: "{rules: dsa3, fighters: [{name: A, hp: 14, at: 14, pa: 9, weapon: sword, shield: knight}, " +
			"{name: B, hp: 14, at: 12, pa: 8, weapon: sword}]}", sets: []string{"*.tactics.plus=0"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const fights = 200
			s, sheet := service(t, filepath.Join(t.TempDir(), "fights.db")), must(rulestest.Load(c.sheet, c.sets...))
			var want, won float64
			for seed := range uint64(fights) {
				order := fight.StartOptions{Seed: &seed, Order: sheet.Names(), Quick: true}
				must(s.Start(t.Context(), sheet, order, fmt.Sprint("fight ", seed)))
				for i, spell := range c.spells {
					must(s.Do(t.Context(), "", fight.Command{Verb: "set", Set: []string{spell}, Rounds: i + 1}))
				}
				if seed == 0 {
					want = must(s.Forecast(t.Context(), "", analysis.FightOptions{Seed: &seed, Trials: 5000})).Sides[0].Win
				}
				if end := must(s.Do(t.Context(), "", fight.Command{Verb: "auto", Until: "end"})); end.Winner == "A" {
					won++
				}
			}
			if margin := 3 * math.Sqrt(want*(1-want)/fights); math.Abs(won/fights-want) > margin {
				t.Errorf("auto won %v of the fights, and the forecast is %v", won/fights, want)
			}
			t.Log(won/fights, want)
		})
	}
}
