package odds

import (
	"math/big"
	"strconv"

	"example.com/riposte/internal/combat"
	"example.com/riposte/report"
)

// A tally adds up the chances of outcomes.
type tally struct {
	events                report.Chances // by the set of events
	damage, counter, wear report.Chances
}

func newTally() *tally {
	return &tally{report.Chances{}, report.Chances{}, report.Chances{}, report.Chances{}}
}

func (t *tally) add(o combat.Outcome, chance report.Number) {
	t.events[int(o.Events)] = plus(t.events[int(o.Events)], chance)
	t.damage[o.Damage] = plus(t.damage[o.Damage], chance)
	t.counter[o.Counter] = plus(t.counter[o.Counter], chance)
	t.wear[o.Wear] = plus(t.wear[o.Wear], chance)
}

func (t *tally) report(system *combat.System, exact bool) report.Defense {
	odds := report.Defense{Events: map[string]report.Number{}, Damage: distribution(t.damage, exact), Counter: distribution(t.counter, exact)}
	if system.Wears {
		odds.Wear = new(distribution(t.wear, exact))
	}
	for _, set := range t.events.Values() {
		for _, e := range system.EventNames() {
			if combat.Events(set)&e.Event != 0 {
				odds.Events[e.Name] = tidy(plus(odds.Events[e.Name], t.events[set]))
			}
		}
	}
	return odds
}

func distribution(chances report.Chances, exact bool) report.Distribution {
	d := report.Distribution{Chances: chances}
	if exact {
		d.Mean.Exact = new(big.Rat)
	}
	for _, value := range chances.Values() {
		chance := chances[value]
		d.Mean.Float += float64(value) * chance.Float
		if chances[value] = tidy(chance); exact {
			d.Mean.Exact.Add(d.Mean.Exact, new(big.Rat).Mul(chance.Exact, big.NewRat(int64(value), 1)))
		}
	}
	d.Mean.Float = Round(d.Mean.Float)
	return d
}

func tidy(chance report.Number) report.Number {
	chance.Float = min(Round(chance.Float), 1)
	return chance
}

// Round drops the last digits of a float, which only hold the noise of adding: 0.30000000000000004 is 0.3.
func Round(v float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', 13, 64), 64) // it reads what it wrote
	return rounded
}
