package rules_test

import (
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/rules/rulestest"
)

// logged reports whether a fight's log holds a text.
func logged(f *arena.Fight, text string) bool {
	for _, entry := range f.Attack.Log.Entries {
		if strings.Contains(entry.Text, text) {
			return true
		}
	}
	return false
}

func attacksInATurn(t *testing.T, m rulestest.Match) int {
	t.Helper()
	o, err := analysis.Odds(t.Context(), m.Checked(), analysis.OddsOptions{Turn: true})
	if err != nil {
		t.Fatal(err)
	}
	return o.Attacks
}

func TestG6_AnEngagedDullArcherDraws(t *testing.T) {
	f := brawl(t, "situation.distance=10", "B={weapon: longbow, weapons: [dagger]}").Play(2, "2, 2")
	rulestest.Equal(t, "B draws", logged(f, "B draws the dagger"), true)
}

const corridor = `map={grid: square, rows: ["......", "......"]}`

func TestG7_WalkingAwayAndShootingProvoke(t *testing.T) {
	m := brawl(t, corridor, "A={position: [1, 0], tactics: {target: B 2}}", "B.count=2", "B 1.position=[0, 0]", "B 2.position=[5, 0]")
	rulestest.Equal(t, "A's hit points after walking away", m.Play(1, "15,3, 2").Fighters[0].HP, 17)
	rulestest.Equal(t, "and after a shot", m.With("A.weapon=longbow").Play(1, "15,4, 2").Fighters[0].HP, 16)
	rulestest.Equal(t, "attacks without the rule", m.With("options.opportunity=false").Play(1, "2").Resolved, 1)
	rulestest.Equal(t, "attacks on a flat-footed foe", m.With("options.flat_footed_start=true").Play(1, "2").Resolved, 1)
}

func TestG8_AChargeIsOneAttack(t *testing.T) {
	m := brawl(t, "A.base_attack=11", "situation.charging=true")
	rulestest.Equal(t, "attacks", attacksInATurn(t, m), 1)
	rulestest.Equal(t, "with pounce", attacksInATurn(t, m.With("A.traits=pounce")), 3)
}

func TestG9_Reloading(t *testing.T) {
	m := rulestest.New(t, "d20-parry", "hp: 50, base_attack: 11, tactics: {wits: dull}").With("situation.distance=300", "B.speed=0")
	rulestest.Equal(t, "a bow's shots", attacksInATurn(t, m.With("A.weapon=longbow")), 3)
	rulestest.Equal(t, "a light crossbow's", attacksInATurn(t, m.With("A.weapon=light crossbow")), 1)
	rulestest.Equal(t, "a heavy one's in three rounds", m.With("A.weapon=heavy crossbow").Play(5, "1, 1").Resolved, 2)
}

func TestG10_ArrivalsSurpriseAndReach(t *testing.T) {
	late := brawl(t, "B.arrives=6").Play(5, "")
	rulestest.Equal(t, "over while B is awaited", late.Over(), false)
	rulestest.Equal(t, "B arrives", logged(late, "B arrives") && late.Round == 6, true)
	rulestest.Equal(t, "who has the second turn, if B is surprised", brawl(t, "B.surprised=true").Play(1, "2").Actor, 0)
	apart := brawl(t, corridor, "A={position: [0, 0], speed: 0}", "B.position=[2, 0]")
	rulestest.Equal(t, "attacks over 10 feet", apart.Play(1, "").Resolved, 0)
	rulestest.Equal(t, "and with reach", apart.With("A.reach=10").Play(1, "2").Resolved, 1)
	rulestest.Equal(t, "fighters with a count of 0", len(brawl(t, "B.count=0").Checked().Fighters), 1)
}

func TestG4_OneAttackHasNoPenaltyForTwoWeapons(t *testing.T) {
	m := rulestest.New(t, "conan", "hp: 30, weapon: broadsword").With("A.off_hand=broadsword")
	m.Offers("dodge -6/10, parry -6/10")
	m.With("situation.charging=true").Offers("dodge 2/10, parry 2/10")
	m.With("situation.charging=true", "A.traits=pounce").Offers("dodge -4/10, parry -4/10")
	walked := brawl(t, corridor, "A={position: [0, 0], off_hand: dagger, tactics: {wits: dull}}", "B.position=[4, 0]").Play(1, "2")
	rulestest.Equal(t, "the penalty after a walk", logged(walked, "two weapons"), false)
}

func TestG4_AShotCarriesAsFarAsItsRange(t *testing.T) {
	for system, keys := range map[string]string{
		"dsa3": "hp: 30, at: 9, pa: 9, ranged: 12, weapon: short bow",
		"rq3":  "weapon: {name: composite bow, attack: 50}",
	} {
		m := rulestest.New(t, system, keys).With("situation.distance=300", "*.speed=0")
		m.With("A.weapon.range=200").Refuses("300 feet is out of range")
		rulestest.Equal(t, "shots from too far", m.With("*.weapon.range=200").Play(1, "").Resolved, 0)
		hasNote := func(m rulestest.Match, text string) bool {
			o, err := analysis.Odds(t.Context(), m.Checked(), analysis.OddsOptions{})
			return err == nil && strings.Contains(strings.Join(o.Notes, " "), text)
		}
		rulestest.Equal(t, "a note with no range", hasNote(m, "Distance is not played"), true)
		rulestest.Equal(t, "and with one", hasNote(m.With("*.weapon.range=300"), "istance"), false)
		rulestest.Equal(t, "a range on a melee weapon", hasNote(m.With("*.weapon=dagger", "A.weapon.range=30"), "range does nothing"), true)
		rulestest.Equal(t, "and in melee", hasNote(m.With("*.weapon=dagger"), "Ignored: situation.distance"), true)
	}
}

func TestG7_WhoMakesFreeAttacksWhileFlatFooted(t *testing.T) {
	m := brawl(t, corridor, "options.flat_footed_start=true", "A={position: [1, 0], weapon: longbow, speed: 0}", "B.position=[0, 0]")
	rulestest.Equal(t, "attacks with no trait", m.Play(1, "2").Resolved, 1)
	for _, trait := range []string{"combat reflexes", "uncanny dodge"} {
		rulestest.Equal(t, "attacks with "+trait, m.With("B.traits="+trait).Play(1, "2, 2").Resolved, 2)
	}
}
