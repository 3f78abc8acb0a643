package odds

import (
	"math/big"
	"strconv"

	"example.com/riposte/internal/combat"
	"example.com/riposte/report"
)

// A weight is a chance. Its exact form is a numerator, since reducing each fraction would take most of the time.
type weight struct {
	float     float64
	numerator *big.Int
}

// The weights of a position are its chance, and then for each event the chance of being there after it.
type weights []weight

// A tally adds up the chances of the ways in which a turn ends.
type tally struct {
	system *combat.System
	events []combat.EventName
	exact  bool

	denominator, product big.Int
	// Those of the turns that have ended at this attack, and of all so far.
	ended                 weights
	ending                [3]map[int]*weight
	happened              []report.Number
	damage, counter, wear report.Chances
}

func newTally(system *combat.System, exact bool) *tally {
	t := &tally{system: system, events: system.EventNames(), exact: exact}
	t.damage, t.counter, t.wear = report.Chances{}, report.Chances{}, report.Chances{}
	t.ending = [3]map[int]*weight{{}, {}, {}}
	t.happened = make([]report.Number, len(t.events))
	t.denominator.SetInt64(1)
	return t
}

// begin makes the weights those of a certain position.
func (t *tally) begin(m *weights) {
	*m = make(weights, 1+len(t.events))
	(*m)[0] = weight{1, big.NewInt(1)}
}

// rescale brings the chances of the next attacks to one denominator.
func (t *tally) rescale(attacks []*attack) {
	if !t.exact {
		return
	}
	distinct := map[*attack]bool{}
	common, divisor := big.NewInt(1), new(big.Int)
	for _, a := range attacks {
		for i := 0; !distinct[a] && i < len(a.results); i++ {
			denominator := &a.results[i].exact.denominator
			divisor.GCD(nil, nil, common, denominator)
			common.Mul(common.Quo(common, divisor), denominator)
		}
		distinct[a] = true
	}
	for a := range distinct {
		for i := range a.results {
			r := &a.results[i]
			r.scaled.Mul(&r.exact.numerator, divisor.Quo(common, &r.exact.denominator))
		}
	}
	t.denominator.Mul(&t.denominator, common)
}

// add adds a weight times the chance of a result.
func (t *tally) add(to *weight, from weight, r *result) {
	to.float += float64(from.float * r.chance)
	if !t.exact || from.numerator == nil {
		return
	}
	if to.numerator == nil {
		to.numerator = new(big.Int)
	}
	to.numerator.Add(to.numerator, t.product.Mul(from.numerator, &r.scaled))
}

// carry moves the weights of a position through a result.
func (t *tally) carry(to, from *weights, r *result) {
	if *to == nil {
		*to = make(weights, len(*from))
	}
	t.add(&(*to)[0], (*from)[0], r)
	for i, e := range t.events {
		source := (*from)[1+i]
		if r.events&e.Event != 0 {
			source = (*from)[0]
		}
		t.add(&(*to)[1+i], source, r)
	}
}

// finish counts a turn that ends with a result.
func (t *tally) finish(end position, from *weights, r *result) {
	t.carry(&t.ended, from, r)
	for i, value := range [3]int{end.damage, end.counter, end.wear} {
		if t.ending[i][value] == nil {
			t.ending[i][value] = new(weight)
		}
		t.add(t.ending[i][value], (*from)[0], r)
	}
}

// addEnded adds the turns that have ended at this attack to the rest.
func (t *tally) addEnded() {
	for i, chances := range []report.Chances{t.damage, t.counter, t.wear} {
		for value, w := range t.ending[i] {
			chances[value] = t.plus(chances[value], *w)
		}
		clear(t.ending[i])
	}
	for i := 0; t.ended != nil && i < len(t.events); i++ {
		t.happened[i] = t.plus(t.happened[i], t.ended[1+i])
	}
	t.ended = nil
}

func (t *tally) plus(n report.Number, w weight) report.Number {
	n.Float += w.float
	if w.numerator == nil {
		return n
	}
	sum := new(big.Rat).SetFrac(w.numerator, &t.denominator)
	if n.Exact != nil {
		sum.Add(sum, n.Exact)
	}
	return report.Number{Float: n.Float, Exact: sum}
}

func (t *tally) report() report.Defense {
	odds := report.Defense{Events: map[string]report.Number{}}
	odds.Damage, odds.Counter = distribution(t.damage, t.exact), distribution(t.counter, t.exact)
	if t.system.Wears {
		odds.Wear = new(distribution(t.wear, t.exact))
	}
	for i, e := range t.events {
		if t.happened[i].Float > 0 {
			odds.Events[e.Name] = tidy(t.happened[i])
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
		d.Mean.Float += float64(float64(value) * chance.Float)
		chances[value] = tidy(chance)
		if exact {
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
