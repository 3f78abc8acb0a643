package conan_test

import (
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/rules/rulestest"
)

func match(t *testing.T, sets ...string) rulestest.Match {
	return rulestest.New(t, "conan", "hp: 50, weapon: {damage: 1d8, critical: 19-20/x2}").With(sets...)
}

func TestC1_ModifiersRoundDown(t *testing.T) {
	match(t, "A.str=13", "B.dex=5").Offers("dodge 1/7, parry 1/7")
	match(t, "A.str=18", "A.ability_damage.str=5").Offers("dodge 1/10, parry 1/10")
}

func TestC2_Size(t *testing.T) {
	match(t, "A.size=huge", "B.size=fine").Offers("dodge -2/18, parry -2/18")
}

func TestC3_RangedAttacksUseDexAndLoseByRange(t *testing.T) {
	archer := match(t, "A.weapon=hunting bow", "A.dex=16", "A.str=20", "A.base_attack=2")
	archer.With("situation.distance=49").Offers("dodge 5/10")
	archer.With("situation.distance=100").Offers("dodge 1/10")
	archer.With("situation.distance=501").Refuses("out of range")
	match(t, "A.weapon=dagger", "situation.distance=51").Refuses("out of range")
	match(t, "situation.distance=20").Refuses("no range")
}

func TestC4_Circumstances(t *testing.T) {
	pressed := match(t, "situation={charging: true, flanked: true, earlier_attackers: 3}")
	pressed.Offers("dodge 7/10, parry 7/10")
	pressed.With("A.weapon=sling").Offers("dodge 0/10")
	awkward := match(t, "A.weapon.improvised=true")
	awkward.Offers("dodge -4/10, parry -4/10")
	awkward.With("A.feats=versatility").Offers("dodge -2/10, parry -2/10")
	awkward.With("A.class=barbarian", "A.level=7").Offers("dodge 7/10, parry 7/10")
}

func TestC5_SeveralAttacks(t *testing.T) {
	match(t, "A.base_attack=11", "situation.attack_number=3").Offers("dodge 1/10, parry 1/10")
	match(t, "A.base_attack=10", "situation.attack_number=3").Refuses("no attack number 3")
	match(t, "A.off_hand=club").Offers("dodge -6/10, parry -6/10")
	match(t, "A.base_attack=6", "A.off_hand=dagger", "A.feats=two_weapon_combat", "situation.off_hand=true").Offers("dodge 6/10, parry 6/10")
}

func TestC6_HitsAndCriticals(t *testing.T) {
	match(t).Attack("dodge", "9", 0)
	match(t).Attack("dodge", "10,4", 4, "hit")
	match(t).Attack("dodge", "19,9,4", 4, "hit")
	match(t).Attack("dodge", "19,10,4,3", 7, "hit", "critical")
	match(t, "A.attack_bonus=30").Attack("dodge", "1", 0)
	match(t, "B.dodge_bonus=30").Attack("dodge", "19", 0)
	match(t, "B.dodge_bonus=30").Attack("dodge", "20,19,4", 4, "hit")
}

func TestC7_WhatAlwaysCounts(t *testing.T) {
	match(t, "B.dex=8", "B.defense_bonus=4", "situation={defender_charged: true, immobile: true}").Offers("none 0/11")
}

func TestC8_Dodge(t *testing.T) {
	nimble := match(t, "B={dex: 18, base_dodge: 3, feats: dodge, shield: targe, armor: {dr: 1, max_dex: 2}}")
	nimble.Offers("dodge 0/16, parry 0/13")
	nimble.With("situation.open_spaces=0").Offers("dodge 0/14, parry 0/13")
	nimble.With("A.weapon=sling").Offers("dodge 0/19")
}

func TestC9_Parry(t *testing.T) {
	match(t, "B={str: 16, base_parry: 2, feats: parry, dodge_bonus: 5, shield: buckler}").Offers("dodge 0/15, parry 0/18")
	match(t, "B.str=6").Offers("dodge 0/10, parry 0/8")
	match(t, "A.weapon=war spear", "situation.adjacent=true").Refuses("reach")
}

func TestC10_ParryingWithTheWrongThing(t *testing.T) {
	match(t, "B.weapon=none").Offers("dodge 0/10, parry 0/6")
	match(t, "B.weapon=none", "B.feats=improved unarmed strike").Offers("dodge 0/10, parry 0/10")
	match(t, "B.weapon=longbow").Offers("dodge 0/10, parry 0/9")
	match(t, "B.weapon.proficient=false", "B.off_hand=dagger").Offers("dodge 0/10, parry 0/10")
}

func TestC11_NoDefense(t *testing.T) {
	match(t, "B.dex=18", "situation.flat_footed=true").Offers("none 0/10")
	match(t, "B.dex=18", "situation.helpless=true").Offers("none 4/5")
}

func TestC12_StrengthAndDamage(t *testing.T) {
	strong := match(t, "A.str=16")
	strong.With("A.weapon.two_handed=true").Attack("dodge", "15,5", 9, "hit")
	strong.With("A.off_hand=dagger", "situation.off_hand=true").Attack("dodge", "15,3", 4, "hit")
	strong.With("A.weapon={name: longbow, strength_rating: 2}").Attack("dodge", "15,5", 7, "hit")
	strong.With("A.weapon={name: longbow, strength_rating: 4}").Offers("dodge -2/10")
	strong.With("A.weapon=crossbow").Attack("dodge", "15,1,2", 3, "hit")
	match(t, "A.str=6", "A.weapon.two_handed=true").Attack("dodge", "15,5", 3, "hit")
}

func TestC13_MultipliersAdd(t *testing.T) {
	match(t, "A.damage_bonus=1", "A.weapon.extra_damage=1d6", "situation.damage_multiplier=2").Attack("dodge", "19,15,1,2,3,6", 15, "hit", "critical")
	match(t, "A.damage_bonus=-9").Attack("dodge", "15,2", 1, "hit")
}

func TestC14_Piercing(t *testing.T) {
	armored := match(t, "B.armor=5", "A.str=14")
	armored.With("A.weapon.ap=2").Attack("dodge", "15,8", 5, "hit")
	armored.With("A.weapon.ap=3").Attack("dodge", "15,8", 8, "hit")
	armored.With("A.str=20").Attack("dodge", "13,8", 8, "hit")
	match(t, "B.armor=[mail shirt, breastplate, steel cap]", "A.weapon.damage=1d20").Attack("dodge", "15,12", 3, "hit")
	match(t, "B.armor=[{name: mail shirt, dr: 2}, breastplate]").Attack("dodge", "15,8", 3, "hit")
	match(t, "B.armor=[plate, breastplate]").Refuses("do not add up")
}

func TestC15_Finesse(t *testing.T) {
	deft := match(t, "A={dex: 14, weapon: {name: short sword, ap: 9}, tactics: {finesse: true}}", "B.armor=5")
	deft.Attack("dodge", "13,8", 8, "hit")
	deft.Attack("dodge", "12,8", 3, "hit")
	deft.With("A.weapon=broadsword").Offers("dodge 0/10, parry 0/10")
	deft.With("A.weapon={name: broadsword, two_handed: true}").Offers("dodge 2/10, parry 2/10")
}

func TestC16_SneakAttack(t *testing.T) {
	thief := match(t, "A.sneak_attack=2d6", "B.armor=3")
	thief.Attack("dodge", "15,4", 1, "hit")
	thief.With("situation.flanked=true").Attack("dodge", "15,4,5,6", 12, "hit")
	thief.With("situation.flanked=true").Attack("dodge", "15,3", 0, "hit")
	thief.With("A.weapon=sling", "situation={flat_footed: true, distance: 35}").Attack("none", "15,4", 1, "hit")
}

func TestC17_AbilityDamageCountsAtOnce(t *testing.T) {
	venom := match(t, "A.weapon.ability_damage.dex=1d6", "options.flat_footed_start=false")
	venom.With("B.dex=4").Attack("dodge", "15,2,4", 2, "hit", "defender_out")
	venom.With("B.armor=9").Attack("dodge", "15,2", 0, "hit")
	// After 6 points B dodges at 7, so that the second 7 hits.
	f := venom.Play(3, "15,2,6, 2, 7,1,1")
	rulestest.Equal(t, "Dex lost", venom.Settled(f, 1).Get("ability_damage").Get("dex").Int(), 7)
}

func TestC18_MassiveDamage(t *testing.T) {
	heavy := match(t, "A.weapon.damage=2d20", "B.armor=6", "B.fortitude=5")
	heavy.Attack("dodge", "15,14,14,15", 22, "hit", "defender_out")
	heavy.Attack("dodge", "15,14,11", 19, "hit")
	heavy.With("options.massive_damage=0").Attack("dodge", "15,14,14", 22, "hit")
	heavy.With("B.hp=22").Attack("dodge", "15,14,14", 22, "hit", "defender_out")
	rulestest.Equal(t, "DR left", heavy.Settled(heavy.Play(1, "15,14,14,16,4"), 1).Get("armor").Get("dr").Int(), 2)
}

func TestC19_InitiativeAndFlatFootedStart(t *testing.T) {
	match(t).StrikesFirst(0.5)
	match(t, "A.initiative=10").StrikesFirst(1 - 45.0/400)
	match(t, "A.initiative=19").StrikesFirst(1)
	f := match(t, "B.dodge_bonus=9").Play(3, "10,5, 2, 10")
	rulestest.Equal(t, "B's hit points", f.Fighters[1].HP, 45)
}

func TestC20_NaturalWeapons(t *testing.T) {
	beast := match(t, "A={str: 18, base_attack: 6, attacks: [{damage: 1d6}, {damage: 1d6}, {damage: 1d4, secondary: true}]}")
	beast.With("situation.attack_number=2").Offers("dodge 10/10, parry 10/10")
	beast.With("situation.attack_number=3").Attack("dodge", "5,1", 3, "hit")
	beast.With("situation.attack_number=4").Refuses("no attack number 4")
}

func TestC18_APairOfSuitsLosesNoMoreThanItHas(t *testing.T) {
	m := rulestest.New(t, "conan", "hp: 500, fortitude: 50, damage_bonus: 40, base_attack: 16, weapon: {damage: 1d4}").
		With("options.flat_footed_start=false", "B.armor=[mail shirt, breastplate, great helm]")
	var left []int
	for _, piece := range m.Settled(m.Play(3, "18,1,10,4, 18,1,10,4, 18,1,10,1"), 1).Get("armor").Each() {
		left = append(left, piece.Get("dr").Int())
	}
	rulestest.Equal(t, "DR after losing 9 of 10, of which the pair had 8", [3]int(left), [3]int{0, 3, 1})
}

func TestC20_AnUnusedTwoHandedWeaponLeavesTheShield(t *testing.T) {
	m := rulestest.New(t, "conan", "hp: 12, attacks: [{name: claw, damage: 1d6}], shield: targe").With("B.weapon=greatsword")
	o, err := analysis.Duel(t.Context(), m.Checked(), analysis.DuelOptions{})
	if err != nil {
		t.Fatal(err)
	}
	rulestest.Equal(t, "B's chance", o.Sides[1].Win, 0.5)
}

func TestC3_ABowWithNoRangeCarriesNoFurtherInAFight(t *testing.T) {
	m := rulestest.New(t, "conan", "hp: 12, weapon: {damage: 1d8, kind: bow}").With("situation.distance=1000")
	m.Refuses("has no range")
	rulestest.Equal(t, "shots", m.Play(2, "").Resolved, 0)
}
