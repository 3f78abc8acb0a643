package odds

import (
	"context"
	"math/big"

	"example.com/riposte/internal/combat"
	"example.com/riposte/report"
)

// An ending is how things stand after some of a turn's attacks.
type ending struct {
	attacker, defender combat.Fighter
	combat.Outcome
}

// A Turn asks for the odds of an exchange, which has been aimed and staged.
type Turn struct {
	Rules    combat.Rules
	Exchange *combat.Exchange
	Last     int // the number of the last attack to go on to, while both are up
	Exact    bool
}

// Under returns the odds when the defender takes one defense, and keeps to it as far as the rules allow.
func (t Turn) Under(ctx context.Context, system *combat.System, defense combat.Choice) (report.Defense, error) {
	explorer := &Explorer{Exact: t.Exact}
	x, a, d := scratch(t.Exchange, explorer)
	var open merged[ending]
	var over merged[combat.Outcome]
	open.add(ending{attacker: *a, defender: *d}, certain(t.Exact))
	for ; len(open.all) > 0; x.Number, x.Undeclared = x.Number+1, false {
		var next merged[ending]
		for i, from := range open.all {
			*a, *d = from.attacker, from.defender
			x.Offense, _ = t.Rules.Offenses(x)
			if menu := t.Rules.Defenses(x); menu.Legal.Has(defense) || x.Number == t.Exchange.Number {
				x.Defense = defense
			} else {
				x.Defense = menu.Wanted.First()
			}
			err := explorer.Each(ctx, func() {
				*a, *d, x.Outcome = from.attacker, from.defender, from.Outcome
				t.Rules.Attack(x)
				chance := times(open.chances[i], explorer)
				if !x.EndsTurn && a.Fate == combat.Up && d.Fate == combat.Up && x.Number < min(t.Last, t.Rules.Attacks(x.Attacker, &a.Status)) {
					next.add(ending{*a, *d, x.Outcome}, chance)
				} else {
					over.add(x.Outcome, chance)
				}
			})
			if err != nil {
				return report.Defense{}, err
			}
		}
		open = next
	}
	sums := newTally()
	for i, outcome := range over.all {
		sums.add(outcome, over.chances[i])
	}
	odds := sums.report(system, t.Exact)
	odds.Defense = system.Defense.Word(defense)
	odds.Values, odds.Sums = t.values(defense)
	return odds, nil
}

// scratch returns a copy of an exchange, with copies of its fighters, that an oracle answers.
func scratch(from *combat.Exchange, oracle combat.Oracle) (x *combat.Exchange, a, d *combat.Fighter) {
	x, a, d = new(*from), new(*from.A), new(*from.D)
	x.Dice, x.Venue, x.A, x.D, x.Outcome = combat.Dice{Oracle: oracle}, combat.Computed, a, d, combat.Outcome{}
	return x, a, d
}

// values plays the attack once with a log, for the sums that come before any die.
func (t Turn) values(defense combat.Choice) (map[string]int, []report.Sum) {
	x, _, _ := scratch(t.Exchange, nil)
	x.Log, x.Defense = new(combat.Log), defense
	x.Offense, _ = t.Rules.Offenses(x)
	t.Rules.Attack(x)
	values, sums := map[string]int{}, []report.Sum{}
	for _, entry := range x.Log.Entries {
		if entry.Sum != nil && entry.Sum.Key != "" {
			values[entry.Sum.Key], sums = entry.Sum.Total, append(sums, *entry.Sum)
		}
	}
	return values, sums
}

// merged adds up the chances of like things, and keeps them in the order found so that sums repeat exactly.
type merged[T comparable] struct {
	index   map[T]int
	all     []T
	chances []report.Number
}

func (m *merged[T]) add(thing T, chance report.Number) {
	if i, seen := m.index[thing]; seen {
		m.chances[i] = plus(m.chances[i], chance)
		return
	}
	if m.index == nil {
		m.index = map[T]int{}
	}
	m.index[thing] = len(m.all)
	m.all, m.chances = append(m.all, thing), append(m.chances, chance)
}

func certain(exact bool) report.Number {
	if exact {
		return report.Number{Float: 1, Exact: big.NewRat(1, 1)}
	}
	return report.Number{Float: 1}
}

// times returns n times the chance of the explorer's last run.
func times(n report.Number, e *Explorer) report.Number {
	p, exact := e.Weight()
	if exact != nil {
		exact = new(big.Rat).Mul(n.Exact, exact)
	}
	return report.Number{Float: n.Float * p, Exact: exact}
}

func plus(a, b report.Number) report.Number {
	if b.Float += a.Float; a.Exact != nil {
		b.Exact = new(big.Rat).Add(a.Exact, b.Exact)
	}
	return b
}
