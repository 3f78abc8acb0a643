package d20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	rules "example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// Equip gives the fighter the routine and the spares, so that the rules give their printed totals.
func (s Arsenal) Equip(d *draft.Draft) {
	main := s.Routine[0]
	main.decideFinesse(d)
	if d.Get("base_attack") == nil {
		d.SetInt("base_attack", main.leastBaseAttack())
	}
	s.equipRoutine(d)
	for _, a := range s.Spares {
		a.matchWeapon(d, "weapon")
		if !a.isOnlyTheFirst {
			a.matchTurn(d, iterativesOf(d))
		}
		draft.Append(d.Node, "weapons", a.Weapon)
	}
}

// equipRoutine gives the fighter a weapon if C5 leads to the printed attacks, and else spells out each (C20).
func (s Arsenal) equipRoutine(d *draft.Draft) {
	main := s.Routine[0]
	if len(s.Routine) == 1 && !main.isNatural() && main.followsBaseAttack(d) {
		d.Set("weapon", main.Weapon)
		main.matchFighter(d, "weapon")
		return
	}
	if len(s.Routine) == 1 && len(main.bonuses) == 1 && d.CatalogFigures(main.Weapon) != nil {
		d.Note("One attack is printed, where the base attack gives %d. For all of them, "+
			"move it from attacks to weapon.",
			iterativesOf(d))
	}
	main.matchFighter(d, "attacks")
	var blows []*tree.Node
	for _, a := range s.Routine {
		if a.isNatural() && a.bonuses[0] < main.bonuses[0]-1 { // a feat for one weapon makes a difference of 1
			a.Weapon.Set("secondary", tree.NewBool(true))
		}
		if a != main {
			a.matchWeapon(d, "attacks")
		}
		for _, bonus := range a.bonuses {
			blow := a.Weapon.Clone()
			draft.Raise(blow, "to_hit", bonus-a.bonuses[0])
			blows = append(blows, blow)
		}
	}
	if len(blows) > maxRoutine {
		d.Note("Not used: the attacks after the first %d in a turn.", maxRoutine)
		blows = blows[:maxRoutine]
	}
	d.Set("attacks", tree.NewList(blows...))
}

// decideFinesse fixes the tactic where the printed bonus holds Dex, or a duel would add Dex again (C15).
func (a *Attack) decideFinesse(d *draft.Draft) {
	if a.isRanged || d.System.Fighter.Child("tactics").Child("finesse") == nil {
		return
	}
	if !a.withFinesse {
		gain := AbilityModifier(d, "dex") - AbilityModifier(d, "str")
		hasBase := cmp.Or(d.Get("base_attack"), d.Get("class")) != nil
		if gain <= 0 || !hasBase || d.Figure(a.Weapon, "finesse").String() != "true" {
			return
		}
		if withStr, _ := totals(d, "weapon", a.Weapon); a.bonuses[0] < withStr+gain {
			return
		}
		d.Note("Assumed that %s is printed with finesse, as its bonus fits Dex.", a.title())
	}
	a.Weapon.Set("finesse", tree.NewBool(true))
	d.Section("tactics").Set("finesse", tree.NewBool(true))
}

// matchFighter sets the fighter's bonus keys, so that the rules give the main attack's printed totals.
func (a *Attack) matchFighter(d *draft.Draft, key string) {
	attack, damage := totals(d, key, a.Weapon)
	draft.Raise(d.Node, "attack_bonus", a.bonuses[0]-attack)
	draft.Raise(d.Node, "damage_bonus", a.flat-damage)
}

// matchWeapon does so for any other attack, through the weapon's own keys.
func (a *Attack) matchWeapon(d *draft.Draft, key string) {
	attack, damage := totals(d, key, a.Weapon)
	draft.Raise(a.Weapon, "to_hit", a.bonuses[0]-attack)
	if a.flat == damage {
		return
	}
	roll := d.Roll(fmt.Sprintf("%s%+d", a.Weapon.Get("damage"), a.flat-damage))
	a.Weapon.Set("damage", tree.NewText(roll.String()))
	a.Weapon.Get("damage").Beside = fmt.Sprintf("printed as %s; the rules add %+d", a.printedDamage(), damage)
}

// totals plays an attack with a weapon, held under the key "weapon" or "attacks". It returns the attack bonus,
// and what the rules add to the damage roll: a known number replaces the dice, and a critical multiplies nothing.
func totals(d *draft.Draft, key string, weapon *tree.Node) (attack, damage int) {
	const rolled = 5000
	weapon = weapon.Clone().Set("damage", tree.NewInt(rolled)).Set("critical", tree.NewText("x1"))
	fighter := withoutWeapons(d).Set(key, weapon.Set("extra_damage", nil))
	if key == "weapon" && d.TakesTwoHands(weapon) {
		fighter.Set("shield", nil)
	}
	attack, damage = d.Strike(fighter)
	return attack, damage - rolled
}

// withoutWeapons returns a copy of the fighter with no weapon. A second one stays, as it lowers the first.
func withoutWeapons(d *draft.Draft) *tree.Node {
	return d.Clone().Set("weapon", nil).Set("weapons", nil).Set("attacks", nil).Set("sneak_attack", nil)
}

func iterativesOf(d *draft.Draft) int { return rules.Iteratives(d.Get("base_attack").Int()) }

// leastBaseAttack returns the base attack at which C5 gives as many attacks as are printed.
func (a *Attack) leastBaseAttack() int {
	least := 0
	for n := range min(len(a.bonuses), rules.MaxIteratives) + 1 {
		for slices.Equal(a.bonuses[:n], a.iteratives(n)) && rules.Iteratives(least) < n {
			least++
		}
	}
	return least
}

// iteratives returns the bonuses of n attacks by C5.
func (a *Attack) iteratives(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = a.bonuses[0] + rules.IterationModifier(i)
	}
	return all
}

// followsBaseAttack reports whether the weapon in hand would make the printed attacks.
func (a *Attack) followsBaseAttack(d *draft.Draft) bool {
	isSlowShot := len(a.bonuses) == 1 && d.Figure(a.Weapon, "reload") != nil
	return isSlowShot || slices.Equal(a.bonuses, a.iteratives(iterativesOf(d)))
}

// matchTurn makes a weapon in hand give the printed attacks, where C5 would give it n others.
func (a *Attack) matchTurn(d *draft.Draft, n int) {
	given := a.iteratives(n)
	if slices.Equal(a.bonuses, given) || a.followsBaseAttack(d) {
		return
	}
	// Those beyond n are made as the first (T4).
	extra := max(len(a.bonuses)-n, 0)
	isOther := func(bonus int) bool { return bonus != a.bonuses[0] }
	if len(a.bonuses) > maxRoutine || slices.ContainsFunc(a.bonuses[:extra+1], isOther) {
		a.noteOtherTurn(d, n)
		return
	}
	var effects []*tree.Node
	if len(a.bonuses) != n {
		effects = append(effects, draft.Adding("attacks", tree.NewInt(len(a.bonuses)-n), ""))
	}
	for i, bonus := range a.bonuses[extra:] {
		if bonus != given[i] {
			isThatOne := fmt.Sprint("attack.number == ", i+1)
			effects = append(effects, draft.Adding("attack", tree.NewInt(bonus-given[i]), isThatOne))
		}
	}
	draft.Define(a.Weapon, "printed as "+withSlashes(a.bonuses), effects...)
}

// noteOtherTurn says so if the n attacks that C5 gives a weapon in hand are not the printed ones.
func (a *Attack) noteOtherTurn(d *draft.Draft, n int) {
	if given := a.iteratives(n); !slices.Equal(a.bonuses, given) && !a.followsBaseAttack(d) {
		d.Note("%s is printed at %s, but the base attack makes that %s in a turn.",
			cmp.Or(a.Weapon.Get("name").String(), "The weapon"), withSlashes(a.bonuses), withSlashes(given))
	}
}

func withSlashes(bonuses []int) string {
	texts := make([]string, len(bonuses))
	for i, bonus := range bonuses {
		texts[i] = fmt.Sprintf("%+d", bonus)
	}
	return strings.Join(texts, "/")
}
