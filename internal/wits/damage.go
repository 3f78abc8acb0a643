package wits

// damage has the chance of each amount of it.
// The last amount is all of a fighter's life, and stands for any way of going out.
type damage []float64

// add counts a chance of some amount, for a fighter with so much life in all.
func (d damage) add(amount, life int, chance float64) damage {
	amount = min(max(amount, 0), life)
	for len(d) <= amount {
		d = append(d, 0)
	}
	d[amount] += chance
	return d
}

// plus returns the damage of two attacks together.
func (d damage) plus(other damage, life int) (sum damage) {
	for a, p := range d {
		for b := 0; p > 0 && b < len(other); b++ {
			if other[b] > 0 {
				sum = sum.add(a+b, life, float64(p*other[b]))
			}
		}
	}
	return sum
}

// A harm says what some attacks achieve against each amount of life that is left, from 1.
type harm []struct {
	progress float32 // see [harm.progress]
	fells    float32 // the chance that they take it all
	useful   float32 // the mean damage, without what goes beyond it
}

func (d damage) harm() harm {
	h := make(harm, max(len(d)-1, 0))
	atLeast, useful := 1.0, 0.0
	for i := range h {
		atLeast = max(atLeast-d[i], 0)
		useful += atLeast
		h[i].fells, h[i].useful = float32(atLeast), float32(useful)
		h[i].progress = float32(progress(useful/float64(i+1), atLeast))
	}
	return h
}

// fellsWeight is how much of progress is the chance to fell outright: a foe with one hit point still strikes.
const fellsWeight = 0.3

// progress returns how far the attacks go towards felling somebody with so much life, from 0 to 1.
func (h harm) progress(life int) float64 {
	switch {
	case life <= len(h):
		return float64(h[life-1].progress)
	case len(h) == 0:
		return 0
	}
	return progress(float64(h[len(h)-1].useful)/float64(life), 0)
}

func progress(shareOfLife, fells float64) float64 {
	return shareOfLife + float64(fellsWeight*(fells-float64(shareOfLife*shareOfLife)))
}

// mean returns the mean damage, of no more than all of a fighter's life.
func (h harm) mean() float64 {
	if len(h) == 0 {
		return 0
	}
	return float64(h[len(h)-1].useful)
}

// fells returns the chance that the attacks fell somebody with so much life.
func (h harm) fells(life int) float64 {
	if life > len(h) {
		return 0
	}
	return float64(h[life-1].fells)
}
