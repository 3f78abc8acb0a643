package rulestest

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// Generate makes up a small duel from a system's declared keys, its catalog and its figures, so a new
// system or key is covered with no further work. Many of its sheets break a rule: try again.
func Generate(r *rand.Rand, system *combat.System) *tree.Node {
	g := generator{r, system}
	fighters := tree.NewList()
	sturdy, hasTraits := r.IntN(4) == 0, r.IntN(2) == 0
	for _, name := range []string{"A", "B"} {
		f := g.group(system.Fighter, 0.4).Set("name", tree.NewText(name)).Set("hp", tree.NewInt(7+r.IntN(6)))
		// Some rules only act on a heavy blow that does not fell.
		if weapon := f.Get("weapon"); sturdy && weapon != nil {
			f.Set("hp", tree.NewInt(30+r.IntN(10)))
			weapon.Set("damage", tree.NewText(g.one("1d4+18", "1d3+8")))
		}
		if hasTraits {
			f.Set("traits", g.traits("knack"+name, f.Section("tactics")))
		}
		fighters.Items = append(fighters.Items, f)
	}
	return tree.NewMap().
		Set("rules", tree.NewText(system.Name)).
		Set("options", g.group(system.Options, 0.2)).
		Set("situation", g.group(system.Situation, 0.12)).
		Set("fighters", fighters)
}

// GenerateGroup makes up a fight of several: with counts, latecomers, the surprised, the large, healing, actions and spare weapons,
// on a map with walls or at a distance. Many of its sheets break a rule too.
func GenerateGroup(r *rand.Rand, system *combat.System) *tree.Node {
	g := generator{r, system}
	sheet := Generate(r, system).Set("situation", nil)
	fighters := sheet.Get("fighters")
	fighters.Items = append(fighters.Items, Generate(r, system).Get("fighters").Items...)
	hasActions := r.IntN(2) == 0
	hasMap, hasLarge := r.IntN(3) > 0, r.IntN(2) == 0
	for i, f := range fighters.Items {
		f.Set("name", tree.NewText(string(rune('A'+i)))).Set("side", tree.NewText([]string{"Red", "Blue"}[i%2]))
		g.joinGroup(f, hasLarge)
		if hasMap {
			f.Set("position", tree.NewList(tree.NewInt(1+i%2*(3+r.IntN(7))), tree.NewInt(1+i/2*4)))
		}
	}
	if hasActions {
		AddActions(r, system, sheet)
	}
	if hasMap {
		return sheet.Set("map", g.ground())
	}
	return sheet.Set("situation", tree.NewMap().Set("distance", tree.NewInt(15*r.IntN(6))))
}

func (g generator) joinGroup(f *tree.Node, hasLarge bool) {
	sometimes := func(key string, value *tree.Node) {
		if g.IntN(4) == 0 {
			f.Set(key, value)
		}
	}
	f.Set("count", tree.NewInt(1+g.IntN(3)))
	sometimes("arrives", tree.NewInt(2+g.IntN(2)))
	sometimes("surprised", tree.NewBool(true))
	sometimes("reach", tree.NewInt([]int{0, 10, 10}[g.IntN(3)]))
	f.Set("space", tree.NewInt(1))
	if hasLarge {
		f.Set("space", tree.NewInt([]int{1, 1, 2, 2, 3, 4}[g.IntN(6)]))
	}
	sometimes("tactics", cmp.Or(f.Get("tactics"), tree.NewMap()).With("ground", g.parse(g.one("hold", "advance warily", "advance slowly", "keep away", "[6, 5]"))))
	sometimes("wounds", tree.NewInt(g.IntN(4)))
	sometimes("traits", g.parse("[{name: mending, effects: [{when: my_turn, heal: 1d2}]}]"))
}

// ground makes up a map of 12 by 7, with walls in some of the rows that nobody starts in.
func (g generator) ground() *tree.Node {
	rows := tree.NewList()
	for row := range 7 {
		cells := []byte("............")
		for col := range cells {
			if row%4 != 1 && g.IntN(4) == 0 {
				cells[col] = '#'
			}
		}
		rows.Items = append(rows.Items, tree.NewText(string(cells)))
	}
	return tree.NewMap().Set("grid", tree.NewText(g.one("square", "hex"))).Set("rows", rows)
}

type generator struct {
	*rand.Rand
	system *combat.System
}

func (g generator) group(k *schema.Key, share float64) *tree.Node {
	n := tree.NewMap()
	for _, child := range k.Keys {
		crowd := slices.Contains([]string{"count", "position", "space", "wounds", "arrives", "surprised"}, child.Name) ||
			child.Name == "distance" && k == g.system.Fighter
		usual := child.Required && k.Type != schema.Item || child.Skill || child.Name == "weapon" && g.IntN(8) > 0
		if !crowd && (usual || g.Float64() < share) {
			n.Set(child.Name, g.value(child))
		}
	}
	return n
}

func (g generator) value(k *schema.Key) *tree.Node {
	switch k.Type {
	case schema.Item:
		shelf := g.system.Catalog[k.Shelf]
		return g.group(k, 0.06).Set("name", tree.NewText(shelf[g.IntN(len(shelf))].Names[0]))
	case schema.Group:
		return g.group(k, 0.2)
	case schema.Choice:
		return tree.NewText(k.Choices[g.IntN(len(k.Choices))])
	case schema.Boolean:
		return tree.NewBool(g.IntN(2) == 0)
	case schema.Dice:
		return tree.NewText([]string{"1d2", "1d4-1", "1d3+2"}[g.IntN(3)])
	case schema.Integer:
		return tree.NewInt(min(max(g.number(k), k.Min), k.Max))
	}
	return nil
}

func (g generator) number(k *schema.Key) int {
	usual, _ := strconv.Atoi(k.Default)
	switch {
	case strings.Contains(k.Doc, "skill") && k.Max > 1000:
		return 20 + g.IntN(120)
	case k.Required:
		return 5 + g.IntN(9) // an attack value may also be the number of options, whose square the solver pays
	case usual >= 10:
		return usual - 8 + g.IntN(14)
	}
	return usual + g.IntN(9) - 1
}
