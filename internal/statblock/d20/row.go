package d20

import (
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/statblock/spreadsheet"
	"example.com/riposte/internal/tree"
)

// The columns of attacks. A cell holds the bonuses alone, or attacks as a stat block prints them.
var (
	fullAttackColumn = textColumn("full attack", "full atk")
	attackColumn     = &spreadsheet.Printed{
		Name: "attack", PlainKey: "attack_bonus", IsText: true,
		Titles: []string{"attack", "atk", "to hit", "total attack", "attack total", "melee", "melee attack"},
	}
	rangedColumn = textColumn("ranged", "ranged attack")
)

// Columns are those that the spreadsheets of both systems may have.
var Columns = []*spreadsheet.Printed{
	fullAttackColumn, attackColumn, rangedColumn, spreadsheet.Damage, specialColumn, spreadsheet.Abilities,
	hitDiceColumn, savesColumn, preparedColumn, knownColumn, spellLikeColumn,
	typeColumn, spaceColumn, immunityColumn, resistanceColumn, healingColumn, regenerationColumn, spellResistanceColumn,
}

var onlyBonuses = block.CasePattern(`\A[^\pL(]*\z`)

// RowAttacks returns the attacks that a row spells out as a stat block does. The routine is nil if it has none.
func RowAttacks(r *spreadsheet.Row) Arsenal {
	var lines []string
	for _, column := range []*spreadsheet.Printed{fullAttackColumn, attackColumn, rangedColumn} {
		for _, cell := range r.Texts[column] {
			if !onlyBonuses.MatchString(cell) {
				lines = append(lines, spelling.Capital(column.Name)+": "+cell)
			} else if column == rangedColumn {
				r.Unused("Ranged: " + cell)
			}
		}
	}
	if lines == nil {
		return Arsenal{}
	}
	if r.InWeapon[spreadsheet.Damage] {
		lines = append(lines, "Damage: "+r.Weapon().Get("damage").Text)
		delete(r.InWeapon, spreadsheet.Damage)
	}
	var arsenal Arsenal
	block.ReadCells(r.Draft, lines, func(b *block.Block) { arsenal = ReadAttacks(b) })
	if name := r.Weapon().Get("name"); name != nil {
		r.Unused("Weapon: " + name.Text)
	}
	r.Set("weapon", nil)
	return arsenal
}

// MatchRow gives a row's fighter their attacks and abilities, so that the rules give the totals.
// The defenses are matched by a function of the system's own.
func MatchRow(r *spreadsheet.Row, arsenal Arsenal, matchDefenses func(*Abilities)) {
	abilities := rowAbilities(r)
	abilities.GiveThoseInTotals(r.Draft, arsenal.All())
	if arsenal.Routine != nil {
		arsenal.Equip(r.Draft)
	} else {
		matchPlainTotals(r)
	}
	matchDefenses(abilities)
	abilities.GiveTheRest(r.Draft, arsenal)
}

// plainBonuses reads a cell such as +11/+6, or returns nil if the row has none.
func plainBonuses(r *spreadsheet.Row) []int {
	cells := append(r.Texts[fullAttackColumn], r.Texts[attackColumn]...)
	if cells == nil {
		return nil
	}
	for _, other := range cells[1:] {
		r.Unused("Attack: " + other)
	}
	var all []int
	for _, figure := range strings.SplitN(cells[0], "/", maxRoutine) {
		bonus, err := spreadsheet.Total(figure)
		if err != nil {
			r.Fail(fault.New("Attack: %v", err))
		}
		all = append(all, bonus)
	}
	return all
}

// matchPlainTotals makes the rules give an attack and a damage that have a column each.
func matchPlainTotals(r *spreadsheet.Row) {
	printed := plainBonuses(r)
	if printed == nil && !r.InWeapon[spreadsheet.Damage] {
		return
	}
	weapon := r.Weapon()
	if printed != nil {
		kind := r.Figure(weapon, "kind")
		a := &Attack{Weapon: weapon, name: weapon.Get("name").String(), bonuses: printed}
		a.isRanged = kind != nil && kind.Text != "melee"
		matchRoutine(r, a)
	}
	attack, damage := totals(r.Draft, "weapon", weapon)
	if printed != nil {
		draft.Raise(r.Node, "attack_bonus", printed[0]-attack)
	}
	if r.InWeapon[spreadsheet.Damage] {
		matchDamage(r.Draft, weapon, damage)
	}
}

var diceThenNumber = block.CasePattern(`^(.+)([+-]\d+)$`)

// matchDamage leaves the weapon its dice, and makes what the rules add to them the printed number.
func matchDamage(d *draft.Draft, weapon *tree.Node, added int) {
	flat := 0
	if m := diceThenNumber.FindStringSubmatch(weapon.Get("damage").Text); m != nil {
		weapon.Set("damage", tree.NewText(m[1]))
		flat = block.Integer(m[2])
	} else if d.Get("damage_bonus").Int() != 0 {
		d.Note("Assumed that %s is the weapon's dice alone, as the row has a damage bonus. The rules add that and Str.",
			weapon.Get("damage"))
		return
	}
	draft.Raise(d.Node, "damage_bonus", flat-added)
}

// matchRoutine settles what the attack bonus rests on: finesse and the base attack.
func matchRoutine(r *spreadsheet.Row, a *Attack) {
	d := r.Draft
	if d.Get("tactics").Get("finesse") == nil {
		a.decideFinesse(d)
	}
	if least := a.leastBaseAttack(); least > 0 && !d.Has("base_attack") && !d.Has("class") {
		d.SetInt("base_attack", least)
		d.Note(noBaseAttack)
	}
	n := iterativesOf(d)
	if d.Get("class") != nil { // which sets the base attack
		n = max(d.AttacksInTurn(withoutWeapons(d).Set("off_hand", nil)), 1)
	}
	if len(a.bonuses) == 1 || !r.Has("weapon") { // a single figure may be just the first of the turn
		a.noteOtherTurn(d, n)
		return
	}
	a.matchTurn(d, n)
	if a.Weapon.Get("traits") != nil { // a name alone has no place for them
		r.Set("weapon", a.Weapon)
	}
}
