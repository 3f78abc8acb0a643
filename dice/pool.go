package dice

import (
	"math/big"
	"slices"
)

func (p *pool) distribution() *Distribution {
	d := &Distribution{total: power(p.sides, p.count)}
	switch p.keep {
	case 0:
		d.weights = []*big.Int{d.total}
	case p.count:
		d.weights = sumWays(p.count, p.sides)
	default:
		d.weights = keepWays(p.count, p.sides, p.keep)
	}
	if p.lowest {
		slices.Reverse(d.weights)
	}
	for i := range d.weights {
		d.values = append(d.values, p.keep+i)
	}
	return d
}

// sumWays counts the ways for n dice of s sides to make each total, lowest first.
// They are the coefficients of P = ((1−xˢ)/(1−x))ⁿ, and comparing P′ with P gives
// each one from three earlier ones, with no convolution.
func sumWays(n, s int) []*big.Int {
	ways := zeros(n*(s-1) + 1)
	ways[0].SetInt64(1)
	var term, factor big.Int
	for k := range len(ways) - 1 {
		next := ways[k+1]
		add := func(i, times int) {
			if i >= 0 {
				next.Add(next, term.Mul(ways[i], factor.SetInt64(int64(times))))
			}
		}
		add(k, n+k)
		add(k+1-s, k+1-s-n*s)
		add(k-s, n*(s-1)-k+s)
		next.Quo(next, factor.SetInt64(int64(k+1)))
	}
	return ways
}

// keepWays counts the ways for the highest k of n dice to make each total, lowest first.
// It sorts the rolls by the face t of the lowest die kept and the number of dice above t.
func keepWays(n, s, k int) []*big.Int {
	ways := zeros(k*(s-1) + 1)
	dropped := n - k
	choices := new(big.Int).Binomial(int64(n), int64(k-1))
	for t := 1; t <= s; t++ {
		// rest counts the ways for the dice that are not above t to have at most
		// `dropped` of them below t. It is built up one die at a time.
		rest := power(t, dropped)
		excess := power(t-1, dropped+1)
		which := new(big.Int).Set(choices) // n choose above
		var excessAbove []*big.Int         // Horner's scheme over the dice above t
		for above := k - 1; above >= 0; above-- {
			others := n - above
			rest.Sub(rest.Mul(rest, big.NewInt(int64(t))), excess)
			scale(excess, others, others-dropped)
			excessAbove = addDie(excessAbove, s-t)
			excessAbove[0].Mul(which, rest)
			scale(which, above, others+1)
		}
		for i, w := range excessAbove {
			total := ways[k*(t-1)+i]
			total.Add(total, w)
		}
	}
	return ways
}

// addDie returns the ways to make each total after one more die, counted from 0.
func addDie(ways []*big.Int, sides int) []*big.Int {
	if len(ways) == 0 || sides == 0 {
		return zeros(1)
	}
	next := zeros(len(ways) + sides)
	for i := 1; i < len(next); i++ {
		next[i].Set(next[i-1])
		if i <= len(ways) {
			next[i].Add(next[i], ways[i-1])
		}
		if i > sides {
			next[i].Sub(next[i], ways[i-1-sides])
		}
	}
	return next
}

func zeros(n int) []*big.Int {
	backing, all := make([]big.Int, n), make([]*big.Int, n)
	for i := range all {
		all[i] = &backing[i]
	}
	return all
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

func scale(x *big.Int, times, over int) {
	x.Quo(x.Mul(x, big.NewInt(int64(times))), big.NewInt(int64(over)))
}
