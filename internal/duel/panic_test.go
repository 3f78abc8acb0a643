package duel_test

import (
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules/rulestest"
)

// buggyRules panic in each attack. They are asked for a weapon while cards are fitted too, and can panic there.
type buggyRules struct {
	combat.Rules
	inAttack, inWeapon bool
}

func (r *buggyRules) Attack(x *combat.Exchange) {
	if r.inAttack {
		panic("a bug")
	}
	r.Rules.Attack(x)
}

func (r *buggyRules) Weapon(s *combat.Status, swing combat.Swing) int {
	if r.inWeapon {
		panic("a bug")
	}
	return r.Rules.Weapon(s, swing)
}

func buggyDuel(t *testing.T) (*arena.Encounter, *buggyRules) {
	e, err := rulestest.New(t, "dsa3", "hp: 20, at: 12, pa: 10, weapon: {damage: 1d6+2}").Checked().ForDuel()
	if err != nil {
		t.Fatal(err)
	}
	rules := &buggyRules{Rules: e.Rules}
	return e.WithCast(e.Under(rules)), rules
}

func wantBug(t *testing.T, err error) {
	t.Helper()
	if err == nil || fault.Is(err) || !strings.Contains(err.Error(), "no mistake of yours: a bug") {
		t.Errorf("got %v", err)
	}
}

func TestAPanicInARuleIsAnError(t *testing.T) {
	t.Parallel()
	e, rules := buggyDuel(t)
	rules.inAttack = true
	for _, workers := range []int{1, 4} {
		_, err := duel.Solve(t.Context(), e, duel.Options{First: arena.Nobody, Workers: workers})
		wantBug(t, err)
	}
}

func TestAPanicInOneWorkerStopsTheOthersThatWaitForIt(t *testing.T) {
	t.Parallel()
	e, _ := buggyDuel(t)
	_, err := duel.Solve(t.Context(), e, duel.Options{Workers: 3, Progress: func(float64) { panic("a bug") }})
	wantBug(t, err)
}

func TestAPanicWhileCardsAreFittedReachesTheCaller(t *testing.T) {
	t.Parallel()
	e, rules := buggyDuel(t)
	s, err := duel.Solve(t.Context(), e, duel.Options{KeepAdvantages: true})
	if err != nil {
		t.Fatal(err)
	}
	rules.inWeapon = true
	func() {
		defer fault.Catch(&err)
		s.CardFitters()
	}()
	wantBug(t, err)
}
