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

// maxRoutine is more attacks than any creature has in a turn.
const maxRoutine = 40

// readAttacks gives the fighter the first full attack, and the other weapons as spares.
func readAttacks(b *block) error {
	attacks := slices.DeleteFunc(printedAttacks(b), func(a *printedAttack) bool { return !a.arm(b) })
	if len(attacks) == 0 {
		return fault.New("the stat block has no attack with its damage, such as Melee: longsword +6 (1d8+2); add one")
	}
	size := 1
	for size < len(attacks) && attacks[size].together {
		size++
	}
	main := attacks[0]
	if b.system.Fighter.Child("weapon").Child("finesse") != nil {
		main.readFinesse(b)
	}
	if b.Get("base_attack") == nil {
		b.Set("base_attack", tree.NewInt(max(5*len(main.bonuses)-4, 0)*min(len(main.bonuses)-1, 1)))
	}
	var routine []*printedAttack
	if size > 1 || !main.followsBaseAttack(b) {
		routine = asRoutine(attacks[:size])
		b.Set("attacks", tree.NewList())
		for _, a := range routine {
			b.Get("attacks").Items = append(b.Get("attacks").Items, a.weapon)
		}
	} else {
		b.Set("weapon", main.weapon)
		main.weapon, routine = b.Get("weapon"), attacks[:1]
		if n := d20.Iteratives(b.Get("base_attack").Int()); n > len(main.bonuses) {
			b.note("One attack is printed, but the base attack gives %d in a turn.", n)
		}
	}
	for i, a := range routine {
		if err := a.match(b, b.Node, i+1, i == 0); err != nil {
			return err
		}
	}
	for _, a := range attacks[size:] {
		holder := b.Clone().Set("attacks", nil).Set("weapon", a.weapon)
		a.weapon = holder.Get("weapon")
		if err := a.match(b, holder, 1, false); err != nil {
			return err
		}
		b.Set("weapons", tree.NewList(append(b.Get("weapons").Children(), a.weapon)...))
	}
	return nil
}

// followsBaseAttack reports whether C5 gives the printed attacks. A single one with a
// catalog weapon is taken for the first of a full attack, and any other for a natural weapon.
func (a *printedAttack) followsBaseAttack(b *block) bool {
	for i, bonus := range a.bonuses {
		if bonus != a.bonuses[0]-5*i {
			return false
		}
	}
	isFirstOfMore := len(a.bonuses) == 1 && b.figures(a.weapon) != nil
	return a.count == 1 && (isFirstOfMore || len(a.bonuses) == d20.Iteratives(b.Get("base_attack").Int()))
}

// readFinesse fixes the tactic where the printed bonus holds Dex, or a duel would add Dex again (C15).
func (a *printedAttack) readFinesse(b *block) {
	base, dex := b.Get("base_attack"), b.modifier("dex")
	holdsDex := base != nil && dex > b.modifier("str") && a.bonuses[0] >= base.Int()+dex && b.figures(a.weapon).Get("finesse") != nil
	if a.ranged || !a.finesse && !holdsDex {
		return
	}
	if !a.finesse {
		b.note("Assumed that %s is printed with finesse, as its bonus fits Dex.", a.name)
	}
	a.weapon.Set("finesse", tree.NewBool(true))
	b.Section("tactics").Set("finesse", tree.NewBool(true))
}

// asRoutine spells out each attack of a turn, as C20 lists them.
func asRoutine(attacks []*printedAttack) (routine []*printedAttack) {
	for _, a := range attacks {
		for _, bonus := range slices.Repeat(a.bonuses[:min(len(a.bonuses), maxRoutine)], a.count) {
			one := *a
			one.bonuses, one.weapon = []int{bonus}, a.weapon.Clone()
			if attacks[0].bonuses[0]-bonus > 2 {
				one.weapon.Set("secondary", tree.NewBool(true))
			}
			routine = append(routine, &one)
		}
	}
	return routine[:min(len(routine), maxRoutine)]
}

// match makes the rules give an attack's printed totals. The main attack sets the fighter's
// bonus keys. Another's go into its enhancement, where the system has that, and its dice.
func (a *printedAttack) match(b *block, holder *tree.Node, n int, main bool) error {
	attack, damage, err := b.totals(holder, a.weapon, n)
	if err != nil {
		return err
	}
	if main {
		raise(b.Node, "attack_bonus", a.bonuses[0]-attack)
		raise(b.Node, "damage_bonus", a.flat-damage)
		return nil
	}
	switch gap := a.bonuses[0] - attack; {
	case gap == 0:
	case b.system.Fighter.Child("weapon").Child("enhancement") != nil:
		raise(a.weapon, "enhancement", gap)
		damage += gap
		b.note("The enhancement of %s holds the rest of its printed attack bonus.", a.weapon.Get("name"))
	default:
		b.note("%s is printed at %+d to hit, but has %+d here, as a fighter has one attack_bonus.", cmp.Or(a.name, "An attack"), a.bonuses[0], attack)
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
