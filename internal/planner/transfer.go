package planner

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/wits"
)

// Transfer returns the orders of one fight for the namesakes in another, without all that does not fit there.
// One who has no namesake gets what the last of their group has, but for a cell.
func Transfer(from *arena.Encounter, orders wits.Orders, to *arena.Encounter) wits.Orders {
	named, lastOf := map[string]int{}, map[string]int{}
	for who, name := range from.Names() {
		named[name], lastOf[combat.Stem(name)] = who, who
	}
	transferred := make(wits.Orders, len(to.Profiles))
	for who, name := range to.Names() {
		model, hasNamesake := named[name]
		if !hasNamesake {
			var hasGroup bool
			if model, hasGroup = lastOf[combat.Stem(name)]; !hasGroup {
				continue
			}
		}
		order := *orders.Of(model)
		if order.Ground.Way == engine.HoldCell && !hasNamesake {
			order.Ground = hold
		}
		if order.Target.Targeting() == engine.ByName {
			order.Target.Fighters = combat.Called(nameOf(from, order.Target.Fighters[0]), to.Names())
		}
		transferred[who] = fitted(to, who, order)
	}
	return transferred
}

// fitted returns an order without what a fighter's sheet sets, or has no place for.
func fitted(e *arena.Encounter, who int, order wits.Order) wits.Order {
	status := &e.Profiles[who].Status
	if e.IsDull(status) {
		return wits.Order{}
	}
	if order.Ground.Way == engine.HoldCell && e.Profiles[who].Speed == 0 {
		order.Ground = hold // as a tactic, the cell would be refused
	}
	if order.Ground.Way == engine.HoldCell && !canGetTo(e, who, order.Ground.Cell) || e.SetsTactic(status, "ground") {
		order.Ground, order.Sallies = advance, false
	}
	if e.SetsTactic(status, "target") || order.Target.Targeting() == engine.ByName && order.Target.Fighters == nil {
		order.Target = engine.Instruction{}
	}
	if e.SetsTactic(status, "wits") {
		order.Wits = engine.Instruction{}
	}
	order.Constants = slices.DeleteFunc(slices.Clone(order.Constants), func(c wits.Constant) bool {
		isTheirs := func(kind int) bool { return e.Decision(status, combat.Kind(kind)).Name == c.Decision }
		return e.SetsTactic(status, c.Key) || !slices.ContainsFunc(everyIndex(int(e.Kinds(status))), isTheirs)
	})
	order.Actions = slices.DeleteFunc(slices.Clone(order.Actions), func(a wits.ActionOrder) bool {
		isTheirs := slices.ContainsFunc(e.Actions(status), func(own *engine.Action) bool { return own.Name == a.Name })
		return !isTheirs || e.SetsTactic(status, "action") || e.MayForbid(status, a.Name) || a.Forbidden && e.SetsTactic(status, "forbid")
	})
	return order
}

// canGetTo reports whether a cell is on the map, and no walls cut it off from where a fighter begins.
func canGetTo(e *arena.Encounter, who int, goal grid.Cell) bool {
	position := e.Profiles[who].Position
	if e.Map == nil || !e.Map.Ground(goal) || len(position) != 2 {
		return false
	}
	return e.Map.Connects(grid.Cell{Col: position[0], Row: position[1]}, goal)
}
