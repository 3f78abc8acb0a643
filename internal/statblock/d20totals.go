package statblock

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/tree"
)

// These are more than any creature has. They bound the work, as each attack is played through the rules.
const (
	maxAttacks = 10 // that differ, in a stat block
	maxRoutine = 24 // in a turn
)

// readAttacks gives the fighter the first full attack, and the other weapons as spares.
func readAttacks(b *block) error {
	attacks := printedAttacks(b)
	if len(attacks) > maxAttacks {
		b.note("Not used: the attacks after the first %d.", maxAttacks)
		attacks = attacks[:maxAttacks]
	}
	if attacks = slices.DeleteFunc(attacks, func(a *printedAttack) bool { return !a.arm(b.draft) }); len(attacks) == 0 {
		return fault.New("the stat block has no attack with its damage, such as Melee: longsword +6 (1d8+2); add one")
	}
	matchPiercing(b.draft, attacks)
	main, size := attacks[0], 1
	for size < len(attacks) && attacks[size].together {
		size++
	}
	if err := main.readFinesse(b.draft); err != nil {
		return err
	}
	if b.Get("base_attack") == nil {
		b.Set("base_attack", tree.NewInt(main.leastBaseAttack()))
	}
	if err := readFullAttack(b.draft, attacks[:size]); err != nil {
		return err
	}
	for _, a := range attacks[size:] {
		if err := a.matchWeapon(b.draft, "weapon"); err != nil {
			return err
		}
		a.noteOtherRoutine(b.draft, d20.Iteratives(b.Get("base_attack").Int()))
		b.Set("weapons", tree.NewList(append(b.Get("weapons").Children(), a.weapon)...))
	}
	return nil
}

// readFullAttack gives the fighter a weapon if C5 leads to the printed attacks, and else spells out each (C20).
func readFullAttack(d *draft, attacks []*printedAttack) error {
	main := attacks[0]
	if len(attacks) == 1 && main.followsBaseAttack(d) {
		main.noteOtherRoutine(d, d20.Iteratives(d.Get("base_attack").Int()))
		d.Set("weapon", main.weapon)
		return main.matchFighter(d, "weapon")
	}
	if err := main.matchFighter(d, "attacks"); err != nil {
		return err
	}
	var routine []*tree.Node
	for _, a := range attacks {
		for _, bonus := range a.bonuses {
			if len(routine)+a.count > maxRoutine {
				d.note("Not used: the attacks after the first %d in a turn.", len(routine))
				break
			}
			one := *a
			one.bonuses, one.weapon = []int{bonus}, a.weapon.Clone()
			if main.bonuses[0]-bonus > 2 { // nearer to C20's -5 than to the top bonus
				one.weapon.Set("secondary", tree.NewBool(true))
			}
			if err := one.matchWeapon(d, "attacks"); err != nil {
				return err
			}
			for range a.count {
				routine = append(routine, one.weapon.Clone())
			}
		}
	}
	d.Set("attacks", tree.NewList(routine...))
	return nil
}

// readFinesse fixes the tactic where the printed bonus holds Dex, or a duel would add Dex again (C15).
func (a *printedAttack) readFinesse(d *draft) error {
	if a.ranged || d.system.Fighter.Child("weapon").Child("finesse") == nil {
		return nil
	}
	if !a.finesse {
		gain := d.modifier("dex") - d.modifier("str")
		if gain <= 0 || cmp.Or(d.Get("base_attack"), d.Get("class")) == nil || d.figure(a.weapon, "finesse").String() != "true" {
			return nil
		}
		withStr, _, err := d.totals("weapon", a.weapon)
		if err != nil || a.bonuses[0] < withStr+gain {
			return err
		}
		d.note("Assumed that %s is printed with finesse, as its bonus fits Dex.", a.name)
	}
	a.weapon.Set("finesse", tree.NewBool(true))
	d.Section("tactics").Set("finesse", tree.NewBool(true))
	return nil
}

// matchFighter sets the fighter's bonus keys, so that the rules give the main attack's printed totals.
func (a *printedAttack) matchFighter(d *draft, key string) error {
	attack, damage, err := d.totals(key, a.weapon)
	if err != nil {
		return err
	}
	raise(d.Node, "attack_bonus", a.bonuses[0]-attack)
	raise(d.Node, "damage_bonus", a.flat-damage)
	return nil
}

// matchWeapon does so for any other attack, through its dice and its enhancement, where the system has that.
func (a *printedAttack) matchWeapon(d *draft, key string) error {
	attack, damage, err := d.totals(key, a.weapon)
	if err != nil {
		return err
	}
	switch gap := a.bonuses[0] - attack; {
	case gap == 0:
	case d.system.Fighter.Child("weapon").Child("enhancement") != nil:
		raise(a.weapon, "enhancement", gap)
		damage += gap
		d.note("The enhancement of %s holds the rest of its printed attack bonus.", a.weapon.Get("name"))
	default:
		d.note("%s is printed at %+d to hit, but has %+d here, as a fighter has one attack_bonus.", cmp.Or(a.name, "An attack"), a.bonuses[0], attack)
	}
	if a.flat != damage {
		roll, err := dice.Parse(fmt.Sprintf("%s%+d", a.weapon.Get("damage"), a.flat-damage))
		if err != nil {
			return fault.New("%v", err)
		}
		a.weapon.Set("damage", tree.NewText(roll.String()))
	}
	return nil
}
