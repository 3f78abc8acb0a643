package statblock

import (
	"context"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// against returns a sheet of the fighter so far and a bystander, in a situation.
func (d *draft) against(fighter, situation *tree.Node) (*sheet.Checked, error) {
	bystander := tree.NewMap().Set("name", tree.NewText(bystanderName)).Set("hp", tree.NewInt(100_000))
	return check(tree.NewMap().Set("rules", tree.NewText(d.system.Name)).Set("situation", situation).
		Set("fighters", tree.NewList(alone(fighter).Placed(d.At), bystander)))
}

// alone returns a copy of a fighter without the keys that concern others, or that could keep the fighter from attacking.
func alone(fighter *tree.Node) *tree.Node {
	c := fighter.Clone()
	for _, key := range []string{"side", "count", "position", "wounds", "tactics"} {
		c.Set(key, nil)
	}
	if finesse := fighter.Get("tactics").Get("finesse"); finesse != nil {
		c.Section("tactics").Set("finesse", finesse)
	}
	return c
}

const bystanderName = "the bystander"

// defenses returns the value of each of the fighter's defenses by the rules, with the given situation keys on.
func (d *draft) defenses(value string, circumstances ...string) (map[string]int, error) {
	situation := tree.NewMap()
	for _, key := range circumstances {
		situation.Set(key, tree.NewBool(true))
	}
	c, err := d.against(d.Node, situation)
	if err != nil {
		return nil, err
	}
	odds, err := analysis.Odds(context.Background(), c, analysis.OddsOptions{Attacker: bystanderName})
	if err != nil {
		return nil, err
	}
	values := map[string]int{}
	for _, row := range odds.Defenses {
		values[row.Defense] = row.Values[value]
	}
	return values, nil
}

// totals plays an attack with a weapon, held under the key "weapon" or "attacks", and returns the attack bonus and
// what the rules add to the damage roll. A natural 20 multiplies nothing, and a known number replaces the dice.
func (d *draft) totals(key string, weapon *tree.Node) (attack, damage int, err error) {
	const rolled = 5000
	weapon = weapon.Clone().Set("damage", tree.NewInt(rolled)).Set("critical", tree.NewText("x1")).Set("extra_damage", nil)
	fighter := d.Clone().Set("weapon", nil).Set("weapons", nil).Set("attacks", nil).Set("sneak_attack", nil)
	c, err := d.against(fighter.Set(key, weapon), nil)
	if err != nil {
		return 0, 0, err
	}
	ask := func(string) (string, error) { return "20", nil }
	c.Fighters[1].Set("hp", tree.NewInt(1))
	result, err := analysis.Attack(context.Background(), c, analysis.AttackOptions{Ask: ask})
	if err != nil {
		return 0, 0, err
	}
	i := slices.IndexFunc(result.Log, func(e report.Entry) bool { return e.Sum != nil && e.Sum.Key == "attack" })
	return result.Log[i].Sum.Total, result.Damage - rolled, nil
}

// attacksInTurn returns how many attacks the base attack gives, which a class may set.
func (d *draft) attacksInTurn() (int, error) {
	if d.Get("class") == nil {
		return d20.Iteratives(d.Get("base_attack").Int()), nil
	}
	c, err := d.against(d.Clone().Set("weapon", nil).Set("off_hand", nil).Set("attacks", nil).Set("sneak_attack", nil), nil)
	if err != nil {
		return 0, err
	}
	odds, err := analysis.Odds(context.Background(), c, analysis.OddsOptions{Turn: true})
	if err != nil {
		return 0, err
	}
	return odds.Attacks, nil
}

// raise adds to a number of a node, which is left out if it comes to 0.
func raise(n *tree.Node, key string, by int) { n.SetNonzero(key, n.Get(key).Int()+by) }
