package duel

import (
	"context"
	"slices"

	"example.com/riposte/internal/combat"
)

// Options say which duel of an encounter to solve.
type Options struct {
	First int           // who strikes first, or combat.Nobody for initiative
	From  *combat.State // a duel under way, in place of its start
	// Shrink, if above 1, divides both fighters' hit points. That is another duel, but its tactics can be lent.
	Shrink int
	// TacticsOnly leaves the Result empty where there is no choice to make.
	TacticsOnly bool
	// Progress, if not nil, is told the share of the work that is done.
	Progress func(done float64)
}

// life returns how many values of hit points a fighter can be up at.
func (o Options) life(e *combat.Encounter, who int) int {
	hp := e.Profiles[who].HP
	if o.From != nil {
		hp = o.From.Fighters[who].HP
	}
	return (hp-e.Profiles[who].Floor)/max(o.Shrink, 1) + 1
}

// A Result is how a duel ends.
type Result struct {
	Win    [2]float64
	Draw   float64
	Rounds float64 // the mean, among the duels that somebody wins
}

// A Solution is a solved duel. It is safe for concurrent use.
type Solution struct {
	Result
	*layout
	shrink int
	column []int32  // of each mode in picks, or -1 if it has no choice
	width  int      // columns
	picks  []uint16 // the best step, cell by cell
}

// Solve solves a duel in which both fighters are up. Its error wraps [ErrTooLarge] if the duel is.
func Solve(ctx context.Context, e *combat.Encounter, o Options) (*Solution, error) {
	g, err := explore(ctx, e, o)
	if err != nil {
		return nil, err
	}
	s := &Solution{layout: arrange(g, nil), shrink: max(o.Shrink, 1), column: slices.Repeat([]int32{-1}, len(g.modes))}
	for _, n := range s.nodes {
		if g.modes[n.mode].hasChoice() {
			s.column[n.mode] = int32(s.width)
			s.width++
		}
	}
	if o.TacticsOnly && !s.HasChoices() {
		return s, nil
	}
	if err := s.fits(); err != nil {
		return nil, err
	}
	record := s.record
	if s.picks = make([]uint16, 0, g.life[0]*g.life[1]*s.width); s.width == 0 {
		record = nil
	}
	s.Result, err = s.result(ctx, record, o.Progress)
	return s, err
}

// record keeps the policy of the cell that has just been solved.
func (s *Solution) record() {
	for i := range s.circles {
		c := &s.circles[i]
		for j, chosen := range c.policy {
			if n := &s.nodes[int(c.first)+j]; n.last-n.first > 1 {
				s.picks = append(s.picks, s.moves[chosen].step)
			}
		}
	}
}

func (l *layout) result(ctx context.Context, each func(), progress func(float64)) (Result, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	top, err := l.solve(ctx, each, progress)
	if err != nil {
		return Result{}, err
	}
	var all value
	var rounds float64
	for _, s := range l.starts {
		v := top[l.nodeOf[s.mode]]
		all = all.plus(s.chance, &v)
		rounds += s.chance * (float64(s.round)*v.decided + [2]float64{v.firstTurns, v.secondTurns}[s.first])
	}
	r := Result{Win: [2]float64{chance((all.decided + all.edge) / 2), chance((all.decided - all.edge) / 2)}, Draw: chance(1 - all.decided)}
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

// States returns how many states were solved.
func (s *Solution) States() int { return len(s.modes) * s.life[0] * s.life[1] }

// Standoff reports whether the duel's draws can be standoffs.
func (s *Solution) Standoff() bool { return s.standoff && s.Draw > 1e-9 }

// HasChoices reports whether the sheet and the rules leave any tactic open.
func (s *Solution) HasChoices() bool { return s.width > 0 }

// Harmless reports whether no step of the duel can hurt anybody or end it.
func (s *Solution) Harmless() bool { return len(s.losses) == 0 }

// best returns the best step of a mode in a cell.
func (s *Solution) best(m int32, a, b int) *step {
	pick := uint16(0)
	if column := s.column[m]; column >= 0 {
		pick = s.picks[(a*s.life[1]+b)*s.width+int(column)]
	}
	return &s.modes[m].steps[pick]
}

// A Policy plays a fight by a solution's tactics.
type Policy struct {
	*Solution
	// Simplify, if not nil, turns a status of the fight into one of the solved duel.
	Simplify func(*combat.Status)
	// Fallback answers where the solved duel never comes.
	Fallback combat.Policy

	asking asking
}

// Choose implements [combat.Policy].
func (p *Policy) Choose(f *combat.Fight, q combat.Question) combat.Choice {
	p.asking = asking{keyOf(f), int32(q.Kind)}
	var cell [2]int
	for who := range cell {
		cell[who] = min((f.Fighters[who].HP-p.Profiles[who].Floor)/p.shrink, p.life[who]-1)
		if p.Simplify != nil {
			p.Simplify(&p.asking.status[who])
		}
	}
	if m, known := p.asked[p.asking]; known {
		best := p.best(m, cell[0], cell[1])
		choice := best.choice
		if q.Kind == combat.Defense {
			choice = best.reply
		}
		if slices.Contains(q.Options, choice) {
			return choice
		}
	}
	return p.Fallback.Choose(f, q)
}
