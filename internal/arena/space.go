package arena

import (
	"slices"

	"example.com/riposte/internal/grid"
)

// This file puts fighters on the map, with all the cells that they fill (G12).

// Space returns how many cells across a fighter fills.
func (e *Encounter) Space(who int) int { return e.spaces[who] }

// HasLarge reports whether anybody fills several cells.
func (e *Encounter) HasLarge() bool { return e.hasLarge }

func (e *Encounter) isLarge(who int) bool { return e.hasLarge && e.spaces[who] > 1 }

// eitherIsLarge reports whether the quick ways to measure between two cells will not do for two fighters.
func (e *Encounter) eitherIsLarge(a, b int) bool { return e.hasLarge && e.spaces[a]+e.spaces[b] > 2 }

func (e *Encounter) footprint(who int, at grid.Cell) *grid.Footprint {
	return e.Map.Footprint(e.spaces[who], at)
}

// Position returns the cell of a fighter on the map. Of several it is the top left one.
func (f *Fight) Position(who int) grid.Cell { return f.Fighters[who].cell }

// Cells returns those that a fighter fills, or the one where they lie if they are not up.
// The caller must not change them.
func (f *Fight) Cells(who int) []grid.Cell { return f.cellsAt(who, f.Position(who)) }

func (f *Fight) cellsAt(who int, at grid.Cell) []grid.Cell {
	cells := f.footprint(who, at).Cells
	if !f.Fighters[who].IsUp() {
		return cells[:1]
	}
	return cells
}

// around returns the indexes of the ground next to a fighter.
func (f *Fight) around(who int) []int32 {
	if f.isLarge(who) {
		return f.footprint(who, f.Position(who)).Around
	}
	return f.Map.Around(f.Position(who))
}

// Holder returns the fighter in a cell of the map, or Nobody.
func (f *Fight) Holder(c grid.Cell) int { return f.crowd.Holder(c) }

// Fits reports whether a fighter could stand at a cell, if need be by squeezing.
func (f *Fight) Fits(who int, c grid.Cell) bool {
	if f.isLarge(who) {
		return f.FitAt(who, c) != grid.Blocked && f.InTheWay(who, c) == Nobody
	}
	return f.crowd.Free(c) || f.Holder(c) == who
}

// FitAt says how a fighter would fit between the walls at a cell.
func (e *Encounter) FitAt(who int, c grid.Cell) grid.Fit { return e.footprint(who, c).Fit }

// InTheWay returns another who fills a cell that a fighter would need to stand at one, or Nobody.
func (f *Fight) InTheWay(who int, at grid.Cell) int {
	for _, c := range f.footprint(who, at).Cells {
		if holder := f.Holder(c); holder != Nobody && holder != who {
			return holder
		}
	}
	return Nobody
}

// IsSqueezed reports whether a fighter stands where the way is narrower than their space.
func (f *Fight) IsSqueezed(who int) bool {
	return f.Fighters[who].IsUp() && f.squeezesAt(who, f.Position(who))
}

func (e *Encounter) squeezesAt(who int, c grid.Cell) bool {
	return e.isLarge(who) && e.Map != nil && e.FitAt(who, c) == grid.Squeezed
}

// Put moves a fighter to where they fit.
func (f *Fight) Put(who int, c grid.Cell) {
	if !f.Fighters[who].IsUp() {
		f.Fighters[who].cell = c
		return
	}
	f.vacate(who)
	f.Fighters[who].cell = c
	f.occupy(who)
}

func (f *Fight) occupy(who int) { f.setHolder(who, who) }
func (f *Fight) vacate(who int) { f.setHolder(who, Nobody) }

// setHolder gives a fighter's cells a holder.
func (f *Fight) setHolder(who, holder int) {
	if f.Map == nil {
		return
	}
	f.router.forget()
	if !f.isLarge(who) {
		f.crowd.Put(holder, f.Position(who))
		return
	}
	for _, c := range f.footprint(who, f.Position(who)).Cells {
		f.crowd.Put(holder, c)
	}
}

// FindRoom moves one who fills no cell yet to the nearest place where they fit, and reports whether there is any.
// Unless they are in a narrow way already, they squeeze only if nothing else will do.
func (f *Fight) FindRoom(who int) bool {
	if f.Map == nil || f.Fits(who, f.Position(who)) {
		return true
	}
	start := f.Position(who)
	maySqueeze := f.Map.IsNarrow(f.Space(who), start)
	fits := func(c grid.Cell) bool { return f.Fits(who, c) && (maySqueeze || !f.squeezesAt(who, c)) }
	path, found := f.finder().Path(start, grid.Anywhere, fits)
	if !found && f.isLarge(who) {
		maySqueeze = true
		path, found = f.finder().Path(start, grid.Anywhere, fits)
	}
	if found {
		f.Fighters[who].cell = path[len(path)-1]
	}
	return found
}

// Settle moves those who do not fit where they stand, or will arrive, to the nearest place where they do.
// Those who yield are placed after all others. It returns one who fits nowhere, or Nobody.
func (f *Fight) Settle(yields func(who int) bool) (stranded int) {
	if f.Map == nil || !f.hasLarge {
		return Nobody
	}
	f.crowd.Clear()
	stranded = Nobody
	var first, last []int
	for who := range f.Fighters {
		switch fighter := &f.Fighters[who]; {
		case fighter.IsUp() && yields(who):
			last = append(last, who)
		case fighter.IsUp():
			first = append(first, who)
		case fighter.HasTurnsLeft() && !f.FindRoom(who):
			stranded = who
		}
	}
	return max(stranded, f.place(first), f.place(last))
}

// place puts some fighters on the map, and returns one who fits nowhere, or Nobody.
// Of two who want one cell, the smaller keeps it.
func (f *Fight) place(fighters []int) (stranded int) {
	slices.SortStableFunc(fighters, func(a, b int) int { return f.Space(a) - f.Space(b) })
	var misfits []int
	for _, who := range fighters {
		if f.Fits(who, f.Position(who)) {
			f.occupy(who)
		} else {
			misfits = append(misfits, who)
		}
	}
	stranded = Nobody
	for _, who := range misfits {
		if !f.FindRoom(who) {
			stranded = who
		}
		f.occupy(who)
	}
	return stranded
}
