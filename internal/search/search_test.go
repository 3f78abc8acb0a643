package search

import (
	"cmp"
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/internal/trait"
	"example.com/riposte/report"
)

func init() { seeds.Fix() }

func seeded(trials int) analysis.FightOptions {
	return analysis.FightOptions{Trials: trials, Seed: new(uint64(1))}
}

// TestPruningFindsWhatTryingAllWould is forced: these duels are so small that best would solve them all.
func TestPruningFindsWhatTryingAllWould(t *testing.T) {
	for name, test := range map[string]struct {
		sheet *sheet.Sheet
		vary  []string
	}{
		"gear":                    {sheettest.Parse(t, "conan", "*.hp=20"), []string{"Soldier.weapon", "Soldier.shield"}},
		"numbers":                 {sheettest.Parse(t, "conan", "*.hp=20"), []string{"Soldier.str=10..20:2", "Soldier.dex=10..20:2"}},
		"only best play shows it": {sheettest.Parse(t, "d20-parry", "*.hp=20", "Fencer.base_attack=16", "Mercenary.base_attack=16"), []string{"Fencer.tactics.forbid=parry,defensive", "Fencer.hp=14..24"}},
	} {
		t.Run(name, func(t *testing.T) {
			all, err := Compare(t.Context(), test.sheet, nil, CompareOptions{FightOptions: seeded(0), Vary: test.vary})
			if err != nil {
				t.Fatal(err)
			}
			r, err := newRanker(test.sheet, nil, BestOptions{FightOptions: seeded(0), Vary: test.vary, Top: 1})
			if err = cmp.Or(err, r.listCandidates(t.Context())); err != nil {
				t.Fatal(err)
			}
			r.states = spareStates
			if err := r.prune(t.Context()); err != nil {
				t.Fatal(err)
			}
			r.conclude()
			want, got := all.Rows[all.Best], r.result.Rows[0]
			if math.Abs(got.Score-want.Figure) > 1e-9 || r.result.Tried != len(all.Rows) {
				t.Errorf("of %d: %v at %v; want of %d: %v at %v", r.result.Tried, got.Values, got.Score, len(all.Rows), want.Values, want.Figure)
			}
			if r.result.Finalists == r.result.Tried {
				t.Error("nobody was ruled out")
			}
		})
	}
}

func TestBestDoesNotDependOnTheWorkers(t *testing.T) {
	var rankings []*report.Ranking
	for _, workers := range []int{1, 3} {
		o := BestOptions{FightOptions: seeded(50), Vary: []string{"Thief.hp=10..40:6"}, Top: 1}
		o.Workers = workers
		ranking, err := Best(t.Context(), sheettest.Parse(t, "heroes", "Bandit.count=6"), nil, o)
		if err != nil {
			t.Fatal(err)
		}
		rankings = append(rankings, ranking)
	}
	if !reflect.DeepEqual(rankings[0], rankings[1]) {
		t.Errorf("%+v, and then %+v", rankings[0], rankings[1])
	}
}

// interruptedAt returns options whose work is stopped, as by Ctrl-C, once a share of it is done.
func interruptedAt(t *testing.T, share float64) (context.Context, analysis.FightOptions) {
	ctx, stop := context.WithCancel(t.Context())
	o := seeded(0)
	o.Workers, o.Progress = 1, func(done float64) {
		if done > share {
			stop()
		}
	}
	return ctx, o
}

func TestAnInterruptedSearchSaysWhatItHas(t *testing.T) {
	s := sheettest.Parse(t, "conan", "*.hp=20")
	ctx, o := interruptedAt(t, 0.1)
	ranking, err := Best(ctx, s, nil, BestOptions{FightOptions: o, Vary: []string{"Soldier.hp=10..60"}})
	if err != nil || !ranking.Interrupted || len(ranking.Rows) == 0 || !strings.Contains(ranking.Notes[0], "Stopped early") {
		t.Errorf("best: %+v, %v", ranking, err)
	}
	ctx, o = interruptedAt(t, 0.1)
	balance, err := Balance(ctx, s, BalanceOptions{FightOptions: o, Vary: []string{"Soldier.hp=1..40"}, Win: new(50.0)})
	if err != nil || !balance.Interrupted || len(balance.Rows) == 0 || !strings.Contains(balance.Notes[0], "Stopped early") {
		t.Errorf("balance: %+v, %v", balance, err)
	}
}

func TestAnInterruptedComparisonKeepsItsFinishedRows(t *testing.T) {
	s := sheettest.Parse(t, "conan", "*.hp=20")
	vary := []string{"Soldier.hp=10..19", "Barbarian.str=16,18"}
	ctx, o := interruptedAt(t, 0.12)
	part, err := Compare(ctx, s, nil, CompareOptions{FightOptions: o, Vary: vary, KeepFinished: true})
	if err != nil || !part.Interrupted || len(part.Rows) != 3 || !strings.Contains(part.Notes[0], "3 of 20 rows") {
		t.Fatalf("%+v, %v", part, err)
	}
	if want := [][]string{{"10", "11"}, {"16", "18"}}; !reflect.DeepEqual(part.Axes, want) {
		t.Errorf("the axes are %v, want %v", part.Axes, want)
	}
	ctx, o = interruptedAt(t, 0.12)
	if _, err := Compare(ctx, s, nil, CompareOptions{FightOptions: o, Vary: vary}); err == nil {
		t.Error("a part was given unasked")
	}
}

func TestBalanceTriesNoCountInVain(t *testing.T) {
	const mob = `{rules: dsa3, fighters: [{name: Hero, count: 2, hp: 20, at: 12, pa: 10, weapon: sword},
  {name: Orc, hp: 20, at: 12, pa: 10, weapon: sword}]}`
	for _, test := range []struct{ vary, set string }{
		{"Orc.count", "Orc.hp=40"},  // one is too many
		{"Orc.count", "Orc.hp=400"}, // one is hopeless
		{"Hero.count", "Orc.at=1"},  // one is enough
	} {
		o := BalanceOptions{FightOptions: seeded(400), Vary: []string{test.vary}}
		b, err := newBalancer(sheettest.Parse(t, mob, test.set), o)
		if err == nil {
			err = b.findRange(t.Context())
		}
		if err != nil || len(b.probes) > 8 {
			t.Errorf("%v: %d values to try, %v", test, len(b.probes), err)
		}
	}
}

func TestAComparisonOfDamageSaysWhatItRestsOn(t *testing.T) {
	s := sheettest.Parse(t, "d20-parry", "Mercenary.traits+=power attack", "Mercenary.attack_bonus=4", "Mercenary.left_out=[rage]")
	o := CompareOptions{Metric: report.Damage, Vary: []string{"Mercenary.tactics.power attack=0..4"}}
	c, err := Compare(t.Context(), s, nil, o)
	if err != nil {
		t.Fatal(err)
	}
	said := strings.Join(slices.Concat(c.Summary, c.Notes), "\n")
	for _, want := range []string{"If the defense is normal", "rage", "gives up"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is missing from:\n%s", want, said)
		}
	}
}

func TestBalanceFindsTheEdgeThatTryingAllWould(t *testing.T) {
	s := sheettest.Parse(t, "conan", "*.hp=12", "options.armor_damage=false")
	for _, test := range []struct {
		path, easiestFirst, asked string
		win                       float64
	}{
		{"Soldier.hp", "1..150", "=1..150", 35},
		{"Soldier.hp", "1..150", "", 35},
		{"Barbarian.hp", "150..1", "=1..150", 80},
		{"Barbarian.hp", "150..1", "", 80},
		{"Soldier.hp", "5,10,20,40", "=20,5,40,10", 50},
	} {
		all, err := Compare(t.Context(), s, nil, CompareOptions{Vary: []string{test.path + "=" + test.easiestFirst}})
		if err != nil {
			t.Fatal(err)
		}
		want := ""
		for _, row := range all.Rows {
			if 100*row.Result.Outcome.Sides[0].Win >= test.win {
				want = row.Values[0]
			}
		}
		got, err := Balance(t.Context(), s, BalanceOptions{Vary: []string{test.path + test.asked}, Win: &test.win})
		if err != nil || got.Value == nil || *got.Value != want {
			t.Errorf("%s%s: %+v, %v; want %s", test.path, test.asked, got, err, want)
		}
	}
}

func TestManyLongFightsShareTheirTime(t *testing.T) {
	s := sheettest.Parse(t, "heroes")
	r, err := newRanker(s, nil, BestOptions{FightOptions: seeded(0), Vary: []string{"Thief.hp=20,30"}})
	if err = cmp.Or(err, r.listCandidates(t.Context()), r.fitTrials(t.Context())); err != nil {
		t.Fatal(err)
	}
	if r.Trials >= finalTrials || r.Trials < 500 {
		t.Errorf("a finalist gets %d trials", r.Trials)
	}
	c, err := s.Check()
	if err != nil {
		t.Fatal(err)
	}
	open, asked := seeded(0), seeded(700)
	for o, isRight := range map[*analysis.FightOptions]func(int) bool{
		&open:  func(trials int) bool { return trials < 700 },
		&asked: func(trials int) bool { return trials == 700 },
	} {
		outcome, err := analysis.Evaluate(t.Context(), c, *o, o.WorkShare(500))
		if err != nil || !isRight(outcome.Trials) {
			t.Errorf("with %d trials asked for: %+v, %v", o.Trials, outcome, err)
		}
	}
}

func TestEachPowerIsATraitOfSomeLibrary(t *testing.T) {
	var known []string
	for _, example := range []string{"conan", "d20-parry", "dsa3", "rq3"} {
		known = append(known, trait.Names(sheettest.Parse(t, example).Shelf().Traits())...)
	}
	for power := range strings.Lines(powers) {
		if !slices.Contains(known, strings.TrimSpace(power)) {
			t.Errorf("no library has %s", power)
		}
	}
}
