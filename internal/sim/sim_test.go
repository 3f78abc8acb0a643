package sim_test

import (
	"context"
	"fmt"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/golden"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

func skirmish(t *testing.T, system string, set ...string) *sheet.Checked {
	text, err := os.ReadFile("../../testdata/skirmish/" + system + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	c, err := rulestest.Load(string(text), set...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func simulate(t *testing.T, ctx context.Context, c *sheet.Checked, o analysis.FightOptions, show int) *report.Outcome {
	o.Seed = new(uint64(1))
	outcome, err := analysis.Simulate(ctx, c, analysis.SimulateOptions{FightOptions: o, Show: show})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestRecordedPlaythroughs(t *testing.T) {
	for _, system := range rules.Names() {
		o := simulate(t, t.Context(), skirmish(t, system), analysis.FightOptions{Trials: 1}, 1)
		var log strings.Builder
		for _, e := range o.Log {
			fmt.Fprintln(&log, strings.TrimRight(fmt.Sprintf("%-4s %s", e.Rule, e.Text), " "))
		}
		golden.Check(t, "testdata/"+system+".log", log.String())
		if winner := strings.TrimPrefix(o.Log[len(o.Log)-1].Text, "Winner: "); o.Chance(winner) != 1 {
			t.Errorf("%s: the log ends in %q, but the trial that was counted did not", system, winner)
		}
	}
}

func TestTheAnswerDoesNotDependOnTheWorkers(t *testing.T) {
	for _, system := range rules.Names() {
		c := skirmish(t, system)
		one := simulate(t, t.Context(), c, analysis.FightOptions{Trials: 40, Workers: 1}, 0)
		five := simulate(t, t.Context(), c, analysis.FightOptions{Trials: 40, Workers: 5}, 0)
		if !reflect.DeepEqual(one, five) {
			t.Errorf("%s: one worker gave %+v, and five %+v", system, one, five)
		}
	}
}

func TestAllocationsDoNotGrowWithTheTrials(t *testing.T) {
	for _, count := range []string{"*.count=1", "*.count=3"} {
		c := rulestest.New(t, "dsa3", "hp: 20, at: 12, pa: 10, weapon: {damage: 1d6+2}, tactics: {plus: 0}").With(count, "options.brilliant_attacks=false").Checked()
		allocations := func(trials int) float64 {
			return testing.AllocsPerRun(1, func() { simulate(t, t.Context(), c, analysis.FightOptions{Trials: trials, Workers: 1}, 0) })
		}
		if few, many := allocations(2000), allocations(20_000); many > few+200 {
			t.Errorf("%s: %v allocations in 2,000 trials, and %v in 20,000", count, few, many)
		}
	}
}

func TestAnInterruptedRunReportsWhatItHas(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	o := simulate(t, ctx, skirmish(t, "dsa3", "*.tactics.wits=dull"), analysis.FightOptions{Trials: analysis.MaxTrials, Progress: func(float64) { stop() }}, 0)
	if !o.Interrupted || o.Trials == 0 || math.Abs(o.Sides[0].Win+o.Sides[1].Win+o.Draw-1) > 1e-12 {
		t.Errorf("got %+v", o)
	}
}

func TestAFightThatNobodyCanWinIsADraw(t *testing.T) {
	stuck := rulestest.New(t, "conan", "hp: 9, weapon: {damage: 1d3}, armor: 10, count: 2")
	if o := simulate(t, t.Context(), stuck.Checked(), analysis.FightOptions{Trials: 5, MaxRounds: 50}, 0); o.Draw != 1 || o.Stopped != 5 || o.Rounds.Mean != nil {
		t.Errorf("got %+v", o)
	}
	walled := rulestest.New(t, "conan", "hp: 9").With(`map={rows: [".#."]}`, "A.position=[0,0]", "B.position=[2,0]")
	if o := simulate(t, t.Context(), walled.Checked(), analysis.FightOptions{Trials: 5}, 0); o.Draw != 1 || o.Stopped != 0 {
		t.Errorf("behind a wall: got %+v", o)
	}
}

func TestTheIntervalIsWilsons(t *testing.T) {
	sure := rulestest.New(t, "conan", "hp: 9, weapon: club").With("A.armor=50")
	if got := simulate(t, t.Context(), sure.Checked(), analysis.FightOptions{Trials: 10}, 0).Sides[0].Interval; math.Abs(got[0]-0.72247) > 1e-5 || got[1] != 1 {
		t.Errorf("10 of 10 gave %v", got)
	}
}

// The blast takes the victim from 5 hit points to between -6 and -15, and six of its ten faces reach -10.
func TestA8_ASimulationSaysWhoDies(t *testing.T) {
	c, err := rulestest.Load(`{rules: d20-parry, fighters: [{name: Victim, hp: 5, weapon: club}, {name: Mage, hp: 5, weapon: club,
		tactics: {action: blast}, traits: [{name: blast, action: {range: 30}, effects: [{when: i_act, hurt: {target: 1d10 + 10}}]}]}]}`)
	if err != nil {
		t.Fatal(err)
	}
	o := simulate(t, t.Context(), c, analysis.FightOptions{Trials: 4000, First: "Mage"}, 0)
	victim, mage := o.Sides[0], o.Sides[1]
	if *victim.AnyDown != 1 || math.Abs(*victim.AnyDead-0.6) > 0.025 || o.Fighters[0].Dead != *victim.AnyDead || *mage.AnyDead != 0 {
		t.Errorf("the victim is down in %v and dead in %v, and the mage dead in %v", *victim.AnyDown, *victim.AnyDead, *mage.AnyDead)
	}
	if !strings.Contains(o.Verdict, "somebody dies in "+report.Percent(*victim.AnyDead)) {
		t.Errorf("the verdict is %q", o.Verdict)
	}
}
