package engine

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/tree"
)

// This file has the kits that hold an action's weapon (A4). With one, the system resolves the action as any attack.

// wieldingKits returns a kit for each action that has a weapon: its owner's, with that in place of all others.
func wieldingKits(kits []*kit) (wielding []*kit) {
	for _, k := range kits {
		for i, a := range k.actions {
			if !a.HasWeapon() {
				continue
			}
			sheet := k.sheet.With("attacks", tree.NewList(a.weapon)).Set("weapon", nil).Set("off_hand", nil).Set("weapons", nil)
			index := int32(len(kits) + len(wielding))
			wielding = append(wielding, &kit{sheet: sheet, siblings: []int32{index}, wields: wielded{k.Status.Kit, combat.Choice(i + 1)}})
		}
	}
	return wielding
}

// wielded says whose action a kit holds the weapon of. Its choice is 0 for any other kit.
type wielded struct {
	kit    int32
	choice combat.Choice
}

// joinWielding tells each kit with an action's weapon, and its owner, of each other.
func (c *Cast) joinWielding() {
	for index, k := range c.kits {
		if k.wields.choice == PlainAttack {
			continue
		}
		k.owner = c.kits[k.wields.kit]
		k.actions = k.owner.actions
		if k.owner.wielding == nil {
			k.owner.wielding = map[combat.Choice]int32{}
		}
		k.owner.wielding[k.wields.choice] = int32(index)
	}
}

// Use makes the attack that has been aimed one of the attacker's actions. If that has a weapon,
// they hold it until the attack is resolved.
func (x *Attack) Use(choice combat.Choice) {
	x.Action = int8(choice)
	x.Number = 1
	x.ActionTags = x.Using().tags
	a := &x.attacker
	if index, wields := a.kit.wielding[choice]; wields {
		x.beforeWielding = *a.Status
		a.ClearAll(x.cast.ofWeapon)
		a.Kit = index
		x.enter(a, a.Who, a.fighter)
	}
}

// putAway gives the attacker their own weapon back.
func (x *Attack) putAway() {
	if a := &x.attacker; a.kit.owner != nil {
		a.Kit = a.kit.owner.Status.Kit
		a.Copy(x.cast.ofWeapon, &x.beforeWielding)
	}
}
