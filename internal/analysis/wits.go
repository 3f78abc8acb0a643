package analysis

import (
	"context"

	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/wits"
	"example.com/riposte/report"
)

// fewestWitsTrials is the least from which a chance is worth telling.
const fewestWitsTrials = 100

// witsTrials returns the share of the trials that a side question gets: a twentieth of many, and a quarter of few.
func witsTrials(trials int) int { return max(trials/20, min(trials/4, 500)) }

// compareWits finds how much the foes' tactics matter (G6). It returns nil if it is stopped, or has too few trials.
func (ev *evaluation) compareWits(ctx context.Context, asWritten *report.Outcome) *report.Wits {
	if witsTrials(asWritten.Trials) < fewestWitsTrials {
		return nil
	}
	weighed := &report.Wits{Trials: asWritten.Trials}
	against := func(imposed engine.Wits) report.Side {
		if wits.AllHave(ev.Encounter, imposed, 1) {
			return asWritten.Sides[0]
		}
		o := ev.simOptions(ctx, openTactics{})
		o.Trials, o.Progress = witsTrials(asWritten.Trials), nil
		o.Policy = ev.following(ctx, ev.planAgainst(ctx, imposed))
		weighed.Trials = o.Trials
		return sim.Run(ctx, ev.Encounter, o).Sides[0]
	}
	sharp, dull := against(engine.Sharp), against(engine.Dull)
	if ctx.Err() != nil {
		return nil
	}
	weighed.Sharp, weighed.SharpDown = sharp.Win, *sharp.AnyDown
	weighed.Dull, weighed.DullDown = dull.Win, *dull.AnyDown
	weighed.Summary = english.Wits(weighed, sharp.Side)
	return weighed
}
