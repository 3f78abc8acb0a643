package d20_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/rules/rulestest"
)

// classed returns a match in which A has the given keys, and B is a post to strike at.
func classed(t *testing.T, system, keys string) rulestest.Match {
	const text = "rules: %s\noptions: {flat_footed_start: false}\nfighters: [{name: A, %s}, {name: B, hp: 500}]"
	return rulestest.FromSheet(t, fmt.Sprintf(text, system, keys))
}

func attacksInTurn(t *testing.T, m rulestest.Match) int {
	t.Helper()
	odds, err := analysis.Odds(t.Context(), m.Checked(), analysis.OddsOptions{Turn: true})
	if err != nil {
		t.Fatal(err)
	}
	return odds.Attacks
}

func TestEachClassOfTheKeyHasItsFeaturesAtEachLevel(t *testing.T) {
	for _, system := range rules.All() {
		if system.Classes == nil {
			continue
		}
		var names []string
		for _, item := range system.Classes.Describe().Items {
			names = append(names, item.Name)
			for level := 1; level <= 20; level++ {
				classed(t, system.Name, fmt.Sprintf("class: %s, level: %d", item.Name, level)).Checked()
			}
			classed(t, system.Name, "level: 100, class: "+item.Name).Checked()
		}
		if choices := system.Fighter.Child("class").Choices; !slices.Equal(names, choices) {
			t.Errorf("%s: the table has %v, and the key %v", system.Name, names, choices)
		}
	}
}

func TestC21_P22_HitPoints(t *testing.T) {
	for _, c := range []struct {
		system, keys string
		want         int
	}{
		{"d20-parry", "class: fighter, level: 2, con: 14", 19},
		{"d20-parry", "class: {wizard: 2, barbarian: 1}", 13},
		{"d20-parry", "class: {barbarian: 1, wizard: 2}", 17},
		{"d20-parry", "class: wizard, con: 1", 1},
		{"d20-parry", "class: fighter, level: 9, hp: 7", 7},
		{"conan", "class: soldier, level: 12, con: 14", 59 + 20 + 2*3},
		{"conan", "class: {soldier: 9, scholar: 3}", 57 + 2*1},
	} {
		rulestest.Equal(t, c.keys, classed(t, c.system, c.keys).Play(0, "").Fighters[0].HP, c.want)
	}
	classed(t, "conan", "level: 3").Refuses("hp is missing")
}

func TestP22_ClassesAddUp(t *testing.T) {
	m := classed(t, "d20-parry", "class: {cleric: 3, rogue: 3}, con: 12, dex: 14")
	hasFacts(t, m, map[string]int{"fortitude": 3 + 1 + 1, "reflex": 1 + 3 + 2, "will": 3 + 1})
	m.Offers("normal 4/10, defensive 4/20")
	m.With("A.class.rogue=8").Offers("normal 8/10, defensive 8/20")
	m.With("A.class.rogue=0").Offers("normal 2/10, defensive 2/20")
	m.With("A.base_attack=0").Offers("normal 0/10, defensive 0/20")
	m.With("A.base_attack+=1").Offers("normal 5/10, defensive 5/20")
	m.With("A.level=6").Checked()

	m.With("A.level=5").Refuses("add up to 6, and not to 5")
	m.With("A.class={monk: 60, bard: 60}").Refuses("the limit of 100")
	m.With("A.class={thief: 2}").Refuses(`"thief" is not one of`)
	m.With("A.class={monk: many}").Refuses("class.monk")
	m.With("A.class=[monk, bard]").Refuses("give each its number")
}

func TestC21_ASheetsOwnSneakAttackTakesThePlaceOfTheClasses(t *testing.T) {
	m := classed(t, "conan", "class: {thief: 3, pirate: 3}").With("situation.flanked=true")
	m.Attack("dodge", "15,1,2,2,2", 7, "hit")
	m.With("A.sneak_attack=1d8").Attack("dodge", "15,1,8", 9, "hit")
	m.With("A.sneak_attack=none").Attack("dodge", "15,1", 1, "hit")
}

func TestC21_Features(t *testing.T) {
	barbarian := classed(t, "conan", "class: barbarian, level: 14, weapon: {damage: 1, critical: 19-20}")
	barbarian.Attack("dodge", "17,10", 2, "hit", "critical")
	barbarian.Attack("dodge", "16", 1, "hit")
	barbarian.With("A.level=20").Attack("dodge", "15,10", 2, "hit", "critical")
	barbarian.With("B={class: barbarian, level: 13}", "A.weapon.damage=5").Attack("dodge", "16", 3, "hit")

	nomad := classed(t, "conan", "class: nomad, level: 11, weapon: {damage: 1}").With("situation.charging=true")
	nomad.Offers("dodge 15/10, parry 15/6")
	nomad.Attack("dodge", "10", 3, "hit")
}

func TestP22_TheMonk(t *testing.T) {
	monk := classed(t, "d20-parry", "class: monk, level: 8")
	monk.Attack("normal", "10,10", 10, "hit")
	for level, want := range map[int]struct{ attacks, bonus int }{1: {2, -2}, 5: {2, 2}, 9: {3, 6}, 11: {4, 8}} {
		flurry := monk.With(fmt.Sprint("A.level=", level), "A.tactics.flurry of blows=true")
		rulestest.Equal(t, "attacks", attacksInTurn(t, flurry), want.attacks)
		flurry.Offers(fmt.Sprintf("normal %d/10, defensive %[1]d/20", want.bonus))
	}
	rulestest.Equal(t, "armed", attacksInTurn(t, monk.With("A.weapon=club", "A.tactics.flurry of blows=true")), 2)

	struck := monk.With("B={class: monk, level: 10}")
	struck.Offers("normal 6/12, defensive 6/22")
	struck.With("B.armor=padded").Offers("normal 6/11, defensive 6/21")
	struck.With("B.traits=[{name: unarmored defense, bonus: 5}]").Offers("normal 6/15, defensive 6/25")
}

func TestP22_ACasterWithNoSpellHasThemLeftOut(t *testing.T) {
	for keys, want := range map[string]string{
		"class: wizard":                   "[spells]",
		"class: {fighter: 1, druid: 1}":   "[spells]",
		"class: cleric, traits: [cleave]": "[spells]",
		"class: bard":                     "[]",
	} {
		rulestest.Equal(t, keys, fmt.Sprint(classed(t, "d20-parry", keys).Play(0, "").Profiles[0].LeftOut), want)
	}
}
