package planner

import (
	"math/rand/v2"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/internal/wits"
)

type grounds struct{ few, many engine.Ground }

// contestOver holds one in a made-up fight, which the few win with a chance that depends on the two grounds alone.
// The few have no other good ground, and the many no other good answer.
func contestOver(t *testing.T, chances map[grounds]float64, o Options) (grounds, Plans) {
	e := sheettest.Encounter(t, `{rules: dsa3, situation: {distance: 60}, fighters: [
  {name: Few, hp: 30, at: 12, pa: 10, weapon: sword}, {name: Many, side: Many, count: 2, hp: 30, at: 12, pa: 10, weapon: sword}]}`)
	o.Workers, o.First = 2, arena.Nobody
	s := newSearch(t.Context(), e, wits.NewSharedCache(e), o)
	s.play = func(_ int, trial *trial, sides []*side) {
		few, many := trial.orders[0].Ground, trial.orders[1].Ground
		chance, isGiven := chances[grounds{few, many}]
		if !isGiven && many != advance && many != wary {
			chance = 1
		}
		fewWin := rand.New(rand.NewPCG(uint64(trial.dice), 1)).Float64() < chance
		for i, side := range sides {
			if fewWin == (side.number == 0) {
				trial.Scores[i] = 1
			}
		}
	}
	sides := s.planningSides()
	s.pilot(s.Orders)
	s.contest(sides[0], sides[1], o.Work)
	return grounds{s.Orders[0].Ground, s.Orders[1].Ground}, s.Plans
}

// Holding beats an advance, wariness beats holding, and an advance beats wariness. Going slowly is the best answer to nothing.
var circle = map[grounds]float64{
	{advance, advance}: 0.3, {advance, wary}: 0.7,
	{hold, advance}: 0.9, {hold, wary}: 0.1,
	{slow, advance}: 0.6, {slow, wary}: 0.5,
}

func TestG11_WhereAnswersGoRoundTheSmallerSideTakesItsSafestPlan(t *testing.T) {
	if got, _ := contestOver(t, circle, Options{Work: Thorough}); got != (grounds{slow, wary}) {
		t.Errorf("got %v", got)
	}
}

func TestG11_AShortSearchKnowsTheCountersOfALikeFight(t *testing.T) {
	// By itself, a short search does not let the larger side wait.
	chances := map[grounds]float64{{slow, advance}: 0.9, {slow, wary}: 0.9, {slow, hold}: 0.4}
	_, like := contestOver(t, chances, Options{Work: Thorough})
	o := Options{Work: Quick / 2, Start: wits.Orders{{Ground: slow}, {}, {}}}
	alone, _ := contestOver(t, chances, o)
	o.Rivals = like.Rivals
	if got, _ := contestOver(t, chances, o); got != (grounds{slow, hold}) || alone == got {
		t.Errorf("got %v, and without the rivals %v", got, alone)
	}
}

func TestG11_AChangeIsJudgedByBothOfItsExperiments(t *testing.T) {
	// seen returns the estimate from blocks that differ from their mean by a spread, one way or the other.
	seen := func(blocks int, mean, spread float64) *estimate {
		e := new(estimate)
		for range blocks / 2 {
			e.add(mean + spread)
			e.add(mean - spread)
		}
		return e
	}
	for name, c := range map[string]struct {
		first, second *estimate
		want          bool
	}{
		"a long test, and a short one with bad luck": {seen(800, 0.05, 0.4), seen(200, -0.005, 0.4), true},
		"by itself it changes nothing":               {seen(100, 0.07, 0.4), seen(60, 0, 0), false},
		"there was no time for a second":             {seen(800, 0.05, 0.4), seen(0, 0, 0), false},
	} {
		if got := gainsInBoth(c.first, c.second); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
