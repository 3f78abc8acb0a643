package sheet

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/tree"
)

// CellOf returns a checked fighter's position.
func CellOf(fighter *tree.Node) (c grid.Cell, placed bool) {
	p := fighter.Get("position").Children()
	if len(p) != 2 {
		return c, false
	}
	return grid.Cell{Col: p[0].Int(), Row: p[1].Int()}, true
}

// Position returns a cell as a sheet writes it.
func Position(c grid.Cell) *tree.Node { return tree.NewList(tree.NewInt(c.Col), tree.NewInt(c.Row)) }

// WhyNotGround says why nobody can stand in a cell, or returns "".
func WhyNotGround(m *grid.Map, c grid.Cell) string {
	switch {
	case !m.Contains(c):
		return fmt.Sprintf("%v is off the map, which runs from 0,0 to %d,%d", c, m.Width-1, m.Height-1)
	case !m.Ground(c):
		return fmt.Sprintf("%v is a wall", c)
	}
	return ""
}

// checkPositions finds those that are no open ground. The members of a group that share one spread out around it.
func (c *Checked) checkPositions(groups []string, problems *fault.List) {
	holder, crowded := map[grid.Cell]int{}, []int{}
	for i, f := range c.Fighters {
		cell, placed := CellOf(f)
		at, path := f.Get("position"), f.Get("name").String()+".position"
		other, taken := holder[cell]
		switch {
		case !placed && at != nil:
			problems.Add(at.At, path, "give a column and a row, as in [2, 1]")
		case !placed || c.Map == nil:
		case WhyNotGround(c.Map, cell) != "":
			problems.Add(at.At, path, "%s; choose open ground", WhyNotGround(c.Map, cell))
		case !taken:
			holder[cell] = i
		case groups[i] != "" && groups[i] == groups[other]:
			crowded = append(crowded, i)
		}
	}
	if len(crowded) == 0 {
		return
	}
	c.spread = crowded
	finder := grid.NewFinder(c.Map)
	isFree := func(c grid.Cell) bool {
		_, taken := holder[c]
		return !taken
	}
	for _, i := range crowded {
		f := c.Fighters[i]
		cell, _ := CellOf(f)
		path, found := finder.Path(cell, grid.Anywhere, isFree)
		if !found {
			problems.Add(f.At, groups[i], "there is no room for them all around %v; lower the count", cell)
			continue
		}
		holder[path[len(path)-1]] = i
		f.Set("position", Position(path[len(path)-1]))
	}
}

// moveThoseWhoDoNotFit gives those who do not fit at their position the nearest one where they do, with a note (G12).
func (c *Checked) moveThoseWhoDoNotFit(e *arena.Encounter) error {
	if e.Map == nil || !e.HasLarge() {
		return nil
	}
	f := arena.NewFight(e)
	for who := range f.Fighters {
		f.Enlist(who)
	}
	notes, err := c.Settle(f, func(who int) bool { return slices.Contains(c.spread, who) })
	e.Notes = append(e.Notes, notes...)
	for who := range e.Profiles {
		e.Profiles[who].Position = []int{f.Position(who).Col, f.Position(who).Row}
	}
	return err
}

// Settle is [arena.Fight.Settle] for a fight of this sheet. It says who has been moved, or fits nowhere.
func (c *Checked) Settle(f *arena.Fight, yields func(who int) bool) (notes []string, err error) {
	if who := f.Settle(yields); who != arena.Nobody {
		var problems fault.List
		problems.Add(c.Fighters[who].Get("position").At, f.Profiles[who].Name+".position",
			"there is no room in reach of %v for a space of %d (G12); clear more ground, or set a smaller space",
			f.Position(who), f.Space(who))
		return nil, problems.Err()
	}
	for who, fighter := range c.Fighters {
		if cell, _ := CellOf(fighter); f.Map != nil && cell != f.Position(who) && !slices.Contains(c.spread, who) {
			notes = append(notes, fmt.Sprintf("%s does not fit at %v, and stands at %v (G12).",
				f.Profiles[who].Name, cell, f.Position(who)))
		}
	}
	return notes, nil
}

// Footprints returns the cells that each fighter fills as a fight begins, or nil if none can begin on a map.
func (c *Checked) Footprints() (cells [][]grid.Cell) {
	if c.Map == nil {
		return nil
	}
	e, err := c.encounter(arena.Ground{Map: c.Map}, engine.Source{})
	if err != nil || c.CheckCells(e, func(int) bool { return false }) != nil || c.moveThoseWhoDoNotFit(e) != nil {
		return nil
	}
	f := arena.NewFight(e)
	for who := range f.Fighters {
		cells = append(cells, f.Cells(who))
	}
	return cells
}

// CheckCells reports the fighters who are up and have no cell of their own on the encounter's map.
func (c *Checked) CheckCells(e *arena.Encounter, up func(who int) bool) error {
	var problems fault.List
	holder := map[grid.Cell]string{}
	for i, f := range c.Fighters {
		cell, placed := CellOf(f)
		switch name := e.Profiles[i].Name; {
		case e.Map == nil:
		case !placed:
			problems.Add(f.At, name, "position is missing, and there is a map; add position: [column, row]")
		case !up(i):
		case holder[cell] != "":
			problems.Add(f.Get("position").At, name+".position", "%s stands at %v already; choose a free cell",
				holder[cell], cell)
		default:
			holder[cell] = name
		}
	}
	return problems.Err()
}
