package rulestest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// AddReactions gives the fighters of a generated sheet rolls, reactions, rerolls and pools (T11 to T16):
// from the library, or made up. Some get a tactic for a choice after a roll.
func AddReactions(r *rand.Rand, system *combat.System, sheet *tree.Node) *tree.Node {
	g := generator{r, system}
	if g.IntN(3) > 0 {
		g.shrink(sheet)
	}
	for _, f := range sheet.Get("fighters").Items {
		var added []*tree.Node
		if g.IntN(3) == 0 {
			added = append(added, tree.NewText(g.one("luck", "splintered shields")))
		}
		if g.IntN(4) > 0 {
			name := "knee" + f.Get("name").String()
			added = append(added, g.parse(strings.ReplaceAll(g.reaction(name, f.Section("tactics")), "NAME", name)))
		}
		f.Set("traits", tree.NewList(slices.Concat(f.Get("traits").Each(), added)...))
	}
	return sheet
}

// shrink makes a duel small, as few with choices after a roll would otherwise be small enough for the plain solver.
func (g generator) shrink(sheet *tree.Node) {
	if g.system.Options.Child("hit_locations") != nil {
		sheet.Section("options").Set("hit_locations", tree.NewBool(false))
	}
	for _, f := range sheet.Get("fighters").Items {
		f.Set("hp", tree.NewInt(f.Get("hp").Int()/2+1)).Set("traits", nil).Set("tactics", nil)
		if weapon := f.Get("weapon"); weapon != nil {
			weapon.Set("damage", tree.NewText("1d3"))
		}
	}
}

// reaction makes up a trait that acts at one or two moments within an attack, with a pool and a mark.
func (g generator) reaction(name string, tactics *tree.Node) string {
	moments := trait.WithinAttack.All()
	g.Shuffle(len(moments), func(i, j int) { moments[i], moments[j] = moments[j], moments[i] })
	moments = moments[:1+g.IntN(2)]
	hasChoice := g.IntN(3) > 0

	var words, effects []string
	for _, when := range moments {
		condition := g.knownAt(when)
		if hasChoice {
			condition = "chosen"
		}
		words = append(words, when.String())
		effects = append(effects, fmt.Sprintf("{when: %s, if: '%s', %s, %s}", when, condition, g.price(), g.deedAt(when)))
	}
	effects = append(effects, g.one(
		"{if: NAME_mark, add: {damage: 1}}", "{if: NAME_mark, add: {attack: -3}}", "{add: {attack: NAME_points}}",
		"{add: {attack: 1d2}}", "{add: {damage: 'dice(NAME_mark, 2)'}}", "{when: foe_hits, if: attack.roll < 4, clear: NAME_mark}",
	))
	text := fmt.Sprintf("name: NAME\npools: {NAME_points: %d}\nmarks: {NAME_mark: {until: %s}}\neffects: [%s]\n",
		1+g.IntN(2), g.one("my_turn", "turn_ends", "fight"), strings.Join(effects, ", "))
	if !hasChoice {
		return text
	}
	if g.IntN(3) == 0 {
		lines := g.one("[{if: '%s', use: 1}]", "[{if: '%s', use: 1}, {use: 0}]", "[{if: 'hp - foe.hp > 1 and %s', use: 0}]")
		tactics.Set(name, g.parse(fmt.Sprintf(lines, g.knownAt(moments[0]))))
	}
	upTo := g.one("NAME_points", "NAME_points > 0", "not NAME_mark", "NAME_points > 0 and "+g.knownAt(moments[0]))
	return text + fmt.Sprintf("choice: {up_to: '%s', each: [%s]}\n", upTo, strings.Join(words, ", "))
}

// knownAt makes up a test of something that is known at a moment.
func (g generator) knownAt(when trait.When) string {
	tests := []string{"NAME_points", "not NAME_mark", "hp <= 6", "attack.succeeds", "not attack.succeeds", "attack.roll > 7"}
	if when >= trait.IDefend {
		tests = append(tests, "not defense.succeeds", "defense.roll < 9")
	}
	if when >= trait.IRollDamage {
		tests = append(tests, "attack.critical")
	}
	if when == trait.FoeWouldWound {
		tests = append(tests, "attack.damage > 2", "attack.damage >= hp")
	}
	return g.one(tests...)
}

// price makes up what a reaction costs its owner.
func (g generator) price() string {
	return g.one("spend: NAME_points", "spend: {NAME_points: 1d2}", "raise: NAME_mark", "lose_attack: me", "break: shield")
}

// deedAt makes up what a reaction does at a moment.
func (g generator) deedAt(when trait.When) string {
	deeds := []string{"strike: foe", "then: [{raise: foe.NAME_mark}]"}
	switch {
	case trait.AfterADie.Has(when):
		deeds = []string{"reroll: second", "reroll: second", "reroll: better", "reroll: worse"}
	case when == trait.FoeWouldHit:
		deeds = []string{"stop: true", "stop: attack.roll > 12"}
	case when == trait.FoeWouldWound:
		deeds = []string{"absorb: attack.damage", "absorb: 1d2", "absorb: 2"}
	}
	deed := g.one(deeds...)
	return g.one(
		deed, deed, "percent: 60, "+deed,
		fmt.Sprintf("roll: {knack: 1d3}, then: [{if: knack > 1, %s}, {if: knack == 3, strike: foe}]", deed),
	)
}
