package duel

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/spelling"
)

// Options say which duel of an encounter to solve.
type Options struct {
	First   int          // who strikes first, or arena.Nobody for initiative
	From    *arena.State // a duel under way, in place of its start
	Workers int          // the answer does not depend on them
	// TacticsOnly leaves the Result empty where there is no choice to make.
	TacticsOnly bool
	// KeepAdvantages keeps the advantage of every state, which [Solution.CardFitters] needs.
	KeepAdvantages bool
	// LimitDivisor, if above 1, divides the limits on a duel's size.
	LimitDivisor int
	// Progress, if not nil, is told the share of the work that is done.
	Progress func(done float64)

	Approximation

	resultOnly bool // the solution keeps no tactics
	runsLeft   *int // if not nil, what this and later attempts may take together; this one gets half
}

// Limits on a duel's size.
const (
	MaxStates      = 20_000_000 // modes × cells
	maxModes       = 100_000
	maxSteps       = 60_000         // of one mode
	maxRuns        = 40_000_000     // of the turn loop, with plain attacks
	maxModeRuns    = maxRuns / 10   // for one mode: a duel has many
	maxStored      = 8_000_000      // values in the table at once
	maxTerms       = 6_000_000      // in the graph
	maxWork        = 6_000_000_000  // terms × cells
	maxElimination = 20_000_000_000 // numbers that the cycles' equations are solved with, in all cells
	maxSweepWork   = 30_000_000_000 // terms × cells × sweeps

	million = 1_000_000
)

func (o Options) limitDivisor() int { return max(o.LimitDivisor, 1) }

func (o Options) limit(most int) int { return most / o.limitDivisor() }

// ErrTooLarge is wrapped by the error for a duel that is past a limit.
var ErrTooLarge = errors.New("too large to solve exactly")

func tooLarge(why string, figures ...any) error {
	return fmt.Errorf("%w: %s", ErrTooLarge, fmt.Sprintf(why, figures...))
}

// unsolvable is why a duel has no exact answer, whatever its size.
type unsolvable string

func (u unsolvable) Error() string { return "not solved exactly, since " + string(u) + " (T10)" }
func (unsolvable) Unwrap() error   { return ErrTooLarge }

// A Result is how a duel ends.
type Result struct {
	Win    [2]float64
	Draw   float64
	Rounds float64 // the mean, among the duels that somebody wins
}

// Score returns a fighter's chance to win, plus half the chance of a draw.
func (r Result) Score(who int) float64 { return r.Win[who] + float64(r.Draw/2) }

// A Solution is a solved duel. It is safe for concurrent use.
type Solution struct {
	Result
	*layout
	Approximation Approximation

	choiceNodes       []int32      // the nodes at which somebody chooses
	choiceIndex       []int32      // by mode: its index in choiceNodes, or -1
	choiceIndexOfNode []int32      // the same, by node
	bestSteps         []uint16     // by cell, and then as in choiceNodes
	componentOf       []*component // by node
	advantages        []float32    // by cell, and then by node; only with Options.KeepAdvantages
	unfolded          *unfolding   // if not nil, it has the steps and the advantages
}

// Solve solves a duel in which both fighters are up. Its error wraps [ErrTooLarge] if it cannot.
func Solve(ctx context.Context, e *arena.Encounter, o Options) (*Solution, error) {
	if err := checkSolvable(e); err != nil {
		return nil, err
	}
	g, err := explore(ctx, e, o)
	if errors.Is(err, ErrTooLarge) && len(e.UsesHP) > 0 {
		return nil, unsolvable(spelling.List(e.UsesHP, "and") + " does more with hit points than compare them")
	}
	if err != nil {
		return nil, err
	}
	return solveLayout(ctx, newLayout(g, nil), o)
}

// HasCountlessStates reports whether a duel can be solved only under simpler rules, as one with hit locations.
func HasCountlessStates(e *arena.Encounter) bool { return checkSolvable(e) != nil }

func checkSolvable(e *arena.Encounter) error {
	for _, d := range e.Details() {
		if d.Without != nil {
			return tooLarge("with %s it has far more than the limit of %d million states", d.Name, MaxStates/million)
		}
	}
	return nil
}

func solveLayout(ctx context.Context, l *layout, o Options) (*Solution, error) {
	s := &Solution{layout: l, Approximation: o.Approximation}
	s.indexNodes()
	if o.TacticsOnly && !s.HasChoices() {
		return s, nil
	}
	if err := l.checkSize(o); err != nil {
		return nil, err
	}
	solve := s.fill
	if l.hasCycles() {
		solve = s.solveCycles
	}
	if err := solve(ctx, o); err != nil {
		return nil, err
	}
	return s, nil
}

// fill solves a duel whose cells form no cycles.
func (s *Solution) fill(ctx context.Context, o Options) (err error) {
	s.Result, err = s.newFiller(o).fill(ctx)
	return err
}

// newFiller returns one that records its policy in the solution.
func (s *Solution) newFiller(o Options) *filler {
	f := &filler{layout: s.layout, workers: o.Workers, progress: o.Progress}
	f.eliminationLimit = maxElimination / int64(o.limitDivisor())
	if !s.HasChoices() || o.resultOnly {
		return f
	}
	s.bestSteps = make([]uint16, s.cells()*len(s.choiceNodes))
	if o.KeepAdvantages {
		s.advantages = make([]float32, s.cells()*len(s.nodes))
	}
	f.onSolved = s.record
	return f
}

func (s *Solution) indexNodes() {
	s.choiceIndex = slices.Repeat([]int32{-1}, len(s.modes))
	for i := range s.components {
		c := &s.components[i]
		for n := c.first; n < c.end; n++ {
			s.componentOf = append(s.componentOf, c)
			if m := s.nodes[n].mode; s.modes[m].hasChoice() {
				s.choiceIndex[m] = int32(len(s.choiceNodes))
				s.choiceNodes = append(s.choiceNodes, n)
			}
			s.choiceIndexOfNode = append(s.choiceIndexOfNode, s.choiceIndex[s.nodes[n].mode])
		}
	}
}

// record keeps a stage's policy in a cell that has just been solved, as far as the duel can come there.
func (s *Solution) record(solved *cellSolver, life [2]int) {
	cell := s.cell(life)
	bestSteps := s.bestSteps[cell*len(s.choiceNodes):]
	for _, i := range solved.inRow {
		c := &s.components[i]
		for n := c.first; n < c.end && c.hasColumn(life[1]); n++ {
			if index := s.choiceIndexOfNode[n]; index >= 0 {
				bestSteps[index] = solved.chosen(n).step
			}
			if s.advantages != nil {
				s.advantages[cell*len(s.nodes)+int(n)] = float32(solved.advantages[n])
			}
		}
	}
}

// States returns how many states the duel has.
func (s *Solution) States() int { return len(s.modes) * s.cells() }

// Standoff reports whether the duel's draws can be standoffs.
func (s *Solution) Standoff() bool { return s.hasStandoff && s.Draw > 1e-9 }

// HasChoices reports whether the sheet and the rules leave any tactic open.
func (s *Solution) HasChoices() bool { return len(s.choiceNodes) > 0 }

// Harmless reports whether no step of the duel can hurt anybody or end it.
func (s *Solution) Harmless() bool { return len(s.losses) == 0 }

// nearestSolvedCell returns the cell nearest to a state's in which its mode was solved.
func (s *Solution) nearestSolvedCell(at state) int {
	c := s.componentOf[s.nodeOf[at.mode]]
	for who, life := range at.life {
		at.life[who] = max(min(life, c.maxLife[who]), c.minLife[who])
	}
	return s.cell(at.life)
}

// bestStepIndex returns which of its mode's steps is best in a state.
func (s *Solution) bestStepIndex(at state) int {
	if s.unfolded != nil {
		return s.unfolded.bestStepIndex(at)
	}
	cell := s.nearestSolvedCell(at)
	if i := s.choiceIndex[at.mode]; i >= 0 {
		return int(s.bestSteps[cell*len(s.choiceNodes)+int(i)])
	}
	m := &s.modes[at.mode]
	return int(m.stepsIn(m.bandOf(cell)).first)
}

func (s *Solution) bestStep(at state) *step { return &s.modes[at.mode].steps[s.bestStepIndex(at)] }
