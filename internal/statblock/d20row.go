package statblock

import "example.com/riposte/internal/tree"

// matchAttack makes the d20 rules give the row's attack and damage.
func (r *row) matchAttack() error {
	if r.attacks == nil && !r.inWeapon[fullDamage] {
		return nil
	}
	weapon := r.weapon()
	if r.attacks != nil {
		a := &printedAttack{name: weapon.Get("name").String(), count: 1, bonuses: r.attacks, ranged: r.isShot(weapon), weapon: weapon}
		if err := r.matchRoutine(a); err != nil {
			return err
		}
	}
	attack, damage, err := r.totals("weapon", weapon)
	if err != nil {
		return err
	}
	if r.attacks != nil {
		raise(r.Node, "attack_bonus", r.attacks[0]-attack)
	}
	if r.inWeapon[fullDamage] {
		r.matchDamage(weapon, damage)
	}
	return nil
}

var diceThenNumber = pattern(`^(.+)([+-]\d+)$`)

// matchDamage leaves the weapon its dice, and makes what the rules add to them the printed number.
func (r *row) matchDamage(weapon *tree.Node, added int) {
	flat := 0
	if m := diceThenNumber.FindStringSubmatch(weapon.Get("damage").Text); m != nil {
		weapon.Set("damage", tree.NewText(m[1]))
		flat = integer(m[2])
	} else if r.Get("damage_bonus").Int() != 0 {
		r.note("Assumed that %s is the weapon's dice alone, as the row has a damage bonus. The rules add that and Str.", weapon.Get("damage"))
		return
	}
	raise(r.Node, "damage_bonus", flat-added)
}

// matchRoutine settles what the attack bonus rests on: finesse and the base attack.
func (r *row) matchRoutine(a *printedAttack) error {
	if r.Get("tactics").Get("finesse") == nil {
		if err := a.readFinesse(r.draft); err != nil {
			return err
		}
	}
	if least := a.leastBaseAttack(); least > 0 && !r.has("base_attack") && !r.has("class") {
		r.Set("base_attack", tree.NewInt(least))
		r.note("No base attack is printed: assumed the least that gives the attacks.")
	}
	n, err := r.attacksInTurn()
	if err == nil {
		a.noteOtherRoutine(r.draft, n)
	}
	return err
}

func (r *row) isShot(weapon *tree.Node) bool {
	kind := r.figure(weapon, "kind")
	return kind != nil && kind.Text != "melee"
}
