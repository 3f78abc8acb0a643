package engine

import (
	"maps"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/trait"
)

// This file works out how fighters start, as far as that depends on their traits and tactics.

// prepareFighters gives the fighters their marks, guard and initiative.
func (c *Cast) prepareFighters(kitOf []int32) error {
	var problems fault.List
	x := new(Attack)
	x.Init(c)
	for who, index := range kitOf {
		x.fixKitFigures(who, index)
		if c.System.Stance.Choices != nil && !c.System.StanceEachTurn {
			for _, sibling := range c.kits[index].siblings {
				x.aimAtFirstFoe(who, sibling)
				c.kits[sibling].Status.Stance = x.UsualStance()
			}
		}
		p, k := &c.Profiles[who], c.kits[index]
		p.Status, p.Floor, p.HP = k.Status, k.Floor, k.HP
		x.aimAtFirstFoe(who, index)
		if p.Initiative.Die > 0 {
			x.chooseBeforehand()
			p.Initiative.Bonus = x.ownFigure(combat.InitiativeFigure, who, x.attacker.fighter, p.Initiative.Bonus)
			p.Initiative.Tie = p.Initiative.Bonus
		}
		for _, need := range k.Needs {
			if x.ownFigure(need.Figure, who, x.attacker.fighter, 0) == 0 {
				problems.Add(k.sheet.Get(need.Key).At, combat.Stem(p.Name)+"."+need.Key, "%s", need.Message)
			}
		}
		x.noteChoicesOutOfRange()
	}
	return problems.Err()
}

// fixKitFigures works out what each of a fighter's kits keeps for the whole fight: out_below, and the uses of actions.
func (x *Attack) fixKitFigures(who int, first int32) {
	c := x.cast
	if c.kits[first].hasFixedFigures {
		return // for a like fighter
	}
	c.kits[first].hasFixedFigures = true
	indexes := slices.Clone(c.kits[first].siblings)
	for _, sibling := range c.kits[first].siblings {
		indexes = slices.AppendSeq(indexes, maps.Values(c.kits[sibling].wielding))
	}
	for _, index := range indexes {
		k := c.kits[index]
		fighter := &Fighter{Status: k.Status, HP: k.HP}
		k.mostHP = c.mostHPOf(k)
		k.Floor = x.ownFigure(combat.OutBelow, who, fighter, k.Floor)
		for _, u := range k.lateUses {
			u.pool.sizes[k.Status.Kit] = min(max(u.size(x.ownFrame(who, fighter)), 0), trait.MaxPool)
		}
	}
}

// aimAtFirstFoe sets up a fighter with one of their kits, as the fight starts. With no foe, they face themself.
func (x *Attack) aimAtFirstFoe(who int, kit int32) {
	c := x.cast
	foe := slices.IndexFunc(c.SideOf, func(side int) bool { return side != c.SideOf[who] })
	if foe < 0 {
		foe = who
	}
	own := &Fighter{Status: c.kits[kit].Status, HP: c.Profiles[who].HP}
	other := &Fighter{Status: c.kits[c.Profiles[foe].Status.Kit].Status, HP: c.Profiles[foe].HP}
	x.Aim(who, own, foe, other)
}

// chooseBeforehand makes those of the attacker's turn choices that their tactics fix, so that initiative can read them.
// One that is open comes too late for that, and is 0.
func (x *Attack) chooseBeforehand() {
	for slot, c := range x.attacker.kit.choices {
		if c.Each == trait.EachTurn && c.tactic != nil {
			x.attacker.SetCount(c.counter, int(x.optionsOf(nil, &x.attacker, combat.FirstTrait+combat.Kind(slot))[0]))
		}
	}
}

// noteChoicesOutOfRange says so if the attacker's plain tactic is a number that their choice for a turn does
// not start out to allow (T8).
func (x *Attack) noteChoicesOutOfRange() {
	for _, c := range x.attacker.kit.choices {
		if c.tactic == nil || !c.tactic.plain || c.Each != trait.EachTurn || x.A.Who == x.D.Who {
			continue
		}
		wanted, most := int(c.tactic.value), c.most(x.frameOf(&x.attacker))
		if wanted < 0 || wanted > most {
			x.cast.note("%s's tactic asks for %s %d, but the choice is at first from 0 to %d. "+
				"Outside its range, it is left open.", combat.Stem(x.Name(&x.A)), c.Name, wanted, most)
		}
	}
}
