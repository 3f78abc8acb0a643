package arena

import (
	"slices"

	"example.com/riposte/internal/grid"
)

// This file lays the areas of A5 on the map. With no map, [grid.Area.Holds] says how many one holds.

// AreaCells returns the cells that an area of the actor's holds, row by row.
func (f *Fight) AreaCells(a grid.Area, aim grid.Cell) (cells []grid.Cell) {
	own := f.Cells(f.Actor)
	origin := f.originOf(own, aim)
	for i := range int32(f.Map.Width * f.Map.Height) {
		if c := f.Map.At(i); f.Map.Covers(a, origin, aim, c) && (a.Shape == grid.Burst || !slices.Contains(own, c)) {
			cells = append(cells, c)
		}
	}
	return cells
}

// InArea reports whether an area holds a fighter, if the actor stands at a cell and aims it at another.
// One who is out lies at the cell where they fell.
func (f *Fight) InArea(a grid.Area, from, aim grid.Cell, who int) bool {
	if !f.eitherIsLarge(f.Actor, who) && who != f.Actor {
		return f.Map.Covers(a, from, aim, f.Position(who))
	}
	own := f.footprint(f.Actor, from).Cells
	cells := f.Cells(who)
	if who == f.Actor {
		if a.Shape != grid.Burst {
			return false
		}
		cells = own
	}
	origin := f.originOf(own, aim)
	return slices.ContainsFunc(cells, func(c grid.Cell) bool { return f.Map.Covers(a, origin, aim, c) })
}

// originOf returns the cell of a fighter's from which a cone or a line starts: the nearest to the aim.
func (f *Fight) originOf(cells []grid.Cell, aim grid.Cell) grid.Cell {
	origin, _, _ := f.Map.Nearest(cells, []grid.Cell{aim})
	return origin
}
