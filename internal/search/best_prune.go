package search

import (
	"cmp"
	"context"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/score"
)

const (
	allScreenings = 3
	// unseenGain is allowed for best play, beyond the most that it has been seen to add.
	unseenGain = 0.005
	// spareStates are solved even where the screenings say that there is no need.
	spareStates = 2_000_000

	listingShare, firstScreeningShare = 0.05, 0.5 // of the progress
)

// prune finds the best candidates without working all of them out in full.
//
// A candidate has up to three screenings, which are simulations, each longer than the last. Then comes its final,
// which is what duel or simulate would do. The search is best-first: the next turn goes to those with the highest
// upper bound on their score, and it ends when no other bound reaches the places that are listed.
//
// A duel is screened on simple tactics, so its bound also allows for the most that best play has added in a like final.
// No step depends on the clock or on the number of workers.
func (r *ranker) prune(ctx context.Context) error {
	if err := r.fitTrials(ctx); err != nil {
		return err
	}
	if r.Rough {
		return r.advance(ctx, r.candidates, 1)
	}
	if err := r.finishNow(ctx); err != nil {
		return err
	}
	if len(r.candidates) <= r.Top || r.states > 0 && r.states*len(r.candidates) <= spareStates {
		return r.finish(ctx, r.candidates, 1)
	}
	screened, unscreened := r.candidates, []*candidate(nil)
	if len(r.chosen) == 1 && r.states > 0 { // see finishBestOfEachValue: these would get their finals anyway
		screened = slices.DeleteFunc(slices.Clone(r.candidates), func(cand *candidate) bool { return !cand.isPlain })
		unscreened = slices.DeleteFunc(slices.Clone(r.candidates), func(cand *candidate) bool { return cand.isPlain })
	}
	if err := r.advance(ctx, screened, (r.done+firstScreeningShare)/2); err != nil {
		return err
	}
	if err := r.finish(ctx, unscreened, firstScreeningShare); err != nil {
		return err
	}
	if err := r.refine(ctx); err != nil {
		return err
	}
	if err := r.finishBestOfEachValue(ctx); err != nil {
		return err
	}
	return r.refine(ctx)
}

// fitTrials gives the finalists of a long fight of groups fewer trials.
// All get the same, so that they share their luck.
func (r *ranker) fitTrials(ctx context.Context) error {
	first := r.candidates[0]
	if r.finalWork == 0 || first.isDuel {
		return nil
	}
	c, err := r.legalSheet(r.versus(first.point, 0))
	if err != nil {
		return err
	}
	fit, err := analysis.AffordableTrials(ctx, c, r.FightOptions, r.finalWork/int64(r.foes))
	if err != nil {
		return err
	}
	if fit < r.Trials {
		r.Trials = fit
		r.notes.Add("The fight is long, so each finalist got %s. Ask for more to narrow the margin of error.",
			english.Counted(fit, "trial"))
	}
	return nil
}

// finishNow gives the sheet as it stands its final, to measure the gains from.
func (r *ranker) finishNow(ctx context.Context) error {
	now := &candidate{point: slices.Repeat(point{asWritten}, len(r.chosen))}
	if err := cmp.Or(r.examine(now), now.refusal); err != nil {
		if len(r.Vary) == 0 {
			return err
		}
		return nil // the axes give what it lacks
	}
	r.now = now
	return r.finish(ctx, []*candidate{r.now}, r.done)
}

// refine advances the promising candidates until there are none.
func (r *ranker) refine(ctx context.Context) error {
	const screeningsAtOnce, finalsAtOnce = 16, 2
	for {
		promising := r.promising()
		if len(promising) == 0 {
			return nil
		}
		// The leader decides what comes next: screenings, or finals.
		inFinal := promising[0].screenings == allScreenings
		waits := func(cand *candidate) bool { return (cand.screenings == allScreenings) != inFinal }
		next := slices.DeleteFunc(slices.Clone(promising), waits)
		if inFinal {
			next = next[:min(len(next), finalsAtOnce)]
		} else {
			next = next[:min(len(next), screeningsAtOnce)]
		}
		share := float64(len(next)) / float64(len(promising)*r.foes+r.Top)
		if err := r.advance(ctx, next, r.done+(1-r.done)*share); err != nil {
			return err
		}
	}
}

// promising returns those who could still take a listed place, the highest upper bound first.
func (r *ranker) promising() []*candidate {
	bar := -1.0 // the score of the last listed place
	if places := rank(r.candidates, false); len(places) >= r.Top {
		bar = places[r.Top-1][0].score()
	}
	bounds := map[*candidate]float64{}
	var promising []*candidate
	for _, cand := range r.candidates {
		if bound := r.upperBound(cand); !cand.isFinal() && bound >= bar && r.mayGoOn(cand) {
			promising = append(promising, cand)
			bounds[cand] = bound
		}
	}
	slices.SortStableFunc(promising, func(a, b *candidate) int { return cmp.Compare(bounds[b], bounds[a]) })
	return promising
}

// upperBound returns the highest score that a candidate could well have.
func (r *ranker) upperBound(cand *candidate) float64 {
	total := 0.0
	for foe, s := range cand.scores {
		total += s.score
		if s.final {
			continue
		}
		total += score.Sure * score.StandardError(s.score, s.trials)
		if cand.isDuel {
			total += unseenGain + r.gains[gainKey{foe, cand.isPlain}]
		}
	}
	return total / float64(len(cand.scores))
}

// mayGoOn reports whether a candidate may go on. Where finals are simulated too, no number of them would part
// candidates that are nearly equal, so each screening takes only the best quarter of the one before.
func (r *ranker) mayGoOn(cand *candidate) bool {
	inFinal := slices.ContainsFunc(cand.scores, func(s foeScore) bool { return s.final })
	switch {
	case cand.isTwin:
		return false
	case inFinal, cand.isDuel && (r.states > 0 || cand.screenings < allScreenings):
		return true
	}
	fewest := 2 * r.Top
	if cand.screenings == allScreenings {
		fewest = r.Top + 1
	}
	return r.begun[cand.screenings] < max(len(r.candidates)>>(2*cand.screenings), fewest)
}

// finishBestOfEachValue gives a final to the best candidate with each value of each axis.
// A value may be good only with best play, which no screening shows. That is seldom so for an item or a number,
// so those get their final only while states are to spare.
func (r *ranker) finishBestOfEachValue(ctx context.Context) error {
	ranked := slices.Clone(r.candidates)
	slices.SortStableFunc(ranked, func(a, b *candidate) int { return cmp.Compare(b.score(), a.score()) })
	type value struct{ axis, index int }
	seen := map[value]bool{}
	var always, ifCheap []*candidate
	for _, cand := range ranked {
		first, plain := false, true
		for axis, index := range cand.point {
			if !seen[value{axis, index}] {
				seen[value{axis, index}] = true
				first, plain = true, plain && r.isPlain(axis, index)
			}
		}
		switch {
		case !first || !cand.isDuel || cand.isFinal():
		case plain:
			ifCheap = append(ifCheap, cand)
		default:
			always = append(always, cand)
		}
	}
	if err := r.finish(ctx, always, (1+r.done)/2); err != nil {
		return err
	}
	for few := range slices.Chunk(ifCheap, 2) {
		if r.states == 0 || r.states > spareStates {
			break
		}
		if err := r.finish(ctx, few, r.done); err != nil {
			return err
		}
	}
	return nil
}
