package study

import (
	"context"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/report"
)

// A pairResult is one pair's two duels. A team shares it as JSON.
type pairResult struct {
	Pair       pair
	Outcomes   [2]*report.Outcome
	Watched    [2]analysis.Watched
	Simplified [2]string // how the duels differ whose tactics were played
	Losses     []loss    // under the rule
}

const (
	pairsPerDivisor  = 3   // the solver's limits are divided by the pairs over this
	trialsPerWatched = 100 // for so many trials, one fight is watched for its rolls and idle rounds
	fewestWatched    = 50
	mostWatched      = 20_000
)

func (p *setup) fight(ctx context.Context, rules [2]*sheet.Checked, who pair, o analysis.FightOptions) (*pairResult, error) {
	f := &pairResult{Pair: who}
	for i, c := range rules {
		b, err := analysis.NewBout(ctx, c.Pair(who[0], who[1]), o, len(p.pairs)/pairsPerDivisor)
		if err == nil {
			f.Outcomes[i], f.Simplified[i] = b.Outcome, b.Simplified()
			f.Watched[i] = b.Watch(ctx, min(max(o.Trials/trialsPerWatched, fewestWatched), mostWatched))
			err = ctx.Err()
		}
		if err == nil && i == ruled {
			f.Losses, err = lossesIn(ctx, b, who, f.Watched[i].Uses)
		}
		if err != nil {
			return nil, blameBase(i, fault.Within(p.title(who), err))
		}
	}
	return f, nil
}

// ofOutcomes reads one figure from both duels.
func (f *pairResult) ofOutcomes(read func(*report.Outcome) estimate) change {
	return change{read(f.Outcomes[base]), read(f.Outcomes[ruled])}
}

// score returns the score of the first (0) or the second (1) of the pair.
func (f *pairResult) score(who int) change {
	return f.ofOutcomes(func(o *report.Outcome) estimate { return share(o, o.Sides[who].Score) })
}

// ends reports whether somebody can win, under both rules.
func (f *pairResult) ends() bool {
	return f.Outcomes[base].Rounds.Mean != nil && f.Outcomes[ruled].Rounds.Mean != nil
}

func (f *pairResult) rounds() change {
	return f.ofOutcomes(func(o *report.Outcome) estimate {
		return estimate{score.Figure(report.MeanRounds, o, 0), score.RoundsError(o)}
	})
}

func (f *pairResult) draws() change {
	return f.ofOutcomes(func(o *report.Outcome) estimate { return share(o, o.Draw) })
}

// upsets returns the chance of whoever is the weaker under each set of rules.
func (f *pairResult) upsets() change {
	return f.ofOutcomes(func(o *report.Outcome) estimate { return share(o, min(o.Sides[0].Win, o.Sides[1].Win)) })
}

func (f *pairResult) ofPaces(count func(sim.Pace) int) change {
	return change{perRound(f.Watched[base].Paces, count), perRound(f.Watched[ruled].Paces, count)}
}

func (f *pairResult) dice() change { return f.ofPaces(func(p sim.Pace) int { return p.Rolls }) }
func (f *pairResult) idle() change { return f.ofPaces(func(p sim.Pace) int { return p.Idle }) }

func (f *pairResult) isChanged() bool {
	return !(f.score(0).isNone() && f.rounds().isNone() && f.draws().isNone() && f.dice().isNone() && f.idle().isNone())
}

func (f *pairResult) method() string {
	if f.Outcomes[base].Method == report.Exact {
		return f.Outcomes[ruled].Method
	}
	return report.Simulated
}
