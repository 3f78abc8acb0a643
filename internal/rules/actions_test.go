package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/rules/rulestest"
)

const (
	sting    = "hurt: {target: 1}"
	usesDeed = "A.tactics.action=deed"
)

// wounds lists what each fighter has lost.
func wounds(f *arena.Fight) string {
	var all []string
	for who := range f.Fighters {
		all = append(all, fmt.Sprint(f.Profiles[who].FullHP-f.Fighters[who].HP))
	}
	return strings.Join(all, " ")
}

// firstTurn plays until it is somebody else's turn than A's, with so many attack dice, which all miss.
func firstTurn(t *testing.T, m rulestest.Match, attacks int) *arena.Fight {
	t.Helper()
	return m.PlayTurns(1, misses(attacks))
}

func TestA4_WhatAnActionTakes(t *testing.T) {
	for takes, attacks := range map[string]int{"turn": 0, "attack": 2, "walk": 1, "nothing": 3} {
		m := melee(t, "A.base_attack=11", "B.natural_armor=20", acting("uses: 1, takes: "+takes, sting), usesDeed)
		rulestest.Equal(t, "the wounds after one that takes "+takes, wounds(firstTurn(t, m, attacks)), "0 1")
	}
}

func TestA4_AnActionRollsOnceForAllItsTargets(t *testing.T) {
	m := melee(t, "B.count=3", acting("count: 2, range: 30, roll: {force: 1d6}", "hurt: {target: force + 1d4}"))
	f := m.PlayTurns(1, "5, 1, 3")
	rulestest.Equal(t, "the sum of the wounds", 120-f.Fighters[1].HP-f.Fighters[2].HP-f.Fighters[3].HP, 6+8)
}

func TestA4_UsesCostsAndRecharge(t *testing.T) {
	for limit, want := range map[string]struct {
		dice   string
		wounds string
	}{
		"uses: 2":         {"2, 2, 2,2, 2,2", "0 2"},
		"cost: {mana: 2}": {"2, 2,2, 2,2, 2,2", "0 1"},
		"recharge: 2":     {"2, 2,2, 2, 2,2", "0 2"},
		"recharge: 1":     {"2, 2, 2, 2", "0 4"},
	} {
		m := melee(t, "A.pools={mana: 3}", acting(limit, sting), usesDeed)
		rulestest.Equal(t, "four rounds with "+limit, wounds(m.PlayTurns(8, want.dice)), want.wounds)
	}
}

func TestA4_AnActionThatProvokesIsLostOnlyIfTheActorFalls(t *testing.T) {
	m := melee(t, acting("provokes: true", sting), usesDeed)
	rulestest.Equal(t, "the wounds", wounds(m.PlayTurns(1, "15,4")), "4 1")
	rulestest.Equal(t, "and if A falls", wounds(m.With("A.hp=4").PlayTurns(1, "15,4")), "4 0")
}

func TestA4_AnActionWithAWeaponMeetsTheDefenses(t *testing.T) {
	m := melee(t, "A={base_attack: 6, traits: [{name: deed, action: {weapon: {damage: 1d4}, times: 2}}]}")
	m.Act("deed", "4,3, 4,2", 5) // the second is not at -5
	m.Act("deed", "3, 4,2", 2)
}

func TestA4_AnActionThatCannotBeUsedSaysWhy(t *testing.T) {
	m := melee(t, "A={level: 5, traits: [fireball, hold person, healing potion]}")
	for want, use := range map[string]struct {
		action string
		m      rulestest.Match
	}{
		`did you mean "fireball"`:           {"firebal", m},
		"A has no fireball left today (A4)": {"fireball", m.With("A.spent={fireball: 1}")},
		"(A4)":                              {"hold person", m.With("B.size=large")},
		"fireball carries 620 feet (A4)":    {"fireball", m.With("situation.distance=700")},
		"A can do nothing (A7)":             {"fireball", m.With("A.marks=asleep")},
	} {
		_, err := analysis.Odds(t.Context(), use.m.Checked(), analysis.OddsOptions{Action: use.action})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestA4_AMistakeInAnActionNamesItsFix(t *testing.T) {
	for action, want := range map[string]string{
		"takes: trun":              `did you mean "turn"`,
		"area: {cube: 10}":         "an area cannot be a",
		"cost: {mana: 1}":          `there is no pool "mana"`,
		"times: 2":                 "times and tags are for an action's weapon",
		"range: 1d6":               "roll them under roll",
		"name: attack":             "cannot be called attack",
		"weapon: club, target: me": "remove its area and its target",
	} {
		melee(t, acting(action, sting)).Refuses(want)
	}
}

func TestA5_WithNoMapAnAreaHoldsSoManyFoesAndNoAlly(t *testing.T) {
	for area, want := range map[string]int{"burst: 20": 4, "burst: 7": 2, "cone: 15": 2, "line: 60": 2, "line: 120": 4} {
		f := melee(t, "A.count=2", "B.count=6", acting("range: 30, area: {"+area+"}", sting)).PlayTurns(1, "")
		rulestest.Equal(t, "those in a "+area, strings.Count(wounds(f), "1"), want)
		rulestest.Equal(t, "the allies' wounds", wounds(f)[:3], "0 0")
	}
}

func TestA6_TheTacticActionReadsTheSides(t *testing.T) {
	m := melee(t, "B.count=2", "B.natural_armor=5", acting("uses: 1", sting))
	for condition, attacks := range map[string]int{
		"foes == 2": 0, "foes > 2": 1, "allies == 1": 0, "worst_ally == 75": 0, "worst_ally < 75": 1,
	} {
		lines := fmt.Sprintf("A.tactics.action=[{if: %s, use: deed}, {use: attack}]", condition)
		rulestest.Equal(t, "the hurt if "+condition, strings.Count(wounds(firstTurn(t, m.With("A.wounds=10", lines), attacks))[2:], "1"), 1-attacks)
	}
}

func TestA6_TheDullHarmAndShakeOffAndDoNothingElse(t *testing.T) {
	m := melee(t, "B.count=2", "options.opportunity=false")
	harms := m.With(acting("", sting))
	rulestest.Equal(t, "uses one that harms", logged(firstTurn(t, harms, 0), "A uses deed"), true)
	rulestest.Equal(t, "unless it is forbidden", logged(firstTurn(t, harms.With("A.tactics.forbid=deed"), 1), "A uses"), false)
	rulestest.Equal(t, "drinks", logged(firstTurn(t, m.With("A={wounds: 30, traits: [healing potion]}"), 1), "A uses"), false)
	rulestest.Equal(t, "is still prone", marksOf(firstTurn(t, m.With("A.marks=prone"), 1), 0, "prone"), 0)
}
