package search

import (
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/score"
	"example.com/riposte/report"
)

// duelScreenings are the trials of a duel's screenings. They are cheap beside its final.
var duelScreenings = [allScreenings]int{250, 2500, 25_000}

// groupScreening returns the trials of a group's screening: a quarter of those of the next.
func groupScreening(screening, final int) int {
	const least = 50
	return min(max(final>>(2*(allScreenings-screening)), least), final)
}

// A job is one candidate's fight against one foe, in a screening or in the final.
type job struct {
	*candidate
	foe     int
	final   bool
	outcome *report.Outcome // nil until it has been run
}

// advance gives each candidate its next screening, or its final against one more foe.
func (r *ranker) advance(ctx context.Context, candidates []*candidate, done float64) error {
	var jobs []job
	for _, cand := range candidates {
		if !r.mayGoOn(cand) {
			continue
		}
		if !cand.scores[0].final {
			r.begun[cand.screenings]++
		}
		if cand.screenings == allScreenings {
			foe := slices.IndexFunc(cand.scores, func(s foeScore) bool { return !s.final })
			jobs = append(jobs, job{candidate: cand, foe: foe, final: true})
			continue
		}
		for foe := range cand.scores {
			jobs = append(jobs, job{candidate: cand, foe: foe})
		}
	}
	return r.runJobs(ctx, jobs, done)
}

// finish gives each candidate its final against every foe.
func (r *ranker) finish(ctx context.Context, candidates []*candidate, done float64) error {
	var jobs []job
	for _, cand := range candidates {
		for foe, s := range cand.scores {
			if !s.final && !cand.isTwin {
				jobs = append(jobs, job{candidate: cand, foe: foe, final: true})
			}
		}
	}
	return r.runJobs(ctx, jobs, done)
}

// runJobs records the jobs that were run, even if not all were.
func (r *ranker) runJobs(ctx context.Context, jobs []job, done float64) error {
	run := func(i int, o analysis.FightOptions) (*report.Outcome, error) {
		outcome, err := r.runJob(ctx, &jobs[i], o)
		if err == nil {
			outcome.Fighters, outcome.Rounds.Chances = nil, nil // there may be very many jobs
		}
		return outcome, fault.Within("with "+english.Pick(r.result, r.pick(jobs[i].candidate).Values), err)
	}
	keep := func(i int, outcome *report.Outcome) { jobs[i].outcome = outcome }
	err := analysis.Gather(ctx, r.During(r.done, done), len(jobs), run, keep)
	r.done = done
	isMissing := func(j job) bool { return j.outcome == nil }
	for i, j := range jobs {
		// A screening counts only if it was run against every foe.
		isWhole := j.final || !slices.ContainsFunc(jobs[i-j.foe:][:r.foes], isMissing)
		if j.outcome != nil && isWhole {
			r.record(j)
		}
	}
	return err
}

func (r *ranker) runJob(ctx context.Context, j *job, o analysis.FightOptions) (*report.Outcome, error) {
	if len(r.Vary) == 0 || !j.final && j.screenings < allScreenings-1 {
		o = o.WithUsualPlans() // a short search would find more luck than a step gains, or than few trials can tell
	}
	c, err := r.legalSheet(r.versus(j.point, j.foe))
	switch {
	case err != nil:
		return nil, err
	case j.final:
		return analysis.Evaluate(ctx, c, o, 0)
	case j.isDuel:
		o.Trials = duelScreenings[j.screenings]
		return analysis.RoughDuel(ctx, c, o)
	}
	o.Trials = groupScreening(j.screenings, o.Trials)
	return analysis.Evaluate(ctx, c, o, 0)
}

func (r *ranker) record(j job) {
	before, own := j.scores[j.foe], j.outcome.Sides[score.Side(j.outcome, r.side)]
	after := foeScore{score: own.Score, trials: j.outcome.Trials, final: j.final, course: courseOf(j.outcome)}
	j.scores[j.foe] = after
	analysis.Omit(&r.result.Omissions, j.outcome.LeftOut...)
	r.states += j.outcome.States
	r.simulated = r.simulated || after.trials > 0
	if !j.final {
		if j.foe == r.foes-1 {
			j.screenings++
			r.joinTwin(j.candidate)
		}
		return
	}
	for _, note := range j.outcome.Notes {
		if !slices.Contains(j.notes, note) {
			j.notes = append(j.notes, note)
		}
	}
	gain := after.score - before.score
	if j.screenings < allScreenings { // a short screening's bad luck is no gain
		gain -= score.Sure * score.StandardError(before.score, before.trials)
	}
	key := gainKey{j.foe, j.isPlain}
	if most, isKnown := r.gains[key]; j.isDuel && j.screenings > 0 && (!isKnown || gain > most) {
		r.gains[key] = gain
	}
}

// twinTrials is how many trials must go alike, for two candidates to count as one.
const twinTrials = 100

// joinTwin lets a candidate for a fight of groups share the standing of the first whose screening went the same way.
// Many changes come to the same, such as a point more on the weapon or on the damage bonus.
func (r *ranker) joinTwin(cand *candidate) {
	if cand.isDuel || cand.scores[0].trials < twinTrials {
		return
	}
	key := fmt.Sprint(cand.screenings, cand.scores)
	if first := r.firstWith[key]; first != nil {
		r.begun[cand.screenings-1]-- // its place goes to another
		cand.isTwin, cand.standing = true, first.standing
		return
	}
	r.firstWith[key] = cand
}
