package odds

import (
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/report"
)

// A Turn asks for the odds of an attack that has been prepared.
type Turn struct {
	Attack   *engine.Attack
	Whole    bool // go on through the attacker's other attacks, while both are up
	Cells    int  // that those must reach, or 0 if any does
	Exact    bool
	IsChosen bool // the attacker has made their choices for the attack, and keeps them
	// Trying, if not nil, is one choice of the attacker's that is not the default.
	Trying *Answer

	runs int // that all calls of [Turn.Under] have taken
}

// The limits on the runs of one Turn.
const (
	maxRuns      = 40_000_000
	maxExactRuns = 4_000_000
	sumsPerRun   = 2 // so many results are added up in the time of one run
)

// runsLeft returns how many more it may take.
func (t *Turn) runsLeft() int {
	limit := maxRuns
	if t.Exact {
		limit = maxExactRuns
	}
	return limit/t.Attack.Cast().AttackCost() - t.runs
}

// tooLarge returns the error for a turn that is past its limit.
func (t *Turn) tooLarge() error {
	return fmt.Errorf("the dice have %w: the limit is %d", ErrTooMany, t.runs+t.runsLeft())
}

// Choose implements [engine.Chooser] for the attacker.
func (t *Turn) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	switch {
	case t.IsChosen && q.Kind == combat.Offense:
		return t.Attack.Offense
	case t.IsChosen:
		return combat.Choice(t.Attack.A.Count(x.Cast().Chosen(q.Kind)))
	}
	if t.Trying != nil && t.Trying.Kind == q.Kind && slices.Contains(q.Options, t.Trying.Choice) {
		return t.Trying.Choice
	}
	return q.Options[0]
}

// A position is how things stand after some of a turn's attacks.
// Like positions are merged, which keeps long turns quick.
type position struct {
	state                 int // its index in [attackCache.states]
	hp                    [2]int
	damage, counter, wear int
}

// Under returns the odds when the defender takes one defense, and keeps to it as far as the rules allow.
func (t *Turn) Under(ctx context.Context, defense combat.Choice) (report.Defense, error) {
	cache := newAttackCache(ctx, t, defense)
	system := t.Attack.Cast().System
	sums := newTally(t.Attack)
	var open merged[position]
	sums.begin(open.at(cache.start()))
	for len(open.all) > 0 {
		var next merged[position]
		for i, from := range open.all {
			attack, err := cache.attackFrom(from)
			if err != nil {
				return report.Defense{}, err
			}
			for j := range attack.results {
				r := &attack.results[j]
				if to := from.after(r); r.goesOn {
					sums.carry(next.at(to), open.weights[i], r)
				} else {
					sums.finish(to, open.weights[i], r)
				}
			}
			t.runs += len(attack.results) / sumsPerRun
			if t.runsLeft() < 0 {
				return report.Defense{}, t.tooLarge()
			}
		}
		open = next
	}
	odds := sums.report()
	odds.Defense = system.Defense.Word(defense)
	odds.Values, odds.Sums = t.values(ctx, defense, int(t.Attack.Number))
	return odds, ctx.Err()
}

func (p position) after(r *result) position {
	return position{
		state:   r.state,
		hp:      [2]int{p.hp[0] - r.lost[0], p.hp[1] - r.lost[1]},
		damage:  p.damage + r.damage,
		counter: p.counter + r.counter,
		wear:    p.wear + r.wear,
	}
}

// merged holds the weights of each of some things, in the order found so that sums repeat exactly.
type merged[T comparable] struct {
	index   map[T]int
	all     []T
	weights []*weights
}

func (m *merged[T]) at(thing T) *weights {
	if i, seen := m.index[thing]; seen {
		return m.weights[i]
	}
	if m.index == nil {
		m.index = map[T]int{}
	}
	m.index[thing] = len(m.all)
	m.all = append(m.all, thing)
	m.weights = append(m.weights, new(weights))
	return m.weights[len(m.weights)-1]
}
