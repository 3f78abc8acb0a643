package rules_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/wits"
)

// countingRules count the attacks that are played, and can cancel the work at one of them.
type countingRules struct {
	combat.Rules
	attacks  atomic.Int64
	cancelAt int64
	cancel   context.CancelFunc
}

func (r *countingRules) Attack(x *combat.Exchange) {
	if r.attacks.Add(1) == r.cancelAt {
		r.cancel()
	}
	r.Rules.Attack(x)
}

func (r *countingRules) Details() []combat.Detail {
	if detailed, ok := r.Rules.(combat.Detailed); ok {
		return detailed.Details()
	}
	return nil
}

func (r *countingRules) wantAtMost(t *testing.T, most int64, work string) {
	t.Helper()
	if got := r.attacks.Swap(0); got == 0 || got > most {
		t.Errorf("%s took %d attacks; want 1 to %d", work, got, most)
	}
}

func counted(t *testing.T, encounter func() (*arena.Encounter, error)) (*arena.Encounter, *countingRules) {
	e, err := encounter()
	if err != nil {
		t.Fatal(err)
	}
	rules := &countingRules{Rules: e.Rules}
	return e.WithCast(e.Under(rules)), rules
}

func feinting(t *testing.T, sets ...string) (*arena.Encounter, *countingRules) {
	const fighter = "hp: 45, at: 16, pa: 14, dodge: 10, weapon: sword, armor: leather, shield: ordinary, traits: [feint, extra attacks]"
	return counted(t, rulestest.New(t, "dsa3", fighter).With(sets...).Checked().ForDuel)
}

// manyChoices has an attack with 41⁴ ways to choose.
func manyChoices(t *testing.T) (*arena.Encounter, *countingRules) {
	var traits []string
	for i := range 4 {
		const trade = "choice: {up_to: 40, each: attack}, effects: [{add: {attack: -chosen, damage: chosen}}]"
		traits = append(traits, fmt.Sprintf("{name: trade%d, %s}", i, trade))
	}
	m := rulestest.New(t, "d20-parry", "hp: 60, str: 16, base_attack: 12, weapon: longsword, armor: chain shirt")
	return counted(t, m.With("A.traits=["+strings.Join(traits, ", ")+"]").Checked().ForDuel)
}

// playTurn plays A's first turn, as the table does.
func playTurn(ctx context.Context, e *arena.Encounter) {
	group := *e
	group.Duel = false
	f := arena.NewFight(&group)
	f.Policy = wits.ByTactics(ctx, f, wits.NewSharedCache(&group))
	f.Attack.Start(1, 0)
	f.RollOrder(0)
	f.Start()
	for f.Actor == 0 && !f.Over() && ctx.Err() == nil {
		f.Step()
	}
}

func TestT10_ADuelIsSeenToBeTooLargeLongBeforeItsLimit(t *testing.T) {
	t.Parallel()
	const limit = 40_000_000 / 10
	e, rules := feinting(t)
	o := duel.Options{First: arena.Nobody, LimitDivisor: 10}
	if _, err := duel.Solve(t.Context(), e, o); !errors.Is(err, duel.ErrTooLarge) {
		t.Fatalf("got %v", err)
	}
	rules.wantAtMost(t, limit/3, "the refusal")
	if _, err := duel.Approximate(t.Context(), e, o, true); err != nil {
		t.Fatal(err)
	}
	rules.wantAtMost(t, limit*2/3, "the approximation")
}

func TestT10_AFewTrialsOrOneTurnGetASmallerDuel(t *testing.T) {
	t.Parallel()
	// This trait does nothing, but each attack then counts for 7, so the limits are reached sooner.
	effect := "{add: {speed: " + strings.Repeat("0 + ", 100) + "0}},"
	e, rules := feinting(t, "A.traits+={name: idle, effects: ["+strings.Repeat(effect, 32)+"]}")
	playTurn(t.Context(), e)
	rules.wantAtMost(t, 2_000_000, "one turn")
	few := analysis.FightOptions{Trials: 100, Workers: 1, Seed: new(uint64(1))}
	if o, err := analysis.Forecast(t.Context(), e, nil, nil, nil, few); err != nil || o.Trials != 100 {
		t.Fatalf("got %+v, %v", o, err)
	}
	rules.wantAtMost(t, 2_900_000, "100 trials")
}

func TestT10_ManyChoicesAreMadeOneByOne(t *testing.T) {
	t.Parallel()
	e, rules := manyChoices(t)
	o := analysis.FightOptions{Trials: 100, Workers: 1, Seed: new(uint64(1))}
	outcome, err := analysis.Forecast(t.Context(), e, nil, nil, nil, o)
	if err != nil || outcome.Sides[0].Win < 0.6 {
		t.Fatalf("got %+v, %v; want A to gain by the choices", outcome, err)
	}
	rules.wantAtMost(t, 5_000_000, "the duel")
}

func TestWorkStopsWhenItIsCancelled(t *testing.T) {
	t.Parallel()
	for name, work := range map[string]func(context.Context, *arena.Encounter){
		"a duel": func(ctx context.Context, e *arena.Encounter) {
			if _, err := analysis.Forecast(ctx, e, nil, nil, nil, analysis.FightOptions{Workers: 1}); !errors.Is(err, context.Canceled) {
				t.Errorf("got %v", err)
			}
		},
		"a sharp turn": playTurn,
	} {
		e, rules := manyChoices(t)
		ctx, cancel := context.WithCancel(t.Context())
		rules.cancelAt, rules.cancel = 1000, cancel
		work(ctx, e)
		rules.wantAtMost(t, 1200, name)
		cancel()
	}
}

func TestT6_AStrikeIsWorkedOutOnceForAllRollsThatLeadToIt(t *testing.T) {
	t.Parallel()
	m := rulestest.New(t, "rq3", "dodge: 72, armor: 5, weapon: {type: sword, damage: 1d4+2, attack: 230, parry: 43}").With(
		"options.hit_locations=false", `A.traits=[{name: flurry, effects: [
			{when: i_attack, if: attack.roll / 2 * 2 == attack.roll, hurt: {foe: 1d3+1}}, {when: i_attack, strike: foe}]}]`)
	e, rules := counted(t, m.Checked().ForAttack)
	f := arena.NewFight(e)
	if err := f.AimNext(1).PrepareAlone(); err != nil {
		t.Fatal(err)
	}
	if _, err := analysis.OddsOf(t.Context(), f, false, false); err != nil {
		t.Fatal(err)
	}
	rules.wantAtMost(t, 300_000, "the odds")
}

func TestT10_AnAttackWithManyEffectsCountsForMore(t *testing.T) {
	t.Parallel()
	cast := func(effects int) *engine.Cast {
		effect := "{add: {attack: " + strings.Repeat("attack.number - ", 25) + "1}},"
		e, _ := counted(t, brawl(t, "A.traits=[{name: t, effects: ["+strings.Repeat(effect, effects)+"]}]").Checked().ForDuel)
		return e.Cast
	}
	if few, many := cast(1).AttackCost(), cast(32).AttackCost(); few != 1 || many < 5 {
		t.Errorf("with one effect it counts for %d, and with 32 for %d", few, many)
	}
}

func TestT10_LongCyclesCountTowardsTheLimit(t *testing.T) {
	t.Parallel()
	m := rulestest.New(t, "dsa3", `hp: 14, at: 4, pa: 10, weapon: {damage: 1d6}, traits: [{name: mood, marks: {mood: {max: 30}},
		effects: [{when: i_miss, percent: 50, raise: mood}, {when: foe_misses, percent: 10, clear: mood}, {add: {attack: mood / 3}}]}]`)
	e, _ := counted(t, m.With("options.brilliant_attacks=false").Checked().ForDuel)
	o := duel.Options{First: arena.Nobody, LimitDivisor: 10}
	if _, err := duel.Solve(t.Context(), e, o); !errors.Is(err, duel.ErrTooLarge) || !strings.Contains(err.Error(), "cycles") {
		t.Errorf("got %v", err)
	}
	if s, err := duel.Approximate(t.Context(), e, o, true); err != nil || s.Approximation.Without == nil {
		t.Errorf("got %v; want a duel without some detail", err)
	}
}
