package main

import "math/rand/v2"

// The baselines hard-wire the reference duel, with no engine. A has AT 14, PA 12 and
// deals 1d6+4 against armor 2. B has AT 12, PA 13 and deals 1d6+5 against armor 3. A strikes first.

// loop plays the duel, and returns the share that A wins.
func loop(hp, trials int) float64 {
	r, wins := rand.New(rand.NewPCG(1, 2)), 0
	for range trials {
		for a, b := hp, hp; a > 0; {
			if r.IntN(20) < 14 && r.IntN(20) >= 13 {
				if b -= r.IntN(6) + 3; b <= 0 {
					wins++
					break
				}
			}
			if r.IntN(20) < 12 && r.IntN(20) >= 12 {
				a -= r.IntN(6) + 3
			}
		}
	}
	return float64(wins) / float64(trials)
}

// recurrence solves the duel, and returns A's chance to win.
func recurrence(hp int) float64 {
	const hitA, hitB = 14.0 / 20 * 7 / 20, 12.0 / 20 * 8 / 20
	n := hp + 1
	aToStrike, bToStrike := make([]float64, n*n), make([]float64, n*n)
	for a := 1; a <= hp; a++ {
		for b := 1; b <= hp; b++ {
			var afterA, afterB float64
			for damage := 3; damage <= 8; damage++ {
				if b <= damage {
					afterA++
				} else {
					afterA += bToStrike[a*n+b-damage]
				}
				if a > damage {
					afterB += aToStrike[(a-damage)*n+b]
				}
			}
			afterA, afterB = afterA*(hitA/6), afterB*(hitB/6)
			aToStrike[a*n+b] = (afterA + (1-hitA)*afterB) / (1 - (1-hitA)*(1-hitB))
			bToStrike[a*n+b] = afterB + (1-hitB)*aToStrike[a*n+b]
		}
	}
	return aToStrike[hp*n+hp]
}
