package draft

import (
	"context"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

const bystander = "the bystander"

// Sheet returns the document of a system's fighters.
func Sheet(system *combat.System, fighters ...*tree.Node) *tree.Node {
	return tree.NewMap().Set("rules", tree.NewText(system.Name)).Set("fighters", tree.NewList(fighters...))
}

// Check reads a sheet as every command does.
func Check(root *tree.Node) (*sheet.Checked, error) {
	s, err := sheet.FromTree(root, sheet.Source{})
	if err != nil {
		return nil, err
	}
	return s.Check()
}

// ask returns what the rules say of a sheet with some form of the fighter and a bystander.
// After an error, the answer is empty.
func ask[T any](d *Draft, fighter, situation *tree.Node, question func(*sheet.Checked) (*T, error)) *T {
	other := tree.NewMap().Set("name", tree.NewText(bystander)).Set("hp", tree.NewInt(100_000))
	probe, err := Check(Sheet(d.System, alone(fighter).Placed(d.At), other).Set("situation", situation))
	d.Fail(err)
	if d.err != nil {
		return new(T)
	}
	answer, err := question(probe)
	if err != nil {
		d.Fail(err)
		return new(T)
	}
	return answer
}

// alone returns a copy of a fighter without the keys that concern others, or that could keep them from attacking.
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

// Encounter sets up some form of the fighter, who is the first of the encounter. It returns nil after an error.
func (d *Draft) Encounter(fighter *tree.Node) *arena.Encounter {
	if e := ask(d, fighter, nil, (*sheet.Checked).ForAttack); d.err == nil {
		return e
	}
	return nil
}

func (d *Draft) odds(fighter, situation *tree.Node, o analysis.OddsOptions) *report.Odds {
	return ask(d, fighter, situation, func(probe *sheet.Checked) (*report.Odds, error) {
		return analysis.Odds(context.Background(), probe, o)
	})
}

// AttacksInTurn returns how many attacks some form of the fighter makes.
func (d *Draft) AttacksInTurn(fighter *tree.Node) int {
	return d.odds(fighter, nil, analysis.OddsOptions{Turn: true}).Attacks
}

// Defenses returns one value of each of the fighter's defenses by the rules, with the given situation keys on.
func (d *Draft) Defenses(value string, circumstances ...string) map[string]int {
	situation := tree.NewMap()
	for _, key := range circumstances {
		situation.Set(key, tree.NewBool(true))
	}
	values := map[string]int{}
	for _, row := range d.odds(d.Node, situation, analysis.OddsOptions{Attacker: bystander}).Defenses {
		values[row.Defense] = int(row.Values[value])
	}
	return values
}

// Strike plays one attack of some form of the fighter, with a 20 on every die that is asked for, and returns its
// bonus and its damage. The bystander falls at once, so nothing that would follow a hit adds to that.
func (d *Draft) Strike(fighter *tree.Node) (bonus, damage int) {
	result := ask(d, fighter, nil, func(probe *sheet.Checked) (*report.Attack, error) {
		probe.Fighters[1].Set("hp", tree.NewInt(1))
		twenty := func(string) (string, error) { return "20", nil }
		return analysis.Attack(context.Background(), probe, analysis.AttackOptions{Ask: twenty})
	})
	for _, entry := range result.Log {
		if entry.Sum != nil && entry.Sum.Key == "attack" {
			return entry.Sum.Total, result.Damage
		}
	}
	return 0, 0
}
