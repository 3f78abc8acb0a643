package main

import (
	"os"
	"testing"

	"example.com/riposte"
)

// These benchmarks are for profiling one piece of work: go test ./bench -bench Simulate -cpuprofile cpu.prof

func TestMain(m *testing.M) {
	check(os.Chdir(".."))
	m.Run()
}

func TestBaselinesAnswerTheReferenceDuel(t *testing.T) {
	const want = 0.531008289026
	if got := recurrence(40); got < want-1e-9 || got > want+1e-9 {
		t.Errorf("the recurrence gives %v", got)
	}
	if got := loop(40, 50_000); got < want-0.01 || got > want+0.01 {
		t.Errorf("the loop gives %v", got)
	}
}

func TestGeneratedFightsCanBePlayed(t *testing.T) {
	for n := range 50 {
		if o := simulate(loadText(newSkirmish(n).sheet(1)), 2, 1, ""); o.Attacks == 0 {
			t.Errorf("fight %d: %s", n+1, o.Summary)
		}
	}
}

func BenchmarkSimulate(b *testing.B) {
	s, attacks := load(reference), int64(0)
	for b.Loop() {
		attacks += simulate(s, 20_000, 1, "A").Attacks
	}
	b.ReportMetric(float64(b.Elapsed())/float64(attacks), "ns/attack")
}

func BenchmarkDuel(b *testing.B) {
	for name, s := range map[string]*riposte.Sheet{
		"long": load(reference, "*.hp=1000"), "conan": load("full-size/conan"), "dsa3": load("full-size/dsa3"), "rq3": load("full-size/rq3"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(s.Duel(ctx, riposte.DuelOptions{}))
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"full-size/conan", "full-size/dsa3", "full-size/rq3", "full-size-traits/conan", "full-size-traits/dsa3"} {
		solve := solver(name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solve()
			}
		})
	}
}

func BenchmarkHeroes(b *testing.B) {
	for _, wits := range []string{"dull", "sharp"} {
		s, attacks := loadText(must(os.ReadFile("examples/heroes.yaml")), "*.tactics.wits="+wits), int64(0)
		b.Run(wits, func(b *testing.B) {
			for b.Loop() {
				attacks = simulate(s, 10_000, 1, "").Attacks
			}
			b.ReportMetric(float64(attacks)/10_000, "attacks/trial")
		})
	}
}
