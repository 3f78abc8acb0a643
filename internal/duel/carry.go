package duel

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// A pattern is a mode whose steps were found by running the turn loop.
// Modes that differ from it only in tallies that the actor carries along have the same steps,
// but for those tallies, so they are copied and not run. With worn gear, that is most modes.
type pattern struct {
	mode  int32
	asked []asking
}

// bare returns a key without the tallies that its actor carries along.
func (x *explorer) bare(k key) key {
	for _, t := range x.carried {
		k.status[k.turn.Actor].Tally[t] = 0
	}
	return k
}

// copySteps gives the current mode the steps of a pattern.
func (x *explorer) copySteps(p pattern) {
	own := x.modes[x.current].key
	carry := func(k key) key {
		for _, t := range x.carried {
			k.status[own.turn.Actor].Tally[t] = own.status[own.turn.Actor].Tally[t]
		}
		return k
	}
	var from, to []int32 // a mode's steps lead to few others
	translate := func(m int32) int32 {
		i := slices.Index(from, m)
		if i < 0 {
			i, from, to = len(from), append(from, m), append(to, x.intern(carry(x.modes[m].key)))
		}
		return to[i]
	}
	steps := slices.Clone(x.modes[p.mode].steps)
	for i := range steps {
		s := &steps[i]
		s.stays, s.leaves = slices.Clone(s.stays), slices.Clone(s.leaves)
		for j, t := range s.stays {
			s.stays[j].of = translate(t.of)
		}
		for j, t := range s.leaves {
			for _, b := range x.spreads[t.of] {
				if !x.ending(b) {
					b.mode = translate(b.mode)
				}
				x.blows = append(x.blows, b)
			}
			s.leaves[j].of = x.spread()
		}
		x.terms += len(s.stays) + len(s.leaves)
	}
	x.modes[x.current].steps, x.modes[x.current].asks = steps, x.modes[p.mode].asks
	for _, q := range p.asked {
		x.asked[asking{carry(q.key), q.kind}] = x.current
	}
}

func carriedBy(rules combat.Rules) []combat.Tally {
	if c, ok := rules.(combat.Carrier); ok {
		return c.Carried()
	}
	return nil
}
