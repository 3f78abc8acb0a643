package analysis

import (
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/english"
	"example.com/riposte/report"
)

func TestOnlyAClearLeadNamesAFavorite(t *testing.T) {
	const tooClose = "It is too close to call, with "
	for _, c := range []struct {
		trials int // 0 for an exact answer
		wins   []float64
		want   string
	}{
		{10_000, []float64{0.491, 0.509}, tooClose + "Bo at about 50.9% and Al at about 49.1%"},
		{10_000, []float64{0.489, 0.511}, "The odds favor Bo, at about 51.1%"},
		{10_000, []float64{0.5, 0.5}, tooClose + "Al at about 50.0% and Bo at about 50.0%"},
		{10_000, []float64{0.03, 0.02}, "The odds favor Al, at about 3.0%"}, // draws narrow the margin
		{1, []float64{1, 0}, tooClose + "Al at about 100% and Bo at about 0%"},
		{1000, []float64{0.39, 0.2, 0.41}, tooClose + "Green at about 41.0% and Red at about 39.0%"},
		{1000, []float64{0.25, 0.5, 0.25}, "The odds favor Blue, at about 50.0%"},
		{0, []float64{0.501, 0.499}, "The odds favor Al, at 50.1%"},
		{0, []float64{0.5, 0.5}, "It is even: each wins 50.0% of the time"},
	} {
		o := &report.Outcome{Method: report.Exact, Trials: c.trials, Rounds: report.Rounds{Mean: new(3.0)}}
		if c.trials > 0 {
			o.Method = report.Simulated
		}
		e := &arena.Encounter{Cast: &engine.Cast{Sides: []string{"Red", "Blue", "Green"}[:len(c.wins)]}}
		for i, side := range e.Sides {
			o.Sides = append(o.Sides, report.Side{Side: side, Win: c.wins[i]})
			var p combat.Profile
			p.Name = []string{"Al", "Bo", "Cy"}[i]
			e.Profiles, e.SideOf = append(e.Profiles, p), append(e.SideOf, i)
		}
		if got, want := english.Outcome(o, sideNames(e), nil), c.want+", and the fight lasts 3.0 rounds on average."; got != want {
			t.Errorf("%v in %d trials: got %q, want %q", c.wins, c.trials, got, want)
		}
	}
}
