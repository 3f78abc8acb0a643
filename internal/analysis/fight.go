package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/report"
)

// The defaults and limits of a simulation.
const (
	DefaultTrials    = 100_000
	DefaultMaxRounds = 10_000
	MaxTrials        = 1_000_000_000
	maxWorkers       = 1024
	maxMaxRounds     = 1_000_000
)

// FightOptions are those that a duel, a simulation and a comparison share. Zero is the default.
type FightOptions struct {
	First     string             `json:"first,omitempty" doc:"Who strikes first, in place of initiative."`
	Trials    int                `json:"trials,omitempty" minimum:"1" doc:"Fights to play, if it is simulated: 100,000 by default."`
	Workers   int                `json:"workers,omitempty" minimum:"1" doc:"Cores to use. The answer does not depend on it."`
	MaxRounds int                `json:"max_rounds,omitempty" minimum:"1" doc:"A simulated fight is a draw after so many rounds: 10,000 by default."`
	Seed      *uint64            `json:"seed,omitempty" doc:"Repeats a run."`
	Progress  func(done float64) `json:"-"`
}

// settled returns the options with the defaults filled in.
func (o FightOptions) settled() (FightOptions, error) {
	var problems fault.List
	for _, limit := range []struct {
		flag           string
		value          *int
		fallback, most int
	}{
		{"--trials", &o.Trials, DefaultTrials, MaxTrials},
		{"--workers", &o.Workers, runtime.GOMAXPROCS(0), maxWorkers},
		{"--max-rounds", &o.MaxRounds, DefaultMaxRounds, maxMaxRounds},
	} {
		*limit.value = cmp.Or(*limit.value, limit.fallback)
		if *limit.value < 1 || *limit.value > limit.most {
			problems.Add(fault.Place{File: limit.flag}, "", "%d is outside the limits; give 1 to %d", *limit.value, limit.most)
		}
	}
	o.Seed = new(Seed(o.Seed))
	if o.Progress == nil {
		o.Progress = func(float64) {}
	}
	return o, problems.Err()
}

// A contest is a fight to be judged.
type contest struct {
	*combat.Encounter
	FightOptions
	first int
	from  *combat.State

	habitShare float64 // of the progress, kept for after the duel is solved
}

func newContest(c *sheet.Checked, encounter func() (*combat.Encounter, error), o FightOptions) (*contest, error) {
	o, err := o.settled()
	if err != nil {
		return nil, err
	}
	e, err := encounter()
	if err != nil {
		return nil, err
	}
	k := &contest{Encounter: e, FightOptions: o, first: combat.Nobody}
	if o.First != "" {
		if k.first, err = c.Find("--first", o.First); err != nil {
			return nil, err
		}
	}
	if combat.NewFight(e).Decided() {
		return nil, fault.New("the fight is over before it starts, as only one side has a fighter up; give the others more hit points or fewer wounds")
	}
	return k, nil
}

// DuelOptions are those of [Duel].
type DuelOptions struct {
	FightOptions
	Between []string `json:"between,omitempty" doc:"The two fighters, if the sheet has more."`
	Habits  bool     `json:"habits,omitempty" doc:"Also what each simple habit costs. Each is one more duel to solve."`
}

// Duel solves a duel exactly, or simulates it if it is too large.
func Duel(ctx context.Context, c *sheet.Checked, o DuelOptions) (*report.Outcome, error) {
	if len(o.Between) > 0 {
		if len(o.Between) != 2 {
			return nil, fault.New("--between takes two names, as in --between Knight,Raider")
		}
		a, errA := c.Find("--between", o.Between[0])
		b, errB := c.Find("--between", o.Between[1])
		if err := cmp.Or(errA, errB); err != nil {
			return nil, err
		}
		c = c.Pair(a, b)
	}
	k, err := newContest(c, c.ForDuel, o.FightOptions)
	if err != nil {
		return nil, err
	}
	if o.Habits {
		k.habitShare = 0.75
	}
	outcome, solution, err := k.duel(ctx)
	if err != nil {
		return nil, err
	}
	if !c.IsDuel() {
		outcome.Notes = append(outcome.Notes, "A duel is in melee on open ground, so the map and the distance do not count. simulate uses them.")
	}
	if solution == nil {
		return outcome, nil
	}
	outcome.Tactics = solution.Plans()
	if o.Habits {
		err = solution.Habits(ctx, outcome.Tactics, k.Workers, func(done float64) { k.Progress(1 - k.habitShare*(1-done)) })
	}
	return outcome, err
}

// duel returns the outcome, and the solution if it is exact.
func (k *contest) duel(ctx context.Context) (*report.Outcome, *duel.Solution, error) {
	s, err := k.solve(ctx, false)
	if errors.Is(err, duel.ErrTooLarge) {
		outcome, simErr := k.simulate(ctx, err, 0)
		if simErr == nil {
			outcome.Notes = append([]string{fmt.Sprintf("The duel is %v. These figures are estimates.", err)}, outcome.Notes...)
		}
		return outcome, nil, simErr
	}
	if err != nil {
		return nil, nil, err
	}
	outcome := &report.Outcome{Method: report.Exact, Draw: odds.Round(s.Draw), States: s.States(), Standoff: s.Standoff()}
	for who, side := range k.Sides {
		outcome.Sides = append(outcome.Sides, report.Side{Side: side, Win: odds.Round(s.Win[who])})
	}
	if s.Draw < 1 {
		outcome.Rounds.Mean = new(odds.Round(s.Rounds))
	}
	outcome.Summary = summarizeOutcome(outcome)
	return outcome, s, nil
}

func (k *contest) simplification() *combat.Simplification {
	if s, ok := k.Rules.(combat.Simplifier); ok {
		return s.Simpler()
	}
	return nil
}

func (k *contest) solve(ctx context.Context, tacticsOnly bool) (*duel.Solution, error) {
	if simple := k.simplification(); simple != nil && simple.Needed {
		return nil, fmt.Errorf("%w: with %s it has far more than the limit of %d states", duel.ErrTooLarge, simple.Without, duel.MaxStates)
	}
	progress := func(done float64) { k.Progress(done * (1 - k.habitShare)) }
	return duel.Solve(ctx, k.Encounter, duel.Options{First: k.first, From: k.from, TacticsOnly: tacticsOnly, Progress: progress})
}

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

// Forecast judges a fight that is under way: exactly, if it is a duel that can be solved.
func Forecast(ctx context.Context, e *combat.Encounter, from *combat.State, o FightOptions) (*report.Outcome, error) {
	o, err := o.settled()
	if err != nil {
		return nil, err
	}
	k := &contest{Encounter: e, FightOptions: o, first: combat.Nobody, from: from}
	return k.judge(ctx)
}

// judge solves a duel, and simulates any other fight.
func (k *contest) judge(ctx context.Context) (*report.Outcome, error) {
	if !k.Duel {
		return k.simulate(ctx, nil, 0)
	}
	outcome, _, err := k.duel(ctx)
	return outcome, err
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
	outcome := sim.Run(playing, k.Encounter, o)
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
	if outcome.Interrupted {
		outcome.Notes = append(outcome.Notes, fmt.Sprintf("Stopped early, after %d of %d trials.", outcome.Trials, k.Trials))
	}
	outcome.Summary = summarizeOutcome(outcome)
	return outcome, nil
}
