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

// AddActions gives each fighter of a generated sheet an action (A4): one of the library's, or one that is made up.
// Some get a tactic for it.
func AddActions(r *rand.Rand, system *combat.System, sheet *tree.Node) *tree.Node {
	g := generator{r, system}
	library := slices.DeleteFunc(slices.Clone(system.Library.Traits()), func(l trait.Listing) bool { return !hasAction(l) })
	for _, f := range sheet.Get("fighters").Items {
		name := "deed" + f.Get("name").String()
		entry := g.parse(g.action(name))
		if len(library) > 0 && g.IntN(2) == 0 {
			name = library[g.IntN(len(library))].Name
			entry = tree.NewText(name)
		}
		f.Set("traits", tree.NewList(append(f.Get("traits").Each(), entry)...))
		for _, pool := range system.Pools {
			f.Section("pools").Set(pool, tree.NewInt(2+g.IntN(8)))
		}
		if g.IntN(3) == 0 {
			lines := fmt.Sprintf("[{if: '%s', use: %s}]", g.one("true", "foe.hp > 5", "worst_ally < 60", "foes > 1"), name)
			f.Section("tactics").Set("action", g.parse(lines))
		}
	}
	return sheet
}

func hasAction(l trait.Listing) bool { return l.Written.Get("action") != nil }

// action makes up a trait with an action, and a mark that it may raise for some rounds.
func (g generator) action(name string) string {
	keys := []string{
		"takes: " + g.one("turn", "turn", "attack", "walk", "nothing"),
		"provokes: " + g.one("true", "false"),
		g.one("uses: 1", "uses: 2", "recharge: 1d2", "cost: {NAME_points: 2}"),
	}
	mark := g.one("add: {attack: 3}", "add: {attack: -3}", "set: {attacks: 0}", "set: {acts: false, helpless: true}", "add: {attacks: 1}")
	deed := g.one("raise: target.NAME_mark, rounds: 1d2", "raise: target.NAME_mark, rounds: 2", "heal: {target: 1d3}")
	switch g.IntN(4) {
	case 0:
		keys = append(keys, "target: "+g.one("me", "ally, count: 2"))
	case 1:
		weapon := g.value(g.system.Fighter.Child("weapon"))
		keys = append(keys, "range: 20, times: "+g.one("1", "2"), "weapon: "+string(mustJSON(weapon)))
	default:
		keys = append(keys, "roll: {force: 1d3}", g.one("range: 0", "range: 30, count: 2", "area: {cone: 15}", "range: 30, area: {burst: 10}",
			"area: {line: 60}, budget: {total: 1, each: target.hp > 8}"))
		deed = g.one(deed, "hurt: {target: force}", "hurt: {target: force, me: 1}", "fell: target")
	}
	chance := g.one("percent: 100", "percent: 40", "percent: 50, failure: [{hurt: {me: 1}}]")
	if slices.Contains(g.system.Figures, combat.SaveFigure) && g.IntN(2) == 0 {
		chance, deed = "save: {will: 12}", "then: [{if: not saved, "+deed+"}]"
	}
	text := fmt.Sprintf("{name: NAME, action: {%s}, pools: {NAME_points: 4}, marks: {NAME_mark: {until: %s, effects: [{%s}]}}, effects: [{when: i_act, %s, %s}]}",
		strings.Join(keys, ", "), g.one("fight", "fight", "hurt"), mark, chance, deed)
	return strings.ReplaceAll(text, "NAME", name)
}

func mustJSON(n *tree.Node) []byte {
	text, _ := n.MarshalJSON() // it cannot fail
	return text
}
