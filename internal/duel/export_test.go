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
	f := filler{layout: newLayout(g, nil, 1), workers: workers}
	r, err := f.fill(ctx)
	return r, Schedule{len(f.stages), f.workers, f.byStage}, err
}
