package planner

import (
	"cmp"
	"math"
	"slices"
)

// This file plays the cells of a table, but only those that could change its safest row or that row's answer.

// The sizes of a race.
const (
	firstTrials = 8    // of a cell; each later play adds half as many again as it has
	mostTrials  = 2048 // of a cell
	tolerance   = 0.03 // a doubt about less is not worth more trials
	mostAtOnce  = 4    // doubts
)

// A cell that trails by so many standard errors is left alone: at first, and when there is work to spare.
const (
	firstCaution  = 1.5
	secondCaution = 2.5
)

// A doubt is a cell that may be better for a side than the one which it has.
type doubt struct {
	rival, held *cell
	most        float64 // that it may gain
}

func (t *table) newDoubt(rival, held *cell, side int) doubt {
	gain := rival.gainOver(held, side)
	switch {
	case gain.blocks == 0:
		return doubt{rival, held, math.Inf(1)}
	case gain.blocks >= mostTrials:
		return doubt{rival, held, 0}
	}
	return doubt{rival, held, gain.bound(t.caution)}
}

// race plays the cells that are most in doubt, until none is or the work is done.
func (t *table) race(work int64) {
	for end := t.work + work; t.work < end && t.ctx.Err() == nil; {
		doubts := t.doubts()
		if len(doubts) == 0 {
			return
		}
		t.playOn(doubts[:min(len(doubts), mostAtOnce)])
		t.takeTheBest()
	}
}

// doubts returns all, with the greatest first.
func (t *table) doubts() []doubt {
	all := t.answerDoubts(t.safest)
	for _, r := range t.rows {
		if r == t.safest {
			continue
		}
		if len(r.answer.scores) == 0 {
			r.answer = r.cells[t.safest.answer.column] // the likeliest
		}
		d := t.newDoubt(r.answer, t.safest.answer, 0)
		if untried := t.untriedAnswers(r); untried != nil && r.answer.gainOver(t.safest.answer, 0).gain() > 0 {
			d.rival, d.held = untried[0].rival, untried[0].held // it may only look good for want of an answer
		}
		all = append(all, d)
	}
	all = slices.DeleteFunc(all, func(d doubt) bool { return d.most <= tolerance })
	slices.SortStableFunc(all, byMost)
	return all
}

func byMost(a, b doubt) int { return cmp.Compare(b.most, a.most) }

// answerDoubts returns those about a row's answer. The newest columns come first.
func (t *table) answerDoubts(r *row) (all []doubt) {
	for _, c := range slices.Backward(r.cells) {
		if d := t.newDoubt(c, r.answer, 1); c != r.answer && d.most > tolerance {
			all = append(all, d)
		}
	}
	slices.SortStableFunc(all, byMost)
	return all
}

// untriedAnswers returns the doubts about a row's answer that have had few trials beside it.
func (t *table) untriedAnswers(r *row) (untried []doubt) {
	for _, d := range t.answerDoubts(r) {
		if 2*len(d.rival.scores) < len(r.answer.scores) {
			untried = append(untried, d)
		}
	}
	return untried
}

// playOn gives the two cells of each doubt more trials in common.
func (t *table) playOn(doubts []doubt) {
	var batch []trial
	var cells []*cell // by trial
	wanted := map[*cell]int{}
	for _, d := range doubts {
		common := min(len(d.rival.scores), len(d.held.scores))
		n := common + max(common/2, firstTrials)
		for len(t.dice) < n {
			t.dice = append(t.dice, t.newDice())
		}
		for _, c := range []*cell{d.rival, d.held} {
			for i := max(len(c.scores), wanted[c]); i < n; i++ {
				batch, cells = append(batch, trial{orders: c.orders, dice: t.dice[i]}), append(cells, c)
			}
			wanted[c] = max(wanted[c], n)
		}
	}
	t.playAll(batch, t.sides...)
	for i, c := range cells {
		c.scores = append(c.scores, batch[i].Scores)
	}
}

// takeTheBest changes each row's answer, and then the safest row, to one that gains more than luck could.
func (t *table) takeTheBest() {
	for _, r := range t.rows {
		for _, c := range r.cells {
			if t.beats(c, r.answer, 1) {
				r.setAnswer(c)
			}
		}
	}
	for _, r := range t.rows {
		if t.beats(r.answer, t.safest.answer, 0) && t.untriedAnswers(r) == nil {
			t.safest = r
		}
	}
}

func (t *table) beats(c, other *cell, side int) bool {
	errors := 1.0
	if t.adapts() {
		errors = 2 // the plans that it began from have won a longer test
	}
	gain := c.gainOver(other, side)
	return gain.blocks > firstTrials && gain.gain() > worthwhile && gain.bound(-errors) > 0
}
