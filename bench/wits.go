package main

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"example.com/riposte"
)

// witsTrials give each score an interval of about two points.
const witsTrials = 2000

func loadText(sheet []byte, set ...string) *riposte.Sheet {
	return must(riposte.Load(ctx, bytes.NewReader(sheet), nil, riposte.LoadOptions{Set: set}))
}

// scoreOf returns a side's score in points, when all are dull but for some changes.
func scoreOf(sheet []byte, side, trials int, set ...string) float64 {
	s := loadText(sheet, append([]string{"*.tactics.wits=dull"}, set...)...)
	o := simulate(s, trials, 0, "")
	return 100 * (o.Sides[side].Win + o.Draw/2)
}

// A standing is how a sharp side has done against dull foes, over some fights.
type standing struct {
	gains   []float64 // over dull play
	margins []float64 // over dull play with its best aim
}

// play scores each side of a fight: sharp, dull, and dull with each aim.
func (s *standing) play(name string, sheet []byte, sides [2]string) {
	for side, who := range sides {
		sharp, dull := scoreOf(sheet, side, witsTrials, who+".tactics.wits=sharp"), scoreOf(sheet, side, witsTrials)
		weakest := scoreOf(sheet, side, witsTrials, who+".tactics.target=weakest")
		nearest := scoreOf(sheet, side, witsTrials, who+".tactics.target=nearest")
		s.gains = append(s.gains, sharp-dull)
		s.margins = append(s.margins, sharp-max(dull, weakest, nearest))
		if *verbose {
			fmt.Printf("%-28s %-6s sharp %5.1f  dull %5.1f  weakest %5.1f  nearest %5.1f  margin %+5.1f\n",
				name, who, sharp, dull, weakest, nearest, s.margins[len(s.margins)-1])
		}
	}
}

func (s *standing) report(fights string) {
	sum := 0.0
	for _, gain := range s.gains {
		sum += gain
	}
	points("sharp over dull, mean of "+fights, sum/float64(len(s.gains)), "at least +10")
	points("  over dull with its best aim, at worst", slices.Min(s.margins), "at least -3")
}

func points(work string, figure float64, target string) {
	fmt.Fprintf(table, "%s\t%+.1f points\t\t\t%s\n", work, figure, target)
}

// sharpPlay plays sharp sides against dull ones.
func sharpPlay() {
	var fixed, generated standing
	for _, system := range systems {
		fixed.play(system, must(os.ReadFile("testdata/skirmish/"+system+".yaml")), [2]string{"Watch", "Gang"})
	}
	fixed.play("ambush", must(os.ReadFile("testdata/skirmish/ambush.yaml")), [2]string{"Party", "Foes"})
	fixed.report("five fixed fights")

	random := rand.New(rand.NewPCG(1, 2))
	for fighters := 2; fighters <= 12; fighters++ {
		for _, system := range systems {
			l := newLineup(random, system, fighters)
			name := fmt.Sprintf("%s, %d, map %v", system, fighters, l.onMap)
			generated.play(name, evenUp(l.sheet), [2]string{"Red", "Blue"})
		}
	}
	generated.report("44 generated fights")
}

// evenUp returns the fight with hit points that make it about even between dull sides:
// no play can change a foregone one.
func evenUp(sheet func(handicap float64) []byte) []byte {
	lo, hi := -1.0, 1.0
	for range 5 {
		if mid := (lo + hi) / 2; scoreOf(sheet(math.Exp(mid)), 0, 200) < 50 {
			lo = mid
		} else {
			hi = mid
		}
	}
	return sheet(math.Exp((lo + hi) / 2))
}

// pairs sets two sharp fighters one step apart, and compares their fight with their solved duel.
func pairs() {
	worst := 0.0
	for _, system := range systems {
		melee := rosters[system][:3]
		for i, red := range melee {
			for _, blue := range melee[i+1:] {
				solved := must(loadText(duelOf(system, red, blue, 0)).Duel(ctx, riposte.DuelOptions{}))
				best := 100 * (solved.Sides[0].Win + solved.Draw/2)
				sharp := scoreOf(duelOf(system, red, blue, 10), 0, 5*witsTrials, "*.tactics.wits=sharp", "*.tactics.ground=advance")
				worst = max(worst, math.Abs(sharp-best))
				if *verbose {
					fmt.Printf("%-10s %.30s : %.30s  duel %5.1f  sharp %5.1f\n",
						system, red.keys, blue.keys, best, sharp)
				}
			}
		}
	}
	points("a sharp fight of two from its solved duel, at worst", worst, "at most 8")
}
