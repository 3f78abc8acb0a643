package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"path"
	"runtime"
	"strings"
	"sync"
	"time"

	"example.com/riposte"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

var ctx = context.Background()

// sheetOf returns the sheet of a case in testdata.
func sheetOf(name string) []byte {
	group, _, _ := strings.Cut(name, "/")
	for line := range bytes.Lines(must(os.ReadFile("testdata/cases/" + group + ".jsonl"))) {
		var c struct {
			Name  string
			Sheet json.RawMessage
		}
		if check(json.Unmarshal(line, &c)); c.Name == name {
			return c.Sheet
		}
	}
	log.Fatalf("there is no case %s", name)
	return nil
}

func load(name string, set ...string) *riposte.Sheet {
	return must(riposte.Load(ctx, bytes.NewReader(sheetOf(name)), nil, riposte.LoadOptions{Set: set}))
}

const reference = "race/duel/reference-40"

// agree makes sure that the product and a baseline have answered the same question.
func agree(product, baseline, tolerance float64) {
	if math.Abs(product-baseline) > tolerance {
		log.Fatalf("the product gives %v, and the baseline %v", product, baseline)
	}
}

// unit returns the time of 1,000,000 trials of the loop, which most targets are measured in.
var unit = sync.OnceValue(func() time.Duration { return fastest(func() { loop(40, 1_000_000) })[0] })

func duelOn(s *riposte.Sheet, o riposte.DuelOptions, method string) *report.Outcome {
	outcome := must(s.Duel(ctx, o))
	if outcome.Method != method {
		log.Fatalf("the duel is %s, and should be %s", outcome.Method, method)
	}
	return outcome
}

func longDuel() {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // the baseline has one core, and so has the collector here
	var product, baseline float64
	long, aFirst := load(reference, "*.hp=1000"), riposte.DuelOptions{FightOptions: riposte.FightOptions{First: "A"}}
	times := fastest(
		func() { product = duelOn(long, aFirst, report.Exact).Sides[0].Win },
		func() { baseline = recurrence(1000) },
	)
	agree(product, baseline, 1e-9)
	row("reference duel at 1,000 hp, one core : recurrence", times[0], times[1], "at most 5")
}

// solver returns the job of solving a case's duel on all cores, and nothing else.
func solver(name string) func() {
	checked := must(must(sheet.Parse(string(sheetOf(name)), sheet.Source{})).Check())
	e := must(checked.ForDuel())
	return func() { must(duel.Solve(ctx, e, duel.Options{First: arena.Nobody, Workers: runtime.GOMAXPROCS(0)})) }
}

func exactDuels() {
	longDuel()
	for _, system := range []string{"conan", "d20-parry", "d20-parry-mirror", "dsa3", "rq3"} {
		s := load("full-size/" + system)
		asPrinted := func() { duelOn(s, riposte.DuelOptions{Habits: true}, report.Exact) }
		times := fastest(solver("full-size/"+system), asPrinted)
		row("full-size "+system+", the solve alone : unit", times[0], unit(), "at most 0.15")
		row("  with cards and habits", times[1], unit(), "at most 1.5")
	}
	for _, system := range []string{"conan", "d20-parry", "dsa3"} {
		solve := solver("full-size-traits/" + system)
		size, _ := allocated(solve)
		work := fmt.Sprintf("with traits, %s, %d MB allocated : unit", system, size>>20)
		row(work, fastest(solve)[0], unit(), "at most 1, in 300 MB")
	}
	// The truths are the edges of the whole duels, which are past the solver's limits.
	for _, c := range []struct {
		name  string
		truth float64
	}{{"conan-with-wear", 0.5574351061}, {"rq3-with-wear", 0.4775503138}} {
		s, off := load("full-size-traits/"+c.name), 0.0
		seeded := riposte.DuelOptions{FightOptions: riposte.FightOptions{Seed: new(uint64(1))}}
		taken := fastest(func() {
			o := duelOn(s, seeded, report.Simulated)
			off = 100 * math.Abs(o.Sides[0].Score-(1+c.truth)/2)
		})[0]
		row(fmt.Sprintf("%s, %.2f points off : unit", c.name, off), taken, unit(), "at most 4, within a point")
	}
}

func simulate(s *riposte.Sheet, trials, workers int, first string) *report.Outcome {
	o := riposte.FightOptions{First: first, Trials: trials, Workers: workers, Seed: new(uint64(1))}
	return must(s.Simulate(ctx, riposte.SimulateOptions{FightOptions: o}))
}

func simulations() {
	const trials = 300_000
	s := load(reference)
	var product, baseline float64
	times := fastest(
		func() { product = simulate(s, trials, 1, "A").Sides[0].Win },
		func() { baseline = loop(40, trials) },
		func() { simulate(s, trials, 2, "A") },
	)
	agree(product, baseline, 0.01)
	row("simulate the reference duel : loop", times[0], times[1], "at most 3")
	row("one worker : two", times[0], times[2], "at least 1.7")
	_, few := allocated(func() { simulate(s, trials/10, 1, "A") })
	_, many := allocated(func() { simulate(s, trials, 1, "A") })
	growth := float64(many) / float64(few)
	fmt.Fprintf(table, "allocations in 300,000 trials : in 30,000\t%d\t%d\t%.2f\tflat\n", many, few, growth)
	crowds()
}

// crowds times one attack among many fighters, and among few.
func crowds() {
	for _, name := range []string{
		reference, "full-size/conan", "full-size/d20-parry", "full-size/dsa3", "full-size/rq3-with-locations",
	} {
		var attacks [2]int64
		side := func(i, count, trials int) func() {
			s := load(name, fmt.Sprintf("*.count=%d", count))
			return func() { attacks[i] = simulate(s, trials, 1, "").Attacks }
		}
		times := fastest(side(0, 40, 300), side(1, 4, 3000))
		many, few := times[0]/time.Duration(attacks[0]), times[1]/time.Duration(attacks[1])
		row("an attack, 40 against 40 : 4 against 4, "+path.Base(name), many, few, "at most 3")
	}
}
