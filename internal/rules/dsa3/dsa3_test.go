package dsa3_test

import (
	"strings"
	"testing"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/rulestest"
)

func match(t *testing.T, sets ...string) rulestest.Match {
	return rulestest.New(t, "dsa3", "hp: 50, at: 12, pa: 12, weapon: sword").With(sets...)
}

// declarations are the steps in which a duel's guards are declared.
const declarations = 2

func TestD1_AShieldCountsOnlyAsTheGuard(t *testing.T) {
	m := match(t, "A.shield=knight")
	m.Offers("weapon 8/12")
	m.With("A.tactics.guard=weapon").Offers("weapon 12/12")
	m.With("A.weapon=quarterstaff").Refuses("two-handed")
}

func TestD2_Handicap(t *testing.T) { match(t, "*.armor=leather").Offers("weapon 11/10") }

func TestD3_ShieldsAddToTheComparison(t *testing.T) {
	match(t, "B.shield=thorwal").Offers("weapon 12/12, shield 10/11")
	match(t, "B.shield=thorwal", "options.weapon_comparison=false").Offers("weapon 12/12, shield 12/13")
}

func TestD4_NobodyGains(t *testing.T) {
	knight := match(t, "B={armor: leather, shield: ordinary}")
	knight.With("A.weapon=war hatchet").Offers("weapon 12/9, shield 12/10")
	knight.With("A.weapon=dagger").Offers("weapon 7/10, shield 6/10")
}

func TestD5_ATPlus(t *testing.T) {
	m := match(t, "A.tactics.plus=3")
	m.Attack("weapon", "9,13,1", 8, "hit")
	// A's failed AT+ leaves PA 9, so that a 10 no longer parries.
	rulestest.Equal(t, "A's life", m.Play(declarations+2, "10, 5,10,1").Fighters[0].HP, 45)
	match(t, "B.dodge=9", "situation={attack_penalty: 1, parry_penalty: 2}").Offers("weapon 11/10, dodge 11/9")
}

func TestD6_Rolls(t *testing.T) {
	match(t, "A.at=30").Attack("weapon", "20", 0)
	match(t, "B.pa=-5").Attack("weapon", "5,1", 0, "parried", "brilliant_parry")
	match(t, "situation.parry_used=true").Offers("none 12")
	log := match(t, "options.fumble_table={2-6: Trip, 7-12: Drop it}").Attack("weapon", "20,3,4", 0).Log
	rulestest.Equal(t, "the fumble", strings.HasSuffix(log[len(log)-1].Text, "Drop it"), true)
}

func TestD7_BrilliantParry(t *testing.T) {
	match(t).Attack("weapon", "5,6", 0, "parried", "brilliant_parry")
	match(t).Attack("weapon", "5,7", 0, "parried")
	match(t, "B.dodge=12").Attack("dodge", "5,1", 0, "parried")
}

func TestD8_Protection(t *testing.T) {
	match(t, "B.armor=3").Attack("weapon", "5,19,2", 3, "hit")
	match(t, "B.armor=9").Attack("weapon", "5,19,2", 0, "hit")
}

func TestD9_HighStrength(t *testing.T) {
	match(t, "A.strength=17").Attack("weapon", "5,19,1", 8, "hit")
	match(t, "A.strength=17", "options.high_strength=false").Attack("weapon", "5,19,1", 5, "hit")
}

func TestD10_BrilliantAttack(t *testing.T) {
	m := match(t, "B.armor=5", "B.dodge=19")
	m.Attack("weapon", "1,7,9", 13, "hit", "brilliant_attack")
	m.Attack("dodge", "1,9", 13, "hit", "brilliant_attack")
	m.With("A.creature=animal").Attack("weapon", "1,7", 0, "parried")
}

func TestD11_Breaking(t *testing.T) {
	m := match(t, "B={shield: ordinary, tactics: {guard: shield}}")
	m.Attack("shield", "1,2,1,4", 0, "parried", "brilliant_attack", "brilliant_parry", "attacker_weapon_broken")
	b := m.With("A.weapon.bf=none").Play(declarations+1, "1,2,3").Fighters[1]
	rulestest.Equal(t, "broken", b.Is(combat.ShieldBroken), true)
	rulestest.Equal(t, "the guard", b.Stance, 0)
}

func TestD12_Missiles(t *testing.T) {
	archer := match(t, "A={weapon: short bow, ranged: 15, armor: leather, strength: 20, tactics: {plus: 2}}", "B.dodge=12")
	archer.Attack("none", "1,2", 5, "hit")
	archer.With("B.shield=novadi").Offers("shield 12/13")
	match(t, "A.weapon=short bow").Refuses("ranged")
}

func TestD13_DodgingCostsAnAttack(t *testing.T) {
	m := match(t, "B={dodge: 12, armor: leather, tactics: {dodge: true}}")
	m.Offers("weapon 12/10, dodge 12/9")
	f := m.Play(declarations+3, "5,9, 19")
	rulestest.Equal(t, "attacks in three turns", f.Resolved, 2)
}

func TestD14_SelfControl(t *testing.T) {
	m := match(t, "A.weapon.damage=1d6+15")
	m.Attack("weapon", "5,19,1,10,10,11", 16, "hit", "defender_out")
	m.With("B.self_control=3").Attack("weapon", "5,19,1,12,1,11", 16, "hit")
	m.With("B.self_control=-3").Attack("weapon", "5,19,1,9,9,10", 16, "hit", "defender_out")
	m.With("B.self_control=-3").Attack("weapon", "5,19,1,9,9,9", 16, "hit")
	harder := m.With("B.self_control=3", "options.self_control_harder=true")
	harder.Attack("weapon", "5,19,2,11,10,10", 17, "hit")
	harder.Attack("weapon", "5,19,3,11,10,10", 18, "hit", "defender_out")
	m.With("B.creature=monster").Attack("weapon", "5,19,1", 16, "hit")
	match(t, "B.hp=9").Attack("weapon", "5,19,1", 5, "hit", "defender_out")
}

func TestD15_CourageStrikesFirst(t *testing.T) {
	match(t).StrikesFirst(0.5)
	match(t, "B.courage=11").StrikesFirst(0)
	f := match(t, "A.weapon=dagger").Play(declarations, "")
	_, most := f.Rules.Offenses(&f.AimNext(1).Exchange)
	rulestest.Equal(t, "the highest plus at AT 7", most, 6)
}

func TestD16_ACreatureMakesAllOfItsAttacks(t *testing.T) {
	m := rulestest.New(t, "dsa3", "hp: 30, at: 10, pa: 0").With("A.attacks=[{name: bite, damage: 1d6+3}, {name: claw, damage: 1d6}]")
	m.With("situation.attack_number=2", "situation.parry_used=true").Attack("none", "9,4", 4, "hit")
	m.With("situation.attack_number=3").Refuses("only 2")
}
