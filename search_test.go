package riposte_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"example.com/riposte"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/report"
)

func init() { seeds.Fix() }

func sideOf(t *testing.T, side int, set ...string) report.Side {
	t.Helper()
	outcome, err := load(set...).Duel(t.Context(), riposte.DuelOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return outcome.Sides[side]
}

func TestBestScoresWhatTheBestDuelDoes(t *testing.T) {
	want := 0.0
	for _, weapon := range []string{"dagger", "broadsword", "club"} {
		want = max(want, sideOf(t, 1, "Soldier.weapon="+weapon).Score)
	}
	o := riposte.BestOptions{Vary: []string{"Soldier.weapon=dagger,broadsword,club"}, Top: 1}
	ranking, err := load().Best(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	if len(ranking.Rows) != 1 || math.Abs(ranking.Rows[0].Score-want) > 1e-9 {
		t.Errorf("got %+v, want one row that scores %v", ranking.Rows, want)
	}
}

func TestBalanceFindsTheLastValueThatMeetsTheAim(t *testing.T) {
	balance, err := load().Balance(t.Context(), riposte.BalanceOptions{Vary: "Soldier.hp=5..80", Win: new(40.0)})
	if err != nil || balance.Value == nil {
		t.Fatalf("got %+v, %v", balance, err)
	}
	hp, _ := strconv.Atoi(*balance.Value)
	winAt := func(hp int) float64 { return sideOf(t, 0, fmt.Sprint("Soldier.hp=", hp)).Win }
	if at, beyond := winAt(hp), winAt(hp+1); at < 0.4 || beyond >= 0.4 {
		t.Errorf("at %d hit points the chance is %v, and at one more %v", hp, at, beyond)
	}
}

func TestADayCarriesWoundsOverUnlessTheyAreHealed(t *testing.T) {
	const noWear = "options.armor_damage=false"
	survive := func(heal string) float64 {
		o := riposte.DayOptions{Then: []*riposte.Sheet{load(noWear)}, Heal: heal}
		o.Trials, o.Seed = 20_000, new(uint64(1))
		day, err := load(noWear).Day(t.Context(), o)
		if err != nil {
			t.Fatal(err)
		}
		return day.Survive
	}
	twice := math.Pow(sideOf(t, 0, noWear).Win, 2)
	if healed, hurt := survive("1d4+100"), survive(""); math.Abs(healed-twice) > 0.015 || hurt > twice-0.03 {
		t.Errorf("healed %v and hurt %v, where two fresh duels give %v", healed, hurt, twice)
	}
}

func TestARefusalNamesNoFlag(t *testing.T) {
	const duel = "rules: conan\nfighters: [{name: A, hp: 9}, {name: B, hp: 9}]"
	s, err := riposte.Load(t.Context(), strings.NewReader(duel), nil, riposte.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	_, twoAims := s.Balance(t.Context(), riposte.BalanceOptions{Vary: "A.hp", Win: new(50.0), Aim: "easy"})
	_, noAxis := s.Compare(t.Context(), riposte.CompareOptions{})
	_, badChange := riposte.Load(t.Context(), strings.NewReader(duel), nil, riposte.LoadOptions{Set: []string{"A.hp"}})
	for want, err := range map[string]error{
		`"win" and "aim" are two aims; give one of them`:                         twoAims,
		"there is nothing to compare; add something to vary, or some foes":       noAxis,
		"set A.hp: write it as PATH=VALUE, as in Knight.hp=30, or with += or -=": badChange,
	} {
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
