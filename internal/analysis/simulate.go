package analysis

import (
	"cmp"
	"context"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/report"
)

// SimulateOptions are those of [Simulate].
type SimulateOptions struct {
	FightOptions
	Show int `json:"show,omitempty" minimum:"1" doc:"Also the whole log of this trial, counted from 1."`

	// Recalls is for a caller who is asked about one sheet again and again. It saves searching for the same plans.
	Recalls bool `json:"-"`
}

// Simulate plays a fight of any size many times. If ctx ends meanwhile, it reports the trials that were played.
func Simulate(ctx context.Context, c *sheet.Checked, o SimulateOptions) (*report.Outcome, error) {
	ev, err := newEvaluation(c, c.ForFight, o.FightOptions)
	if err != nil {
		return nil, err
	}
	if o.Show < 0 || o.Show > ev.Trials {
		return nil, fault.Option("show").Refuse("there is no trial %d; give 1 to %d", o.Show, ev.Trials)
	}
	ev.weighsPlans = true
	if o.Show > 0 {
		ev.planWork = planner.Thorough // a trial that is watched is one of the usual answer's
	}
	if o.Recalls && !ev.Duel && ev.planWork == planner.Thorough {
		ev.recallPlans(ctx, c)
	}
	outcome, err := ev.simulate(ctx, nil, o.Show)
	if err == nil && !ev.Duel && !outcome.Interrupted {
		outcome.Wits = ev.compareWits(ctx, outcome)
	}
	return outcome, err
}

// Unless a number of trials is asked for, a group plays until each side's interval is within a point either way.
const (
	groupMargin       = 0.01
	rowMargin         = 0.015 // for a row of a table
	fewestGroupTrials = 2000
	mostGroupTrials   = 10_000 // enough for an even fight
)

// duelRowTrials bring a duel that is one row of a table to within half a point.
const duelRowTrials = 40_000

// simulate plays the trials. unsolved, if not nil, is why the duel has no solution to take tactics from.
func (ev *evaluation) simulate(ctx context.Context, unsolved error, show int) (*report.Outcome, error) {
	open, err := ev.tactics(ctx, unsolved)
	if err != nil {
		return nil, err
	}
	ev.tacticsFrom = open.solution
	if ev.later != nil {
		open.harmless = false
		open.note += " Timed changes lapse when they are due, but nobody plans for that."
	}
	o := ev.simOptions(ctx, open)
	if o.Later, err = ev.laterStages(ctx); err != nil {
		return nil, err
	}
	if ev.trialsOpen && !ev.Duel {
		ev.Trials = max(min(ev.Trials, mostGroupTrials), show)
		o.Trials = ev.Trials
		o.Margin = groupMargin
		o.Fewest = max(fewestGroupTrials, show)
		if ev.isRow {
			o.Margin, o.Fewest = rowMargin, fewestGroupTrials/2
		}
	}
	if ev.trialsOpen && ev.Duel && ev.isRow {
		ev.Trials = min(ev.Trials, duelRowTrials)
		o.Trials = ev.Trials
	}
	if ev.trialsOpen {
		o.Trials = max(sim.Affordable(ctx, ev.Encounter, o, cmp.Or(ev.work, defaultWork)), show)
	}
	var outcome *report.Outcome
	if o.Trials < ev.Trials && o.Trials > stalemateTrials && show <= stalemateTrials {
		outcome = ev.stalemate(ctx, o)
	}
	if outcome != nil {
		o.Trials = outcome.Trials
	} else {
		outcome = sim.Run(ctx, ev.Encounter, o)
	}
	if o.Margin > 0 && !outcome.Interrupted && outcome.Trials < o.Trials {
		o.Trials, ev.Trials = outcome.Trials, outcome.Trials // they were enough
	}
	if show > 0 && ctx.Err() == nil {
		outcome.Log, outcome.Turns = sim.Replay(ctx, ev.Encounter, o, show-1)
	}
	if outcome.Trials == 0 {
		return nil, context.Cause(ctx)
	}
	notes := english.Notes(append(slices.Clone(ev.notes), open.note))
	if outcome.Stopped > 0 && !open.harmless {
		notes.Add("%d trials were stopped after %d rounds, and count as draws.", outcome.Stopped, o.MaxRounds)
	}
	outcome.Notes = append(notes, ev.trialNotes("fight", o.Trials, outcome.Trials)...)
	outcome.Plans = ev.tellPlans(outcome)
	if ev.weighsPlans && !outcome.Interrupted {
		ev.scoreAlternatives(ctx, outcome)
	}
	ev.sumUp(ctx, outcome, open)
	return outcome, nil
}

// trialNotes says why a fight or a day has fewer trials than usual.
func (ev *evaluation) trialNotes(what string, planned, played int) (notes english.Notes) {
	if planned < ev.Trials {
		notes.Add("The %s is long, so it got fewer trials, and a wider margin of error. Ask for more to narrow it.", what)
	}
	if played < planned {
		notes.Add("Stopped early, after %d of %d trials.", played, planned)
	}
	return notes
}

// laterStages gives each stage of a forecast the tactics that suit its sheet.
func (ev *evaluation) laterStages(ctx context.Context) (stages []sim.Stage, err error) {
	for _, stage := range ev.later {
		later := &evaluation{Encounter: stage.Encounter, FightOptions: ev.FightOptions, first: ev.first, from: stage.Sample}
		later.Progress = func(float64) {}
		later.plans = ev.plans // it has no work to plan anew with
		open, err := later.tactics(ctx, nil)
		if err != nil {
			return nil, err
		}
		stages = append(stages, sim.Stage{Stage: stage, Policy: later.simOptions(ctx, open).Policy})
	}
	return stages, nil
}

// stalemateTrials is how many trials in a row must reach the limit of rounds, for a long fight to get no more.
const stalemateTrials = 40

// stalemate returns the outcome of the first trials if none of them ends, and otherwise nil.
func (ev *evaluation) stalemate(ctx context.Context, o sim.Options) (outcome *report.Outcome) {
	o.Progress = func(float64) {}                      // these trials are no share of the real ones
	for _, trials := range []int{1, stalemateTrials} { // one trial is enough to clear most fights
		o.Trials = trials
		outcome = sim.Run(ctx, ev.Encounter, o)
		if outcome.Interrupted {
			break
		}
		if outcome.Stopped < trials {
			return nil
		}
	}
	return outcome
}

// defaultWork is what the default trials may take: about ten seconds on two cores.
const defaultWork = 15_000_000_000

// simOptions returns how to play the trials.
func (ev *evaluation) simOptions(ctx context.Context, open openTactics) sim.Options {
	o := sim.Options{Trials: ev.Trials, Workers: min(ev.Workers, ev.Trials), MaxRounds: ev.MaxRounds, Seed: *ev.Seed}
	o.First = ev.first
	o.From = ev.from
	o.Progress = ev.Progress
	if !ev.Duel {
		o.Policy, o.BySeries = ev.following(ctx, ev.plans.Orders), ev.usual != nil
		return o
	}
	o.Policy = func(*arena.Fight) arena.Policy {
		if open.solution != nil { // the fallback then answers seldom
			return &duel.Policy{Solution: open.solution, Fallback: odds.NewRoughGreedy(ctx, ev.Cast)}
		}
		greedy := odds.NewGreedy(ctx)
		greedy.Traits = true
		return &duel.Policy{Fallback: greedy}
	}
	if open.harmless {
		o.MaxRounds = 1
	}
	return o
}
