package duel

import (
	"context"
	"errors"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
)

// Options say which duel of an encounter to solve.
type Options struct {
	First   int           // who strikes first, or combat.Nobody for initiative
	From    *combat.State // a duel under way, in place of its start
	Workers int           // the answer does not depend on them
	// TacticsOnly leaves the Result empty where there is no choice to make.
	TacticsOnly bool
	// ScoreOnly is quicker, and leaves all of the Result meaningless but its Score.
	ScoreOnly bool
	// Edges keeps what every state is worth, which [Solution.Coaches] needs.
	Edges bool
	// Thrift, if above 1, divides the limits.
	Thrift int
	// Progress, if not nil, is told the share of the work that is done.
	Progress func(done float64)

	Simpler
}

func (o Options) thrift() int { return max(o.Thrift, 1) }

func (o Options) limit(most int) int { return most / o.thrift() }

func (o Options) scale(e *combat.Encounter) (s scale) {
	for who := range s.life {
		s.floor[who], s.top[who] = e.Profiles[who].Floor, e.Profiles[who].HP
		if o.From != nil {
			s.top[who] = o.From.Fighters[who].HP
		}
		s.life[who] = s.top[who] - s.floor[who] + 1
		if o.Share > 0 {
			s.life[who] = max(int(float64(s.life[who])*o.Share), 1)
		}
	}
	return s
}

// A Result is how a duel ends.
type Result struct {
	Win    [2]float64
	Draw   float64
	Rounds float64 // the mean, among the duels that somebody wins
}

// Score returns a fighter's chance to win, plus half the chance of a draw.
func (r Result) Score(who int) float64 { return r.Win[who] + r.Draw/2 }

// A Solution is a solved duel. It is safe for concurrent use.
type Solution struct {
	Result
	*layout
	Simpler Simpler

	column   []int32      // of each mode in picks, or -1 if it has no choice
	choosers []int32      // the node of each column
	picks    []uint16     // the best step, cell by cell
	homes    []*component // of each node
	edges    []float32
}

// Solve solves a duel in which both fighters are up. Its error wraps [ErrTooLarge] if it cannot.
func Solve(ctx context.Context, e *combat.Encounter, o Options) (*Solution, error) {
	if err := solvable(e, o); err != nil {
		return nil, err
	}
	g, err := explore(ctx, e, o)
	if errors.Is(err, ErrTooLarge) && len(e.UsesHP) > 0 {
		return nil, unsolvable(spelling.List(e.UsesHP, "and") + " does more with hit points than compare them")
	}
	if err != nil {
		return nil, err
	}
	return solveGraph(ctx, g, o)
}

// unsolvable is why a duel has no exact answer, whatever its size.
type unsolvable string

func (u unsolvable) Error() string { return "not solved exactly, since " + string(u) + " (T10)" }
func (unsolvable) Unwrap() error   { return ErrTooLarge }

func solvable(e *combat.Encounter, o Options) error {
	if len(e.Heals) > 0 && !o.Rough {
		return unsolvable("hit points can rise by " + spelling.List(e.Heals, "and"))
	}
	for _, d := range e.Details() {
		if d.Without != nil {
			return tooLarge("with %s it has far more than the limit of %d million states", d.Name, MaxStates/million)
		}
	}
	return nil
}

func solveGraph(ctx context.Context, g *graph, o Options) (*Solution, error) {
	s := &Solution{layout: arrange(g, nil), Simpler: o.Simpler, column: slices.Repeat([]int32{-1}, len(g.modes))}
	for i := range s.components {
		c := &s.components[i]
		for at := c.first; at < c.end; at++ {
			s.homes = append(s.homes, c)
			if m := s.nodes[at].mode; len(g.modes[m].steps) > len(g.modes[m].bands) {
				s.column[m], s.choosers = int32(len(s.choosers)), append(s.choosers, at)
			}
		}
	}
	if o.TacticsOnly && !s.HasChoices() {
		return s, nil
	}
	if err := s.fits(o); err != nil {
		return nil, err
	}
	f := filling{layout: s.layout, workers: o.Workers, progress: o.Progress, edgeOnly: o.ScoreOnly}
	if s.HasChoices() {
		s.picks, f.each = make([]uint16, g.cells()*len(s.choosers)), s.record
	}
	if s.HasChoices() && o.Edges {
		s.edges = make([]float32, g.cells()*len(s.nodes))
	}
	var err error
	s.Result, err = f.result(ctx)
	return s, err
}

// record keeps a stage's policy in a cell that has just been solved.
func (s *Solution) record(solved *cellSolver, st *stage, cell int) {
	first, _ := slices.BinarySearch(s.choosers, st.nodes.first)
	end, _ := slices.BinarySearch(s.choosers, st.nodes.end)
	picks, moves, policy := s.picks[cell*len(s.choosers):][first:end], s.moves, solved.policy
	for i, at := range s.choosers[first:end] {
		picks[i] = moves[policy[at]].step
	}
	if s.edges != nil {
		edges := s.edges[cell*len(s.nodes):]
		for at := st.nodes.first; at < st.nodes.end; at++ {
			edges[at] = float32(solved.edges[at])
		}
	}
}

func (f *filling) result(ctx context.Context) (Result, error) {
	if err := f.run(ctx); err != nil {
		return Result{}, err
	}
	var all value
	var rounds float64
	for i, s := range f.starts {
		v := f.atStart[i]
		all = all.plus(s.chance, &v)
		rounds += s.chance * (float64(s.round)*v.decided + [2]float64{v.firstTurns, v.secondTurns}[s.first])
	}
	if f.edgeOnly {
		all.decided = 1
	}
	r := Result{Draw: chance(1 - all.decided)}
	r.Win = [2]float64{chance((all.decided + all.edge) / 2), chance((all.decided - all.edge) / 2)}
	if r.Draw < 1 {
		r.Rounds = rounds / all.decided
	}
	return r, nil
}

// chance clears the rounding that leaves a chance just beside 0 or 1.
func chance(p float64) float64 {
	switch {
	case p < 1e-12:
		return 0
	case p > 1-1e-12:
		return 1
	}
	return p
}

// States returns how many states the duel has.
func (s *Solution) States() int { return len(s.modes) * s.cells() }

// Standoff reports whether the duel's draws can be standoffs.
func (s *Solution) Standoff() bool { return s.standoff && s.Draw > 1e-9 }

// HasChoices reports whether the sheet and the rules leave any tactic open.
func (s *Solution) HasChoices() bool { return len(s.choosers) > 0 }

// Harmless reports whether no step of the duel can hurt anybody or end it.
func (s *Solution) Harmless() bool { return len(s.losses) == 0 }

// solved returns the cell nearest to some life in which a mode was solved.
func (s *Solution) solved(m modeID, life [2]int) int {
	c := s.homes[s.nodeOf[m]]
	for who := range life {
		life[who] = max(min(life[who], c.top[who]), c.bottom[who])
	}
	return s.cell(life)
}

// best returns the best step of a mode, for fighters with so much life.
func (s *Solution) best(m modeID, life [2]int) *step {
	mode, cell := &s.modes[m], s.solved(m, life)
	if column := s.column[m]; column >= 0 {
		return &mode.steps[s.picks[cell*len(s.choosers)+int(column)]]
	}
	first, _ := mode.stepsIn(mode.bandOf(cell))
	return &mode.steps[first]
}
