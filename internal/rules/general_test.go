package rules_test

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/wits"
	"example.com/riposte/report"
)

func TestEachRuleHasATestAndIsCitedInTheCode(t *testing.T) {
	var tests, code strings.Builder
	for _, pattern := range []string{"*.go", "*/*.go", "../combat/*.go", "../engine/*.go", "../arena/*.go", "../odds/*.go", "../duel/*.go", "../trait/*.go", "../trait/*/*.go", "../wits/*.go"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if strings.HasSuffix(path, "_test.go") {
				tests.Write(text)
			} else {
				code.Write(text)
			}
		}
	}
	for _, system := range rules.DescribeAll().Systems {
		for _, r := range system.Rules {
			if !strings.Contains(tests.String(), "func Test"+r.ID+"_") || !regexp.MustCompile(r.ID+`\b`).MatchString(code.String()) {
				t.Errorf("%s has no test, or the code does not cite it", r.ID)
			}
		}
	}
}

// brawl is A's side against B's, in which everybody hits on a 10.
func brawl(t *testing.T, sets ...string) rulestest.Match {
	return rulestest.New(t, "conan", "hp: 20, weapon: {damage: 1d8}").With("options.flat_footed_start=false", "*.tactics.wits=dull").With(sets...)
}

func misses(n int) string { return strings.Repeat("2,", n) }

func TestG1_FleeingIsNotFalling(t *testing.T) {
	f := brawl(t, "B.tactics.flee_below=15").Play(2, "15,6")
	rulestest.Equal(t, "B's fate", f.Fighters[1].Fate, engine.Fled)
	rulestest.Equal(t, "the winner", f.Winner(), 0)
}

func TestG1_FleeingIsNoStandoff(t *testing.T) {
	f := brawl(t, "A={count: 5, tactics: {flee_below: 21}}", "A 5.hp=30").Play(4, "")
	rulestest.Equal(t, "over after four have fled", f.Over(), false)
}

func TestG2_Targets(t *testing.T) {
	targets := func(f *arena.Fight) string {
		return fmt.Sprint(f.Fighters[0].Target, f.Fighters[1].Target, f.Fighters[2].Target)
	}
	m := brawl(t, "A.count=3", "B.count=2", "B 2.hp=5")
	spread := m.With("A.tactics.target=spread").Play(2, misses(2))
	rulestest.Equal(t, "the sum of two targets by spread", spread.Fighters[0].Target+spread.Fighters[1].Target, 3+4)
	rulestest.Equal(t, "weakest", targets(m.With("A.tactics.target=weakest").Play(3, misses(3))), "4 4 4")
	rulestest.Equal(t, "by name", targets(m.With("A.tactics.target=B 1").Play(3, misses(3))), "3 3 3")
	f := m.With("A 1.base_attack=6", "A.tactics.target=weakest").Play(2, "15,6, 15,3")
	rulestest.Equal(t, "the second attack goes to the next", f.Fighters[3].HP, 17)
}

func TestG2_NearestAndRandom(t *testing.T) {
	m := brawl(t, `map={grid: square, rows: ["......"]}`, "A={position: [2, 0], tactics: {target: nearest}}", "B.count=2", "B 1.position=[5, 0]", "B 2.position=[0, 0]")
	rulestest.Equal(t, "the nearest", m.Play(1, "2").Fighters[0].Target, 2)

	e, err := brawl(t, "A.tactics={target: random, finesse: false}", "B={count: 3, tactics: {defense: dodge}}", "B 2.wounds=20").Checked().ForFight()
	if err != nil {
		t.Fatal(err)
	}
	f, picked := arena.NewFight(e), make([]int, 4)
	f.Policy = wits.ByTactics(t.Context(), f, wits.NewSharedCache(f.Encounter))
	for trial := range 1000 {
		f.Attack.Start(1, trial)
		f.Reset()
		f.Start()
		f.Step() // the plan
		f.Step()
		picked[f.Attack.D.Who]++
	}
	if picked[0]+picked[2] > 0 || min(picked[1], picked[3]) < 440 {
		t.Errorf("picked %v; want the two foes who are up, about evenly", picked)
	}
}

func TestG3_ReachIsMutual(t *testing.T) {
	const runner, laggard, archer, met = 0, 1, 2, 3
	f := brawl(t, "situation.distance=200", "A.count=3", "A 1.speed=40", "A 3.weapon=longbow").Play(1, "2")
	bothWays := func(foe int) [2]int { return [2]int{f.Apart(met, foe), f.Apart(foe, met)} }
	rulestest.Equal(t, "cells to the runner", bothWays(runner), [2]int{1, 1})
	rulestest.Equal(t, "cells to one who has yet to close", bothWays(laggard), [2]int{40, 40})
	rulestest.Equal(t, "cells to the archer, who is reached but shoots from afar until then", bothWays(archer), [2]int{1, 40})
}

func TestG5_ADuelistDrawsNoBrokenSpare(t *testing.T) {
	for system, keys := range map[string]string{
		"d20-parry": "hp: 9, weapon: longbow, weapons: [{name: longsword, broken: true}, dagger]",
		"dsa3":      "hp: 9, at: 9, pa: 9, weapon: long bow, weapons: [{name: sword, broken: true}, dagger]",
		"rq3":       "hp: 9, weapon: {name: composite bow, attack: 50}, weapons: [{name: gladius, attack: 50, ap: 0}, {name: dagger, attack: 50}]",
	} {
		mirror := rulestest.New(t, system, keys).With("B.weapon=dagger")
		if system == "rq3" {
			mirror = mirror.With("options.hit_locations=false")
		}
		o, err := analysis.Duel(t.Context(), mirror.Checked(), analysis.DuelOptions{})
		if err != nil || math.Abs(o.Sides[0].Win-o.Sides[1].Win) > 1e-9 {
			t.Errorf("%s: got %+v, %v; want an even duel with daggers", system, o, err)
		}
	}
}

func TestG3_EngagedFoesFillTheSpaces(t *testing.T) {
	m := brawl(t, "A.count=9")
	// The second attacker flanks, and has one earlier attacker: 7 + 3 hits.
	rulestest.Equal(t, "B's hit points", m.Play(2, "7, 7,4").Fighters[9].HP, 16)
	rulestest.Equal(t, "attacks by nine", m.Play(9, strings.Repeat("1,", 8)).Resolved, 8)
	apart := brawl(t, "situation.distance=60")
	rulestest.Equal(t, "attacks after one walks", apart.Play(1, "").Resolved, 0)
	rulestest.Equal(t, "attacks after both walk", apart.Play(2, "2").Resolved, 1)
}

func TestG4_WallsAndWalking(t *testing.T) {
	m := brawl(t, `map={grid: square, rows: [".#...", ".#...", "....."]}`, "A={position: [0, 0], base_attack: 6}", "B.position=[4, 0]")
	f := m.Play(1, "2")
	rulestest.Equal(t, "A's column, beside B", f.Position(0).Col, 3)
	rulestest.Equal(t, "the actor after one attack", f.Actor, 1)
	archer := m.With("A={weapon: longbow, speed: 0}")
	rulestest.Equal(t, "shots through a wall", archer.Play(1, "").Resolved, 0)
	rulestest.Equal(t, "shots in the open", archer.With("A.position=[2, 0]").Play(1, "2").Resolved, 1)
}

func TestG5_TheOutputSaysWhichTacticsWereUsed(t *testing.T) {
	for want, m := range map[string]rulestest.Match{
		"solved duel":      brawl(t),
		"wits":             brawl(t, "B.count=2"),
		"the same duel at": brawl(t, "*.hp=5000"),
		"no tactic open":   brawl(t, "*.tactics.defense=dodge"),
	} {
		o, err := analysis.Simulate(t.Context(), m.Checked(), analysis.SimulateOptions{FightOptions: analysis.FightOptions{Trials: 2}})
		if err != nil || !strings.Contains(strings.Join(o.Notes, " "), want) {
			t.Errorf("got %v, %v; want a note with %q", o, err, want)
		}
	}
}

func TestG5_ALargeDuelBorrowsTheTacticsOfFewerHitPoints(t *testing.T) {
	e, err := brawl(t, "*.hp=5000").Checked().ForDuel()
	if err != nil {
		t.Fatal(err)
	}
	s, err := duel.Approximate(t.Context(), e, duel.Options{First: arena.Nobody, LimitDivisor: limitDivisor}, true)
	if err != nil || !strings.Contains(s.DescribeApproximation(), "% of the hit points") {
		t.Errorf("got %v, %v; want a duel at a share of the hit points", s, err)
	}
}

func TestG1_ALongFightGetsFewerTrialsUnlessTheyAreAskedFor(t *testing.T) {
	simulate := func(trials, rounds int) *report.Outcome {
		stuck := brawl(t, "B.count=2", "*.weapon.damage=1", "*.armor={dr: 50}").Checked()
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		options := analysis.FightOptions{Trials: trials, MaxRounds: rounds, Seed: new(uint64(1)), Progress: func(float64) { stop() }}
		o, err := analysis.Simulate(ctx, stuck, analysis.SimulateOptions{FightOptions: options})
		if err != nil {
			t.Fatal(err)
		}
		return o
	}
	if o := simulate(0, 3000); o.Draw != 1 || !strings.Contains(strings.Join(o.Notes, " "), "The fight is long") {
		t.Errorf("got a draw in %v, and the notes %q", o.Draw, o.Notes)
	}
	if notes := strings.Join(simulate(100_000, 300).Notes, " "); !strings.Contains(notes, "of 100000 trials") {
		t.Errorf("with trials asked for, got the notes %q", notes)
	}
}

func TestG4_AnAllyStillGivesRoomWhenAnAttackerWillFillTheLastSpace(t *testing.T) {
	e, err := rulestest.FromSheet(t, `{rules: conan, map: {grid: square, rows: ["......"]}, fighters: [
		{name: A, position: [0, 0], hp: 9}, {name: D, side: X, position: [4, 0], hp: 9},
		{name: Ally, side: X, position: [5, 0], hp: 9}]}`).Checked().ForFight()
	if err != nil {
		t.Fatal(err)
	}
	var s combat.Circumstances
	f := arena.NewFight(e)
	f.Survey(&s, 0, 1, f.PostAfter(arena.Move{Path: []grid.Cell{{Col: 3}}}, 1), false)
	if s.Open != 0 || s.Friendly != 1 {
		t.Errorf("got %d open spaces and %d friendly ones, want 0 and 1", s.Open, s.Friendly)
	}
}
