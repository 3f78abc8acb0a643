package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

var (
	fights    = flag.Int("fights", 50, "how many generated fights the parts handicaps and rollouts play")
	keptIn    = flag.String("keep", "", "a folder to write their sheets to")
	firstSeen = flag.Int("from", 1, "and the number of the first")
)

// eachSkirmish yields the generated fights that were asked for, made about even.
func eachSkirmish(yield func(skirmish, []byte) bool) {
	for n := range *fights {
		s := newSkirmish(*firstSeen - 1 + n)
		text := evenUp(s.sheet)
		if *keptIn != "" {
			check(os.WriteFile(filepath.Join(*keptIn, fmt.Sprintf("%d.yaml", *firstSeen+n)), text, 0o666))
		}
		if !yield(s, text) {
			return
		}
	}
}

func checked(text []byte, set ...string) *sheet.Checked {
	return must(must(must(sheet.Parse(string(text), sheet.Source{})).Apply("", set)).Check())
}

// A restriction is screened on few trials, and the best is played again on other dice, so that its luck does not count.
const (
	screenTrials  = 200
	confirmTrials = 4000
	allowedGain   = 4
)

// worth returns a side's in points (G11).
func worth(sides []report.Side, side int) float64 {
	return 100 * (sides[side].Win + (*sides[1-side].AnyDown-*sides[side].AnyDown)/4)
}

// restrictions returns the ways to tie a side down. Only the smaller is slowed, as that spares the larger its duty to advance.
func (s skirmish) restrictions(side int) []string {
	name := skirmishSides[side]
	all := []string{name + ".tactics.target=weakest", name + ".tactics.target=nearest", name + ".tactics.wits=dull"}
	members := func(side int) (n int) {
		for _, b := range s.sides[side] {
			n += b.count
		}
		return n
	}
	if members(side) < members(1-side) {
		all = append(all, name+".speed=1", name+".speed=0")
		for _, b := range s.sides[side] {
			all = append(all, b.name+".speed=0")
		}
	}
	return all
}

// A handicap is what the best restriction gains a side.
type handicap struct {
	gain float64
	how  string
}

// worstHandicap returns the most that either side gains by a restriction, against sharp foes or dull ones.
// Both sides' plans are found anew for each.
func (s skirmish) worstHandicap(text []byte) handicap {
	var found []handicap
	outcomes := map[string][]report.Side{} // many are asked for twice
	worthOf := func(side, trials int, set []string) float64 {
		key := fmt.Sprint(trials, slices.Sorted(slices.Values(set)))
		if outcomes[key] == nil {
			o := analysis.FightOptions{Trials: trials, Seed: new(uint64(trials))}
			outcomes[key] = must(analysis.Evaluate(ctx, checked(text, set...), o, 0)).Sides
		}
		return worth(outcomes[key], side)
	}
	for side := range s.sides {
		for _, foes := range [][]string{nil, {skirmishSides[1-side] + ".tactics.wits=dull"}} {
			restrictions, screened := s.restrictions(side), map[string]float64{}
			for _, r := range restrictions {
				screened[r] = worthOf(side, screenTrials, append(foes, r))
			}
			best := slices.MaxFunc(restrictions, func(a, b string) int { return cmp.Compare(screened[a], screened[b]) })
			tied := append(foes, best)
			gain := worthOf(side, confirmTrials, tied) - worthOf(side, confirmTrials, foes)
			found = append(found, handicap{gain, strings.Join(tied, " and ")})
		}
	}
	return slices.MaxFunc(found, func(a, b handicap) int { return cmp.Compare(a.gain, b.gain) })
}

// handicaps looks for a restriction that helps a sharp side, which one that plays well does not have.
func handicaps() {
	var gains []float64
	over := 0
	for s, text := range eachSkirmish {
		worst := s.worstHandicap(text)
		gains = append(gains, worst.gain)
		if worst.gain > allowedGain {
			over++
		}
		if *verbose {
			fmt.Printf("%-26s %+5.1f with %s\n", s.name, worst.gain, worst.how)
		}
	}
	work := fmt.Sprintf("a restriction gains, at worst (%d of %d fights are over)", over, len(gains))
	points(work, slices.Max(gains), fmt.Sprint("at most ", allowedGain))
}
