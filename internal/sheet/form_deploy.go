package sheet

import (
	"slices"

	"example.com/riposte/internal/grid"
)

// This file gives fighters their cells on a map.

// Deploy gives everybody a new cell, as for another map, and drops their orders to hold a cell of the old one.
func (f *Form) Deploy() error {
	if err := f.read(); err != nil || !f.isWhole() {
		return err
	}
	for i, e := range f.Written.fighters {
		f.setKey(i, nil, "position")
		if holdsCell(e.Node) {
			f.setKey(i, nil, "tactics", "ground")
		}
	}
	return f.deploy(func(int) bool { return true })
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
	cells := newPlacer(checked)
	var placed []int
	for i, e := range f.Written.fighters {
		if !isWanted(i) || e.Get("position") != nil {
			continue
		}
		if cell, found := cells.take(e.side(), e.count()); found {
			f.setKey(i, Position(cell), "position")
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
			f.setKey(i, Position(footprints[who][0]), "position")
		}
	}
	return f.read()
}

// A placer finds free cells on a map.
type placer struct {
	*grid.Map
	taken  map[grid.Cell]bool
	starts map[string]grid.Cell // where each side gathers
}

func newPlacer(c *Checked) *placer {
	p := &placer{c.Map, map[grid.Cell]bool{}, map[string]grid.Cell{}}
	for _, fighter := range slices.Backward(c.Fighters) {
		if cell, placed := CellOf(fighter); placed && p.Ground(cell) {
			p.taken[cell], p.starts[fighter.Get("side").String()] = true, cell
		}
	}
	return p
}

// take returns the cell for a group of a side, and keeps as many around it free as the group needs.
func (p *placer) take(side string, count int) (cell grid.Cell, found bool) {
	if _, has := p.starts[side]; !has {
		p.starts[side] = p.newStart()
	}
	finder := grid.NewFinder(p.Map)
	isFree := func(c grid.Cell) bool { return p.Ground(c) && !p.taken[c] }
	for range count {
		way, ok := finder.Path(p.starts[side], grid.Anywhere, isFree)
		if !ok {
			break
		}
		free := p.starts[side]
		if len(way) > 0 {
			free = way[len(way)-1]
		}
		p.taken[free] = true
		if !found {
			cell, found = free, true
		}
	}
	return cell, found
}

// newStart returns the open ground on the left, the right, the top or the bottom that is furthest from the other sides.
func (p *placer) newStart() (best grid.Cell) {
	x, y := p.Width/5, p.Height/5
	spots := []grid.Cell{
		{Col: x, Row: p.Height / 2}, {Col: p.Width - 1 - x, Row: p.Height / 2},
		{Col: p.Width / 2, Row: y}, {Col: p.Width / 2, Row: p.Height - 1 - y},
	}
	most := -1
	for _, spot := range spots {
		spot = p.groundNear(spot)
		apart := p.Width + p.Height
		for _, start := range p.starts {
			apart = min(apart, p.Distance(spot, start))
		}
		if apart > most {
			best, most = spot, apart
		}
	}
	return best
}

func (p *placer) groundNear(spot grid.Cell) grid.Cell {
	for steps := range p.Width + p.Height {
		for cell := range p.Ring(spot, steps) {
			if p.Ground(cell) {
				return cell
			}
		}
	}
	return spot
}
