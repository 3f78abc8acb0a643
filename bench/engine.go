package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"runtime"
	"strings"
	"time"

	"example.com/riposte"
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

func exactDuels() {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // the baselines have one core, and so has the collector here
	duel := func(s *riposte.Sheet, o riposte.DuelOptions) *report.Outcome {
		outcome := must(s.Duel(ctx, o))
		if outcome.Method != report.Exact {
			log.Fatal("the duel was not solved exactly")
		}
		return outcome
	}
	var product, baseline float64
	long, aFirst := load(reference, "*.hp=1000"), riposte.DuelOptions{FightOptions: riposte.FightOptions{First: "A"}}
	times := fastest(func() { product = duel(long, aFirst).Sides[0].Win }, func() { baseline = recurrence(1000) })
	agree(product, baseline, 1e-9)
	row("reference duel at 1,000 hp : recurrence", times[0], times[1], "at most 10")

	million := fastest(func() { loop(40, 1_000_000) })[0]
	for _, system := range []string{"conan", "d20-parry", "d20-parry-mirror", "dsa3", "rq3"} {
		s := load("full-size/" + system)
		solve := func() { duel(s, riposte.DuelOptions{}) }
		times := fastest(solve, func() { duel(s, riposte.DuelOptions{Habits: true}) })
		size, _ := allocated(solve)
		row(fmt.Sprintf("full-size %s, %d MB allocated : 1,000,000 loops", system, size>>20), times[0], million, "at most 1, in 200 MB")
		row("  and each habit's duel as well", times[1], million, "")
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
	times := fastest(func() { product = simulate(s, trials, 1, "A").Sides[0].Win }, func() { baseline = loop(40, trials) }, func() { simulate(s, trials, 2, "A") })
	agree(product, baseline, 0.01)
	row("simulate the reference duel : loop", times[0], times[1], "at most 3")
	row("one worker : two", times[0], times[2], "at least 1.7")
	_, few := allocated(func() { simulate(s, trials/10, 1, "A") })
	_, many := allocated(func() { simulate(s, trials, 1, "A") })
	fmt.Fprintf(table, "allocations in 300,000 trials : in 30,000\t%d\t%d\t%.2f\tflat\n", many, few, float64(many)/float64(few))

	for _, name := range []string{reference, "full-size/conan", "full-size/d20-parry", "full-size/dsa3", "full-size/rq3-with-locations"} {
		var attacks [2]int64
		side := func(i, count, trials int) func() {
			s := load(name, fmt.Sprintf("*.count=%d", count))
			return func() { attacks[i] = simulate(s, trials, 1, "").Attacks }
		}
		times := fastest(side(0, 40, 2000), side(1, 4, 20_000))
		row("an attack, 40 against 40 : 4 against 4, "+name[strings.LastIndex(name, "/")+1:], times[0]/time.Duration(attacks[0]), times[1]/time.Duration(attacks[1]), "at most 3")
	}
}
