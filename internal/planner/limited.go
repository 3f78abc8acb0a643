package planner

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/wits"
)

// This file proposes when to use actions, and the thresholds for choices that are used up.

// healingThresholds are the shares of their hit points, in percent, at which somebody is to be healed.
var healingThresholds = []int{25, 55}

// actions returns a factor for each action that a group has. Those that come with a mark are left to the wits.
func (s *search) actions(usual wits.Orders, group []int) (factors []factor) {
	if len(s.open(group, "action")) < len(group) {
		return nil
	}
	mayForbid := len(s.open(group, "forbid")) == len(group)
	for _, a := range usableActions(s.scene, group[0]) {
		if s.MayForbid(&s.scene.Fighters[group[0]].Status, a.Name) {
			continue // as a tactic, an order to use it would overrule the sheet
		}
		orders := []wits.ActionOrder{{Name: a.Name}}
		switch {
		case a.Heals:
			for _, percent := range healingThresholds {
				when := wits.Condition{Fact: wits.WorstAllyAtMost, Limit: percent}
				if a.Target == trait.AtMe {
					when = wits.Condition{Fact: wits.HPAtMost, Limit: max(s.Profiles[group[0]].FullHP*percent/100, 1)}
				}
				orders = append(orders, wits.ActionOrder{Name: a.Name, Urged: true, When: when, Forbidden: mayForbid})
			}
		case a.Harms || a.IsLimited():
			orders = append(orders, wits.ActionOrder{Name: a.Name, Urged: true})
		}
		if mayForbid {
			orders = append(orders, wits.ActionOrder{Name: a.Name, Forbidden: true})
		}
		var changes factor
		for _, order := range orders {
			if order != orderFor(&usual[group[0]], a.Name) {
				changes = append(changes, forAll(group, func(o *wits.Order) { giveActionOrder(o, order) }))
			}
		}
		factors = append(factors, changes)
	}
	return factors
}

// usableActions returns those that a fighter has, has not used up, and is not forbidden.
func usableActions(f *arena.Fight, who int) (usable []*engine.Action) {
	fighter := &f.Fighters[who].Fighter
	for i, a := range f.Actions(&fighter.Status) {
		choice, x := combat.Choice(i+1), f.Face(who)
		if a.IsOpenTo(&fighter.Status) && x.WantedActions(combat.Of(choice)).Has(choice) && x.UsesIn(wits.Unlimited, who, fighter, a) > 0 {
			usable = append(usable, a)
		}
	}
	return usable
}

// orderFor returns what an order says about an action.
func orderFor(o *wits.Order, action string) wits.ActionOrder {
	if at := slices.IndexFunc(o.Actions, func(a wits.ActionOrder) bool { return a.Name == action }); at >= 0 {
		return o.Actions[at]
	}
	return wits.ActionOrder{Name: action}
}

// giveActionOrder replaces what an order says about an action. One with a condition comes first, or it might never be asked.
func giveActionOrder(o *wits.Order, given wits.ActionOrder) {
	isFormer := func(a wits.ActionOrder) bool { return a.Name == given.Name }
	at := slices.IndexFunc(o.Actions, isFormer)
	keepsItsPlace := at >= 0 && o.Actions[at].When == given.When
	o.Actions = slices.DeleteFunc(slices.Clone(o.Actions), isFormer)
	switch {
	case given == wits.ActionOrder{Name: given.Name}:
	case keepsItsPlace:
		o.Actions = slices.Insert(o.Actions, at, given)
	case given.When.IsSet():
		o.Actions = slices.Insert(o.Actions, 0, given)
	default:
		o.Actions = append(o.Actions, given)
	}
}

// thresholds returns the conditions under which it may pay to take a trait's choice, and at no other time.
func (s *search) thresholds(side *side, who int, d *combat.Decision) (all []wits.Condition) {
	if d.Choices != nil || d.Each == trait.EachTurn || !d.IsLimited && d.Each != trait.AfterARoll {
		return nil
	}
	full := s.Profiles[who].FullHP
	if d.At == 1<<trait.FoeWouldWound {
		all = append(all, wits.Condition{Fact: wits.DamageAtLeast, Limit: max(full/4, 2)})
	}
	if d.Each == trait.EachDefense || d.At&trait.Defending != 0 {
		return append(all, wits.Condition{Fact: wits.HPAtMost, Limit: max(full/2, 1)})
	}
	toughest := slices.MaxFunc(side.foes, func(a, b int) int { return s.Profiles[a].FullHP - s.Profiles[b].FullHP })
	return append(all, wits.Condition{Fact: wits.FoeHPAtLeast, Limit: s.Profiles[toughest].FullHP/2 + 1})
}

// onlyIf returns the order to take a trait's choice while a condition holds, and at no other time.
func onlyIf(d *combat.Decision, when wits.Condition) wits.Constant {
	words := "use " + d.Name + " only " + conditionInWords(when)
	return wits.Constant{Decision: d.Name, Choices: []combat.Choice{1}, When: when, Key: d.Name, Value: "1", Words: words}
}
