package rules_test

import (
	"fmt"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/rules/rulestest"
)

// melee is A against B in d20-parry, where both stand firm and hit on a 10.
func melee(t *testing.T, sets ...string) rulestest.Match {
	return rulestest.New(t, "d20-parry", "hp: 40, weapon: {damage: 1d8}, tactics: {wits: dull, stance: normal}").
		With("options.flat_footed_start=false").With(sets...)
}

// firm checks the attack and the AC of A's blow, where B's stance is normal.
func firm(t *testing.T, m rulestest.Match, want string) {
	t.Helper()
	odds, err := analysis.Odds(t.Context(), m.Checked(), analysis.OddsOptions{})
	if err != nil {
		t.Fatal(err)
	}
	sums := odds.Defenses[0].Sums
	rulestest.Equal(t, fmt.Sprint(sums), fmt.Sprintf("%d/%d", sums[0].Total, sums[1].Total), want)
}

// acting gives A a trait called deed, with the keys of an action and of its one effect.
func acting(action, effect string) string {
	return fmt.Sprintf("A.traits+={name: deed, action: {%s}, effects: [{when: i_act, %s}]}", action, effect)
}

// marksOf returns the count of a fighter's mark.
func marksOf(f *arena.Fight, who int, name string) int {
	for _, mark := range f.Marks {
		if mark.Name == name {
			return f.Fighters[who].Count(mark)
		}
	}
	return 0
}

func TestA1_ASaveReachesItsNumber(t *testing.T) {
	m := melee(t, acting("", `save: {reflex: 14}, hurt: {target: "if(saved, 1, 9)"}`), "B.dex=14")
	m.Act("deed", "11", 9)
	m.Act("deed", "12", 1)
	m.With("B.reflex=-30").Act("deed", "20", 1)
	m.With("B.reflex=30").Act("deed", "1", 9)
	m.With("B={class: ranger, level: 4}").Act("deed", "8", 1)
}

func TestA1_TheFigureSaveKnowsTheKindAndTheTags(t *testing.T) {
	m := melee(t, having("B", "{if: save.kind == 'will' and effect.tags has 'fear', add: {save: 4}}"))
	for keys, damage := range map[string]int{
		"tags: [fear], save: {will: 14}":      0,
		"tags: [fire], save: {will: 14}":      5,
		"tags: [fear], save: {fortitude: 14}": 5,
	} {
		m.With(acting("", keys+", then: [{if: not saved, hurt: {target: 5}}]")).Act("deed", "10", damage)
	}
}

func TestA1_OnlyTheD20SystemsHaveSaves(t *testing.T) {
	m := rulestest.New(t, "dsa3", "hp: 30, at: 10, pa: 10, magic_resistance: 4")
	m.With(acting("", "save: {will: 12}, hurt: {target: 1}")).Refuses("dsa3 has no saves; use roll")
	resisted := m.With(acting("", "roll: {test: 1d20}, then: [{if: test > target.magic_resistance, hurt: {target: 3}}]"))
	resisted.Act("deed", "4", 0)
	resisted.Act("deed", "5", 3)
}

func TestA2_AMarkLapsesAsItsGiversTurnBegins(t *testing.T) {
	m := melee(t, having("A", "{when: i_hit, raise: foe.shaken, rounds: 1d4}"))
	rulestest.Equal(t, "shaken in B's second turn", marksOf(m.Play(3, "15,1,2, 2, 2"), 1, "shaken"), 1)
	rulestest.Equal(t, "and in A's third", marksOf(m.Play(4, "15,1,2, 2, 2, 2"), 1, "shaken"), 0)
	rulestest.Equal(t, "after a shorter one", marksOf(m.Play(4, "15,1,3, 2, 15,1,1, 2"), 1, "shaken"), 1)
	rulestest.Equal(t, "after a longer one", marksOf(m.Play(6, "15,1,2, 2, 15,1,3, 2, 2, 2"), 1, "shaken"), 1)
}

func TestA2_OneRollOfRoundsServesAllMarksOfAStep(t *testing.T) {
	m := melee(t, having("A", "{when: i_hit, raise: [foe.shaken, foe.sickened], rounds: 1d4}"))
	for steps, want := range map[int]int{3: 1, 4: 0} {
		f := m.Play(steps, "15,1,2, "+misses(steps-1))
		rulestest.Equal(t, "shaken", marksOf(f, 1, "shaken"), want)
		rulestest.Equal(t, "sickened", marksOf(f, 1, "sickened"), want)
	}
}

func TestA2_AMarkLapsesThoughItsGiverIsOut(t *testing.T) {
	m := melee(t, having("A", "{when: i_hit, raise: foe.shaken, rounds: 1}"), "A.count=2", "A 1.hp=3", "B.tactics.target=A 1")
	f := m.Play(3, "15,1, 2, 15,3")
	rulestest.Equal(t, "the giver's fate", f.Fighters[0].Fate, engine.Out)
	rulestest.Equal(t, "shaken in the next round", marksOf(f, 2, "shaken"), 0)
}

func TestA3_TagsMeetImmuneAndHarm(t *testing.T) {
	m := melee(t, acting("", "tags: [fire], percent: 50, then: [{hurt: {target: 2d6}}]"))
	m.With(having("B", "{if: effect.tags has 'fire', set: {immune: true}}")).Act("deed", "50", 0)
	m.With(having("B", "{if: effect.tags has 'cold', set: {immune: true}}")).Act("deed", "50,3,4", 7)
	m.With(having("B", "{if: effect.tags has 'fire', add: {harm: -foe.level - 1}}")).Act("deed", "50,3,4", 5)
	m.With(having("B", "{add: {harm: -100}}")).Act("deed", "50,3,4", 0)
}

func TestA3_AWeaponsExtraDamagePassesThroughHarm(t *testing.T) {
	m := melee(t, "A.weapon={damage: 1d8, extra_damage: 1d6, extra_tags: [fire]}")
	m.With("B.traits={name: resistance, amount: 2, to: fire}").Attack("normal", "15,4,6", 8, "hit")
	m.With("B.traits={name: immunity, to: fire}").Attack("normal", "15,4,6", 4, "hit")
}

func TestA7_TheHelplessHaveNoDefense(t *testing.T) {
	melee(t, "B={dex: 18, marks: {paralyzed: 1}, tactics: {stance: null}}").Offers("normal 4/5")
	numb := having("B", "{set: {helpless: true}}")
	rulestest.New(t, "dsa3", "hp: 30, at: 10, pa: 10, weapon: sword").With(numb).Offers("none 10")
	rulestest.New(t, "rq3", "weapon: {name: gladius, attack: 50, parry: 50}").With(numb).Offers("none 50")
}

func TestA7_OneWhoCannotActHasNoTurnAndThreatensNobody(t *testing.T) {
	m := melee(t, corridor, "A={position: [1, 0], weapon: longbow, speed: 0}", "B.position=[0, 0]")
	rulestest.Equal(t, "attacks in a round", m.Play(2, "2, 2, 2").Resolved, 3)
	rulestest.Equal(t, "and if B cannot act", m.With(having("B", "{set: {acts: false}}")).Play(2, "2").Resolved, 1)
}

func TestA7_SpeedAndOutBelow(t *testing.T) {
	m := melee(t, corridor, "A={position: [0, 0], speed: 2}", "B.position=[5, 0]")
	rulestest.Equal(t, "a double walk", m.Play(1, "").Position(0).Col, 4)
	rulestest.Equal(t, "and when slowed", m.With("A.marks=slowed").Play(1, "").Position(0).Col, 2)
	frail := melee(t, having("B", "{set: {out_below: 35}}"))
	frail.Attack("normal", "15,5", 5, "hit")
	frail.Attack("normal", "15,6", 6, "hit", "defender_out")
}

// lastStand has A fell B 1, who has 2 hit points, while B 2 fights on.
func lastStand(t *testing.T, sets ...string) rulestest.Match {
	return melee(t, "A={weapon: {damage: 1d20}, tactics: {target: weakest}}", "B.count=2", "B 1.hp=2").With(sets...)
}

func TestA8_TheDyingBleedUntilTheyAreStableOrDead(t *testing.T) {
	state := func(f *arena.Fight) string {
		return fmt.Sprint(f.Fighters[1].HP, f.IsDying(&f.Fighters[1].Fighter), f.IsDead(&f.Fighters[1].Fighter))
	}
	for dice, want := range map[string]string{
		"15,2":     "0 false false",
		"15,5, 11": "-4 true false",
		"15,5, 10": "-3 false false",
		"15,11,11": "-10 false true",
		"15,12":    "-10 false true",
	} {
		rulestest.Equal(t, "after "+dice, state(lastStand(t).Play(1, dice)), want)
	}
}

func TestA8_HealingRaisesTheFallenProne(t *testing.T) {
	m := lastStand(t, "B 1={hp: 20, wounds: 18}", "B 2={traits: [cure light wounds], tactics: {action: cure light wounds}}", "options.opportunity=false")
	f := m.Play(2, "15,5, 50, 8")
	rulestest.Equal(t, "B 1", fmt.Sprint(f.Fighters[1].IsUp(), f.Fighters[1].HP, marksOf(f, 1, "prone")), "true 5 1")
	f = m.Play(2, "15,5, 50, 1")
	rulestest.Equal(t, "and with too little", fmt.Sprint(f.Fighters[1].IsUp(), f.IsDying(&f.Fighters[1].Fighter)), "false false")
}

func TestA8_WhoIsDead(t *testing.T) {
	isDead := func(m rulestest.Match, dice string) bool {
		f := m.Play(1, dice)
		rulestest.Equal(t, "B's fate", f.Fighters[1].Fate, engine.Out)
		return f.IsDead(&f.Fighters[1].Fighter)
	}
	rulestest.Equal(t, "one who is felled", isDead(melee(t, "A.traits=petrification"), "15,1,2"), true)
	dsa := rulestest.New(t, "dsa3", "hp: 8, at: 10, pa: 0, weapon: {damage: 1d8}, tactics: {wits: dull, plus: 0}").With("B.surprised=true")
	rulestest.Equal(t, "in dsa3 at 1", isDead(dsa, "9,7"), false)
	rulestest.Equal(t, "and at 0", isDead(dsa, "9,8"), true)
}

func TestA3_AnActionKeepsItsTagsWhenItIsPlayedAgainAfterAStrike(t *testing.T) {
	m := rulestest.New(t, "d20-parry", "hp: 40").With(
		"A.traits=[{name: flame, action: {weapon: {damage: 8}, tags: [fire]}}]",
		"B.traits=[{name: resistance, to: fire, amount: 100}]",
		"B.traits+={name: answer, effects: [{when: foe_attacks, strike: foe}]}")
	e, err := m.Checked().ForAttack()
	if err != nil {
		t.Fatal(err)
	}
	var b engine.Sandbox
	a, d := e.NewFighter(0), e.NewFighter(1)
	b.SetUp(e.Cast, 0, &a, 1, &d, combat.Circumstances{Number: 1, Open: combat.Roomy, Action: 1})
	hits := 0
	new(odds.Roller).Sample(t.Context(), &b, 20, func() {
		whole := b.ResolveWhole(engine.Defaults{})
		hits += int(whole.Events & combat.Hit)
		rulestest.Equal(t, "the damage", whole.Damage, 0)
	})
	rulestest.Equal(t, "several hit", hits > 1, true)
}
