package duel_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/report"
)

func init() { seeds.Fix() }

// A gamble is a made-up game in which a fighter can often wait for free.
// Each fighter is in one of three postures, and each offense and defense has a die of four results.
type gamble struct {
	combat.Rules
	results [2][3][3][2][4]result
}

type result struct {
	posture combat.Choice
	hurts   int // the defender if 1, the attacker if -1
}

func newGamble(r *rand.Rand, rules combat.Rules) *gamble {
	g := &gamble{Rules: rules}
	for i := range 2 * 3 * 3 * 2 {
		die, waits := &g.results[i%2][i/2%3][i/6%3][i/18], r.IntN(2) == 0
		for face := range die {
			if die[face].posture = combat.Choice(r.IntN(3)); !waits {
				die[face].hurts = r.IntN(3) - 1
			} else if face > 0 {
				die[face] = die[0]
			}
		}
	}
	return g
}

func (g *gamble) Offenses(*combat.Exchange) (lo, hi combat.Choice) { return 0, 2 }
func (g *gamble) Defenses(*combat.Exchange) combat.Menu            { return combat.Offer(3) }

func (g *gamble) Attack(x *combat.Exchange) {
	die := x.Roll("", "", 4)
	r := g.results[x.A.Who][x.A.Stance][x.Offense][x.Defense][x.Face(&die)-1]
	x.A.Stance = r.posture
	if r.hurts != 0 {
		x.Hurt("", map[int]*combat.Participant{1: &x.D, -1: &x.A}[r.hurts], 1)
	}
}

func TestFreeWaitingIsTheLimitOfDiscounting(t *testing.T) {
	t.Parallel()
	r, draws := rand.New(rand.NewPCG(3, 4)), 0
	base, err := rulestest.New(t, "conan", "hp: 2").With("options.flat_footed_start=false").Checked().ForDuel()
	if err != nil {
		t.Fatal(err)
	}
	for game := range 60 {
		e := base.WithCast(base.Under(newGamble(r, base.Rules)))
		s, err := duel.Solve(t.Context(), e, duel.Options{First: arena.Nobody})
		if err != nil {
			t.Fatal(err)
		}
		if plain := rulestest.PlainAdvantage(t, e, 0.9999); math.Abs(plain-(s.Win[0]-s.Win[1])) > 0.004 {
			t.Errorf("game %d: got %+v, and with a small discount an advantage of %v", game, s.Result, plain)
		}
		if s.Draw > 0.01 {
			draws++
		}
	}
	if draws < 5 || draws > 55 {
		t.Errorf("%d of 60 games have draws, so they do not test waiting", draws)
	}
}

func solve(t *testing.T, m rulestest.Match) (*duel.Solution, error) {
	e, err := m.Checked().ForDuel()
	if err != nil {
		t.Fatal(err)
	}
	return duel.Solve(t.Context(), e, duel.Options{First: 0, KeepAdvantages: true})
}

func TestTheSideAheadMakesProgress(t *testing.T) {
	t.Parallel()
	s, err := solve(t, rulestest.New(t, "dsa3", "hp: 12, at: 12, pa: 10, weapon: {damage: 1d6}, armor: 7").With("options.brilliant_attacks=false", "B.tactics.plus=0"))
	if err != nil || s.Win[0] != 1 {
		t.Fatalf("got %+v, %v", s, err)
	}
	if opening := s.CardFitters()[0].Plan().Decisions[0].Opening; opening == "plus 0" || opening == "plus 1" {
		t.Errorf("%s cannot wound", opening)
	}
}

func TestTooLargeIsRefusedBeforeMemoryIsTaken(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := solve(t, rulestest.New(t, "conan", "hp: 100000"))
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, duel.ErrTooLarge) || taken > 10<<20 {
		t.Errorf("got %v, after taking %d bytes", err, taken)
	}
}

func TestAHabitCostsWhatItsTacticDoes(t *testing.T) {
	t.Parallel()
	m := rulestest.New(t, "d20-parry", "hp: 20, base_attack: 6, dex: 16, weapon: rapier").With("B.tactics.stance=normal", "A.parry_bonus=4")
	best, _ := solve(t, m)
	fixed, _ := solve(t, m.With("A.tactics.stance=normal"))
	plans := []report.Plan{best.CardFitters()[0].Plan(), {}}
	if err := best.Habits(t.Context(), plans, 2, func(float64) {}); err != nil {
		t.Fatal(err)
	}
	if h := plans[0].Habits[0]; h.Habit != "always attack" || h.Cost < 0.01 || math.Abs(h.Win-fixed.Win[0]) > 1e-9 {
		t.Errorf("got %+v, and the tactic wins %v", h, fixed.Win[0])
	}
	if advice := strings.Join(plans[0].Decisions[0].Advice, " "); !strings.Contains(advice, "hit points") || plans[0].Decisions[0].Map == nil {
		t.Errorf("the advice %q has no threshold, or no map", advice)
	}
}

func TestBandsThatChangeNothingLeaveALongDuelAsItIs(t *testing.T) {
	t.Parallel()
	m := rulestest.New(t, "dsa3", "hp: 300, at: 13, pa: 11, weapon: {damage: 1d6+3}, tactics: {plus: 0}").
		With("options.brilliant_attacks=false", "options.out_below=1", "B.at=14", "A.armor=1")
	whole, err := solve(t, m)
	if err != nil {
		t.Fatal(err)
	}
	// A line that tells hit points apart changes nothing here, but splits the cells into bands.
	banded, err := solve(t, m.With("A.tactics.plus=[{if: hp > 9, use: 0}, {use: 0}]"))
	if err != nil {
		t.Fatal(err)
	}
	if math.Abs(whole.Win[0]-banded.Win[0]) > 1e-10 || math.Abs(whole.Rounds-banded.Rounds) > 1e-8 {
		t.Errorf("got %+v, want %+v", whole.Result, banded.Result)
	}
}

// Much wear and few hit points make many stages, which the workers take in turn and whose slots are used again.
func TestADuelOfManyStagesIsTheSameForAnyWorkers(t *testing.T) {
	t.Parallel()
	e, err := rulestest.New(t, "rq3", `str: 10, con: 17, siz: 17, dodge: 30, damage_modifier: "0", shield: {parry: 60, ap: 6},
		weapon: {type: sword, damage: 3d6, attack: 70, parry: 60, ap: 5}`).
		With("options.hit_locations=false", "B.weapon={type: axe, damage: 2d8+2, attack: 60, parry: 50, ap: 4}").Checked().ForDuel()
	if err != nil {
		t.Fatal(err)
	}
	var first duel.Result
	for workers := 1; workers <= 3; workers++ {
		s, err := duel.Solve(t.Context(), e, duel.Options{First: 0, Workers: workers})
		if err != nil {
			t.Fatal(err)
		}
		if workers == 1 {
			first = s.Result
		}
		if s.Result != first || math.Abs(s.Win[0]-0.682198399251) > 1e-10 || math.Abs(s.Rounds-2.412164741720) > 1e-9 {
			t.Errorf("%d workers get %+v, and one gets %+v", workers, s.Result, first)
		}
	}
}

// Wear splits a duel into stages. With few hit points the table has all rows, and with many only the last few.
func TestADuelInStagesDoesNotDependOnTheOrderOfFilling(t *testing.T) {
	t.Parallel()
	m := rulestest.New(t, "rq3", `str: 10, dodge: 30, damage_modifier: "0", shield: {parry: 60, ap: 4},
		weapon: {type: sword, damage: 1d6, attack: 70, parry: 60, ap: 5}`).
		With("options.hit_locations=false", "B.weapon={type: axe, damage: 1d6, attack: 60, parry: 50, ap: 4}", "B.shield.parry=70")
	for _, c := range []struct {
		size        string
		win, rounds float64
	}{{"8", 0.719790336999, 3.779217795238}, {"40", 0.8715597159418, 17.37518586323}} {
		e, err := m.With("*.con="+c.size, "*.siz="+c.size).Checked().ForDuel()
		if err != nil {
			t.Fatal(err)
		}
		var results []duel.Result
		for _, workers := range []int{1, 3} {
			s, err := duel.Solve(t.Context(), e, duel.Options{First: 0, Workers: workers})
			if err != nil {
				t.Fatal(err)
			}
			results = append(results, s.Result)
		}
		if r := results[0]; r != results[1] || math.Abs(r.Win[0]-c.win) > 1e-10 || math.Abs(r.Rounds-c.rounds) > 1e-9 {
			t.Errorf("at %s hit points: got %+v, want twice %+v", c.size, results, c)
		}
	}
}
