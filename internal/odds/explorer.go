// Package odds finds exact odds by running a rule again for every answer that its dice can give.
package odds

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
)

// ErrTooMany is wrapped by the error for more outcomes than an Explorer may go through.
var ErrTooMany = errors.New("too many outcomes to go through")

// An Explorer is a [combat.Oracle] that gives every combination of answers in turn.
// Each run repeats the answers of the one before, up to the last question that has another.
type Explorer struct {
	Exact  bool // also keep fractions
	Coarse bool // a sum of dice gets only a few totals, which is enough to choose by
	Runs   int  // made so far
	Limit  int  // on those of one call of Each; 0 is none

	path       []question
	exact      []*Fraction // the chance at each depth of the path; they are used again and again
	depth      int
	divergesAt int // the depth at which this run leaves the last
	skipFrom   int // the depth from which this run's questions do not count, or -1
	totals     map[combat.Hands]*totals
	err        error
}

// A question is one that a run asked, with the answer that it is being given.
type question struct {
	answer, answers int
	yes, all        int
	totals          *totals
	isChoice        bool // a fighter's, and no die's

	askedAt, answeredAt int // the explorer's Runs, when it was first asked and first given this answer

	chance float64 // of all answers up to and with this one
	// Damage is what is rolled from the first total on.
	firstTotal   int // the depth of that total, or -1
	before, tail float64
}

// Each calls run once for each way in which the dice that it asks for can fall.
func (e *Explorer) Each(ctx context.Context, run func()) error {
	e.path = e.path[:0]
	e.divergesAt = -1
	e.err = ctx.Err()
	earlier := e.Runs
	for more := true; more && e.err == nil; more = e.advance() {
		e.depth, e.skipFrom = 0, -1
		run()
		if e.skipFrom >= 0 {
			e.path = e.path[:e.skipFrom]
		}
		e.Runs++
		if made := e.Runs - earlier; made%runsBetweenChecks == 0 && e.err == nil {
			e.err = e.check(ctx, made)
		}
	}
	return e.err
}

const runsBetweenChecks = 128

// check returns why the explorer must stop after so many runs, or nil.
func (e *Explorer) check(ctx context.Context, made int) error {
	if e.Limit > 0 && (made > e.Limit || e.isHopeless(made)) {
		return fmt.Errorf("the dice have %w", ErrTooMany)
	}
	return ctx.Err()
}

// isHopeless reports whether the runs that are still to come are far past the limit, so that reaching it would
// only take time. A hit leads to more runs than a miss, so the forecast can be several times too high.
// The fewer runs it rests on, the further past the limit it must be.
func (e *Explorer) isHopeless(made int) bool {
	const margin, fewestRuns = 4, 4096
	limit := float64(e.Limit)
	return made >= fewestRuns && e.forecast()/limit > margin*limit/float64(made)
}

// forecast returns how many runs there are in all,
// if each answer still to be given leads to as many as the present one.
func (e *Explorer) forecast() float64 {
	runs := 1.0
	for _, q := range slices.Backward(e.path) {
		runs = float64(q.answeredAt-q.askedAt) + float64(float64(q.answers-q.answer)*runs)
	}
	return runs
}

func (e *Explorer) advance() bool {
	for last := len(e.path) - 1; last >= 0; last-- {
		if q := &e.path[last]; q.answer+1 < q.answers {
			q.answer++
			q.answeredAt = e.Runs
			e.path, e.divergesAt = e.path[:last+1], last
			e.updateChances()
			return true
		}
	}
	return false
}

// start stands before the first question.
var start = question{chance: 1, firstTotal: -1, before: 1, tail: 1}

func (e *Explorer) at(depth int) *question {
	if depth < 0 {
		return &start
	}
	return &e.path[depth]
}

// updateChances works out the chances of the last question's answer.
func (e *Explorer) updateChances() {
	depth := len(e.path) - 1
	q, parent := &e.path[depth], e.at(depth-1)
	if q.isChoice {
		q.chance, q.firstTotal, q.before, q.tail = 1, -1, 1, 1
		return
	}
	cases := q.yes
	if q.answers == 2 && q.answer == 1 {
		cases = q.all - q.yes
	}
	var p float64
	if q.totals != nil {
		p = q.totals.chances[q.answer]
	} else {
		p = float64(cases) / float64(q.all)
	}
	q.chance = parent.chance * p
	q.firstTotal = parent.firstTotal
	q.before = parent.before
	q.tail = parent.tail * p
	switch {
	case q.firstTotal >= 0:
	case q.totals != nil:
		q.firstTotal = depth
	default:
		q.before, q.tail = q.chance, 1
	}
	switch {
	case !e.Exact:
	case q.totals != nil:
		chance := q.totals.exact[q.answer]
		e.fraction(depth).setProduct(e.fraction(depth-1), chance.Num(), chance.Denom())
	default:
		e.fraction(depth).setProduct(e.fraction(depth-1), big.NewInt(int64(cases)), big.NewInt(int64(q.all)))
	}
}

// fraction returns where the exact chance at a depth is kept.
func (e *Explorer) fraction(depth int) *Fraction {
	if depth < 0 {
		return certain
	}
	for len(e.exact) <= depth {
		e.exact = append(e.exact, new(Fraction))
	}
	return e.exact[depth]
}

// next returns the question at this point of the run. If it is new, it is as described.
func (e *Explorer) next(answers, yes, all int, t *totals) *question {
	if e.depth == len(e.path) {
		e.path = append(e.path, question{
			answers: answers, yes: yes, all: all, totals: t, isChoice: all == 0 && t == nil,
			askedAt: e.Runs, answeredAt: e.Runs,
		})
		e.updateChances()
	}
	e.depth++
	return &e.path[e.depth-1]
}

// Chance implements [combat.Oracle].
func (e *Explorer) Chance(yes, all int) bool {
	if yes == 0 || yes == all {
		return yes > 0
	}
	return e.next(2, yes, all, nil).answer == 0
}

// Pick implements [combat.Oracle].
func (e *Explorer) Pick(n int) int { return e.next(n, 1, n, nil).answer }

// Branch gives each of a fighter's options in turn. All chances from there on are those given that option.
func (e *Explorer) Branch(options int) int { return e.next(options, 0, 0, nil).answer }

// Depth returns how many questions this run has asked, and reports whether the next is one that no earlier run has.
func (e *Explorer) Depth() (depth int, isNew bool) { return e.depth, e.depth == len(e.path) }

// DivergesAt returns the depth of the question that this run answers in another way than the last did.
func (e *Explorer) DivergesAt() int { return e.divergesAt }

// A Past stands for a run's answers up to some point. Two runs of one call of Each
// have equal ones only if they have had the same answers.
type Past struct{ depth, since int }

// Past returns that of the present run.
func (e *Explorer) Past() Past { return Past{e.depth, e.at(e.depth - 1).answeredAt} }

// Skip says that the rest of this run is of no interest: no run will answer its questions in another way.
func (e *Explorer) Skip() { e.skipFrom = e.depth }

// IsSkipping reports whether Skip has been called in this run.
func (e *Explorer) IsSkipping() bool { return e.skipFrom >= 0 }

// Abort ends Each after this run, with an error.
func (e *Explorer) Abort(err error) { e.err = err }

// Total implements [combat.Oracle].
func (e *Explorer) Total(hands combat.Hands) int {
	var t *totals
	answers := 0
	if e.depth == len(e.path) {
		t = e.totalsOf(hands)
		answers = len(t.values)
	}
	q := e.next(answers, 0, 0, t)
	return q.totals.values[q.answer]
}

// Weight returns the chance of the run that has just been made.
// The fraction is nil unless Exact, and holds until the next run.
func (e *Explorer) Weight() (float64, *Fraction) {
	last := e.at(len(e.path) - 1)
	if !e.Exact {
		return last.chance, nil
	}
	return last.chance, e.fraction(len(e.path) - 1)
}

// Likelihood is [Explorer.Weight] without the fraction.
func (e *Explorer) Likelihood() float64 { return e.at(len(e.path) - 1).chance }

// Split returns the run's chance in two factors: up to its first total, and from there on.
// Runs that agree up to there come one after another, and first marks the first of them.
func (e *Explorer) Split() (before, tail float64, first bool) {
	last := e.at(len(e.path) - 1)
	return last.before, last.tail, last.firstTotal < 0 || e.divergesAt < last.firstTotal
}

// TooLarge reports whether err says that there is too much to compute exactly.
func TooLarge(err error) bool { return errors.Is(err, ErrTooMany) || errors.Is(err, dice.ErrTooLarge) }
