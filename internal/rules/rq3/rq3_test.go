package rq3_test

import (
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/rq3"
	"example.com/riposte/internal/rules/rulestest"
)

// At skill 60, a roll of 3 is a critical, 12 a special, 60 a success and 99 a fumble.
func located(t *testing.T, sets ...string) rulestest.Match {
	return rulestest.New(t, "rq3", "hp: 60, weapon: {name: broadsword, attack: 60, parry: 60}").With(sets...)
}

func match(t *testing.T, sets ...string) rulestest.Match {
	return located(t, "options.hit_locations=false").With(sets...)
}

func TestR1_HitPoints(t *testing.T) {
	f := located(t, "A={con: 12, siz: 13}", "A.hp=").Play(0, "")
	_, body := f.Rules.(combat.Describer).Describe(&f.Fighters[0].Status)
	rulestest.Equal(t, "total, leg, chest and arm", [4]int{f.Fighters[0].HP, body[0].HP, body[3].HP, body[4].HP}, [4]int{13, 5, 6, 4})
}

func TestR2_DamageModifier(t *testing.T) {
	for sum, want := range map[int]string{12: "-1d4", 13: "0", 24: "0", 25: "1d4", 33: "1d6", 40: "1d6", 41: "2d6", 56: "2d6", 57: "3d6"} {
		rulestest.Equal(t, "the modifier", rq3.DamageModifier(sum).String(), want)
	}
	match(t, "A.str=20").Attack("weapon", "40,80,5,4", 10, "hit")
	match(t, "A.str=20", "A.damage_modifier=none").Attack("weapon", "40,80,5", 6, "hit")
	match(t, "A.str=20", "A.weapon=javelin").Attack("none", "40,5", 5, "hit")
	half := match(t, "A.str=20", "options.thrown_modifier=half")
	half.With("A.weapon=javelin").Attack("none", "40,5,3", 6, "hit")
	half.With("A.weapon=composite bow").Attack("none", "40,5", 6, "hit")
}

func TestR3_Locations(t *testing.T) {
	m := located(t, "B.armor={chest: 5}", "situation.parry_used=true")
	m.Attack("none", "40,5,12", 1, "hit")
	m.Attack("none", "40,5,13", 6, "hit")
	m.With("A.weapon=javelin").Attack("none", "40,6,15", 1, "hit")
}

func TestR4_Levels(t *testing.T) {
	m := match(t, "situation.parry_used=true")
	m.Attack("none", "98", 0)
	m.Attack("none", "99", 0, "attacker_fumble")
	m.Attack("none", "13,1", 2, "hit")
	m.Attack("none", "12,1,1", 4, "hit")
	m.Attack("none", "3", 18, "hit")
	m.With("A.weapon.attack=0").Attack("none", "5,1", 2, "hit")
	m.With("A.weapon.attack=200").Attack("none", "96", 0)
	m.With("A.weapon.attack=200").Attack("none", "00", 0, "attacker_fumble")
}

func TestR5_HigherLevels(t *testing.T) {
	m := match(t, "situation.parry_used=true", "options.levels=[5, 20, 100, 500]")
	m.Attack("none", "1", 27, "hit")
	m.With("A.weapon.attack=49").Attack("none", "1", 18, "hit")
	m.With("options.levels=[20, 5]").Refuses("must rise")
}

func TestR6_TheMatrix(t *testing.T) {
	match(t).Attack("weapon", "1,3", 0)
	match(t).Attack("weapon", "3,40,4,4", 10, "hit")
	match(t).Attack("weapon", "3,12,4", 5, "hit")
	match(t, "options.parry_ap_always=true").Attack("weapon", "3,40,8,8", 8, "hit")
}

func TestR7_BlockedBlows(t *testing.T) {
	m := match(t, "A.weapon.damage=2d12", "B={shield: {name: target, parry: 60}, armor: 4}")
	m.Attack("shield", "12,12,10,10", 4, "hit")
	m.Attack("shield", "40,40,6,6", 0)
}

func TestR8_Wear(t *testing.T) {
	m := match(t, "A.weapon.damage=2d12", "B.shield={name: target, parry: 60}")
	rulestest.Equal(t, "wear at 23", *m.Attack("shield", "40,40,12,11", 11, "hit").Wear, 1)
	rulestest.Equal(t, "wear at 24", *m.Attack("shield", "40,40,12,12", 12, "hit").Wear, 2)
	rulestest.Equal(t, "single wear", *m.With("options.wear=single").Attack("shield", "40,40,12,12", 12, "hit").Wear, 1)
	rulestest.Equal(t, "wear on a special", *m.Attack("shield", "40,12,12,12", 12, "hit").Wear, 0)
	m.With("B.shield.ap=2").Attack("shield", "40,40,3,3", 4, "hit", "defender_item_broken")
}

func TestR9_Fumbles(t *testing.T) {
	rulestest.Equal(t, "attacks in three turns", match(t).Play(3, "99,80, 80,80").Resolved, 2)
	rulestest.Equal(t, "with the option off", match(t, "options.fumble_costs_attack=false").Play(3, "99,80, 80,80, 80,80").Resolved, 3)
	log := match(t, "options.fumble_table={1-50: Trip, 51-00: Drop it}").Attack("weapon", "40,99,4,77", 5, "hit", "defender_fumble").Log
	rulestest.Equal(t, "the fumble", strings.HasSuffix(log[len(log)-1].Text, "Drop it"), true)
}

func TestR10_Counters(t *testing.T) {
	rulestest.Equal(t, "counter", match(t, "A.armor=2").Attack("weapon", "80,1,5", 0, "counter").Counter, 4)
	match(t).Attack("weapon", "99,40", 0, "attacker_fumble")
	match(t, "B.weapon=battleaxe").Attack("weapon", "80,12", 0)
	match(t, "B.weapon=battleaxe").Attack("weapon", "80,3,1", 0, "counter")
	match(t, "options.counter_hits=weapon", "A.weapon.ap=2").Attack("weapon", "80,12,5", 0, "counter", "attacker_weapon_broken")
}

func TestR11_EntangledAndCaught(t *testing.T) {
	breaker := match(t, "B.shield={name: buckler, parry: 60, swordbreaker: true}")
	breaker.Attack("shield", "80,12", 0, "entangled")
	breaker.With("A.weapon=none").Attack("shield", "80,12", 0)
	match(t, "B.weapon=grapple").Attack("weapon", "40,12,5", 3, "caught", "hit")
}

func TestR12_Grappling(t *testing.T) {
	m := match(t, "A.weapon=grapple")
	m.Attack("weapon", "40,80", 0, "held")
	m.Attack("weapon", "40,40", 0, "grappled")
	m.Attack("weapon", "40,12", 0)
	rulestest.Equal(t, "attacks in two turns", m.Play(2, "40,40").Resolved, 1)
}

func TestR13_Dodging(t *testing.T) {
	m := match(t, "B.dodge=60")
	m.Attack("dodge", "40,40", 0)
	m.Attack("dodge", "12,40,1,1", 4, "hit")
	m.Attack("dodge", "80,99,1", 2, "hit", "defender_fumble")
	m.With("A.weapon=javelin").Offers("dodge 60/60")
}

func TestR13_ADodgeMayCoverOneFoesTurn(t *testing.T) {
	m := match(t, "B={dodge: 60, tactics: {defense: dodge}}", "A.attacks=[{name: claw, type: blunt, damage: 1d4, attack: 60}, {name: bite, type: blunt, damage: 1d4, attack: 60}]")
	lost := func(f *arena.Fight) int { return f.Profiles[1].HP - f.Fighters[1].HP }
	rulestest.Equal(t, "damage, with one dodge a round", lost(m.Play(2, "40,40, 40,3")), 3)
	covering := m.With("options.dodge_covers_foe=true")
	rulestest.Equal(t, "and if it covers both attacks", lost(covering.Play(2, "40,40, 40,40")), 0)
	third := covering.With("A.count=2", "A.side=Pack", "*.tactics.wits=dull").Play(4, "40,40, 40,40, 40,3, 80")
	rulestest.Equal(t, "and from a second foe", third.Profiles[2].HP-third.Fighters[2].HP, 3)
}

func TestR14_SpecialDamage(t *testing.T) {
	mace := match(t, "A={weapon: heavy mace, damage_modifier: 1d4}", "B.armor=3", "situation.parry_used=true")
	mace.Attack("none", "12,5,1", 7, "hit")
	mace.Attack("none", "3,1", 15, "hit")
	mace.With("A.damage_modifier=-1d4").Attack("none", "12,1,4", 0, "hit")
}

func TestR15_ALimbTakesOnlySoMuch(t *testing.T) {
	located(t, "B.hp=12", "situation.parry_used=true").Attack("none", "3,1", 8, "hit")
}

func TestR16_GoingDown(t *testing.T) {
	m := located(t, "B.hp=12")
	m.Attack("weapon", "40,80,3,20", 4, "hit", "defender_out")
	m.Attack("weapon", "40,80,3,16", 4, "hit")
	m.With("B.weapon=greatsword").Attack("weapon", "40,80,3,16", 4, "hit", "defender_out")
	m.With("B.wounds.left_leg=4").Offers("weapon 80/60")
	m.With("A.wounds.left_leg=20").Offers("weapon 40/60")
	m.With("B={wounds: {left_arm: 3}, shield: {name: kite, parry: 50}}").Offers("weapon 60/60")
}

func TestR17_RepairsScar(t *testing.T) {
	m := match(t, "B.shield={name: target, parry: 60, ap: 9, max_ap: 12}")
	smith, sheet := m.Play(0, "").Rules.(combat.RepairRules), m.Checked().Fighters[1]
	stands := func(text string, err error) string {
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	rulestest.Equal(t, "repaired", stands(smith.Repair(sheet, "shield", "")), "it has 11 of at most 11 AP (R17)")
	rulestest.Equal(t, "corroded", stands(smith.Corrode(sheet, "shield", "", 7)), "it has 4 of at most 4 AP (R17)")
	worn := sheet.Clone()
	smith.Appraise(worn)
	rulestest.Equal(t, "ENC", worn.Get("shield").Get("enc").Text, "1")
	rulestest.Equal(t, "restored", stands(smith.Restore(sheet, "shield", "")), "it has 12 of at most 12 AP (R17)")
}

func TestR18_StrikeRank(t *testing.T) {
	match(t).StrikesFirst(0.5)
	match(t, "B.dex=15").StrikesFirst(0)
	match(t, "B.dex=15", "A.siz=16").StrikesFirst(1)
	match(t, "B.dex=16", "B.weapon=dagger").StrikesFirst(0)
}

func TestR19_ACreatureMakesAllOfItsAttacks(t *testing.T) {
	m := rulestest.New(t, "rq3", "hp: 30, str: 10, siz: 10").With("options.hit_locations=false",
		"A.attacks=[{name: bite, type: blunt, damage: 1d8, attack: 30}, {name: claw, type: blunt, damage: 1d4, attack: 70}]")
	m.With("situation.attack_number=2", "situation.parry_used=true").Attack("none", "60,3", 3, "hit")
	m.With("situation.attack_number=3").Refuses("only 2")
}
