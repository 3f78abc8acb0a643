package duel

import (
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/odds"
)

// An explorer finds the graph.
// It joins the sketches of modes in order, while its scouts make the next ones.
type explorer struct {
	*graph
	Options
	joined      int // steps
	terms, runs int

	spreadOf map[spread]spreadID
	bandings map[string][]uint16

	stepRoom  slab[step]
	stayRoom  slab[stay]
	leaveRoom slab[leave]
}

// explore returns the graph, and after an error as much of it as was found.
func explore(ctx context.Context, e *combat.Encounter, o Options) (*graph, error) {
	g := &graph{Encounter: e, scale: o.scale(e), network: newNetwork()}
	x := &explorer{graph: g, Options: o, spreadOf: map[spread]spreadID{}, bandings: map[string][]uint16{}}
	if err := x.findStarts(ctx); err != nil {
		return g, err
	}
	err := x.findSteps(ctx)
	if odds.TooLarge(err) {
		err = fmt.Errorf("%w: %w", ErrTooLarge, err)
	}
	return g, err
}

// findSteps gives each mode its steps, and adds the modes that those lead to.
func (x *explorer) findSteps(ctx context.Context) error {
	shared := &sharedRolls{known: map[attack]*roll{}}
	scouts := make([]*scout, max(x.Workers, 1))
	for i := range scouts {
		scouts[i] = newScout(x.Encounter, &x.graph.scale, &x.Simpler, shared)
	}
	ctx, stop := context.WithCancel(ctx)
	crew := newCrew(ctx, scouts)
	defer crew.dismiss()
	defer stop()
	for id := modeID(0); int(id) < len(x.modes); id++ {
		if err := x.withinLimits(); err != nil {
			return err
		}
		drawn, err := crew.next(ctx, x.index.all)
		if err != nil {
			return err
		}
		x.join(id, drawn)
	}
	return ctx.Err()
}

func (x *explorer) withinLimits() error {
	switch {
	case len(x.modes) > x.limit(MaxStates)/x.cells():
		return tooLarge("it has more than the limit of %d million states", MaxStates/million)
	case len(x.modes) > x.limit(maxModes) || x.terms > x.limit(maxTerms) || x.runs > x.limit(maxRuns):
		return tooLarge("it has more than the limit of %d modes, or of %d million steps between them",
			maxModes, maxTerms/million)
	}
	return nil
}

func (x *explorer) findStarts(ctx context.Context) error {
	f := combat.NewFight(x.Encounter)
	add := func(chance float64) {
		var m combat.Mode
		f.Mode(&m)
		x.forget(&m)
		s := start{chance, x.intern(&m), f.Order[0], f.Round}
		if f.Phase == combat.Opening && f.Place == 0 {
			s.round--
		}
		i := slices.IndexFunc(x.starts, func(other start) bool { return other.first == s.first })
		if i < 0 {
			x.starts = append(x.starts, s)
		} else {
			x.starts[i].chance += chance
		}
	}
	if x.From != nil {
		f.Restore(x.From)
		add(1)
		return nil
	}
	var dice odds.Explorer
	f.X.Oracle = &dice
	return dice.Each(ctx, func() {
		f.Reset()
		f.RollOrder(x.First)
		f.Start()
		chance, _ := dice.Weight()
		add(chance)
	})
}

// intern returns the index of a mode, which it adds if it is new.
func (x *explorer) intern(m *combat.Mode) modeID {
	id, isNew := x.index.intern(m)
	if isNew {
		x.modes = append(withRoom(x.modes), mode{Mode: x.index.all[id]})
	}
	return id
}
