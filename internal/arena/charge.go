package arena

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// This file finds the straight line of a charge (G8). Each holds until the next is found.

// lineTo returns the straight line from the actor to a cell, as far as it is clear, and whether all of it is.
// Somebody may stand at its end, unless the actor is large. Then no squeeze is clear either.
func (f *Fight) lineTo(end grid.Cell) (line []grid.Cell, clear bool) {
	isPassable := func(c grid.Cell) bool { return c == end || f.crowd.Free(c) }
	if f.isLarge(f.Actor) {
		isPassable = func(c grid.Cell) bool { return f.Fits(f.Actor, c) && !f.squeezesAt(f.Actor, c) }
	}
	f.router.line, clear = f.Map.Line(f.router.line[:0], f.Position(f.Actor), end, isPassable)
	return f.router.line, clear
}

// chargeMove returns the straight move that brings a foe into reach,
// and whether it is clear and of a charge's length (G8).
func (f *Fight) chargeMove(foe int, reach combat.Reach) (move Move, possible bool) {
	if f.Map == nil {
		move.Close = max(f.Apart(f.Actor, foe)-reach.Max, 0)
		return move, f.isChargeLength(move.Close)
	}
	if f.eitherIsLarge(f.Actor, foe) {
		return f.chargeAmongLarge(foe, reach)
	}
	line, clear := f.lineTo(f.Position(foe))
	if !clear {
		return move, false
	}
	steps := 1 + slices.IndexFunc(line, func(c grid.Cell) bool { return f.InReach(c, foe, reach) })
	return Move{Path: line[:steps]}, f.isChargeLength(steps)
}

// chargeAmongLarge tries all the nearest places in reach, as there is no one cell to aim at, and takes the straightest.
func (f *Fight) chargeAmongLarge(foe int, reach combat.Reach) (move Move, possible bool) {
	start, steps := f.Position(f.Actor), f.Apart(f.Actor, foe)-reach.Max
	if !f.isChargeLength(steps) {
		return move, false
	}
	var best grid.Cell
	for end := range f.Map.Ring(start, steps) {
		isBetter := !possible || f.Map.Squared(start, end) < f.Map.Squared(start, best)
		if isBetter && f.InReach(end, foe, reach) && f.Fits(f.Actor, end) {
			if _, clear := f.lineTo(end); clear {
				best, possible = end, true
			}
		}
	}
	if possible {
		move.Path, _ = f.lineTo(best)
	}
	return move, possible
}
