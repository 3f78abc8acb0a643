package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait/expr"
)

// This file has the choice between attacking and an action (A6).

// PlainAttack is the choice of no action.
const PlainAttack combat.Choice = 0

// WantedActions returns what the attacker's tactics leave of the actions that they could use now.
// To attack is always one of those.
func (x *Attack) WantedActions(legal combat.Set) combat.Set {
	me := &x.attacker
	menu := combat.Offer(legal | combat.Of(PlainAttack))
	if l, c := x.follow(me, me.kit.common[actionTactic], menu.Legal.Has); l != nil {
		return combat.Of(c)
	}
	if l, _ := x.follow(me, me.kit.common[forbidTactic], anything); l != nil {
		menu.Avoid(l.actions)
	}
	return menu.Wanted
}

// MayForbid reports whether any line of a fighter's tactic forbid names one of their actions.
func (c *Cast) MayForbid(s *combat.Status, action string) bool {
	forbid := c.kits[s.Kit].common[forbidTactic]
	at := slices.IndexFunc(c.Actions(s), func(a *Action) bool { return a.Name == action })
	return forbid != nil && at >= 0 && slices.ContainsFunc(forbid.lines, func(l line) bool { return l.actions.Has(combat.Choice(at + 1)) })
}

// ChooseAction returns what the attacker does, of the actions that they could use now.
func (x *Attack) ChooseAction(c Chooser, legal combat.Set) combat.Choice {
	x.legalActions = legal
	return x.ask(c, &x.attacker, combat.Action)
}

// DullAction returns what one who does not think takes of some choices: an action that clears a mark
// which they bear, or else one that harms a foe, or else to attack.
func (c *Cast) DullAction(s *combat.Status, options []combat.Choice) combat.Choice {
	clears := func(a *Action) bool { return slices.ContainsFunc(a.Clears, s.Is) }
	harms := func(a *Action) bool { return a.Harms }
	for _, suits := range []func(*Action) bool{clears, harms} {
		for _, choice := range options {
			if choice != PlainAttack && suits(c.ActionOf(s, choice)) {
				return choice
			}
		}
	}
	return options[0]
}

// sideFacts are the names that only the lines of the tactics action and ground know. In a duel, each side is its one fighter.
var sideFacts = []fact{
	{"foes", combat.KnowsSides, "how many foes are up", blowCount(0, func(x *Attack) int { return x.sides().Foes })},
	{"allies", combat.KnowsSides, "how many of the actor's side are up, with the actor",
		blowCount(1, func(x *Attack) int { return x.sides().Allies })},
	{"worst_ally", combat.KnowsSides, "the least share of hit points on the actor's side, in percent; the dead do not count", value{
		Bounds: &expr.Bounds{Most: 100}, Reads: readsHP | readsAnyHP,
		Number: func(f *frame) int { return f.x.sides().WorstAlly },
	}},
	{"outranged", combat.KnowsSides, "the actor holds a melee weapon, and their target or nearest foe holds a missile weapon or has them in reach of a longer one",
		blowTruth(func(x *Attack) bool { return x.Surroundings != nil && x.Surroundings.IsOutranged(x.A.Who) })},
}

// Sides sums up how a fight stands for one fighter.
type Sides struct{ Foes, Allies, WorstAlly int }

func (x *Attack) sides() Sides {
	if x.Surroundings != nil {
		return x.Surroundings.SidesOf(x.A.Who)
	}
	return Sides{1, 1, x.cast.PercentLeft(x.A.Status, x.attacker.hp)}
}

// PercentLeft returns some hit points as a share of a fighter's full ones, from 0 to 100.
func (c *Cast) PercentLeft(s *combat.Status, hp int) int {
	full := max(c.FullHP(s), 1)
	return min(max(hp, 0), full) * 100 / full
}

// Spendings returns the counters of what actions spend: their pools, and the waits of those that recharge.
func (c *Cast) Spendings() (set combat.Counters) {
	for _, k := range c.kits {
		for _, a := range k.actions {
			if a.Uses != nil {
				set = set.With(a.Uses.Spent)
			}
			for _, cost := range a.costs {
				set = set.With(cost.pool.Spent)
			}
			if a.recharging != nil {
				set = set.With(a.recharging)
			}
		}
	}
	return set
}

// UsesIn returns about how often a fighter can use an action in so many rounds.
func (x *Attack) UsesIn(rounds, who int, fighter *Fighter, a *Action) int {
	if a.recharging != nil {
		rounds = (rounds + 1 - fighter.Count(a.recharging)) / 2
	}
	if a.Uses != nil {
		rounds = min(rounds, a.Uses.Left(&fighter.Status))
	}
	for _, c := range a.costs {
		rounds = min(rounds, c.pool.Left(&fighter.Status)/max(c.points(x.ownFrame(who, fighter)), 1))
	}
	return rounds
}

// CanShakeOff reports whether a fighter has an action that clears a mark of theirs.
func (c *Cast) CanShakeOff(s *combat.Status, mark *combat.Counter) bool {
	return slices.ContainsFunc(c.Actions(s), func(a *Action) bool { return a.IsOpenTo(s) && slices.Contains(a.Clears, mark) })
}
