package wits_test

import (
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/riposte"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/wits"
	"example.com/riposte/report"
)

func init() { seeds.Fix() }

func load(t *testing.T, sheet string, set ...string) *riposte.Sheet {
	t.Helper()
	s, err := riposte.Load(t.Context(), strings.NewReader(sheet), nil, riposte.LoadOptions{Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func simulate(t *testing.T, s *riposte.Sheet, o riposte.FightOptions, show int) *report.Outcome {
	t.Helper()
	o.Seed = new(uint64(1))
	outcome, err := s.Simulate(t.Context(), riposte.SimulateOptions{FightOptions: o, Show: show})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// winsByWits returns a side's share of 3,000 trials with no plans.
func winsByWits(t *testing.T, sheet, side string) float64 {
	e := sheettest.Encounter(t, sheet)
	cache := wits.NewSharedCache(e)
	policy := func(f *arena.Fight) arena.Policy { return wits.ByTactics(t.Context(), f, cache) }
	o := sim.Options{Trials: 3000, Workers: 2, MaxRounds: 200, Seed: 1, First: arena.Nobody, Policy: policy}
	return sim.Run(t.Context(), e, o).Chance(side)
}

// firstTurn returns the log of A's first turn, by their wits alone and with no plan. A is the sheet's first fighter.
func firstTurn(t *testing.T, sheet string, set ...string) string {
	t.Helper()
	e := sheettest.Encounter(t, sheet, set...)
	f := arena.NewFight(e)
	f.Policy = wits.ByTactics(t.Context(), f, wits.NewSharedCache(e))
	f.Attack.Start(1, 0)
	f.RollOrder(0)
	f.Attack.Log = new(combat.Log)
	for f.Start(); f.Actor == 0 && f.Round == 1 && !f.Over(); {
		f.Step()
	}
	var text []string
	for _, entry := range f.Attack.Log.Entries {
		text = append(text, entry.Text)
	}
	return strings.Join(text, "\n")
}

func TestG6_ASharpTurn(t *testing.T) {
	const field = "rules: conan\noptions: {flat_footed_start: false}\nmap: {grid: square, rows: ['.........', '.........', '.........', '.........', '.........']}\nfighters:\n"
	const open = "rules: d20-parry\noptions: {flat_footed_start: false}\n"
	for _, c := range []struct{ name, sheet, want, dullHasNo string }{
		{"flanks", field + `
- {name: A, side: P, position: [4, 0], hp: 30, class: thief, level: 6, sneak_attack: 3d8, weapon: short sword}
- {name: Ally, side: P, position: [3, 2], hp: 30, weapon: club}
- {name: Foe, position: [4, 2], hp: 60, weapon: club}`, "to flank\nA walks to 5,2", "to flank"},
		{"charges", field + `
- {name: A, position: [0, 2], hp: 30, weapon: club}
- {name: Foe, position: [8, 2], hp: 30, weapon: club}`, "A charges", "charges"},
		{"steps clear to shoot", field + `
- {name: A, position: [3, 2], hp: 30, base_attack: 5, weapon: hunting bow}
- {name: Foe, position: [4, 2], hp: 30, weapon: club}`, "stepping clear to shoot", "walks"},
		{"throws", field + `
- {name: A, position: [0, 2], hp: 30, speed: 1, weapon: {damage: 1d8, range: 30}, weapons: [club]}
- {name: Foe, position: [6, 2], hp: 30, weapon: club}`, "A throws at Foe", "throws"},
		{"finishes the wounded", open + `fighters:
- {name: A, hp: 30, base_attack: 5, weapon: longsword}
- {name: Fresh, side: F, hp: 40, weapon: longsword}
- {name: Hurt, side: F, hp: 40, wounds: 38, weapon: longsword}`, "goes for Hurt, for the kill", "goes for"},
		{"takes the greater threat", open + `fighters:
- {name: A, hp: 30, base_attack: 5, weapon: longsword}
- {name: Meek, side: F, hp: 30, weapon: dagger}
- {name: Fierce, side: F, hp: 40, str: 20, base_attack: 5, weapon: greataxe}`, "goes for Fierce, as the greater threat", "goes for"},
		{"draws the weapon that can hurt", open + `fighters:
- {name: A, hp: 30, base_attack: 5, weapon: dagger, weapons: [greataxe]}
- {name: Foe, side: F, count: 2, hp: 40, weapon: dagger, traits: [damage reduction 4]}`, "A draws the greataxe", "draws"},
		{"makes a user's own choice", open + `fighters:
- {name: A, hp: 30, base_attack: 20, weapon: dagger, tactics: {stance: normal}, traits: [{name: heave, choice: {each: turn, up_to: 4}, effects: [{add: {attack: -chosen, damage: 2 * chosen}}]}]}
- {name: Foe, side: F, count: 2, hp: 200, weapon: dagger}`, "A chooses heave 4", "chooses"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if log := firstTurn(t, c.sheet); !strings.Contains(log, c.want) {
				t.Errorf("want %q in:\n%s", c.want, log)
			}
			if log := firstTurn(t, c.sheet, "A.tactics.wits=dull"); strings.Contains(log, c.dullHasNo) {
				t.Errorf("a dull fighter should have no %q:\n%s", c.dullHasNo, log)
			}
		})
	}
}

func TestG6_ASharpFighterFollowsATargetThatIsSet(t *testing.T) {
	log := firstTurn(t, `rules: d20-parry
fighters:
- {name: A, hp: 30, weapon: longsword, tactics: {target: Fresh, stance: normal}}
- {name: Fresh, side: F, hp: 40}
- {name: Hurt, side: F, hp: 1, weapon: greataxe}`)
	if !strings.Contains(log, "A attacks Fresh") {
		t.Error(log)
	}
}

func TestG6_TwoLeftAlonePlayTheirDuel(t *testing.T) {
	const sheet = `rules: d20-parry
fighters:
- {name: A, hp: 30, base_attack: 16, dex: 18, weapon: rapier}
- {name: B, hp: 40, base_attack: 6, str: 18, weapon: greatsword, tactics: {stance: normal}}`
	solved, err := load(t, sheet).Duel(t.Context(), riposte.DuelOptions{})
	if err != nil {
		t.Fatal(err)
	}
	apart := simulate(t, load(t, sheet, "situation.distance=10", "*.tactics.ground=advance"), riposte.FightOptions{Trials: 2000}, 0)
	if got, want := apart.Sides[0].Win, solved.Sides[0].Win; math.Abs(got-want) > 0.04 {
		t.Errorf("ten feet apart A wins %v, and in the duel %v", got, want)
	}
}

func TestG6_SharpPlayIsNoWorseInOddPlaces(t *testing.T) {
	for name, sheet := range map[string]string{
		"an archer far off": `{rules: d20-parry, situation: {distance: 100}, fighters: [
			{name: A, hp: 45, str: 17, base_attack: 6, weapon: greatsword, armor: breastplate},
			{name: B, hp: 15, dex: 14, base_attack: 2, weapon: shortbow}]}`,
		"a bow that cannot hurt": `{rules: dsa3, situation: {distance: 60}, fighters: [
			{name: A, hp: 30, at: 14, ranged: 14, pa: 10, weapon: {name: short bow, damage: 1d2}, weapons: [{damage: 3d6+9}]},
			{name: B, hp: 9, at: 5, pa: 5, speed: 0, weapon: dagger, armor: {protection: 9}}]}`,
		"a flank behind a corner": `{rules: conan, map: {grid: square, rows: [".....", ".....", "...#.", "..#..", "....."]}, fighters: [
			{name: A, side: A, position: [2, 1], hp: 60, class: thief, level: 5, sneak_attack: 3d6, weapon: short sword},
			{name: Ally, side: A, position: [1, 1], hp: 60, speed: 0, weapon: club},
			{name: B, position: [2, 2], hp: 60, speed: 0, weapon: club}]}`,
	} {
		o := simulate(t, load(t, strings.ReplaceAll(sheet, "\t", " ")), riposte.FightOptions{Trials: 100, MaxRounds: 50}, 0)
		if o.Chance("A") < 0.95 || *o.Rounds.Mean > 10 {
			t.Errorf("%s: %s", name, o.Summary)
		}
	}
}

func TestG2_ATargetThatIsSetComesBeforeADuel(t *testing.T) {
	s := load(t, `rules: d20-parry
map: {grid: square, rows: ["...............", "...............", "..............."]}
fighters:
- {name: A, position: [1, 1], hp: 90, base_attack: 3, weapon: longsword, tactics: {target: Boss, ground: advance}}
- {name: Thug, side: B, position: [3, 1], hp: 20, weapon: dagger, tactics: {wits: dull}}
- {name: Boss, side: B, position: [12, 1], hp: 200, speed: 0, weapon: dagger, tactics: {wits: dull}}`)
	for _, entry := range simulate(t, s, riposte.FightOptions{Trials: 1, First: "Thug", MaxRounds: 2}, 1).Log {
		if strings.HasPrefix(entry.Text, "A attacks Thug") {
			t.Fatal(entry.Text)
		}
	}
}

func TestG2_ARandomTargetIsRandomWhateverTheSpares(t *testing.T) {
	s := load(t, `rules: conan
fighters:
- {name: A, hp: 400, base_attack: 30, weapon: broadsword, weapons: [dagger, short sword], tactics: {target: random}}
- {name: Weak, side: B, hp: 100, weapon: greatsword, str: 18}
- {name: Tough, side: B, hp: 300, weapon: dagger}`)
	o := simulate(t, s, riposte.FightOptions{Trials: 300, MaxRounds: 1}, 0)
	if weak, tough := o.Fighters[1].Taken, o.Fighters[2].Taken; weak > 1.4*tough || tough > 1.4*weak {
		t.Errorf("Weak takes %v, and Tough %v", weak, tough)
	}
}

func skirmish(t *testing.T, system string) string {
	text, err := os.ReadFile("../../testdata/skirmish/" + system + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestG6_SharpFoesAreHarderThanDullOnes(t *testing.T) {
	for _, system := range []string{"conan", "d20-parry", "dsa3", "rq3"} {
		sheet := skirmish(t, system)
		outcome := simulate(t, load(t, sheet, "Gang.tactics.wits=dull"), riposte.FightOptions{Trials: 500}, 0)
		if w := outcome.Wits; w.Dull != outcome.Sides[0].Win || w.Sharp > w.Dull-0.03 {
			t.Errorf("%s: got %+v, and as written %v", system, w, outcome.Sides[0].Win)
		}
	}
}

func TestG6_TheWorkersDoNotCount(t *testing.T) {
	sheet := skirmish(t, "d20-parry")
	one := simulate(t, load(t, sheet), riposte.FightOptions{Trials: 40, Workers: 1}, 0)
	if three := simulate(t, load(t, sheet), riposte.FightOptions{Trials: 40, Workers: 3}, 0); !reflect.DeepEqual(one, three) {
		t.Errorf("one worker gives %v, and three %v", one.Sides[0].Win, three.Sides[0].Win)
	}
}

func TestG6_TheOrderOfLinesDoesNotCount(t *testing.T) {
	sheet := skirmish(t, "d20-parry")
	head, fighters, _ := strings.Cut(sheet, "fighters:\n")
	lines := slices.Collect(strings.Lines(fighters))
	slices.Reverse(lines)
	if a, b := winsByWits(t, sheet, "Watch"), winsByWits(t, head+"fighters:\n"+strings.Join(lines, ""), "Watch"); math.Abs(a-b) > 0.04 {
		t.Errorf("the Watch wins %v, and with the lines turned around %v", a, b)
	}
}

func TestG4_ABlockedFighterLinesUpForTheFoeWhoIsNearestByTheWay(t *testing.T) {
	const walls = "'" + "######################################################################" + "', "
	// The hermit is nearer as the crow flies, but walled off. The larger map is too large for fields.
	for _, solidRows := range []int{0, 30} {
		for _, foeAt := range []string{"12", "60"} {
			rows := "'" + strings.Repeat(".", 70) + "', " + walls + "'.'," + strings.Repeat(walls, solidRows)
			turn := firstTurn(t, `{rules: conan, map: {grid: square, rows: [`+rows+`]}, fighters: [
				{name: A, side: P, position: [0, 0], hp: 9, tactics: {wits: dull}}, {name: Ally, side: P, position: [9, 0], hp: 9},
				{name: Foe, side: F, position: [`+foeAt+`, 0], hp: 9}, {name: Hermit, side: F, position: [0, 2], hp: 9}]}`,
				"options.flat_footed_start=false")
			if !strings.Contains(turn, "A walks to 8,0") {
				t.Errorf("with %d more rows and the foe at %s:\n%s", solidRows, foeAt, turn)
			}
		}
	}
}
