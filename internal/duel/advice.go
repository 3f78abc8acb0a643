package duel

import (
	"fmt"
	"maps"
	"slices"

	"example.com/riposte/internal/combat"
)

// A field holds one decision's best answer for each pair of hit points, to be put into words.
type field struct {
	words              func(combat.Choice) string
	foeName            string
	ownFloor, foeFloor int
	points             []point
}

type point struct {
	own, foe int // hit points
	choice   combat.Choice
}

// fill asks for the answers, but for where the fighter has fled. A large grid is thinned out.
func (f *field) fill(own, foe, fleeBelow int, answer func(own, foe int) combat.Choice) {
	for a := own - 1; a >= 0 && (a+f.ownFloor >= fleeBelow || a == own-1); a -= 1 + own/200 {
		for b := foe - 1; b >= 0; b -= 1 + foe/200 {
			f.points = append(f.points, point{a + f.ownFloor, b + f.foeFloor, answer(a, b)})
		}
	}
}

func (f *field) choices() []combat.Choice { return slices.Sorted(maps.Keys(count(f.points))) }

func count(points []point) map[combat.Choice]int {
	counts := map[combat.Choice]int{}
	for _, p := range points {
		counts[p.choice]++
	}
	return counts
}

// commonest returns the choice with the highest count, and that count.
func commonest(counts map[combat.Choice]int) (choice combat.Choice, most int) {
	for c, n := range counts {
		if n > most || n == most && c < choice {
			choice, most = c, n
		}
	}
	return choice, most
}

// A gauge is something that a player can read off the table.
type gauge struct {
	read func(point) int
	say  func(limit int, atMost bool) string
}

func (f *field) gauges() []gauge {
	hitPoints := func(who string) func(int, bool) string {
		return func(limit int, atMost bool) string {
			if atMost {
				return fmt.Sprintf("%s %d hit points or fewer", who, limit)
			}
			return fmt.Sprintf("%s more than %d hit points", who, limit)
		}
	}
	return []gauge{
		{func(p point) int { return p.own }, hitPoints("you have")},
		{func(p point) int { return p.foe }, hitPoints(f.foeName + " has")},
		{func(p point) int { return p.own - p.foe }, sayLead},
	}
}

func sayLead(limit int, atMost bool) string {
	switch {
	case atMost && limit < 0:
		return fmt.Sprintf("you are %d or more hit points behind", -limit)
	case atMost:
		return fmt.Sprintf("you lead by %d hit points or less", limit)
	case limit >= 0:
		return fmt.Sprintf("you are %d or more hit points ahead", limit+1)
	}
	return fmt.Sprintf("you trail by less than %d hit points", -limit)
}

// advice finds a short list of rules of thumb, each for what those before it leave.
func (f *field) advice() []string {
	if len(f.choices()) == 1 {
		return []string{fmt.Sprintf("Choose %s at any hit points.", f.words(f.points[0].choice))}
	}
	var advice []string
	rest, right := f.points, 0
	for len(advice) < 3 {
		r, gain := f.bestRule(rest)
		if gain*100 < len(f.points) || gain == 0 {
			break
		}
		advice = append(advice, fmt.Sprintf("When %s, choose %s.", r.say(r.limit, r.atMost), f.words(r.choice)))
		right += r.right
		rest = slices.DeleteFunc(slices.Clone(rest), func(p point) bool { return (r.read(p) <= r.limit) == r.atMost })
	}
	usual, n := commonest(count(rest))
	last := "Otherwise choose %s."
	if advice == nil {
		last = "Mostly choose %s."
	}
	advice = append(advice, fmt.Sprintf(last, f.words(usual)))
	if right += n; right < len(f.points) {
		advice = append(advice, fmt.Sprintf("That is the best choice on %d%% of the map.", 100*right/len(f.points)))
	}
	return advice
}

type rule struct {
	gauge
	limit  int
	atMost bool
	choice combat.Choice
	right  int
}

// bestRule returns the split that gets the most points right, as a rule for its smaller part.
func (f *field) bestRule(points []point) (best rule, gain int) {
	_, unsplit := commonest(count(points))
	for _, g := range f.gauges() {
		sorted := slices.SortedStableFunc(slices.Values(points), func(a, b point) int { return g.read(a) - g.read(b) })
		below, above := map[combat.Choice]int{}, count(points)
		for i, p := range sorted[:len(sorted)-1] {
			below[p.choice]++
			above[p.choice]--
			if g.read(p) == g.read(sorted[i+1]) {
				continue
			}
			low, lowRight := commonest(below)
			high, highRight := commonest(above)
			if lowRight+highRight-unsplit <= gain {
				continue
			}
			gain, best = lowRight+highRight-unsplit, rule{g, g.read(p), true, low, lowRight}
			if 2*(i+1) > len(sorted) {
				best = rule{g, g.read(p), false, high, highRight}
			}
		}
	}
	return best, gain
}
