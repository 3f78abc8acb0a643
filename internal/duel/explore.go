package duel

import (
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/odds"
)

// An explorer builds the graph by breadth-first search.
// A pool of workers expands the modes, and the explorer merges their expansions in order.
// So the graph is numbered alike for any number of workers.
type explorer struct {
	*graph
	options Options

	stepCount, termCount, runCount int // so far
	runLimit                       int
	forecast                       runForecast

	transitionIDs map[transition]transitionID
	bandTables    map[string][]uint16
	pauses        []mode
	pauseIDs      map[string]modeID
}

// explore returns the graph, and after an error as much of it as was found.
func explore(ctx context.Context, e *arena.Encounter, o Options) (*graph, error) {
	g := &graph{Encounter: e, lifeScale: newLifeScale(e, o), damageSet: newDamageSet()}
	x := &explorer{graph: g, options: o, transitionIDs: map[transition]transitionID{}, bandTables: map[string][]uint16{}}
	x.pauseIDs = map[string]modeID{}
	x.runLimit = o.limit(maxRuns)
	if o.runsLeft != nil {
		x.runLimit = *o.runsLeft / 2
		defer func() { *o.runsLeft -= x.runCount }()
	}
	x.forecast = newRunForecast(e.Cast)
	if err := x.findStarts(ctx); err != nil {
		return g, err
	}
	err := x.findSteps(ctx)
	x.joinPauses()
	if odds.TooLarge(err) {
		err = fmt.Errorf("%w: %w", ErrTooLarge, err)
	}
	return g, err
}

func (x *explorer) findStarts(ctx context.Context) error {
	f := arena.NewFight(x.Encounter)
	if x.options.From != nil {
		f.Restore(x.options.From)
		x.addStart(f, 1)
		return nil
	}
	var dice odds.Explorer
	f.Attack.Oracle = &dice
	return dice.Each(ctx, func() {
		f.Reset()
		f.RollOrder(x.options.First)
		f.Start()
		chance, _ := dice.Weight()
		x.addStart(f, chance)
	})
}

func (x *explorer) addStart(f *arena.Fight, chance float64) {
	var m arena.Mode
	f.Mode(&m)
	x.options.forget(x.graph.Cast, &m)
	s := start{chance: chance, mode: x.internMode(&m), first: f.Order[0], round: f.Round}
	if f.Phase == arena.Opening && f.Place == 0 {
		s.round--
	}
	if i := slices.IndexFunc(x.starts, func(other start) bool { return other.first == s.first }); i >= 0 {
		x.starts[i].chance += chance
	} else {
		x.starts = append(x.starts, s)
	}
}

// findSteps gives each mode its steps, and adds the modes that those lead to.
func (x *explorer) findSteps(ctx context.Context) error {
	cache := &rollCache{rolls: map[rollKey]*roll{}}
	expanders := make([]*expander, max(x.options.Workers, 1))
	for i := range expanders {
		expanders[i] = newExpander(x.Encounter, &x.lifeScale, &x.options.Approximation, cache)
		expanders[i].runLimit = min(maxModeRuns, x.options.limit(maxRuns))
	}
	ctx, cancel := context.WithCancel(ctx)
	pool := newWorkerPool(ctx, expanders)
	defer pool.close()
	defer cancel()
	for id := modeID(0); int(id) < len(x.modes); id++ {
		if err := x.checkLimits(); err != nil {
			return err
		}
		expanded, err := pool.next(ctx, x.index.all)
		if err != nil {
			x.runCount += expanders[0].runLimit // or less, but which worker failed must have no bearing
			return err
		}
		runsBefore := x.runCount
		x.merge(id, expanded)
		x.forecast.addExpanded(x.modes[id].Mode, x.runCount-runsBefore)
	}
	return ctx.Err()
}

// pausesPerMode is how many pauses take as much time and memory as one mode.
const pausesPerMode = 10

func (x *explorer) checkLimits() error {
	limit := x.options.limit
	switch {
	case len(x.modes)+len(x.pauses)/pausesPerMode > limit(MaxStates)/x.cells():
		return tooLarge("it has more than the limit of %d million states", MaxStates/million)
	case len(x.modes) > limit(maxModes) || x.termCount > limit(maxTerms):
		return tooLarge("it has more than the limit of %d modes, or of %d million steps between them",
			maxModes, maxTerms/million)
	case x.runCount > x.runLimit || x.runCount > x.runLimit/16 && x.forecast.runs() > x.runLimit:
		return tooLarge("its dice can fall in more than the limit of %d million ways", maxRuns/million)
	}
	return nil
}

// internMode returns the index of a mode, which it adds if it is new.
func (x *explorer) internMode(m *arena.Mode) modeID {
	id, isNew := x.index.intern(m)
	if isNew {
		x.modes = append(x.modes, mode{Mode: x.index.all[id]})
		x.forecast.addFound(m)
	}
	return id
}
