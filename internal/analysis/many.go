package analysis

import (
	"context"
	"slices"
	"sync"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/team"
	"example.com/riposte/report"
)

// This file has what a search needs, which asks about many sheets.

// ForMany checks the options, and gives them one seed, so that many fights share their luck.
// Trials stays 0 if it was.
func (o FightOptions) ForMany() (FightOptions, error) {
	filled, err := o.withDefaults()
	filled.Trials = o.Trials
	return filled, err
}

// Near returns the options for fights that are much like that of one sheet, if that can be fought.
// Its plans are found once, when they are first needed, and each fight's own search is a short one from there (G11).
func (o FightOptions) Near(ctx context.Context, usual *sheet.Sheet) FightOptions {
	c, err := usual.Check()
	if err != nil {
		return o
	}
	ev, err := newEvaluation(c, c.ForFight, o)
	if err != nil || ev.Duel {
		return o
	}
	ctx = team.Apart(ctx, "the usual plans") // each member needs them at another time
	o.usualSheet = c.Digest()
	o.usual = sync.OnceValue(func() *evaluation {
		ev.plan(ctx)
		return ev
	})
	return o
}

// WithUsualPlans returns the options for a fight that plays the plans of [FightOptions.Near] with no search of its own.
func (o FightOptions) WithUsualPlans() FightOptions {
	o.keepsUsual = true
	return o
}

// ForRow returns the options for one of so many rows of a table. Rows share their luck,
// so many of them tell their story with fewer trials each.
func (o FightOptions) ForRow(rows int) FightOptions {
	const fewRows = 4
	o.isRow = rows > fewRows
	return o
}

// WorkShare returns the work that one of so many parts of an answer may take,
// or 0 for no limit if a number of trials was asked for.
func (o FightOptions) WorkShare(parts int) int64 {
	if o.Trials > 0 {
		return 0
	}
	return defaultWork / int64(parts)
}

// CanFight reports what keeps a sheet's fight from starting.
func CanFight(c *sheet.Checked) error {
	_, err := newEvaluation(c, c.ForFight, FightOptions{})
	return err
}

// CanAttack reports what keeps one fighter from attacking another.
func CanAttack(c *sheet.Checked, attacker, defender string) error {
	_, err := prepareAttack(c, attacker, defender, "")
	return err
}

// Evaluate solves a sheet's fight if it is a duel, and otherwise simulates it.
// If work is above 0, it plays no more trials than fit into that.
func Evaluate(ctx context.Context, c *sheet.Checked, o FightOptions, work int64) (*report.Outcome, error) {
	ev, err := newEvaluation(c, c.ForFight, o)
	if err != nil {
		return nil, err
	}
	ev.trialsOpen, ev.work = work > 0, work
	if o.usual != nil && !ev.Duel {
		ev.beginFrom(o.usual())
		if o.keepsUsual || c.Digest() == o.usualSheet {
			ev.planWork = 0
		}
	} else if work > 0 {
		ev.planWork = min(ev.planWork, work/2)
	}
	outcome, err := ev.run(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return outcome, err
}

// AffordableTrials returns how many trials of a fight of groups fit into some work, up to those of the options.
func AffordableTrials(ctx context.Context, c *sheet.Checked, o FightOptions, work int64) (int, error) {
	ev, err := newEvaluation(c, c.ForFight, o)
	if err != nil {
		return 0, err
	}
	const longer = 4 // a pilot for less work would see only the first trials, which are slow
	playing := ev.simOptions(ctx, openTactics{})
	playing.Trials *= longer
	return max(sim.Affordable(ctx, ev.Encounter, playing, longer*work)/longer, 1), ctx.Err()
}

// roughRounds ends a trial of a rough duel, so that two who cannot hurt each other take little time.
const roughRounds = 500

// RoughDuel simulates a duel without solving it first:
// each choice is the best for that one attack, between fresh fighters.
func RoughDuel(ctx context.Context, c *sheet.Checked, o FightOptions) (*report.Outcome, error) {
	ev, err := newEvaluation(c, c.ForFight, o)
	if err != nil {
		return nil, err
	}
	playing := ev.simOptions(ctx, openTactics{})
	playing.Workers = 1
	playing.MaxRounds = min(ev.MaxRounds, roughRounds)
	playing.Progress = nil
	playing.Policy = func(*arena.Fight) arena.Policy {
		return &duel.Policy{Fallback: odds.NewRoughGreedy(ctx, ev.Cast)}
	}
	outcome := sim.Run(ctx, ev.Encounter, playing)
	outcome.Omissions = omissions(ev.Encounter)
	return outcome, ctx.Err()
}

// HasEnoughTrials reports whether a simulated fight of groups is known as closely as the default trials ever make it.
func HasEnoughTrials(o *report.Outcome) bool {
	isWide := func(s report.Side) bool { return max(s.Win-s.Interval[0], s.Interval[1]-s.Win) > groupMargin }
	return o.Plans != nil && o.Trials >= fewestGroupTrials && !slices.ContainsFunc(o.Sides, isWide)
}
