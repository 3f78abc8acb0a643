package d20parry_test

import (
	"testing"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules/rulestest"
)

func match(t *testing.T, sets ...string) rulestest.Match {
	return rulestest.New(t, "d20-parry", "hp: 50, weapon: longsword").With("options.flat_footed_start=false").With(sets...)
}

const dagger = "B={dagger: blade-breaker, feats: two_weapon_fighting}"

func TestP1_EnhancementIsMultiplied(t *testing.T) {
	match(t, "A.weapon.enhancement=2", "B.armor=5").Attack("normal", "19,13,1,2", 7, "hit", "critical")
	match(t, "situation.charging=true").Offers("normal 2/10, defensive 2/20, parry 2/12")
}

func TestP2_ArmorClass(t *testing.T) {
	m := match(t, "B={dex: 18, armor: chainmail, shield: heavy, natural_armor: 1, dodge_bonus: 1, deflection_bonus: 1}", "situation.open_spaces=0")
	m.Offers("normal 0/22, parry 0/24")
	m.With("situation.touch=true").Offers("normal 0/14, parry 0/16")
	m.With("situation.flat_footed=true").Offers("normal 0/19")
	// The charger's AC of 8 meets a reprise of 10 - 2.
	a := match(t, "situation.charging=true").Attack("parry", "5,12,10,3", 0, "parried", "reprise")
	rulestest.Equal(t, "counter", a.Counter, 3)
}

func TestP3_AStanceGivesUpAttacksAndLasts(t *testing.T) {
	f := match(t, "A.tactics.stance=defensive").Play(3, "18")
	rulestest.Equal(t, "attacks made", f.Resolved, 1)
	rulestest.Equal(t, "A's hit points", f.Fighters[0].HP, 50)
}

func TestP4_DefensiveNeedsRoom(t *testing.T) {
	match(t, "situation={open_spaces: 1, flanked: true}").Offers("normal 2/10, defensive 0/15, parry 2/12")
	cornered := match(t, "situation.open_spaces=0", "B.tactics.stance=defensive")
	rulestest.Equal(t, "the defense", cornered.Attack("", "2,1", 0).Defense, "parry")
	rulestest.Equal(t, "the defense with no weapon", cornered.With("B.weapon=none").Attack("", "2", 0).Defense, "normal")
}

func TestP5_TheDefenderGivesWay(t *testing.T) {
	corridor := match(t, `map={rows: ["######", "#....#", "######"]}`, "A={position: [2, 1], tactics: {stance: defensive}}", "B={position: [1, 1], base_attack: 11}")
	// Two retreats, and then A is cornered and must parry.
	f := corridor.Play(5, "2, 2, 2,1")
	rulestest.Equal(t, "A's hex", f.Position(0), grid.Cell{Col: 4, Row: 1})
	rulestest.Equal(t, "B's hex", f.Position(1), grid.Cell{Col: 3, Row: 1})
}

func TestP6_Tumble(t *testing.T) {
	m := match(t, "B={tumble: 7, armor: {check_penalty: -2}}")
	m.Attack("tumble", "15,10", 0, "tumbled")
	m.Attack("tumble", "15,9,3", 3, "hit")
	m.With("A.base_attack=6", "situation.attack_number=2").Offers("normal 1/10, defensive 1/20, parry 1/12")
	tumbler := match(t, "A={tumble: 5, tactics: {stance: defensive, tumble: true}}", "B.base_attack=6")
	rulestest.Equal(t, "the actor after a tumble", tumbler.Play(2, "5,6").Actor, 0)
	rulestest.Equal(t, "hit points after a failed one", tumbler.Play(3, "5,5,1, 9,2").Fighters[0].HP, 47)
}

func TestP7_DefensiveAgainstMissiles(t *testing.T) {
	match(t, "A.weapon=longbow", "B.tumble=11", "situation.open_spaces=1").Offers("normal 0/10, defensive 0/14, parry 0/11")
}

func TestP8_RangedTouch(t *testing.T) {
	ray := match(t, "A.weapon={name: longbow, touch: true}", "B.tumble=5")
	ray.Offers("normal 0/10, defensive 0/10, parry 0/10")
	ray.With("B.tactics.focus=A").Offers("normal 0/10, defensive 0/16, parry 0/10")
	match(t, "situation={focused: true, flanked: true}").Offers("normal 2/10, defensive 2/20, parry 2/12")
}

func TestP9_ParriesRunOut(t *testing.T) {
	match(t, "B.weapon=longbow").Offers("normal 0/10, defensive 0/20")
	match(t, "situation.parries_used=1").Attack("parry", "11", 0)
	match(t, "situation.parries_used=1", "B.parries=2").Attack("parry", "11,11", 0, "parried")
	match(t, "B.tactics.parry_against=B").Attack("parry", "12,4", 4, "hit")
}

func TestP10_TheParryRoll(t *testing.T) {
	m := match(t, "B={base_attack: 6, dex: 14, armor: {max_dex: 0}}")
	m.Attack("parry", "20,12", 0, "parried")
	m.Attack("parry", "16,7,4", 4, "hit")
	m.With("options.iterative_parries=true", "situation.parries_used=1").Attack("parry", "16,12,4", 4, "hit")
}

func TestP11_MissesUseParries(t *testing.T) {
	match(t).Attack("parry", "3,4", 0, "parried")
	match(t, "options.parry_misses=false").Attack("parry", "3", 0)
}

func TestP12_Reprise(t *testing.T) {
	match(t).Attack("parry", "12,16", 0, "parried")
	a := match(t, "A.hp=9").Attack("parry", "12,17,19,12,4,5", 0, "parried", "reprise", "attacker_out")
	rulestest.Equal(t, "counter", a.Counter, 9)
}

func TestP13_ParryingMissiles(t *testing.T) {
	m := match(t, "A.weapon=longbow", "B.base_attack=11", "situation={parries_used: 2, ranged_parries_used: 2}")
	m.Attack("parry", "15,20", 0, "parried")
	m.Attack("parry", "15,11,4", 4, "hit")
}

func TestP14_TheDagger(t *testing.T) {
	match(t, dagger).Attack("normal", "10", 0)
	match(t, dagger).Attack("normal", "11,11", 0, "parried")
	match(t, dagger, "situation.dagger_used=true").Attack("normal", "11,4", 4, "hit")
	match(t, dagger, "B.parry_bonus=20").Attack("defensive", "20,10", 0, "parried")
	match(t, dagger, "B.shield=buckler").Refuses("free off hand")
}

func TestP15_TheBladeBreaker(t *testing.T) {
	match(t, dagger, "A.weapon=heavy mace").Attack("normal", "17,19", 0, "parried")
	match(t, dagger, "A.weapon.enhancement=2").Attack("normal", "15,19,14", 0, "parried")
	// The second attack is a fist's 1d3.
	f := match(t, dagger, "A.base_attack=6").Play(2, "11,19, 15,3")
	rulestest.Equal(t, "broken", f.Fighters[0].Is(combat.WeaponBroken), true)
	rulestest.Equal(t, "the last roll", f.Attack.Log.Entries[len(f.Attack.Log.Entries)-4].Roll, "1d3")
}

func TestP16_TurnsAndStandoffs(t *testing.T) {
	match(t, "A.dex=30").StrikesFirst(1 - 45.0/400)
	waiting := match(t, "*.tactics.stance=parry")
	rulestest.Equal(t, "a standoff after three turns", waiting.Play(3, "").Standoff(), false)
	rulestest.Equal(t, "a standoff after four", waiting.Play(4, "").Standoff(), true)
}

func TestP15_ACreatureLosesOnlyTheBladeThatBroke(t *testing.T) {
	m := rulestest.New(t, "d20-parry", "hp: 30").With("options.flat_footed_start=false",
		"A.attacks=[longsword, {name: bite, damage: 2d6}, longsword]", "B={weapon: rapier, dagger: blade-breaker, feats: [two_weapon_fighting]}")
	f := m.Play(3, "15,19, 15,6,6, 15,3") // the blade, a bite, and a fist
	rulestest.Equal(t, "B's hit points", f.Fighters[1].HP, 30-12-3)
	var broken []bool
	for _, attack := range m.Settled(f, 0).Get("attacks").Each() {
		broken = append(broken, attack.Get("broken") != nil)
	}
	rulestest.Equal(t, "broken on the sheet", [3]bool(broken), [3]bool{true, false, true})
	m.With("A.attacks.3.broken=true", "situation.attack_number=3", "B.dagger=").Attack("normal", "15,3", 3, "hit")
}

func TestP17_TwoWeapons(t *testing.T) {
	m := match(t, "A={str: 14, off_hand: dagger}", "B.parries=0", "situation.open_spaces=0")
	attack := func(m rulestest.Match, dice string) int { return m.Attack("normal", dice, 0).Log[1].Sum.Total }
	rulestest.Equal(t, "the main hand", attack(m, "1"), 2-4)
	rulestest.Equal(t, "the off hand", attack(m.With("situation.attack_number=2"), "1"), 2-8)
	rulestest.Equal(t, "with the feat", attack(m.With("A.feats=two_weapon_fighting", "situation.attack_number=2"), "1"), 0)
	m.With("situation.attack_number=2").Attack("normal", "18,3", 3+1, "hit")
}

func TestP18_GearAndSize(t *testing.T) {
	match(t, "B.armor=[chain shirt, full plate]").Attack("normal", "18,3", 3, "hit")
	match(t, "A={weapon: rapier, str: 18}", "A.weapon.hands=two").Attack("normal", "10,3", 3+4, "hit")
	match(t, "A={weapon: longbow, shield: buckler}").Attack("normal", "1", 0)
	for size, want := range map[string]string{"small": "1d6", "medium": "1d8", "large": "2d6"} {
		weapon := rulestest.New(t, "d20-parry", "hp: 9, weapon: longsword, size: "+size).Checked().Fighters[0].Get("weapon")
		rulestest.Equal(t, "a "+size+" longsword", weapon.Get("damage").String(), want)
	}
}
