package d20_test

import (
	"testing"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/rules/rulestest"
)

func inBoth(t *testing.T, keys string, test func(*testing.T, rulestest.Match)) {
	for _, system := range []string{"conan", "d20-parry"} {
		t.Run(system, func(t *testing.T) { test(t, rulestest.New(t, system, keys)) })
	}
}

// hasFacts checks what traits read of A.
func hasFacts(t *testing.T, m rulestest.Match, want map[string]int) {
	t.Helper()
	f := m.Play(0, "")
	for name, n := range want {
		rulestest.Equal(t, name, f.Rules.Fact(name)(&f.Fighters[0].Status), n)
	}
}

func TestA1_SavesFollowAbilityDamage(t *testing.T) {
	inBoth(t, "hp: 30, con: 14, dex: 16, initiative: 0", func(t *testing.T, m rulestest.Match) {
		hasFacts(t, m, map[string]int{"fortitude": 2, "reflex": 3, "will": 0, "conmod": 2})
		m = m.With("A={fortitude: 7, will: 4, ability_damage: {con: 3, dex: 1}}")
		hasFacts(t, m, map[string]int{"fortitude": 5, "reflex": 2, "will": 4, "conmod": 0, "con": 11})
	})
}

func TestA7_SizeStep(t *testing.T) {
	inBoth(t, "hp: 30", func(t *testing.T, m rulestest.Match) {
		for size, step := range map[string]int{"huge": 8, "medium": 0, "small": -4} {
			hasFacts(t, m.With("A.size="+size), map[string]int{"sizestep": step})
		}
	})
}

func TestT14_ConTakesHitPointsWithIt(t *testing.T) {
	inBoth(t, "hp: 60, con: 14, level: 3, wounds: 2", func(t *testing.T, m rulestest.Match) {
		m = m.With("A.initiative=50")
		f := m.Play(1, "1")
		x, victim, rules := &f.Attack.Exchange, &f.Fighters[1], f.Rules.(combat.AbilityRules)
		rules.DrainInAttack(x, &x.D, "con", 3)
		rulestest.Equal(t, "hit points", victim.HP, 52)
		rulestest.Equal(t, "full hit points", f.FullHP(&victim.Status), 54)

		written := m.Settled(f, 1)
		rulestest.Equal(t, "wounds", written.Get("wounds").Int(), 2)
		rulestest.Equal(t, "Con lost", written.Get("ability_damage").Get("con").Int(), 3)
		rulestest.Equal(t, "hit points when read again", m.With("B.ability_damage.con=3").Play(0, "").Fighters[1].HP, 52)

		rules.DrainInAttack(x, &x.D, "con", 99)
		rulestest.Equal(t, "hit points at Con 0", victim.HP, 37)
		rulestest.Equal(t, "fate at Con 0", victim.Fate, engine.Out)
	})
}

func TestP19_AbilityDamageChangesAllThatFollows(t *testing.T) {
	m := rulestest.New(t, "d20-parry", "hp: 30, str: 18, dex: 16, weapon: longsword")
	m.With("A.ability_damage.str=4", "B.ability_damage.dex=4").Offers("normal 2/11, defensive 2/21, parry 2/13")
	// The parry is 15 + 1 against 4 + 4, and the reprise deals 1 + 1.
	reprise := m.With("B.ability_damage={str: 6, dex: 4}").Attack("parry", "4,15,18,1", 0, "parried", "reprise")
	rulestest.Equal(t, "the reprise's damage", reprise.Counter, 2)
}
