package duel

import (
	"context"

	"example.com/riposte/internal/arena"
)

// A Schedule says how a duel's table was filled.
type Schedule struct {
	Stages, Workers int
	ByStage         bool
}

// SolveInSmallStages makes all the stages that it can, so that a duel small enough for the plain solver has many.
func SolveInSmallStages(ctx context.Context, e *arena.Encounter, workers int) (Result, Schedule, error) {
	g, err := explore(ctx, e, Options{First: arena.Nobody, Workers: workers})
	if err != nil {
		return Result{}, Schedule{}, err
	}
	l := newLayoutInStages(g, nil, 1)
	if l.hasCycles() {
		s, err := solveLayout(ctx, l, Options{Workers: workers})
		if err != nil {
			return Result{}, Schedule{}, err
		}
		return s.Result, Schedule{Stages: len(l.stages)}, nil
	}
	f := filler{layout: l, workers: workers}
	r, err := f.fill(ctx)
	return r, Schedule{len(f.stages), f.workers, f.byStage}, err
}

// Sweep solves a duel by sweeping, which [Solve] does only for a large one.
func Sweep(ctx context.Context, e *arena.Encounter) (Result, error) {
	g, err := explore(ctx, e, Options{First: arena.Nobody})
	if err != nil {
		return Result{}, err
	}
	s := &Solution{layout: newLayoutInStages(g, nil, 1)}
	s.indexNodes()
	err = s.sweep(ctx, Options{})
	return s.Result, err
}
