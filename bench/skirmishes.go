package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// This file generates the fights on which plans are measured: a few against more, on all kinds of ground.

// grounds are maps of 16 by 9, whose sides start in columns 1 to 4 and 11 to 14. The empty one stands for no map.
var grounds = []struct {
	name string
	rows []string
}{
	{"open", slices.Repeat([]string{"................"}, 9)},
	{"door", walled(7, 1, 4)},
	{"gate", walled(6, 1, 3, 4)},
	{"two doors", walled(7, 1, 1, 2, 6)},
	{"corridor", walled(6, 4, 4)},
	{"bridge", walled(6, 4, 4, 5)},
	{"pillars", slices.Repeat([]string{"................", "......#..#......", "................"}, 3)},
	{"no map", nil},
	{"no map", nil},
}

// walled returns two rooms, with a wall so thick from a column on, and gaps in some rows.
func walled(from, thick int, gaps ...int) (rows []string) {
	for row := range 9 {
		wall := "#"
		if slices.Contains(gaps, row) {
			wall = "."
		}
		rows = append(rows, strings.Repeat(".", from)+strings.Repeat(wall, thick)+strings.Repeat(".", 16-from-thick))
	}
	return rows
}

var d20Extras = []string{
	"cleave", "combat expertise", "combat reflexes", "haste", "damage reduction 3", "fast healing 2", "concealment",
	"fighting defensively", "pounce", "power attack", "paralysis 11", "trip", "rage", "healing potion", "luck 2", "breath weapon",
	"defensive duelist", "poison",
	"{name: daze, choice: {up_to: 1, each: attack}, marks: {dazed: {until: my_turn_ends, effects: [{set: {attacks: 0}}]}}, " +
		"effects: [{add: {attack: -4 * chosen}}, {when: i_hit, if: chosen, raise: foe.dazed}]}",
}

// extras are the traits that a generated fighter may get, and monsters the large kind of each system.
var (
	extras = map[string][]string{
		"conan": d20Extras, "d20-parry": d20Extras,
		"dsa3": {"wound penalties", "feint", "second parry", "extra attacks", "luck 2", "splintered shields"},
		"rq3":  {"bladesharp 2", "protection 2", "shimmer 2", "many parries", "luck 2"},
	}
	monsters = map[string]kind{
		"conan":     {50, "base_attack: 4, size: large, reach: 10, str: 21, weapon: club, traits: [regeneration 3]"},
		"d20-parry": {50, "base_attack: 4, size: large, reach: 10, str: 21, natural_armor: 5, weapon: morningstar, traits: [improved grab]"},
		"dsa3":      {55, "at: 12, pa: 6, space: 2, strength: 20, weapon: barbarian battle-axe"},
		"rq3":       {22, "str: 22, siz: 24, space: 2, weapon: {name: heavy mace, attack: 55, parry: 30}, armor: 3"},
	}
)

// casters are the kinds with spells, of the systems that have any.
var casters = map[string][]kind{
	"d20-parry": {
		{20, "level: 5, casting: 3, base_attack: 2, weapon: dagger, traits: [fireball, scorching ray, magic missile 3]"},
		{20, "level: 5, casting: 3, base_attack: 2, weapon: light crossbow, traits: [slow, glitterdust, burning hands]"},
		{30, "level: 5, casting: 3, base_attack: 3, weapon: heavy mace, armor: chainmail, traits: [bless, hold person, cure moderate wounds 2]"},
	},
	"dsa3": {{26, "at: 10, pa: 8, level: 4, pools: {astral: 30}, weapon: dagger, traits: [fulminictus, blitz, balsam]"}},
	"rq3":  {{11, "pow: 16, dodge: 35, weapon: {name: dagger, attack: 40}, traits: [disruption, heal, demoralize]"}},
}

// A skirmish is a generated fight between the sides Few and Many.
type skirmish struct {
	name, head string
	sides      [2][]band
}

// A band is one line of a sheet.
type band struct {
	kind
	name  string
	count int
}

var skirmishSides = [2]string{"Few", "Many"}

// newSkirmish returns the nth of the generated fights.
func newSkirmish(n int) skirmish {
	random := rand.New(rand.NewPCG(11, uint64(n)))
	system, ground := systems[n%len(systems)], grounds[n%len(grounds)]
	s := skirmish{name: fmt.Sprintf("%d %s, %s", n+1, system, ground.name)}
	s.head = fmt.Sprintf("rules: %s\nsituation: {distance: %d}\n", system, 30*random.IntN(4))
	if ground.rows != nil {
		shape := []string{"hex", "square"}[random.IntN(2)]
		s.head = fmt.Sprintf("rules: %s\nmap: {grid: %s, rows: ['%s']}\n", system, shape, strings.Join(ground.rows, "', '"))
	}
	roster := rosters[system]
	add := func(side int, k kind, count int) {
		if pool := extras[system]; random.IntN(2) == 0 && !strings.Contains(k.keys, "traits") {
			k.keys += ", traits: [" + pool[random.IntN(len(pool))] + "]"
		}
		k.keys += fmt.Sprintf(", speed: %d", 4+2*random.IntN(3))
		i := len(s.sides[side])
		if ground.rows != nil {
			k.keys += fmt.Sprintf(", position: [%d, %d]", 2+10*side+random.IntN(2), []int{4, 1, 7, 5, 2}[i])
		}
		s.sides[side] = append(s.sides[side], band{k, fmt.Sprintf("%s%c", skirmishSides[side], 'A'+i), count})
	}
	for range 2 + random.IntN(3) {
		add(0, roster[random.IntN(4)], 1)
	}
	add(1, roster[4+random.IntN(2)], 3+random.IntN(3))
	add(1, roster[2+random.IntN(2)], 1+random.IntN(2))
	if random.IntN(3) == 0 {
		add(1, monsters[system], 1)
	}
	for side, oneIn := range []int{2, 5} {
		if kinds := casters[system]; kinds != nil && random.IntN(oneIn) == 0 {
			add(side, kinds[random.IntN(len(kinds))], 1)
		}
	}
	return s
}

// sheet writes the fight, with the hit points of Few multiplied and those of Many divided by a handicap.
func (s skirmish) sheet(handicap float64) []byte {
	text := []byte(s.head + "fighters:\n")
	for side, bands := range s.sides {
		for _, b := range bands {
			hp := max(int(math.Round(float64(b.hp)*handicap)), 3)
			text = fmt.Appendf(text, "  - {name: %s, side: %s, hp: %d, %s", b.name, skirmishSides[side], hp, b.keys)
			if b.count > 1 {
				text = fmt.Appendf(text, ", count: %d", b.count)
			}
			text = append(text, "}\n"...)
		}
		handicap = 1 / handicap
	}
	return text
}
