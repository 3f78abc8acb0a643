package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/riposte/internal/rules/rulestest"
)

// This file tries the library's abilities, conditions and spells, which are data.

func TestRiders(t *testing.T) {
	const hits, fails = 0.55, 0.55
	ghoul := melee(t, "A.traits=paralysis")
	ghoul.Leaves("", "paralyzed", hits*fails)
	ghoul.With("A.traits={name: paralysis, for: bite}").Leaves("", "paralyzed", 0)
	ghoul.With("A.weapon=longbow").Leaves("", "paralyzed", 0)
	ghoul.With("B.traits=immunity paralysis").Leaves("", "paralyzed", 0)

	melee(t, "A.traits=poison", "B.level=3").Attack("normal", "15,4,11,4", 4+2*3, "hit")
	melee(t, "A.traits=poison", "B.traits=damage reduction 5").Attack("normal", "15,4", 0, "hit")
	melee(t, "A.traits=petrification").Attack("normal", "15,4,11", 4, "hit", "defender_out")
	melee(t, "A.traits=ability drain", "B.str=3").Attack("normal", "15,4,3", 4, "hit", "defender_out")
	melee(t, "A.traits=energy drain 2").Attack("normal", "15,4", 14, "hit")
	firm(t, melee(t, "A.marks={negative_levels: 3}"), "-3/10")
}

func TestTripsAndDisarming(t *testing.T) {
	const beats = 190.0 / 400 // an even roll, with the tie for the defender
	melee(t, "A.traits=trip 6", "B={dex: 14, size: large}").Leaves("", "prone", 0.5*beats)
	melee(t, "A.traits=improved disarm", "B.base_attack=4").Leaves("improved disarm", "disarmed", beats)

	trips := melee(t, "A.traits=improved trip", "A.tactics.action=improved trip", "B.natural_armor=3")
	trips.Act("improved trip", "10, 7,10, 9,5", 5) // a touch, the contest, and a blow at one who is prone
	trips.Act("improved trip", "9", 0)
	rulestest.Equal(t, "A is tripped in return", marksOf(trips.PlayTurns(1, "10, 6,10, 9,10"), 0, "prone"), 1)
	rulestest.Equal(t, "A keeps their feet on a tie", marksOf(trips.PlayTurns(1, "10, 6,10, 10,10"), 0, "prone"), 0)
}

func TestHolds(t *testing.T) {
	m := melee(t, "A={size: large, attack_bonus: 1, traits: [{name: improved grab, squeeze: 2}]}", "A.tactics.action=crush", "B.tactics.action=break free")
	const grabs = "15,3, 10,13, "
	f := m.PlayTurns(1, grabs)
	rulestest.Equal(t, "the hold", fmt.Sprint(wounds(f), " ", marksOf(f, 0, "holding"), marksOf(f, 1, "held")), "0 5 1 1")
	rulestest.Equal(t, "after a crush", wounds(m.PlayTurns(3, grabs+"14,10, 10,13,6")), "0 13")
	f = m.PlayTurns(2, grabs+"15,10")
	rulestest.Equal(t, "after breaking free", marksOf(f, 0, "holding")+marksOf(f, 1, "held"), 0)
	m.With("B.size=large").Leaves("", "held", 0)

	fights := m.With("B.tactics.action=attack")
	rulestest.Equal(t, "a sword is of no use in a hold", logged(fights.PlayTurns(2, grabs+"19,1"), "1d8 for damage: 1"), false)
	rulestest.Equal(t, "a dagger is", logged(fights.With("B.weapon=dagger").PlayTurns(2, grabs+"18,1"), "1d4 for damage: 1"), true)
	rulestest.Equal(t, "after two rakes", wounds(m.With("A.traits+=rake", "A.tactics.action=attack").PlayTurns(1, grabs+"10,4, 10,1")), "0 10")
}

func TestRakesFollowAPounce(t *testing.T) {
	m := melee(t, "A.traits=[rake]", "situation.charging=true")
	rulestest.Equal(t, "attacks with no pounce", attacksInATurn(t, m), 1)
	rulestest.Equal(t, "and with one", attacksInATurn(t, m.With("A.traits+=pounce")), 3)
}

func TestWards(t *testing.T) {
	m := melee(t, "A.traits=breath weapon")
	for ward, want := range map[string][2]int{
		"dodge":                           {9, 4},
		"evasion":                         {9, 0},
		"improved evasion":                {4, 0},
		"{name: resistance, to: fire}":    {4, 0},
		"{name: resistance, to: cold}":    {9, 4},
		"{name: vulnerability, to: fire}": {13, 6},
		"spell resistance 30":             {9, 4},
	} {
		m.With("B.traits="+ward).Act("breath weapon", "4,5, 1, 12", want[0])
		m.With("B.traits="+ward).Act("breath weapon", "4,5, 1, 13", want[1])
	}
	m.With("B.traits=immunity fire").Act("breath weapon", "4,5, 1", 0)

	resists := melee(t, "A={level: 2, traits: [magic missile]}", "B.traits=spell resistance 12")
	resists.Act("magic missile", "9", 0)
	resists.Act("magic missile", "10,3", 4)
}

func TestFerocityAndDiehard(t *testing.T) {
	for _, trait := range []string{"ferocity", "diehard"} {
		m := melee(t, "A.weapon.damage=1d20", "B={hp: 2, traits: ["+trait+"]}")
		m.Attack("normal", "15,11", 11, "hit")
		m.Attack("normal", "15,12", 12, "hit", "defender_out")
	}
}

func TestRage(t *testing.T) {
	m := melee(t, "A={level: 3, con: 6, traits: [rage], tactics: {action: [{use: rage}, {use: attack}]}}")
	f := m.PlayTurns(2, "8,1, 8,1") // A is +2 to hit and damage, and has an AC of 8
	rulestest.Equal(t, "hit points in a rage", fmt.Sprint(f.Fighters[0].HP, f.Fighters[1].HP), "45 37")
	f = m.PlayTurns(7, misses(7))
	rulestest.Equal(t, "after three rounds", fmt.Sprint(f.Fighters[0].HP, marksOf(f, 0, "raging"), marksOf(f, 0, "fatigued")), "40 0 1")

	mad := brawl(t, "A={dex: 18, weapon: dagger, traits: [fighting madness], marks: {maddened: 1}, tactics: {finesse: true}}")
	mad.Offers("dodge 0/10, parry 0/10")
}

func TestRegeneration(t *testing.T) {
	m := lastStand(t, "B 1={hp: 9, wounds: 7, traits: [{name: regeneration, amount: 5, unless: fire}]}", "options.opportunity=false")
	f := m.PlayTurns(1, "15,5")
	rulestest.Equal(t, "B 1 rises", fmt.Sprint(f.Fighters[1].IsUp(), f.Fighters[1].HP, marksOf(f, 1, "prone")), "true 2 1")
	f = m.PlayTurns(1, "15,20")
	rulestest.Equal(t, "dead of a sword", f.IsDead(&f.Fighters[1].Fighter), false)
	f = m.With("A.weapon.tags=fire").PlayTurns(1, "15,20")
	rulestest.Equal(t, "dead of fire", f.IsDead(&f.Fighters[1].Fighter), true)
	burnt := melee(t, "A.weapon.tags=fire", "B={wounds: 2, traits: [{name: regeneration, amount: 5, unless: fire}]}")
	rulestest.Equal(t, "a burn stays", wounds(burnt.PlayTurns(2, "15,6, 2")), "0 6")
}

func TestDeflectArrowsAndBlindFight(t *testing.T) {
	m := melee(t, "A.weapon=longbow", "B.traits=deflect arrows", "situation.distance=30")
	m.Attack("normal", "15", 0, "stopped")
	m.With("situation.flat_footed=true").Attack("normal", "15,4", 4, "hit")

	blind := melee(t, "A.marks=blinded")
	blind.Attack("normal", "15,50", 0)
	blind.With("A.traits=blind fight").Attack("normal", "15,50,51,4", 4, "hit")
}

func TestConditions(t *testing.T) {
	for mark, want := range map[string][2]string{
		"prone":     {"-4/12", "0/8"},
		"blinded":   {"0/12", "0/8"},
		"entangled": {"-2/12", "0/10"},
		"slowed":    {"-1/12", "0/11"},
		"fatigued":  {"-1/12", "0/11"},
	} {
		m := melee(t, "B.dex=14")
		firm(t, m.With("A.marks="+mark), want[0])
		firm(t, m.With("B.marks="+mark), want[1])
	}
	rulestest.Equal(t, "attacks when slowed", attacksInATurn(t, melee(t, "A={base_attack: 11, marks: {slowed: 1}}")), 1)
	rulestest.Equal(t, "wounds from one who is nauseated", wounds(melee(t, "A.marks=nauseated", acting("", sting), usesDeed).PlayTurns(1, "")), "0 0")
	rulestest.Equal(t, "asleep after a blow", marksOf(melee(t, "B.marks=asleep").PlayTurns(1, "15,1"), 1, "asleep"), 0)
}

// caster is a melee in which A has one spell, a casting of 2 and a caster level.
func caster(t *testing.T, spell string, level int) rulestest.Match {
	return melee(t, fmt.Sprintf("A={level: %d, casting: 2, traits: [%q]}", level, spell), "B.hp=200", "options.opportunity=false")
}

func TestSpellsThatHarm(t *testing.T) {
	for _, c := range []struct {
		spell                    string
		level, dice, target, sum int // so many dice, which all show 2
	}{
		{"burning hands", 9, 5, 13, 10},
		{"fireball", 12, 10, 15, 20},
		{"lightning bolt", 5, 5, 15, 10},
		{"cone of cold", 20, 15, 17, 30},
		{"flame strike", 9, 9, 17, 18},
	} {
		m := caster(t, c.spell, c.level)
		m.Act(c.spell, misses(c.dice)+fmt.Sprint(c.target-1), c.sum)
		m.Act(c.spell, misses(c.dice)+fmt.Sprint(c.target), c.sum/2)
	}
	caster(t, "flame strike", 9).With("B.traits=immunity fire").Act("flame strike", misses(9)+"1", 9)
	caster(t, "magic missile", 4).Act("magic missile", "1,4", 7)
	caster(t, "magic missile", 20).Act("magic missile", misses(5), 15)
	ray := caster(t, "scorching ray", 7).With("B.natural_armor=9", "B.traits=[damage reduction 5, {name: resistance, amount: 3, to: fire}]")
	ray.Act("scorching ray", "10,2,2,2,2, 9", 5)
}

func TestSpellsThatLeaveAMark(t *testing.T) {
	for _, c := range []struct {
		spell, mark string
		chance      float64
	}{
		{"sleep", "asleep", 0.6},
		{"glitterdust", "blinded", 0.65},
		{"hold person", "paralyzed", 0.65},
		{"slow", "slowed", 0.7},
		{"haste spell", "haste", 1},
		{"bless", "bless", 1},
		{"mage armor", "mage armor", 1},
		{"bull's strength", "bull's strength", 1},
	} {
		caster(t, c.spell, 5).Leaves(c.spell, c.mark, c.chance)
	}
	caster(t, "sleep", 5).With("B.level=5").Leaves("sleep", "asleep", 0)
	caster(t, "glitterdust", 5).With("B.traits=spell resistance 99").Leaves("glitterdust", "blinded", 0.65)

	f := caster(t, "sleep", 5).With("B.count=2", "B 1.level=3", "B 2.level=2").PlayTurns(1, "2")
	rulestest.Equal(t, "who is asleep", fmt.Sprint(marksOf(f, 1, "asleep"), marksOf(f, 2, "asleep")), "0 1")
	held := caster(t, "hold person", 5).With("A.tactics.action=hold person")
	rulestest.Equal(t, "held after a failed save", marksOf(held.PlayTurns(2, "2, 13"), 1, "paralyzed"), 1)
	rulestest.Equal(t, "and after a passed one, with no attack", marksOf(held.PlayTurns(2, "2, 14"), 1, "paralyzed"), 0)
}

func TestTheMarksOfSpells(t *testing.T) {
	for set, want := range map[string]string{
		`A.marks=["bull's strength"]`:                "2/10",
		"A.marks=[bless, haste]":                     "2/10",
		"B.marks=[mage armor, shield spell]":         "0/18",
		"B={marks: [mage armor], armor: leather}":    "0/14",
		"B={marks: [mage armor], armor: chainmail}":  "0/15",
		"B={marks: [shield spell], shield: buckler}": "0/14",
	} {
		firm(t, melee(t, set), want)
	}
	images := melee(t, "B.marks={mirror image: 3}")
	images.Attack("normal", "15,2", 0, "stopped")
	images.Attack("normal", "15,1,4", 4, "hit")
}

// healed returns what the summary of an action says of its healing.
func healed(m rulestest.Match, action, dice string) string {
	_, after, _ := strings.Cut(m.Act(action, dice, 0).Summary, "heals ")
	amount, _, _ := strings.Cut(after, ",")
	return amount
}

func TestCuresAndPotions(t *testing.T) {
	for i, wounds := range []string{"light", "moderate", "serious", "critical"} {
		spell := "cure " + wounds + " wounds"
		rulestest.Equal(t, spell, healed(caster(t, spell, 20).With("B.wounds=99"), spell, misses(i+1)), fmt.Sprint(7*(i+1)))
	}
	rulestest.Equal(t, "a potion", healed(melee(t, "A={wounds: 9, traits: [healing potion]}"), "healing potion", "4"), "5")
}

func TestTheSpellsOfDSA3(t *testing.T) {
	m := rulestest.New(t, "dsa3", "hp: 40, at: 10, pa: 10, level: 3, pools: {astral: 12}, traits: [fulminictus, blitz, balsam]")
	m.Act("fulminictus", "70,1,2,3", 9)
	m.Act("fulminictus", "70,6,6,6", 12)
	spends := func(action, dice, want string) {
		t.Helper()
		log := fmt.Sprint(m.With("B.wounds=3").Act(action, dice, 0).Log)
		rulestest.Equal(t, action+" "+want, strings.Contains(log, want), true)
	}
	spends("fulminictus", "71,1,2,3", "spends 4 astral")
	spends("blitz", "71", "spends 2 astral")
	spends("balsam", "70", "spends 7 astral")
	m.Leaves("blitz", "dazzled", 0.7)
	m.With("B.marks=dazzled").Offers("none 10")
	rulestest.Equal(t, "balsam", healed(m.With("B.wounds=20"), "balsam", "70"), "12")
}

func TestTheSpellsOfRQ3(t *testing.T) {
	m := rulestest.New(t, "rq3", "weapon: {name: gladius, attack: 60, enc: 1}, armor: 5").
		With("A={pow: 15, traits: [disruption, demoralize, heal 3, cast bladesharp, cast protection]}")
	m.Act("disruption", "74,75,2,11", 2)
	m.Act("disruption", "74,76", 0)
	m.Act("disruption", "75", 0)
	m.Leaves("demoralize", "demoralized", 0.74*0.75)
	m.Leaves("cast protection", "protection", 0.74)
	rulestest.Equal(t, "heal", healed(m.With("B.wounds=5"), "heal", "74"), "3")
	unaware := m.With("B.surprised=true")
	unaware.With("A.marks=demoralized").Offers("none 30")
	unaware.With("A.marks={bladesharp: 2}").Offers("none 70")
}
