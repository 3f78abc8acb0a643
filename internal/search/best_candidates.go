package search

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/score"
	"example.com/riposte/report"
)

// A candidate is a combination that is within the budget, and what is known of it.
type candidate struct {
	point
	cost
	refusal error // why the rules do not allow it, or nil
	isDuel  bool
	isPlain bool // it has only items and numbers, which simple tactics make nearly as much of as the best
	isTwin  bool // it shares the standing of another, whose trials went just as its own did

	*standing
}

// A standing is how far a candidate has come.
type standing struct {
	screenings int        // how many it has had
	scores     []foeScore // one for each foe
	notes      []string
}

// A foeScore is the latest score of a candidate against one foe.
type foeScore struct {
	score  float64
	trials int  // 0 if it is exact
	final  bool // it is not from a screening
	course course
}

// A course is how some trials went, finely enough that it is the same only if they went alike.
type course struct {
	trials              int
	rounds, hpLeft, win float64
}

func courseOf(o *report.Outcome) course {
	c := course{trials: o.Trials, rounds: *cmp.Or(o.Rounds.Mean, new(0.0)), win: o.Sides[0].Win}
	for _, side := range o.Sides {
		c.hpLeft += *cmp.Or(side.HPLeft, new(0.0))
	}
	return c
}

func (cand *candidate) hasScore() bool { return cand.screenings > 0 || cand.isFinal() }

func (cand *candidate) isFinal() bool {
	return !slices.ContainsFunc(cand.scores, func(s foeScore) bool { return !s.final })
}

func (cand *candidate) score() float64 {
	total := 0.0
	for _, s := range cand.scores {
		total += s.score
	}
	return total / float64(len(cand.scores))
}

// standardError returns that of the score. The fights share their luck, so their errors add up.
func (cand *candidate) standardError() float64 {
	total := 0.0
	for _, s := range cand.scores {
		total += score.StandardError(s.score, s.trials)
	}
	return total / float64(len(cand.scores))
}

// rank orders the finalists, or all who have a score. Those who fight alike share a place, the cheapest first.
func rank(candidates []*candidate, rough bool) [][]*candidate {
	ranked := slices.DeleteFunc(slices.Clone(candidates), func(cand *candidate) bool {
		return !cand.isFinal() && (!rough || !cand.hasScore())
	})
	slices.SortStableFunc(ranked, func(a, b *candidate) int { return cmp.Compare(b.score(), a.score()) })
	alike := func(a, b foeScore) bool { return math.Abs(a.score-b.score) < score.Same }
	var places [][]*candidate
	for _, cand := range ranked {
		last := len(places) - 1
		if last >= 0 && slices.EqualFunc(places[last][0].scores, cand.scores, alike) {
			places[last] = append(places[last], cand)
		} else {
			places = append(places, []*candidate{cand})
		}
	}
	for _, tied := range places {
		slices.SortFunc(tied, func(a, b *candidate) int {
			return cmp.Or(cmp.Compare(a.paid(), b.paid()), slices.Compare(a.point, b.point))
		})
	}
	return places
}

// listCandidates keeps the combinations that are legal and within the budget, and counts the others.
func (r *ranker) listCandidates(ctx context.Context) error {
	all, err := r.affordable()
	if err != nil {
		return err
	}
	listing := r.During(0, listingShare)
	err = listing.InParallel(ctx, len(all), func(i int, _ analysis.FightOptions) error {
		return r.examine(all[i])
	})
	if err != nil {
		return err
	}
	var firstRefusal error
	for _, cand := range all {
		if cand.refusal != nil {
			firstRefusal = cmp.Or(firstRefusal, cand.refusal)
			r.result.Refused++
			continue
		}
		r.candidates = append(r.candidates, cand)
	}
	r.result.Tried = len(r.candidates)
	switch {
	case r.candidates == nil:
		return firstRefusal
	case len(r.Vary) == 0: // a step that the rules refuse does not apply
		r.result.Refused = 0
	case firstRefusal != nil:
		r.notes.Add("The rules refuse %s. The first: %s.",
			english.Counted(r.result.Refused, "combination"), english.Reason(firstRefusal))
	}
	return nil
}

// examine finds whether the rules allow a combination against every foe.
func (r *ranker) examine(cand *candidate) error {
	cand.standing = &standing{scores: make([]foeScore, r.foes)}
	cand.isPlain = true
	for axis, index := range cand.point {
		cand.isPlain = cand.isPlain && r.isPlain(axis, index)
	}
	for foe := range r.foes {
		c, refusal, mistake := r.trySheet(r.versus(cand.point, foe), analysis.CanFight)
		if len(r.Vary) == 0 {
			refusal, mistake = cmp.Or(mistake, refusal), nil
		}
		if refusal != nil || mistake != nil {
			cand.refusal = refusal
			return mistake
		}
		cand.isDuel = c.IsDuel()
	}
	return nil
}

// isPlain reports whether a value of an axis is an item or a number.
func (r *ranker) isPlain(axis, index int) bool {
	return index == asWritten || r.plainAxes[axis] || r.chosen[axis].settings[index].isPoint
}

// affordable returns the combinations that are within any budget.
func (r *ranker) affordable() ([]*candidate, error) {
	costs := make([][]cost, len(r.chosen))
	for axis, a := range r.chosen {
		buyers := 0
		for _, target := range a.targets {
			buyers += len(slices.DeleteFunc(slices.Clone(r.allies), func(name string) bool { return !target.Covers(name) }))
		}
		costs[axis] = r.costs(axis, max(buyers, 1))
	}
	if err := r.checkBudget(costs); err != nil {
		return nil, err
	}
	var within []*candidate
	cheapest := math.Inf(1)
	for _, p := range points(r.chosen) {
		cand := &candidate{point: p}
		for axis, index := range p {
			cand.cost = cand.plus(costs[axis][index])
		}
		switch {
		case r.Budget == nil && cand.unpriced:
			cand.price = nil
		case r.Budget == nil:
		case cand.unpriced:
			continue
		case cand.paid() > *r.Budget+1e-9:
			cheapest = min(cheapest, cand.paid())
			r.result.OverBudget++
			continue
		default:
			cand.price = new(cand.paid())
		}
		within = append(within, cand)
	}
	switch {
	case within != nil:
		return within, nil
	case r.result.OverBudget > 0:
		return nil, budgetOption.Refuse("%g buys nothing, as the cheapest combination costs %g; "+
			"raise it, or add none to an axis", *r.Budget, cheapest)
	}
	return nil, budgetOption.Refuse("every combination has an item with no price (%s); %s",
		english.SomeOf(r.result.Unpriced), givePrices)
}

var givePrices = fault.Say("give each a price under catalog, or leave out %s", budgetOption)

// checkBudget refuses a budget that has nothing to count, and names the items that it cannot.
func (r *ranker) checkBudget(costs [][]cost) error {
	if r.Budget == nil {
		return nil
	}
	if !(*r.Budget >= 0) || math.IsInf(*r.Budget, 0) {
		return budgetOption.Refuse("%g is no sum of money; give 0 or more", *r.Budget)
	}
	priced := false
	for axis, a := range r.chosen {
		for i, c := range costs[axis] {
			priced = priced || c.price != nil
			if c.unpriced {
				r.result.Unpriced = append(r.result.Unpriced, a.settings[i].label)
			}
		}
	}
	switch {
	case priced:
		return nil
	case r.result.Unpriced != nil:
		return budgetOption.Refuse("none of the varied items has a price (%s); %s",
			english.SomeOf(r.result.Unpriced), givePrices)
	}
	return fault.New("%s counts the price of the varied items, and none is varied; add one, as in %s",
		budgetOption, varyOption.With(r.result.For+".weapon"))
}
