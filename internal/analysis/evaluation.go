package analysis

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/wits"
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

// The options that messages name more than once.
const (
	firstOption     fault.Option = "first"
	maxRoundsOption fault.Option = "max-rounds"
	betweenOption   fault.Option = "between"
	healOption      fault.Option = "heal"
)

// FightOptions are those that a duel, a simulation and a comparison share. Zero is the default.
type FightOptions struct {
	First     string             `json:"first,omitempty" doc:"Who strikes first, in place of initiative."`
	Trials    int                `json:"trials,omitempty" minimum:"1" doc:"Fights to play, if it is simulated. By default a group plays until each chance is known to a point, and a duel 100,000, or fewer if it is long."`
	Workers   int                `json:"workers,omitempty" minimum:"1" doc:"Cores to use. The answer does not depend on it."`
	MaxRounds int                `json:"max_rounds,omitempty" minimum:"1" doc:"A simulated fight is a draw after so many rounds: 10,000 by default."`
	Seed      *uint64            `json:"seed,omitempty" doc:"Repeats a run."`
	Progress  func(done float64) `json:"-"`

	usual      func() *evaluation // with the plans to begin from, or nil
	usualSheet sheet.Digest       // of the sheet that the usual plans are for
	keepsUsual bool               // the usual plans are played as they are, with no search
	isRow      bool               // the fight is one of several in a table, and less precise
}

// withDefaults returns the options with the defaults filled in.
func (o FightOptions) withDefaults() (FightOptions, error) {
	var problems fault.List
	for _, limit := range []struct {
		option         fault.Option
		value          *int
		fallback, most int
	}{
		{"trials", &o.Trials, DefaultTrials, MaxTrials},
		{"workers", &o.Workers, runtime.GOMAXPROCS(0), maxWorkers},
		{maxRoundsOption, &o.MaxRounds, DefaultMaxRounds, maxMaxRounds},
	} {
		*limit.value = cmp.Or(*limit.value, limit.fallback)
		if *limit.value < 1 || *limit.value > limit.most {
			problems.Add(limit.option.At(""), "", "%d is outside the limits; give 1 to %d", *limit.value, limit.most)
		}
	}
	o.Seed = new(seeds.OrRandom(o.Seed))
	if o.Progress == nil {
		o.Progress = func(float64) {}
	}
	return o, problems.Err()
}

// ErrDecided refuses a fight that there is no need to play.
var ErrDecided = fault.New("the fight is over before it starts, as only one side has a fighter up; " +
	"give the others more hit points or fewer wounds")

// An evaluation works out who wins one fight.
type evaluation struct {
	*arena.Encounter
	FightOptions
	first int          // who strikes first, or arena.Nobody to roll for it
	from  *arena.State // nil for the start of the fight
	later []*arena.Stage
	notes []string // on what was left out of the sheet

	trialsOpen bool  // no number was asked for, so a long fight may get fewer
	work       int64 // what those trials may take, if the fight is one of many

	fitsCards   bool          // best play is to be put into words
	habitShare  float64       // the share of the progress that is kept for pricing habits
	planWork    int64         // what the search for plans may take
	plans       planner.Plans // to begin from, and then those that were found
	weighsPlans bool          // the answer says what other plans would score
	witsCache   *wits.SharedCache
	tacticsFrom *duel.Solution // the solved duel whose tactics a simulation has played, if any
}

// evaluation returns one that is yet to be given its fight.
func (o FightOptions) evaluation() (*evaluation, error) {
	filled, err := o.withDefaults()
	return &evaluation{FightOptions: filled, first: arena.Nobody, trialsOpen: o.Trials == 0, planWork: planWorkFor(filled.Trials)}, err
}

// newEvaluation returns that of a sheet's fight from its start. encounter is the sheet's ForDuel or ForFight.
func newEvaluation(c *sheet.Checked, encounter func() (*arena.Encounter, error), o FightOptions) (*evaluation, error) {
	ev, err := o.evaluation()
	if err != nil {
		return nil, err
	}
	e, err := encounter()
	if err != nil {
		return nil, err
	}
	ev.Encounter = e
	ev.notes = fightNotes(c, e)
	if o.First != "" {
		if ev.first, err = c.Named(firstOption, o.First); err != nil {
			return nil, err
		}
	}
	if arena.NewFight(e).Decided() {
		return nil, ErrDecided
	}
	return ev, ev.checkArrivals()
}

// checkArrivals refuses a side that would come only after every trial has been stopped (G10).
func (ev *evaluation) checkArrivals() error {
	for side, name := range ev.Sides {
		first := math.MaxInt
		for who, p := range ev.Profiles {
			if ev.SideOf[who] == side {
				first = min(first, p.Arrives)
			}
		}
		if first > ev.MaxRounds && !ev.Duel {
			return fault.New("%s never comes: the first of them arrives in round %d, "+
				"and a trial ends after %d rounds; lower arrives, or raise %s",
				name, first, ev.MaxRounds, maxRoundsOption)
		}
	}
	return nil
}

// Forecast evaluates a fight that is under way: exactly, if it is a duel that can be solved and has no later stage.
// The search for plans is a shorter one if it can begin from some orders, which may be nil.
func Forecast(
	ctx context.Context, e *arena.Encounter, from *arena.State, later []*arena.Stage, orders wits.Orders, o FightOptions,
) (*report.Outcome, error) {
	ev, err := o.evaluation()
	if err != nil {
		return nil, err
	}
	ev.Encounter = e
	ev.from = from
	ev.later = later
	ev.weighsPlans = true
	if orders != nil {
		ev.plans.Orders = orders
		ev.planWork /= 4
	}
	ev.notes = SheetNotes(e)
	return ev.run(ctx)
}

// run solves a duel, and simulates any other fight.
func (ev *evaluation) run(ctx context.Context) (*report.Outcome, error) {
	if !ev.Duel || ev.later != nil {
		return ev.simulate(ctx, nil, 0)
	}
	outcome, _, err := ev.duel(ctx)
	return outcome, err
}

// sumUp gives an outcome its summary and its difficulty.
func (ev *evaluation) sumUp(ctx context.Context, o *report.Outcome, played openTactics) {
	var stances []string
	if o.Standoff || o.Method == report.Simulated && o.Draw*float64(o.Trials) > float64(o.Stopped)+0.5 {
		var found bool
		stances, found = ev.findStandoff(ctx, o.Draw, played)
		o.Standoff = o.Standoff || found
	}
	o.Omissions, o.Difficulty = omissions(ev.Encounter), score.Difficulty(o, 0)
	o.Summary, o.Verdict = english.Outcome(o, sideNames(ev.Encounter), stances), english.Verdict(o)
}

// findStandoff plays a few trials again, if draws are common, until one ends with nobody attacking.
// It returns the stances in which they then wait.
func (ev *evaluation) findStandoff(ctx context.Context, draws float64, open openTactics) (stances []string, ok bool) {
	const fewestDraws, drawsSought, rounds = 0.05, 8, 100
	o := ev.simOptions(ctx, open)
	o.MaxRounds = min(o.MaxRounds, rounds)
	var f *arena.Fight
	policy := o.Policy
	o.Policy = func(played *arena.Fight) arena.Policy {
		f = played
		return policy(f)
	}
	for trial := 0; !ok && ctx.Err() == nil && draws >= fewestDraws && float64(trial)*draws < drawsSought; trial++ {
		sim.Replay(ctx, ev.Encounter, o, trial)
		ok = f.Standoff() && !f.Decided()
	}
	var taken combat.Set
	for who := 0; ok && who < len(f.Fighters); who++ {
		if f.Fighters[who].IsUp() {
			taken |= combat.Of(f.Fighters[who].Stance)
		}
	}
	return ev.System.Stance.Words(taken & ev.System.Passive), ok
}

// sideNames returns what a summary calls the sides. In a fight of two, the fighters go by their own names.
func sideNames(e *arena.Encounter) []string {
	names := slices.Clone(e.Sides)
	if len(e.Profiles) == 2 {
		for who, p := range e.Profiles {
			names[e.SideOf[who]] = p.Name
		}
	}
	return names
}
