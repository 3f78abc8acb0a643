package wits

import "example.com/riposte/internal/grid"

// This file looks a turn ahead for one who keeps away, so that they do not run into a corner.

// enoughEscape is the lead in cells beyond which more is no better.
const enoughEscape = 4

// An outlet is where one can run from, and how far.
type outlet struct {
	from  grid.Cell
	steps int
}

// directions are those of the compass, in columns and rows.
var directions = [...][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// exits returns the furthest that the actor could walk from a cell in each direction, if nobody were in the way.
func (p *turnPlanner) exits(from grid.Cell) *[len(directions)]grid.Cell {
	key := outlet{from, p.f.Speed(p.f.Actor)}
	if known := p.knownExits[key]; known != nil {
		return known
	}
	exits, furthest := new([len(directions)]grid.Cell), [len(directions)]int{}
	p.finder().PathWithin(from, key.steps, grid.Anywhere, func(c grid.Cell) bool {
		for i, d := range directions {
			if far := d[0]*(c.Col-from.Col) + d[1]*(c.Row-from.Row); far > furthest[i] || c == from {
				exits[i], furthest[i] = c, far
			}
		}
		return false
	})
	p.knownExits[key] = exits
	return exits
}

// escape returns by how many cells the pursuers would fall short in the next turn,
// if they run straight at a cell and the actor takes its best exit.
func (p *turnPlanner) escape(cell grid.Cell) (best int) {
	m := p.f.Map
	var coming [mostPursuers]grid.Cell
	for i, foe := range p.pursuers {
		at := p.f.Position(foe.who)
		apart := max(m.Distance(at, cell), 1)
		run := min(foe.run, apart-1)
		coming[i] = grid.Cell{Col: at.Col + (cell.Col-at.Col)*run/apart, Row: at.Row + (cell.Row-at.Row)*run/apart}
	}
	best = -grid.NoLimit
	for _, exit := range p.exits(cell) {
		least := enoughEscape
		for i, foe := range p.pursuers {
			least = min(least, m.Distance(coming[i], exit)-foe.rush)
		}
		best = max(best, least)
	}
	return best
}
