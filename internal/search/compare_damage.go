package search

import (
	"context"
	"math"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

// maxChances limits the entries of all the distributions that a comparison keeps.
const maxChances = 1_000_000

// shorten leaves only the means of some odds, if their distributions have more entries than most.
func shorten(o *report.Odds, most int) {
	var all []*report.Distribution
	entries := 0
	for i := range o.Defenses {
		d := &o.Defenses[i]
		for _, distribution := range []*report.Distribution{&d.Damage, &d.Counter, d.Wear} {
			if distribution != nil {
				all = append(all, distribution)
				entries += len(distribution.Chances)
			}
		}
	}
	if entries > most {
		for _, distribution := range all {
			distribution.Chances = nil
		}
	}
}

// chooseRoles makes the varied fighter the attacker or the defender, whichever the varied key bears on.
// It leaves the choice alone if the user has made it.
func (cp *comparer) chooseRoles(ctx context.Context) {
	isOwned := func(a *axis) bool { return a.target.Section != "*" && cp.applied.Covered(a.target) != nil }
	axis := slices.IndexFunc(cp.axes, isOwned)
	if axis < 0 || cp.Attacker != "" || cp.Defender != "" {
		return
	}
	a := cp.axes[axis]
	c, _ := cp.applied.Check() // a mistake is reported with the rows
	names, sides := c.Names(), sidesOf(c)
	who := slices.IndexFunc(names, a.target.Covers)
	if who < 0 {
		return
	}
	foe := "" // the first and the second fighter are taken by default, also where the axis of foes takes the place
	if other := slices.IndexFunc(sides, func(side string) bool { return side != sides[who] }); other > 1 {
		foe = names[other]
	}
	attacks := analysis.OddsOptions{Attacker: names[who], Defender: foe}
	chosen := analysis.OddsOptions{Attacker: foe, Defender: names[who]}
	item := cp.applied.Key(sheet.Target{Section: a.target.Section, Keys: a.target.Keys[:min(len(a.target.Keys), 1)]})
	switch {
	case item != nil && (item.Shelf == "shields" || item.Shelf == "armor"):
	case a.kind == ofItems && item.Shelf == "weapons":
		chosen = attacks
	default:
		gap := cp.spread(ctx, axis, attacks) - cp.spread(ctx, axis, chosen)
		if gap > 1e-9 || gap > -1e-9 && who == 0 {
			chosen = attacks
		}
	}
	cp.Attacker, cp.Defender = chosen.Attacker, chosen.Defender
}

// spread returns how far an attack's mean damage moves over a few values of an axis.
func (cp *comparer) spread(ctx context.Context, axis int, attack analysis.OddsOptions) float64 {
	lo, hi := math.Inf(1), math.Inf(-1)
	last := len(cp.axes[axis].settings) - 1
	for _, index := range slices.Compact([]int{0, last / 3, 2 * last / 3, last}) {
		p := make(point, len(cp.axes))
		p[axis] = index
		c, _, _ := cp.trySheet(p, func(*sheet.Checked) error { return nil })
		if c == nil {
			continue
		}
		if odds, err := analysis.BriefOdds(ctx, c, attack); err == nil {
			mean := odds.Defenses[score.BestDefense(odds.Defenses)].Damage.Mean.Float
			lo, hi = min(lo, mean), max(hi, mean)
		}
	}
	return max(hi-lo, 0)
}

// chooseFighter decides for whom the best damage is sought: for the one of the two who is varied, or who meets
// each foe. A change to both, or to neither, is nobody's choice, and has no best.
func (cp *comparer) chooseFighter() {
	c := cp.Comparison
	first := c.Rows[0].Result.Odds
	isVaried := func(name string) bool {
		return slices.ContainsFunc(cp.axes, func(a *axis) bool { return a.changes(cp.applied, name) })
	}
	attacker, defender := isVaried(first.Attacker), isVaried(first.Defender)
	c.Subject = first.Defender
	if last := len(cp.axes) - 1; cp.axes[last].kind == ofFoes {
		attacker = c.Rows[0].Values[last] == first.Defender
		defender = !attacker
		if attacker {
			c.Subject = "each foe"
		}
	}
	if attacker && !defender {
		c.BestFor = first.Attacker
	} else if defender && !attacker {
		c.BestFor = first.Defender
	}
}
