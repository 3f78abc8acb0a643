package odds

import (
	"context"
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
}

// Choose implements [engine.Chooser] for the attacker.
func (t Turn) Choose(x *engine.Attack, q engine.Question) combat.Choice {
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

// Attacks returns the value that each attack is made with, if nothing comes between.
func (t Turn) Attacks(defense combat.Choice) (values []int) {
	var b engine.Sandbox
	b.Copy(t.Attack)
	for n := int(t.Attack.Number); n == int(t.Attack.Number) || t.Whole && n <= b.AttacksInAll() && b.Carries(n, t.Cells); n++ {
		value := 0
		if _, sums := t.values(defense, n); len(sums) > 0 {
			value = sums[0].Total
		}
		values = append(values, value)
	}
	return values
}

// A position is how things stand after some of a turn's attacks.
// Like positions are merged, which keeps long turns quick.
type position struct {
	standing              int // its index in the walk's
	hp                    [2]int
	damage, counter, wear int
}

// Under returns the odds when the defender takes one defense, and keeps to it as far as the rules allow.
func (t Turn) Under(ctx context.Context, defense combat.Choice) (report.Defense, error) {
	w := newWalk(ctx, t, defense)
	system := t.Attack.Cast().System
	sums := newTally(system, t.Exact)
	var open merged[position]
	sums.begin(open.at(w.start()))
	for len(open.all) > 0 {
		attacks := make([]*attack, len(open.all))
		for i, from := range open.all {
			var err error
			attacks[i], err = w.attackFrom(from)
			if err != nil {
				return report.Defense{}, err
			}
		}
		sums.rescale(attacks)
		var next merged[position]
		for i, from := range open.all {
			for j := range attacks[i].results {
				r := &attacks[i].results[j]
				if to := from.after(r); r.goesOn {
					sums.carry(next.at(to), open.masses[i], r)
				} else {
					sums.finish(to, open.masses[i], r)
				}
			}
		}
		sums.addEnded()
		open = next
	}
	odds := sums.report()
	odds.Defense = system.Defense.Word(defense)
	odds.Values, odds.Sums = t.values(defense, int(t.Attack.Number))
	return odds, nil
}

func (p position) after(r *result) position {
	return position{
		standing: r.standing,
		hp:       [2]int{p.hp[0] - r.lost[0], p.hp[1] - r.lost[1]},
		damage:   p.damage + r.damage,
		counter:  p.counter + r.counter,
		wear:     p.wear + r.wear,
	}
}

// values plays one of the turn's attacks once with a log, for the sums that come before any die.
func (t Turn) values(defense combat.Choice, number int) (map[string]int, []report.Sum) {
	var b engine.Sandbox
	b.Log = new(combat.Log)
	b.Copy(t.Attack)
	b.Made = number - 1
	b.AimNext()
	b.ChooseOffense(t)
	b.DefendWith(defense, engine.Defaults{})
	b.Cast().Rules.Attack(&b.Exchange)
	values, sums := map[string]int{}, []report.Sum{}
	for _, entry := range b.Log.Entries {
		if entry.Sum != nil && entry.Sum.Key != "" {
			values[entry.Sum.Key], sums = entry.Sum.Total, append(sums, *entry.Sum)
		}
	}
	return values, sums
}

// merged holds the mass of each of some things, in the order found so that sums repeat exactly.
type merged[T comparable] struct {
	index  map[T]int
	all    []T
	masses []*mass
}

func (m *merged[T]) at(thing T) *mass {
	if i, seen := m.index[thing]; seen {
		return m.masses[i]
	}
	if m.index == nil {
		m.index = map[T]int{}
	}
	m.index[thing] = len(m.all)
	m.all, m.masses = append(m.all, thing), append(m.masses, new(mass))
	return m.masses[len(m.masses)-1]
}
