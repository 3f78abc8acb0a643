package main

import (
	"flag"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"example.com/riposte/internal/cli"
)

var spells = flag.String("spells", "testdata/skirmish/spells.yaml", "the fight with spells that the part questions times")

// A question is a command as a user types it, and the units that it may take.
type question struct {
	words  string
	target string
}

// questions times whole commands with their default flags, on all cores and with the search for plans.
func questions() {
	dir := must(os.MkdirTemp("", "riposte-bench"))
	defer os.RemoveAll(dir)
	env := cli.Env{DB: filepath.Join(dir, "fights.db")}
	run := func(words string) {
		args := strings.Fields(words)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], "SPELLS", *spells)
		}
		if words != "fight suggest" { // which rolls nothing
			args = append(args, "--seed", "1")
		}
		var problems strings.Builder
		if env.Run(ctx, args, strings.NewReader(""), io.Discard, &problems) != 0 {
			log.Fatalf("%s: %s", words, &problems)
		}
	}
	run("fight start heroes")
	for _, q := range []question{
		{"simulate heroes", "3"},
		{"compare heroes --vary Bandit.count=4..12", "6"},
		{"balance heroes --vary Bandit.count", "6"},
		{"best heroes --for Thief", "6"},
		{"best dsa3 --for Knight", "2"},
		{"duel rq3", "0.7"},
		{"compare rq3 --vary Raider.dodge=30..80:5", "2"},
		{"fight forecast", "3"},
		{"fight suggest", "0.5"},
		{"simulate SPELLS", "5"},
		// The page's first estimate is the same question with twenty trials.
		{"simulate heroes --trials 20", "0.5"},
		{"simulate SPELLS --trials 20", "0.5"},
		{"compare heroes --vary Bandit.count=4..12 --trials 20", "0.5"},
		{"balance heroes --vary Bandit.count --trials 20", "0.5"},
		{"fight forecast --trials 20", "0.5"},
	} {
		taken := fastestOf(2, func() { run(q.words) })[0]
		row(strings.ReplaceAll(q.words, "SPELLS", filepath.Base(*spells))+" : unit", taken, unit(), "at most "+q.target)
	}
	row("  the unit", unit(), unit(), "")
}
