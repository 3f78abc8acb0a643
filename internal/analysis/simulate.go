package analysis

import (
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/report"
)

// SimulateOptions are those of [Simulate].
type SimulateOptions struct {
	FightOptions
	Show int `json:"show,omitempty" minimum:"1" doc:"Also the whole log of this trial, counted from 1."`
}

// Simulate plays a fight of any size many times. If ctx ends meanwhile, it reports the trials that were played.
func Simulate(ctx context.Context, c *sheet.Checked, o SimulateOptions) (*report.Outcome, error) {
	k, err := newContest(c, c.ForFight, o.FightOptions)
	if err != nil {
		return nil, err
	}
	if o.Show < 0 || o.Show > k.Trials {
		return nil, fault.New("--show: there is no trial %d; give 1 to %d", o.Show, k.Trials)
	}
	return k.simulate(ctx, nil, o.Show)
}

// simulate plays the trials. unsolved, if not nil, is why the duel has no solution to take tactics from.
func (k *contest) simulate(ctx context.Context, unsolved error, show int) (*report.Outcome, error) {
	lent, err := k.tactics(ctx, unsolved)
	if err != nil {
		return nil, err
	}
	playing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	o := sim.Options{Trials: k.Trials, Workers: min(k.Workers, k.Trials), MaxRounds: k.MaxRounds, Seed: *k.Seed, First: k.first, From: k.from, Progress: k.Progress}
	o.Policy = func() combat.Policy {
		greedy := odds.NewGreedy(playing)
		greedy.Failed = stop
		if lent.solution == nil {
			return greedy
		}
		return &duel.Policy{Solution: lent.solution, Simplify: lent.simplify, Fallback: greedy}
	}
	if lent.harmless {
		o.MaxRounds = 1
	}
	outcome := deadlocked(playing, k.Encounter, o)
	cutShort := outcome != nil
	if !cutShort {
		outcome = sim.Run(playing, k.Encounter, o)
	}
	if show > 0 && playing.Err() == nil {
		outcome.Log = sim.Replay(playing, k.Encounter, o, show-1)
	}
	if cause := context.Cause(playing); odds.TooLarge(cause) || outcome.Trials == 0 {
		return nil, refuseTooLarge(cause)
	}
	outcome.Notes = []string{lent.note}
	if outcome.Stopped > 0 && !lent.harmless {
		outcome.Notes = append(outcome.Notes, fmt.Sprintf("%d trials were stopped after %d rounds, and count as draws.", outcome.Stopped, o.MaxRounds))
	}
	if cutShort {
		outcome.Notes = append(outcome.Notes, fmt.Sprintf("Nobody took any damage in those trials, so the rest of the %d were not played.", k.Trials))
	}
	if outcome.Interrupted {
		outcome.Notes = append(outcome.Notes, fmt.Sprintf("Stopped early, after %d of %d trials.", outcome.Trials, k.Trials))
	}
	outcome.Summary = summarizeOutcome(outcome)
	return outcome, nil
}

// deadlocked returns the first hundred trials of a long simulation, if each ran to the limit of rounds
// with nobody hurt, and otherwise nil. The rest would take minutes or hours to say the same.
func deadlocked(ctx context.Context, e *combat.Encounter, o sim.Options) (first *report.Outcome) {
	if o.Trials <= 1000 || o.MaxRounds < 1000 {
		return nil
	}
	workers := o.Workers
	o.Progress = nil
	hurt := func(f report.Fortune) bool { return f.Taken > 0 }
	for _, trials := range []int{1, 100} { // one is enough to tell most fights
		o.Trials, o.Workers = trials, min(workers, trials)
		if first = sim.Run(ctx, e, o); first.Stopped < trials || slices.ContainsFunc(first.Fighters, hurt) {
			return nil
		}
	}
	return first
}
