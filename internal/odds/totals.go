package odds

import (
	"math"
	"math/big"
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
)

// totals are what some dice can add up to.
type totals struct {
	values  []int
	chances []float64
	exact   []*big.Rat // if they are kept
}

func (e *Explorer) totalsOf(hands combat.Hands) *totals {
	if t := e.totals[hands]; t != nil {
		return t
	}
	var rolls []dice.Expr
	for _, h := range hands {
		rolls = append(rolls, slices.Repeat([]dice.Expr{h.Dice}, h.Times)...)
	}
	d, err := dice.Sum(rolls...)
	if err != nil {
		e.err = err
		d, _ = dice.Sum() // a plain 0, to finish this run with
	}
	t := new(totals)
	for value, chance := range d.All() {
		t.values = append(t.values, value)
		t.chances = append(t.chances, chance)
		if e.Exact {
			t.exact = append(t.exact, d.Chance(value))
		}
	}
	if e.Coarse {
		t = t.coarse()
	}
	if e.totals == nil {
		e.totals = map[combat.Hands]*totals{}
	}
	e.totals[hands] = t
	return t
}

// coarseTotals is how many totals stand for all, in a coarse explorer.
const coarseTotals = 4

// coarse returns a few totals of equal chance, each the mean of its part of the distribution.
// What rounding takes from one is given to the next, so the mean of all stays nearly the same.
func (t *totals) coarse() *totals {
	if len(t.values) <= coarseTotals {
		return t
	}
	const share = 1.0 / coarseTotals
	few, carried := new(totals), 0.0
	for part := range coarseTotals {
		mean := float64(coarseTotals*t.sumBetween(float64(part)*share, float64(part+1)*share)) + carried
		rounded := math.Round(mean)
		carried = mean - rounded
		few.values = append(few.values, int(rounded))
		few.chances = append(few.chances, share)
	}
	return few
}

// sumBetween returns what the totals between two quantiles add to the mean.
func (t *totals) sumBetween(from, to float64) (sum float64) {
	below := 0.0
	for i, chance := range t.chances {
		within := max(min(below+chance, to)-max(below, from), 0)
		sum += float64(within * float64(t.values[i]))
		below += chance
	}
	return sum
}
