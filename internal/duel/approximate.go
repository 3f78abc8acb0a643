package duel

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/spelling"
)

// Approximation says what an approximation leaves out of a duel.
type Approximation struct {
	Without       []combat.Detail // are forgotten after each step
	HPShare       float64         // of both fighters' hit points; 0 is all
	IgnoreExactHP bool            // what needs exact hit points gets half the full ones
}

// forget clears the details that the simpler duel is without.
func (s *Approximation) forget(cast *engine.Cast, m *arena.Mode) {
	for i := range s.Without {
		cast.Forget(&m.Status[0], s.Without[i].Counters)
		cast.Forget(&m.Status[1], s.Without[i].Counters)
	}
}

// DescribeApproximation says how the solved duel differs from the real one, to follow "the same duel".
func (s *Solution) DescribeApproximation() string {
	var without []string
	for _, d := range s.Approximation.Without {
		without = append(without, d.Name)
	}
	words := ""
	if without != nil {
		words += " without " + spelling.List(without, "and")
	}
	if s.Approximation.IgnoreExactHP {
		words += ", with " + spelling.List(s.UsesHP, "and") + " as at half hit points,"
	}
	if s.Approximation.HPShare > 0 {
		words += fmt.Sprintf(" at %.3g%% of the hit points", 100*s.Approximation.HPShare)
	}
	return words
}

// Hit points are scaled down to about probeCells before any detail is given up, and never below fewestCells.
const (
	probeCells  = 100 * 100
	fewestCells = 8 * 8
	shrinkage   = 0.6 // of the hit points, from one attempt to the next
)

// Approximate solves the nearest duel that can be solved, for the tactics of one that cannot (G5).
// It gives up the details that matter least first, and keeps as many hit points as fit.
// All attempts, with that at the duel itself, may take twice the runs of one duel.
// Tried says that the duel itself is known to be too large. The error wraps [ErrTooLarge] if nothing fits.
func Approximate(ctx context.Context, e *arena.Encounter, o Options, tried bool) (*Solution, error) {
	o.TacticsOnly = true
	o.runsLeft = new(o.limit(2 * maxRuns))
	if tried {
		*o.runsLeft /= 2
	}
	o.IgnoreExactHP = len(e.UsesHP) > 0
	for _, d := range e.Details() {
		if d.Without != nil {
			e = e.WithCast(e.Under(d.Without))
			o.Without = append(o.Without, d)
		}
	}
	whole := newLifeScale(e, o)
	cells := float64(whole.size[0]) * float64(whole.size[1])
	if cells > probeCells {
		o.HPShare = math.Sqrt(probeCells / cells)
	}
	details := e.Details()
	if tried && o.HPShare == 0 && !o.IgnoreExactHP && o.Without == nil {
		details = o.dropFirstDetail(ctx, e, details)
		if o.Without == nil && len(e.Heals) > 0 && len(details) == 0 {
			o.HPShare = shrinkage // trying the same cycles again would take as long again
		}
	}
	for {
		g, err := explore(ctx, e, o)
		var s *Solution
		if err == nil {
			s, err = solveLargest(ctx, newLayout(g, nil), o)
		}
		if !errors.Is(err, ErrTooLarge) {
			return s, err
		}
		if i := slices.IndexFunc(details, g.dependsOn); i >= 0 {
			o.Without = append(o.Without, details[i])
			details = slices.Delete(details, i, i+1)
			continue
		}
		if odds.TooLarge(err) || *o.runsLeft <= 0 || g.cells() <= fewestCells || len(g.modes) > o.limit(maxModes)/2 {
			return nil, err
		}
		o.HPShare = math.Sqrt(float64(g.cells())/cells) * shrinkage
	}
}

// dropFirstDetail does without the first detail, if a short exploration meets it. It returns the details that are left.
func (o *Options) dropFirstDetail(ctx context.Context, e *arena.Encounter, details []combat.Detail) []combat.Detail {
	short := *o
	short.LimitDivisor = 50 * o.limitDivisor()
	g, _ := explore(ctx, e, short) // as far as it came is enough
	if len(details) > 0 && g.dependsOn(details[0]) {
		o.Without = append(o.Without, details[0])
		return details[1:]
	}
	return details
}

// dependsOn reports whether a detail tells any two of the modes apart.
func (g *graph) dependsOn(d combat.Detail) bool {
	part := func(m *mode) (own [2]combat.Status) {
		for who, s := range m.Status {
			own[who].Copy(d.Counters, &s)
		}
		return own
	}
	return slices.ContainsFunc(g.modes, func(m mode) bool { return part(&m) != part(&g.modes[0]) })
}

// solveLargest solves a layout if it fits, with as many of the real hit points as still do.
func solveLargest(ctx context.Context, l *layout, o Options) (*Solution, error) {
	if err := l.checkSize(o); err != nil {
		return nil, err
	}
	if o.HPShare == 0 || l.hasCycles() { // what cycles take is not known before
		return solveLayout(ctx, l, o)
	}
	larger := o
	cellsByStates := float64(o.limit(MaxStates)) / float64(len(l.modes))
	cellsByWork := float64(maxWork) / float64(o.limitDivisor()*l.workPerCell)
	mostCells := min(cellsByStates, cellsByWork)
	// The limits are only estimated here, so each attempt that fails is followed by a slightly smaller one.
	larger.HPShare *= math.Sqrt(mostCells / float64(l.cells()))
	for ; larger.HPShare > 1.05*o.HPShare && *o.runsLeft > 0; larger.HPShare *= 0.93 {
		attempt := larger
		if larger.HPShare >= 1 {
			attempt.HPShare = 0   // all
			larger.HPShare = 1.07 // so that the next attempt is just below all
		}
		if s, err := Solve(ctx, l.Encounter, attempt); !errors.Is(err, ErrTooLarge) {
			return s, err
		}
	}
	return solveLayout(ctx, l, o)
}
