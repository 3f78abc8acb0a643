package study

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

func init() { seeds.Fix() }

const trio = `
rules: d20-parry
fighters:
  - {name: Brute, hp: 16, str: 18, base_attack: 6, weapon: greatsword, traits: [power attack]}
  - {name: Fencer, hp: 14, dex: 20, base_attack: 6, parry_bonus: 4, weapon: rapier, traits: [weapon finesse]}
  - {name: Guard, hp: 15, str: 14, base_attack: 6, weapon: longsword, armor: breastplate}
`

func parse(t *testing.T, text string, sets ...string) *sheet.Sheet {
	t.Helper()
	s, err := sheet.Parse(text, sheet.Source{})
	if err == nil {
		s, err = s.Apply("", sets)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func seeded(trials int) Options {
	return Options{FightOptions: analysis.FightOptions{Trials: trials, Seed: new(uint64(1))}}
}

func run(t *testing.T, s, cast *sheet.Sheet, o Options) *report.Study {
	t.Helper()
	result, err := Run(t.Context(), s, cast, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// novices returns a cast of the first three built-in fighters of a system.
func novices(t *testing.T, system string) *sheet.Sheet {
	var fighters []string
	for _, e := range roster.Archetypes(system)[:3] {
		fighters = append(fighters, e.Fighter.JSON())
	}
	return parse(t, fmt.Sprintf("{rules: %s, fighters: [%s]}", system, strings.Join(fighters, ",")))
}

func TestARuleThatChangesNothingIsReportedSo(t *testing.T) {
	for _, system := range rules.Names() {
		s := parse(t, "{rules: "+system+", house_rules: [{name: idle, effects: [{add: {attack: 0}}]}]}")
		got := run(t, s, novices(t, system), seeded(300))
		if !got.Unchanged || len(got.Summary) != 1 || !strings.Contains(got.Summary[0], "changes nothing: every figure") {
			t.Errorf("%s: %q", system, got.Summary)
		}
	}
}

// A point of skill for everybody moves the figures far less than luck does in so few trials.
func TestLuckIsNoFinding(t *testing.T) {
	s := parse(t, "{rules: rq3, house_rules: [{name: keen, effects: [{add: {attack: 1}}]}]}")
	for seed := range uint64(3) {
		o := seeded(200)
		o.Seed = &seed
		if got := run(t, s, novices(t, "rq3"), o); got.Unchanged || !strings.Contains(got.Summary[0], "nothing that shows") {
			t.Errorf("seed %d: %q", seed, got.Summary)
		}
	}
}

func TestAnOptionIsWorthWhatForbiddingItOnTheSheetCosts(t *testing.T) {
	score := func(who, foe string, sets ...string) float64 {
		c, _ := parse(t, trio, sets...).Check()
		o, err := analysis.Duel(t.Context(), c, analysis.DuelOptions{Between: []string{who, foe}})
		if err != nil {
			t.Fatal(err)
		}
		return o.Sides[0].Score
	}
	names := []string{"Brute", "Fencer", "Guard"}
	got := run(t, parse(t, "rules: d20-parry"), parse(t, trio), seeded(100))
	for _, test := range []struct {
		words, tactic string
		owners        []string
	}{
		{"the parry stance", "forbid=parry", names},
		{"power attack", "power attack=0", names[:1]},
	} {
		var losses []float64
		sum := 0.0
		for _, who := range test.owners {
			for _, foe := range slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == who }) {
				loss := score(who, foe) - score(who, foe, who+".tactics."+test.tactic)
				losses, sum = append(losses, loss), sum+loss
			}
		}
		c := got.Choices[slices.IndexFunc(got.Choices, func(c report.Choice) bool { return c.Words == test.words })]
		worth, most := sum/float64(len(losses)), slices.Max(losses)
		if most < 0.005 || math.Abs(c.Worth-worth) > 1e-9 || math.Abs(c.Most-most) > 1e-9 {
			t.Errorf("%s is worth %v and at most %v; want %v and %v", test.words, c.Worth, c.Most, worth, most)
		}
	}
}

// Each hits half the time, and a 20 needs one more roll to confirm it. So an attack has 1.55 rolls,
// and a few more for a critical's damage. The fight is so long that its last round hardly counts.
func TestRollsAndIdleRoundsAreCounted(t *testing.T) {
	const fighter = "{name: %s, hp: 120, base_attack: 0, armor: {ac: 1}, tactics: {stance: normal}, " +
		"weapon: {damage: 2d2, critical: x2}}"
	cast := parse(t, fmt.Sprintf("{rules: d20-parry, fighters: ["+fighter+", "+fighter+"]}", "A", "B"))
	got := run(t, parse(t, "rules: d20-parry"), cast, seeded(10_000)).Ruled
	if math.Abs(got.Dice-2*1.575) > 0.05 || math.Abs(got.Idle-0.25) > 0.02 {
		t.Errorf("%v rolls in a round, and %v of rounds idle", got.Dice, got.Idle)
	}
}

func TestTheWorkersMakeNoDifference(t *testing.T) {
	var studies []*report.Study
	for _, workers := range []int{1, 3} {
		o := seeded(200)
		o.Workers = workers
		studies = append(studies, run(t, parse(t, "rules: rq3"), novices(t, "rq3"), o))
	}
	if !reflect.DeepEqual(studies[0], studies[1]) {
		t.Errorf("one worker says %q, and three %q", studies[0].Summary, studies[1].Summary)
	}
}

func TestAStudyThatIsStoppedGivesWhatItHas(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	o := seeded(100)
	o.Workers, o.Readings, o.Progress = 1, true, func(float64) { stop() }
	got, err := Run(ctx, parse(t, "rules: d20-parry"), nil, o)
	if err != nil || !got.Interrupted || got.Pairs != 1 || len(got.Fighters) != 2 || !strings.Contains(got.Notes[0], "1 of 60") {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheReadingsAreTheOptionsThatRulingsName(t *testing.T) {
	for text, want := range map[string][]string{
		"rules: d20-parry": {"P10", "P11"},
		"rules: rq3":       {"R6", "R8", "R9", "R10", "R13"},
		"{rules: d20-parry, options: {iterative_parries: true}}": {"P11"},
	} {
		p, err := newSetup(parse(t, text), nil, Options{})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, r := range p.readings() {
			got = append(got, r.rule)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestR6ReadOtherwiseTurnsTheLengthOfFightsRound(t *testing.T) {
	const fighter = "{name: %s, str: 13, con: 13, siz: 13, weapon: {name: short spear, attack: 90}, " +
		"shield: {name: hoplite, parry: 90}, armor: 5}"
	o := seeded(2000)
	o.Readings = true
	got := run(t, parse(t, "rules: rq3"), parse(t, fmt.Sprintf("{rules: rq3, fighters: ["+fighter+", "+fighter+"]}", "A", "B")), o)
	if r := got.Readings[0]; !strings.Contains(got.Summary[1], "shorter") || !r.Turns || !strings.Contains(r.Summary, "longer") {
		t.Errorf("the study says %q, and the reading %q", got.Summary[1], r.Summary)
	}
	if r := got.Readings[len(got.Readings)-1]; r.Turns {
		t.Errorf("nobody dodges, and yet: %s", r.Summary)
	}
}
