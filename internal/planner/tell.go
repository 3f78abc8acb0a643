package planner

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/tree"
	"example.com/riposte/internal/wits"
)

// A Briefing tells one side's orders, in words and as tactics.
type Briefing struct {
	*arena.Encounter
	from    *arena.State // or nil at the start
	orders  wits.Orders
	members []int
}

// Brief returns the briefing of those of a side who have turns left in a state, or at the start if that is nil.
func Brief(e *arena.Encounter, from *arena.State, orders wits.Orders, side int) Briefing {
	isOther := func(who int) bool {
		return e.SideOf[who] != side || from == nil && !e.Profiles[who].Up() || from != nil && !from.Fighters[who].HasTurnsLeft()
	}
	return Briefing{e, from, orders, slices.DeleteFunc(everybody(e), isOther)}
}

func nameOf(e *arena.Encounter, who int) string {
	name := e.Profiles[who].Name
	if stem := combat.Stem(name); slices.Contains(combat.Called(stem, e.Names()), who) {
		return stem
	}
	return name
}

// sallyCondition is [wits.Order.Sallies] as a tactic's line has it.
const sallyCondition = "outranged"

// Tactics returns the orders as they can be pasted under each fighter's tactics, by the name of the fighter or the group.
func (b Briefing) Tactics() *tree.Node {
	all := tree.NewMap()
	for _, group := range grouped(b.Encounter, b.members) {
		alike := partition(group, func(who int) string { return b.tacticsOf(who).JSON() })
		if name := combat.Stem(b.Profiles[group[0]].Name); len(alike) == 1 && b.isAllOf(name, group) {
			all.Set(name, b.tacticsOf(group[0]))
			continue
		}
		for _, who := range group {
			all.Set(b.Profiles[who].Name, b.tacticsOf(who))
		}
	}
	all.Items = slices.DeleteFunc(all.Items, func(n *tree.Node) bool { return len(n.Items) == 0 })
	return all
}

// isAllOf reports whether a name stands for some of the members, and for no other fighter who counts.
func (b Briefing) isAllOf(name string, fighters []int) bool {
	called := combat.Called(name, b.Names())
	isLeftOut := func(who int) bool {
		return !slices.Contains(fighters, who) && (b.SideOf[who] != b.SideOf[fighters[0]] || slices.Contains(b.members, who))
	}
	return len(called) >= len(fighters) && !slices.ContainsFunc(called, isLeftOut)
}

func (b Briefing) tacticsOf(who int) *tree.Node {
	tactics, order := tree.NewMap(), b.orders.Of(who)
	switch {
	case order.Sallies:
		tactics.Set("ground", tree.NewList(lineIf(sallyCondition, advance.Node()), lineOf(order.Ground.Node())))
	case order.Ground != advance || b.hasGround() && b.plansGround(who):
		tactics.Set("ground", order.Ground.Node())
	}
	switch way := order.Target.Targeting(); way {
	case engine.ByWits:
	case engine.ByName:
		tactics.Set("target", tree.NewText(nameOf(b.Encounter, order.Target.Fighters[0])))
	default:
		tactics.Set("target", tree.NewText(engine.Targetings[way]))
	}
	if b.playsPlainly(who) {
		tactics.Set("wits", tree.NewText("dull"))
	}
	for _, c := range order.Constants {
		use := tree.NewScalar(c.Value)
		if c.When.IsSet() {
			use = tree.NewList(lineIf(c.When.Expression(), use), lineOf(tree.NewInt(0)))
		}
		tactics.Set(c.Key, use)
	}
	addActions(tactics, order.Actions)
	return tactics
}

// addActions writes orders for actions as the tactics action and forbid (A6).
func addActions(tactics *tree.Node, orders []wits.ActionOrder) {
	var urged, forbidden []*tree.Node
	for _, a := range orders {
		switch {
		case a.When.IsSet():
			urged = append(urged, lineIf(a.When.Expression(), tree.NewText(a.Name)))
		case a.Urged:
			urged = append(urged, lineOf(tree.NewText(a.Name)))
		}
		if a.Forbidden {
			forbidden = append(forbidden, tree.NewText(a.Name))
		}
	}
	if urged != nil {
		tactics.Set("action", tree.NewList(urged...))
	}
	if forbidden != nil {
		tactics.Set("forbid", tree.NewList(forbidden...))
	}
}

// lineOf and lineIf return a line of a tactic (T9).
func lineOf(use *tree.Node) *tree.Node { return tree.NewMap().Set("use", use) }

func lineIf(condition string, use *tree.Node) *tree.Node {
	return tree.NewMap().Set("if", tree.NewText(condition)).Set("use", use)
}

// hasGround reports whether it matters where anybody stands.
func (b Briefing) hasGround() bool { return b.Map != nil || b.Scattered() }

// plansGround reports whether a fighter's sheet leaves their ground to the plan.
func (b Briefing) plansGround(who int) bool {
	status := &b.Profiles[who].Status
	return !b.IsDull(status) && !b.SetsTactic(status, "ground")
}

func (b Briefing) playsPlainly(who int) bool { return b.orders.Of(who).Wits.Wits() == engine.Dull }
