// Package seeds supplies the seed for dice that were given none.
package seeds

import "math/rand/v2"

// draw returns one that is short enough to type again.
var draw = func() uint64 { return rand.Uint64N(1_000_000_000) }

// OrRandom returns the seed given, or else draws one.
func OrRandom(given *uint64) uint64 {
	if given != nil {
		return *given
	}
	return draw()
}

// Fix makes every draw the same. Tests call it from init, so that none passes or fails by luck.
func Fix() { draw = func() uint64 { return 1 } }
