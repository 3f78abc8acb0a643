package sheet

import (
	"slices"
	"strconv"

	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/tree"
)

// This file gives fighters their cells on a map.

// Deploy gives everybody a new cell, as for another map, and drops their orders to hold a cell of the old one.
func (f *Form) Deploy() error {
	if err := f.read(); err != nil || !f.isWhole() {
		return err
	}
	for i, e := range f.Written.fighters {
		f.put(i, nil, "position")
		if holdsCell(e.Node) {
			f.put(i, nil, "tactics", "ground")
		}
	}
	return f.deploy(func(int) bool { return true })
}

// put sets or deletes a key of the fighter with an index.
func (f *Form) put(i int, value *tree.Node, keys ...string) {
	path := append([]string{"fighters", strconv.Itoa(i)}, keys...)
	_ = f.Apply(FormEdit{Edit: Edit{path, value}}) // it fails only for a path that is empty or too long
}

// deploy finds a cell for those of some fighters who have none: beside their allies, or else on their side's part of the map.
func (f *Form) deploy(isWanted func(index int) bool) error {
	if err := f.read(); err != nil || !f.isWhole() {
		return err
	}
	checked, _ := f.Written.Check() // its mistakes stay as they are
	if checked.Map == nil {
		return nil
	}
	field := newField(checked)
	var placed []int
	for i, e := range f.Written.fighters {
		if !isWanted(i) || e.Get("position") != nil {
			continue
		}
		if cell, found := field.take(e.side(), e.count()); found {
			f.put(i, Position(cell), "position")
			placed = append(placed, i)
		}
	}
	return f.makeRoom(placed)
}

// makeRoom moves those of some fighters who do not fit at their cell to where a fight would put them (G12).
func (f *Form) makeRoom(indexes []int) error {
	if err := f.read(); err != nil {
		return err
	}
	checked, err := f.Written.Check()
	if err != nil {
		return nil
	}
	footprints := checked.Footprints()
	for _, i := range indexes {
		isFirst := func(name string) bool {
			own := f.Written.fighters[i].name()
			return name == own || name == numbered(own, 1)
		}
		if who := slices.IndexFunc(checked.Names(), isFirst); who >= 0 && footprints != nil {
			f.put(i, Position(footprints[who][0]), "position")
		}
	}
	return f.read()
}

// A field is a map that is being filled with fighters.
type field struct {
	*grid.Map
	taken map[grid.Cell]bool
	camps map[string]grid.Cell // where each side gathers
}

func newField(c *Checked) *field {
	f := &field{c.Map, map[grid.Cell]bool{}, map[string]grid.Cell{}}
	for _, fighter := range slices.Backward(c.Fighters) {
		if cell, placed := CellOf(fighter); placed && f.Ground(cell) {
			f.taken[cell], f.camps[fighter.Get("side").String()] = true, cell
		}
	}
	return f
}

// take returns the cell for a group of a side, and keeps as many around it free as the group needs.
func (f *field) take(side string, count int) (cell grid.Cell, found bool) {
	if _, has := f.camps[side]; !has {
		f.camps[side] = f.newCamp()
	}
	finder := grid.NewFinder(f.Map)
	isFree := func(c grid.Cell) bool { return f.Ground(c) && !f.taken[c] }
	for range count {
		way, ok := finder.Path(f.camps[side], grid.Anywhere, isFree)
		if !ok {
			break
		}
		free := f.camps[side]
		if len(way) > 0 {
			free = way[len(way)-1]
		}
		f.taken[free] = true
		if !found {
			cell, found = free, true
		}
	}
	return cell, found
}

// newCamp returns the open ground on the left, the right, the top or the bottom that is furthest from the other sides.
func (f *field) newCamp() (best grid.Cell) {
	x, y := f.Width/5, f.Height/5
	spots := []grid.Cell{
		{Col: x, Row: f.Height / 2}, {Col: f.Width - 1 - x, Row: f.Height / 2},
		{Col: f.Width / 2, Row: y}, {Col: f.Width / 2, Row: f.Height - 1 - y},
	}
	most := -1
	for _, spot := range spots {
		spot = f.groundNear(spot)
		apart := f.Width + f.Height
		for _, camp := range f.camps {
			apart = min(apart, f.Distance(spot, camp))
		}
		if apart > most {
			best, most = spot, apart
		}
	}
	return best
}

func (f *field) groundNear(spot grid.Cell) grid.Cell {
	for steps := range f.Width + f.Height {
		for cell := range f.Ring(spot, steps) {
			if f.Ground(cell) {
				return cell
			}
		}
	}
	return spot
}
