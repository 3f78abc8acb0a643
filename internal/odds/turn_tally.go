package odds

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strconv"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/report"
)

// A weight is a chance, with its fraction if that is kept and is not 0.
type weight struct {
	float float64
	exact *Fraction
}

func (w *weight) add(chance float64, exact *Fraction) {
	w.float += chance
	if exact == nil {
		return
	}
	if w.exact == nil {
		w.exact = new(Fraction)
	}
	w.exact.add(exact)
}

// number returns the weight as it is reported.
func (w weight) number() report.Number {
	n := report.Number{Float: min(Round(w.float), 1)}
	if w.exact != nil {
		n.Exact = new(big.Rat).SetFrac(&w.exact.numerator, &w.exact.denominator)
	}
	return n
}

// The weights of a position are its chance, and then for each event the chance of being there after it.
type weights []weight

// A tally adds up the chances of the ways in which a turn ends.
type tally struct {
	cast   *engine.Cast
	events []combat.EventName

	ended                 weights
	damage, counter, wear map[int]weight
	healing               map[int]weight // or nil, unless an action heals
	defendersHP           int            // at the start
	marks                 []weight
	product               Fraction // a buffer
}

func newTally(x *engine.Attack) *tally {
	cast := x.Cast()
	t := &tally{cast: cast, events: cast.System.EventNames(), marks: make([]weight, len(cast.Marks))}
	t.damage = map[int]weight{}
	t.counter = map[int]weight{}
	t.wear = map[int]weight{}
	if action := x.Using(); action != nil && action.Heals {
		t.healing, t.defendersHP = map[int]weight{}, x.HitPoints()[1]
	}
	return t
}

// begin makes the weights those of a certain position.
func (t *tally) begin(w *weights) {
	*w = make(weights, 1+len(t.events))
	(*w)[0] = weight{1, certain}
}

// times returns a weight times the chance of a result. The fraction holds until the next call.
func (t *tally) times(w weight, r *result) (float64, *Fraction) {
	chance := float64(w.float * r.float)
	if w.exact == nil || r.exact == nil {
		return chance, nil
	}
	t.product.setProduct(w.exact, &r.exact.numerator, &r.exact.denominator)
	return chance, &t.product
}

// carry moves the weights of a position through a result.
func (t *tally) carry(to, from *weights, r *result) {
	if *to == nil {
		*to = make(weights, len(*from))
	}
	(*to)[0].add(t.times((*from)[0], r))
	for i, e := range t.events {
		source := (*from)[1+i]
		if r.events&e.Event != 0 {
			source = (*from)[0]
		}
		(*to)[1+i].add(t.times(source, r))
	}
}

// finish counts a turn that ends with a result.
func (t *tally) finish(end position, from *weights, r *result) {
	t.carry(&t.ended, from, r)
	chance, exact := t.times((*from)[0], r)
	count := func(byValue map[int]weight, value int) {
		w := byValue[value]
		w.add(chance, exact)
		byValue[value] = w
	}
	count(t.damage, end.damage)
	count(t.counter, end.counter)
	count(t.wear, end.wear)
	if t.healing != nil {
		count(t.healing, end.hp[1]+end.damage-t.defendersHP)
	}
	for i := range t.marks {
		if r.marks&(1<<i) != 0 {
			t.marks[i].add(chance, exact)
		}
	}
}

func (t *tally) report() report.Defense {
	odds := report.Defense{Events: map[string]report.Number{}, Marks: map[string]report.Number{}}
	odds.Damage, odds.Counter = distribution(t.damage), distribution(t.counter)
	if t.healing != nil {
		odds.Healing = new(distribution(t.healing))
	}
	if t.cast.System.Wears {
		odds.Wear = new(distribution(t.wear))
	}
	for i, e := range t.events {
		if happened := t.ended[1+i]; happened.float > 0 {
			odds.Events[e.Name] = happened.number()
		}
	}
	for i, borne := range t.marks {
		if borne.float > 0 {
			odds.Marks[t.cast.Marks[i].Name] = borne.number()
		}
	}
	return odds
}

func distribution(byValue map[int]weight) report.Distribution {
	d := report.Distribution{Chances: report.Chances{}}
	for _, value := range slices.Sorted(maps.Keys(byValue)) {
		chance := byValue[value].number()
		d.Chances[value] = chance
		d.Mean.Float += float64(float64(value) * byValue[value].float)
		if chance.Exact != nil {
			d.Mean.Exact = cmp.Or(d.Mean.Exact, new(big.Rat))
			d.Mean.Exact.Add(d.Mean.Exact, new(big.Rat).Mul(chance.Exact, big.NewRat(int64(value), 1)))
		}
	}
	d.Mean.Float = Round(d.Mean.Float)
	return d
}

// Round drops the last digits of a float, which only hold the noise of adding: 0.30000000000000004 is 0.3.
func Round(v float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', 13, 64), 64) // it reads what it wrote
	return rounded
}
