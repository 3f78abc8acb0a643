package sheet_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/internal/tree"
)

func parsed(t *testing.T, text string) *tree.Node {
	t.Helper()
	root, err := tree.Parse(text, "")
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func formOf(t *testing.T, text string) *sheet.Form {
	t.Helper()
	form, err := sheet.NewForm(parsed(t, text), sheet.Source{}, "")
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func joined(t *testing.T, text, more string, how sheet.Joining) string {
	t.Helper()
	text, _, err := sheet.Join(text, parsed(t, more), how, sheet.Source{})
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// each returns the value at some keys for each fighter of a sheet that can be fought as it stands.
func each(t *testing.T, text string, keys ...string) string {
	t.Helper()
	c, err := sheettest.Parse(t, text).Check()
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	e, err := c.ForFight()
	if err != nil || strings.Contains(fmt.Sprint(e.Notes), "does not fit") {
		t.Fatalf("%v %v in\n%s", err, e, text)
	}
	var values []string
	for _, n := range c.Fighters {
		for _, key := range keys {
			n = n.Get(key)
		}
		values = append(values, strings.Trim(n.JSON(), `"`))
	}
	return strings.Join(values, " ")
}

const hall = `rules: d20-parry
map: {grid: square, rows: ["..........", "..........", "..........", "..........", ".........."]}
`

func TestNewcomersJoinTheirSide(t *testing.T) {
	const rat = "fighters: [{name: Rat, hp: 4}]"
	text := joined(t, hall, rat, sheet.Joining{Side: "Foes", Count: 2})
	text = joined(t, text, "fighters: [{name: Ann, hp: 9}]", sheet.Joining{Side: "Party", Leads: true})
	text = joined(t, text, "fighters: [{name: Ann, hp: 9}]", sheet.Joining{Side: "Party", Leads: true})
	text = joined(t, text, rat, sheet.Joining{Side: "Foes"})
	text = joined(t, text, "fighters: [{name: Rat, hp: 5}, {include: Ogre}]", sheet.Joining{Side: "Foes"})
	rulestest.Equal(t, "names", each(t, text, "name"), "Ann Ann (2) Rat 1 Rat 2 Rat 3 Rat (2) Ogre")
	rulestest.Equal(t, "sides", each(t, text, "side"), "Party Party Foes Foes Foes Foes Foes")
}

func TestDeployPutsTheSidesApart(t *testing.T) {
	form := formOf(t, hall+`fighters:
  - {name: Ann, hp: 9, position: [40, 0], tactics: {ground: [40, 1], target: weakest}}
  - {name: Ogre, side: Foes, hp: 9, size: large}
  - {name: Troll, side: Foes, hp: 9, size: large}`)
	if err := form.Deploy(); err != nil {
		t.Fatal(err)
	}
	if cells := each(t, form.Root.YAML(), "position"); !strings.HasPrefix(cells, "[2,2] [7,2] ") {
		t.Errorf("they stand at %s", cells)
	}
	rulestest.Equal(t, "tactics", each(t, form.Root.YAML(), "tactics"), `{"target":"weakest"} null null`)
}

func TestOrdersForOneOfACountMoveNobody(t *testing.T) {
	const text = hall + `fighters:
  - {name: Ann, hp: 9, position: [0, 0], tactics: {flee_below: 2}}
  - {include: Wolf, count: 3, position: [8, 2]}
`
	orders := parsed(t, "{Ann: {ground: [1, 1]}, Wolf 2: {ground: hold}}")
	form := formOf(t, text)
	if err := form.Order(orders); err != nil {
		t.Fatal(err)
	}
	for _, key := range []string{"name", "side", "position", "hp"} {
		rulestest.Equal(t, key, each(t, form.Root.YAML(), key), each(t, text, key))
	}
	rulestest.Equal(t, "ground", each(t, form.Root.YAML(), "tactics", "ground"), `["1","1"] null ["hold"] null`)
	rulestest.Equal(t, "other tactics", each(t, form.Root.YAML(), "tactics", "flee_below"), "2 null null null")

	err := formOf(t, text+"variants: {pack: {Wolf.count: 6}}").Order(orders)
	if !strings.Contains(fmt.Sprint(err), "a variant sets their count") {
		t.Errorf("with a variant: %v", err)
	}
}

func TestOrdersSplitACountThatComesFromTheRoster(t *testing.T) {
	for _, pack := range []string{"Rat", "{include: Rat}"} {
		form := formOf(t, "rules: conan\nroster: [{name: Rat, hp: 4, count: 3}]\nfighters: [Wolf, "+pack+"]")
		if err := form.Order(parsed(t, "{Rat 2: {ground: hold}}")); err != nil {
			t.Fatal(err)
		}
		rulestest.Equal(t, pack, each(t, form.Root.YAML(), "name"), "Wolf Rat 1 Rat 2 Rat 3")
	}
}

func TestOrdersSplitACountOfWhichTheVariantRenamesOne(t *testing.T) {
	root := parsed(t, "rules: conan\nfighters: [Wolf, {name: Rat, hp: 4, count: 2}]\nvariants: {king: {Rat 2.name: King}}")
	form, err := sheet.NewForm(root, sheet.Source{}, "king")
	if err == nil {
		err = form.Order(parsed(t, "{Rat 1: {ground: hold}}"))
	}
	if err != nil {
		t.Fatal(err)
	}
	rulestest.Equal(t, "ground", each(t, root.YAML(), "tactics", "ground"), `null ["hold"] null`)
}

const surgery = hall + `catalog:
  weapons: {bone saw: {damage: 2d4}, unused pike: {damage: 1d8}}
  marks: {rattled: {effects: [{add: {attack: -1}}]}}
  traits: {grim: {effects: [{when: i_hit, raise: foe.rattled}]}}
roster: [{name: Surgeon, hp: 11, weapon: bone saw, traits: [grim]}]
fighters:
  - {include: Surgeon, side: Party, position: [0, 0], tactics: {ground: [1, 1], target: Rat 2, flee_below: 3}}
  - {name: Rat, count: 2, hp: 4, position: [8, 2]}
`

func TestASideNeedsNothingOfItsSheet(t *testing.T) {
	side, err := sheettest.Parse(t, surgery).Side("Party")
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(side.YAML(), "pike") {
		t.Errorf("it takes what it does not use:\n%s", side.YAML())
	}
	const elsewhere = "rules: d20-parry\nfighters: [{name: Orc, hp: 5}]\n"
	text := joined(t, elsewhere, side.YAML(), sheet.Joining{})
	rulestest.Equal(t, "damage", each(t, text, "weapon", "damage"), "null 2d4")
	rulestest.Equal(t, "tactics", each(t, text, "tactics"), `null {"flee_below":3}`)
	rulestest.Equal(t, "a second time", each(t, joined(t, text, side.YAML(), sheet.Joining{}), "hp"), "5 11 11")

	_, _, err = sheet.Join(elsewhere+"catalog: {weapons: {Bone Saw: {damage: 1}}}", side, sheet.Joining{}, sheet.Source{})
	if !strings.Contains(fmt.Sprint(err), "catalog has another") {
		t.Errorf("with a namesake: %v", err)
	}
}

func TestARosterSplitsIntoSheets(t *testing.T) {
	_, sheets, err := sheet.SplitRoster(surgery, nil)
	if err != nil {
		t.Fatal(err)
	}
	text := "rules: d20-parry"
	for _, one := range sheets {
		text = joined(t, text, one.YAML(), sheet.Joining{})
	}
	rulestest.Equal(t, "hit points", each(t, text, "hp"), "11 11 4 4")
}

func TestAPlanForbidsBesideTheSheet(t *testing.T) {
	form := formOf(t, "rules: d20-parry\nfighters: [{name: Ann, hp: 9, traits: [sleep], tactics: {forbid: [parry]}}, Orc]")
	if err := form.Order(parsed(t, "{Ann: {forbid: [sleep]}}")); err != nil {
		t.Fatal(err)
	}
	if text := form.Root.YAML(); !strings.Contains(text, "forbid: [parry, sleep]") {
		t.Errorf("got\n%s", text)
	}
}

func TestOwnRulesJoinAnotherSheet(t *testing.T) {
	own, err := sheettest.Parse(t, surgery+"options: {opportunity: false}\nhouse_rules: [grim, damage reduction 2]").HouseRules()
	if err != nil {
		t.Fatal(err)
	}
	text := joined(t, "rules: d20-parry\nhouse_rules: [evasion, damage reduction 5]\nfighters: [Orc, Wolf]", own.YAML(), sheet.Joining{})
	rulestest.Equal(t, "fighters", each(t, text, "name"), "Orc Wolf")
	root := parsed(t, text)
	rulestest.Equal(t, "house rules", root.Get("house_rules").JSON(), `["evasion","grim","damage reduction 2"]`)
	rulestest.Equal(t, "options", root.Get("options").JSON(), `{"opportunity":"false"}`)
}

func TestGivenTellsWhatAClassAndAnIncludeBring(t *testing.T) {
	given := formOf(t, "rules: d20-parry\nfighters: [{class: rogue, level: 3, con: 12}, {class: wizard}, Ogre]").Given()
	rulestest.Equal(t, "hit points", given[0].Figures["hp"], "16")
	rulestest.Equal(t, "features", fmt.Sprint(given[0].Features), "[sneak attack 2d6 evasion]")
	rulestest.Equal(t, "casters", fmt.Sprint(given[0].Casts, given[1].Casts), "false true")
	rulestest.Equal(t, "size", given[2].Included.Get("size").String(), "large")
}
