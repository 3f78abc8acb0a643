package arena

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// This file is about a large fighter whom narrow ways keep from their foes (G12).

// IsShutOut reports whether a large fighter could get no foe in reach, even with nobody in the way.
func (f *Fight) IsShutOut(who int) bool {
	if f.Map == nil || !f.isLarge(who) || len(f.FoesOf(who)) == 0 {
		return false
	}
	reach := f.Reach(who, 1)
	_, found := f.search(who, grid.NoLimit, throughOthers, func(c grid.Cell) bool {
		return slices.ContainsFunc(f.FoesOf(who), func(foe int) bool { return f.reachesFrom(who, c, foe, reach) })
	})
	return !found
}

// PathToCover returns the actor's way to the nearest place that no foe sees. It is empty if they are there, or there is none.
func (f *Fight) PathToCover() []grid.Cell {
	who := f.Actor
	path, _ := f.search(who, grid.NoLimit, aroundOthers, func(c grid.Cell) bool {
		return !slices.ContainsFunc(f.FoesOf(who), func(foe int) bool { return f.reaches(f.Cells(foe), f.cellsAt(who, c), combat.Reach{}) })
	})
	return slices.Clone(path)
}
