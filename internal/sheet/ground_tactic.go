package sheet

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// checkHeldCells finds the cells under tactics.ground that their fighters cannot get to (G11).
func (c *Checked) checkHeldCells(problems *fault.List) {
	blamed := map[string]bool{} // a numbered group is blamed once
	for _, f := range c.Fighters {
		tactic, owner := f.Get("tactics").Get("ground"), combat.Stem(f.Get("name").String())
		if tactic == nil || blamed[owner] {
			continue
		}
		for _, line := range trait.ReadLines(tactic, "", new(fault.List)) {
			ground, err := engine.ReadGround(line.Use) // any such mistake is found with the other tactics'
			if err != nil || ground.Way != engine.HoldCell {
				continue
			}
			if why := c.whyNotHeld(f, ground.Cell); why != "" {
				problems.Add(line.Use.At, owner+".tactics.ground", "%s", why)
				blamed[owner] = true
			}
		}
	}
}

// holdsCell reports whether a fighter's ground names a cell, which belongs to one map.
func holdsCell(fighter *tree.Node) bool {
	tactic := fighter.Get("tactics").Get("ground")
	return tactic != nil && slices.ContainsFunc(trait.ReadLines(tactic, "", new(fault.List)), func(line trait.Line) bool {
		ground, _ := engine.ReadGround(line.Use)
		return ground.Way == engine.HoldCell
	})
}

// whyNotHeld says why a fighter cannot go to a cell and hold it, or returns "".
func (c *Checked) whyNotHeld(fighter *tree.Node, cell grid.Cell) string {
	if c.Map == nil {
		return "a cell needs a map, and there is no map; draw one, or give hold"
	}
	if why := WhyNotGround(c.Map, cell); why != "" {
		return why + "; choose open ground"
	}
	start, placed := CellOf(fighter)
	if !placed || !c.Map.Ground(start) || start == cell {
		return ""
	}
	if speed := fighter.Get("speed"); speed != nil && speed.Int() == 0 {
		return cell.String() + " is out of reach at a speed of 0; raise the speed, or give hold"
	}
	if !c.Map.Connects(start, cell) {
		return cell.String() + " is out of reach, as walls cut it off from " + start.String() + "; choose another cell"
	}
	return ""
}
