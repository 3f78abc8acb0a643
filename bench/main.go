// Command bench measures Riposte against hard-wired baselines, and prints the ratios.
// Run it from the root of the repository, with any parts to run alone:
//
//	go run ./bench [-v] [questions exact simulate groups wits pairs fight http growth]
//
// The parts handicaps and rollouts are slow, and run only if they are named.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"
)

var table = tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)

var parts = []struct {
	name string
	run  func()
}{
	{"questions", questions},
	{"exact", exactDuels}, {"simulate", simulations}, {"groups", groups}, {"wits", sharpPlay}, {"pairs", pairs},
	{"handicaps", handicaps}, {"rollouts", rollouts},
	{"fight", savedFights}, {"http", requests}, {"growth", growth},
}

var verbose = flag.Bool("v", false, "print each fight of the parts wits, pairs, handicaps and rollouts")

func main() {
	flag.Parse()
	fmt.Fprintf(table, "work (%d cores, %s)\tmeasured\tagainst\tratio\ttarget\n", runtime.NumCPU(), runtime.Version())
	for _, part := range parts {
		isSlow := part.name == "handicaps" || part.name == "rollouts"
		if flag.NArg() == 0 && !isSlow || slices.Contains(flag.Args(), part.name) {
			part.run()
		}
	}
	check(table.Flush())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

// fastest runs each job five times, in turns so that all meet the same noise, and returns their shortest times.
func fastest(jobs ...func()) []time.Duration { return fastestOf(5, jobs...) }

func fastestOf(runs int, jobs ...func()) []time.Duration {
	times := slices.Repeat([]time.Duration{time.Hour}, len(jobs))
	for range runs {
		for i, job := range jobs {
			runtime.GC()
			start := time.Now()
			job()
			times[i] = min(times[i], time.Since(start))
		}
	}
	return times
}

func row(work string, measured, against time.Duration, target string) {
	ratio := float64(measured) / float64(against)
	fmt.Fprintf(table, "%s\t%s\t%s\t%.2f\t%s\n", work, short(measured), short(against), ratio, target)
}

// short writes a time to three figures.
func short(d time.Duration) string {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit).String()
}

// allocated returns the bytes and the objects that a job allocates.
func allocated(job func()) (bytes, objects uint64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	job()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc, after.Mallocs - before.Mallocs
}
