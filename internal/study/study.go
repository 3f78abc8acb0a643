// Package study finds what a sheet's rules do to a whole game, and not to one fight.
//
// Each pair of a cast fights twice: under the base, and ruled. Both duels of a pair have the same luck,
// and each pair has its own, so that errors cancel in a mean. Package analysis works out each duel.
package study

import (
	"cmp"
	"context"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

// The options that messages name.
const (
	versusOption  fault.Option = "versus"
	castOption    fault.Option = "cast"
	betweenOption fault.Option = "between"
)

// Options are those of [Run].
type Options struct {
	analysis.FightOptions
	Versus   []string `json:"versus,omitempty" doc:"The base is the sheet with these changes, each PATH=VALUE."`
	Between  []string `json:"between,omitempty" doc:"Two of the cast, to study their duel alone."`
	Readings bool     `json:"readings,omitempty" doc:"Also study each other reading of a ruling that has an option."`

	// Draft, if not nil, is now and then given the study of the pairs that are finished.
	Draft func(*report.Study) `json:"-"`
}

// Run studies a sheet's rules on the fighters of cast, or on the built-in archetypes if that is nil.
// If ctx ends meanwhile, it answers from the pairs that are finished.
func Run(ctx context.Context, s, cast *sheet.Sheet, o Options) (*report.Study, error) {
	if o.First != "" {
		return nil, fault.Option("first").Refuse("a study rolls for initiative in every pair; leave it out")
	}
	p, err := newSetup(s, cast, o)
	if err != nil {
		return nil, err
	}
	effort, err := effortFor(o.FightOptions, len(p.pairs))
	if err != nil {
		return nil, err
	}
	var readings []reading
	if o.Readings {
		readings = p.readings()
	}
	share := 1 / (1 + float64(len(readings))/readingDivisor)
	result, err := p.run(ctx, effort.During(0, share), o.Draft)
	if err != nil {
		return nil, err
	}
	result.Summary = english.Study(result)
	if len(p.pairs) > 1 && !result.Unchanged {
		result.Largest.Command = command(s, cast, o, result.Largest.Between)
	}
	if err := p.addReadings(ctx, effort.During(share, 1), result, readings); err != nil {
		return nil, err
	}
	return result, nil
}

// The default effort. The built-in cast has 60 pairs, and a smaller one gets more for each.
const (
	allTrials    = 600_000
	fewestTrials = 4000
	maxRounds    = 1000
)

func effortFor(o analysis.FightOptions, pairs int) (analysis.FightOptions, error) {
	o.Trials = cmp.Or(o.Trials, min(max(allTrials/pairs/1000*1000, fewestTrials), analysis.DefaultTrials))
	o.MaxRounds = cmp.Or(o.MaxRounds, maxRounds)
	return o.ForMany()
}

// run fights every pair, and sums up those that are finished.
func (p *setup) run(ctx context.Context, o analysis.FightOptions, draft func(*report.Study)) (*report.Study, error) {
	var rules [2]*sheet.Checked
	for i, s := range p.sheets {
		var err error
		if rules[i], err = s.Check(); err != nil {
			return nil, blameBase(i, err)
		}
		if len(rules[i].Fighters) != len(p.cast) {
			return nil, errCounted
		}
	}
	all := make([]*pairResult, len(p.pairs))
	fight := func(i int, own analysis.FightOptions) (*pairResult, error) {
		own.Seed = new(*o.Seed + uint64(i))
		return p.fight(ctx, rules, p.pairs[i], own)
	}
	soFar := func() *report.Study {
		s := p.sumUp(filter(all, func(f *pairResult) bool { return f != nil }))
		s.Seed = *o.Seed
		return s
	}
	finished := 0
	err := analysis.Gather(ctx, o, len(all), fight, func(i int, f *pairResult) {
		all[i] = f
		finished++
		if draft != nil && finished < len(all) && finished%max(len(all)/mostDrafts, 1) == 0 {
			s := soFar()
			s.Summary = english.Study(s)
			draft(s)
		}
	})
	if err != nil && (ctx.Err() == nil || finished == 0) {
		return nil, err
	}
	return soFar(), nil
}

// mostDrafts is about how many drafts a study gives.
const mostDrafts = 12

// blameBase adds to a mistake that it is in the base, if it is.
func blameBase(rules int, err error) error {
	if rules == base {
		return fault.Within("under the base", err)
	}
	return err
}
