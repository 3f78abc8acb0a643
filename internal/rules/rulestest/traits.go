package rulestest

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

func (g generator) one(of ...string) string { return of[g.IntN(len(of))] }

// traits makes up a list: some from the library, and perhaps one that nobody has seen before.
// It gives a fighter the tactics for them too.
func (g generator) traits(name string, tactics *tree.Node) *tree.Node {
	list, library := tree.NewList(), slices.DeleteFunc(slices.Clone(g.system.Library.Traits()), hasAction)
	for range g.IntN(3) {
		list.Items = append(list.Items, tree.NewText(library[g.IntN(len(library))].Name))
	}
	if g.IntN(3) == 0 {
		return list
	}
	text := fmt.Sprintf("name: %s\nmarks: {%[1]s_mark: {max: %d, until: %s}}\n",
		name, 1+g.IntN(2), g.one(trait.Spans...))
	amounts := []string{"1", "-2", "2 * " + name + "_mark", "if(hp <= full_hp / 2, 3, 0)"}
	if g.IntN(2) == 0 {
		text += fmt.Sprintf("choice: {up_to: %d, each: %s}\n", 1+g.IntN(2), g.one("turn", "attack", "defense"))
		amounts = append(amounts, "chosen", "-2 * chosen", "chosen", "-chosen")
		if g.IntN(3) == 0 {
			condition := g.one("hp < foe.hp", "foe.hp <= 5", "hp > 6")
			tactics.Set(name, g.parse(fmt.Sprintf("[{if: '%s', use: 1}]", condition)))
		}
	}
	text += "effects:\n"
	for range 1 + g.IntN(3) {
		text += "  - " + g.effect(name+"_mark", amounts) + "\n"
	}
	if g.IntN(4) == 0 {
		text += "  - " + g.rider(name+"_mark") + "\n"
	}
	list.Items = append(list.Items, g.parse(text))
	return list
}

func (g generator) effect(mark string, amounts []string) string {
	condition := g.one("true", "true", mark, "not "+mark, "hp <= 5", "foe.hp > 6", "foe."+mark)
	if g.IntN(2) == 0 {
		figures := g.system.DescribeFigures()
		figure := g.one("attack", "damage", "parry", figures[g.IntN(len(figures))].Name)
		return fmt.Sprintf("{if: '%s', add: {%s: '%s'}}", condition, figure, g.one(amounts...))
	}
	when := g.one("my_turn", "i_attack", "i_hit", "i_miss", "foe_attacks", "foe_hits", "foe_misses")
	action := g.one(
		"raise: "+mark, "raise: "+mark, "raise: foe."+mark, "clear: "+mark, "lose_attack: foe", "strike: foe",
		"hurt: {foe: 1d2}", "hurt: {me: 1}", fmt.Sprintf("hurt: {foe: '%s'}", g.one(amounts...)),
		"heal: 1", "heal: 1d3", "heal: 2, hurt: {me: 2}", "heal: 1d2, raise: "+mark,
	)
	return fmt.Sprintf("{when: %s, if: '%s', percent: %s, %s}", when, condition, g.one("100", "100", "30"), action)
}

// rider makes up what a hit does besides its damage, or a ward against that (A1 to A3).
func (g generator) rider(mark string) string {
	tag := g.one("fire", "poison")
	if g.IntN(4) == 0 {
		ward := g.one("set: {immune: true}", "add: {harm: -1}", "set: {harm: 2 * value}")
		return fmt.Sprintf(`{if: "effect.tags has '%s'", %s}`, tag, ward)
	}
	test := g.one("percent: 50, then: [{", "roll: {test: 1d4}, then: [{if: test > 2, ", "oppose: {me: 2, foe: 0}, then: [{if: won, ")
	if slices.Contains(g.system.Figures, combat.SaveFigure) && g.IntN(3) > 0 {
		test = fmt.Sprintf("save: {%s: %d}, then: [{if: not saved, ", g.one(combat.Saves...), 5+g.IntN(15))
	}
	deed := g.one("raise: foe."+mark+", rounds: 1", "raise: foe."+mark+", rounds: 1d2", "raise: "+mark+", rounds: 2", "hurt: {foe: 1d2}", "fell: foe")
	return fmt.Sprintf("{when: %s, tags: [%s], %s%s}]}", g.one("i_hit", "i_hit", "foe_hits"), tag, test, deed)
}

func (generator) parse(text string) *tree.Node {
	n, err := tree.Parse(text, "generated")
	if err != nil {
		panic(err)
	}
	return n
}
