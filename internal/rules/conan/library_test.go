package conan_test

import (
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/rules/rulestest"
)

func TestIntricateSwordplay(t *testing.T) {
	m := match(t, "B.traits=intricate swordplay 3", "B.weapon=broadsword")
	m.Offers("dodge 0/10, parry 0/13")
	m.With("B.weapon.two_handed=true").Offers("dodge 0/10, parry 0/10")
	m.With("B.weapon=sabre").Offers("dodge 0/10, parry 0/10")
}

func TestFerociousAttack(t *testing.T) {
	m := match(t, "*.traits=ferocious attack", "A.sneak_attack=1d6", "situation.flanked=true")
	initiative := func(m rulestest.Match) int { return m.Play(0, "").Profiles[0].Initiative.Bonus }
	m.Offers("dodge 2/10, parry 2/10")
	rulestest.Equal(t, "initiative, left open", initiative(m), 0)

	m = m.With("*.tactics.ferocious attack=true")
	m.Offers("dodge 4/8, parry 4/8")
	m.Attack("dodge", "10,3", 5, "hit")
	rulestest.Equal(t, "initiative", initiative(m), 2)

	// Each fighter's first blow deals 2 more, and their second does not.
	f := m.With("A.sneak_attack=none", "options.flat_footed_start=false").Play(8, "15,1,15,1,15,1,15,1")
	rulestest.Equal(t, "hit points", [2]int{f.Fighters[0].HP, f.Fighters[1].HP}, [2]int{46, 46})
}

func TestImprovedTwoWeaponCombat(t *testing.T) {
	m := match(t, "A={off_hand: dagger, traits: improved two weapon combat}")
	for base, want := range map[string]int{"5": 2, "6": 4, "11": 6, "16": 8} {
		odds, err := analysis.Odds(t.Context(), m.With("A.base_attack="+base).Checked(), analysis.OddsOptions{Turn: true})
		if err != nil {
			t.Fatal(err)
		}
		rulestest.Equal(t, "attacks at base attack "+base, odds.Attacks, want)
	}
}

func TestC16_TraitsChangeTheDice(t *testing.T) {
	thief := match(t, "A={class: thief, level: 3, weapon: dagger}", "situation.flanked=true", "options.massive_damage=0")
	styled := thief.With("A.traits=sneak attack style dagger")
	styled.Offers("dodge 5/10, parry 5/10")
	styled.Attack("dodge", "10,1,8,8", 17, "hit")
	styled.With("A.weapon=poniard").Offers("dodge 4/10, parry 4/10")
	styled.With("situation.flanked=false").Offers("dodge 2/10, parry 2/10")

	light := styled.With("*.traits+=light footed")
	light.Offers("dodge 5/11, parry 5/10")
	light.Attack("dodge", "10,1,8,8,8", 25, "hit")
	light.With("A.sneak_attack=1d6+2").Attack("dodge", "10,1,8,8", 19, "hit")
	light.With("A.armor=leather jerkin").Attack("dodge", "10,1,8,8", 17, "hit")
}
