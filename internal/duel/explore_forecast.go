package duel

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// A runForecast tells early that a duel will pass the limit on runs: the modes that have been found
// will take as many each as those that have been expanded. It errs low, since more modes will be found.
// It leaves out those with [carriedCounters], whose rolls may come from the cache.
type runForecast struct {
	carried                       []combat.Counters // against any defense
	found, expanded, expandedRuns int
}

func newRunForecast(cast *engine.Cast) (f runForecast) {
	for defense := range cast.System.Defense.Choices {
		attackers, defenders := cast.Carried(combat.Choice(defense))
		f.carried = append(f.carried, attackers, defenders)
	}
	return f
}

func (f *runForecast) counts(m *arena.Mode) bool {
	return !slices.ContainsFunc(f.carried, m.Status[0].IsAny) && !slices.ContainsFunc(f.carried, m.Status[1].IsAny)
}

func (f *runForecast) addFound(m *arena.Mode) {
	if f.counts(m) {
		f.found++
	}
}

func (f *runForecast) addExpanded(m *arena.Mode, runs int) {
	if f.counts(m) {
		f.expanded++
		f.expandedRuns += runs
	}
}

// runs returns the forecast, or 0 while too few modes have been expanded to tell.
func (f *runForecast) runs() int {
	const fewestModes = 16
	if f.expanded < fewestModes {
		return 0
	}
	return f.expandedRuns / f.expanded * f.found
}
