package duel_test

import (
	"math"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/rules/rulestest"
)

func TestT15_ChoicesAfterARollAgreeWithThePlainSolver(t *testing.T) {
	t.Parallel()
	const worse = "{name: jinx, pools: {jinx: 1}, choice: {up_to: jinx, each: foe_rolls}, " +
		"effects: [{when: foe_rolls, if: chosen, spend: jinx, reroll: worse}]}"
	for name, m := range map[string]rulestest.Match{
		"conan": rulestest.New(t, "conan", "hp: 3, weapon: {damage: 1d2}, shield: targe").With("A.traits=[luck, splintered shields]", "B.traits=["+worse+"]"),
		"d20-parry": rulestest.New(t, "d20-parry", "hp: 2, base_attack: 3, weapon: {damage: 1d2}").
			With("A.tactics.stance=normal", "B.tactics.stance=parry", "*.traits=[luck]", "options.reprise_margin=2"),
		"dsa3": rulestest.New(t, "dsa3", "hp: 3, at: 12, pa: 8, weapon: {damage: 1d2}, tactics: {plus: 0}").
			With("options={brilliant_attacks: false, out_below: 1}", "A.traits=[luck 2]", "B.traits=[luck]", "B.tactics.luck=[{if: hp - foe.hp > 0, use: 0}]"),
	} {
		t.Run(name, func(t *testing.T) {
			e, err := m.Checked().ForDuel()
			if err != nil {
				t.Fatal(err)
			}
			s, err := duel.Solve(t.Context(), e, duel.Options{First: arena.Nobody})
			if err != nil {
				t.Fatal(err)
			}
			if plain := rulestest.PlainAdvantage(t, e, 1); math.Abs(plain-(s.Win[0]-s.Win[1])) > 1e-9 {
				t.Errorf("got %+v, and plainly an advantage of %v", s.Result, plain)
			}
		})
	}
}

func TestT15_ACardSpeaksOfWhatThePlayerThenKnows(t *testing.T) {
	t.Parallel()
	m := rulestest.New(t, "conan", "hp: 20, weapon: {damage: 1d10}, shield: targe, tactics: {defense: parry}").
		With("A.traits=[splintered shields]", "B.traits=[luck]")
	o, err := analysis.Duel(t.Context(), m.Checked(), analysis.DuelOptions{Habits: true})
	if err != nil {
		t.Fatal(err)
	}
	for who, want := range [2]string{"or the blow would fell you, use splintered shields.", "When A's attack roll succeeds: if the attack's die shows 20"} {
		if card := o.Tactics[who].Card; !strings.Contains(strings.Join(card.Lines, " "), want) || card.Cost > 0.005 {
			t.Errorf("the card says %q, and costs %v; want %q", card.Lines, card.Cost, want)
		}
	}
}
