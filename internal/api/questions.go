package api

import (
	"cmp"
	"context"
	"encoding/json"
	"runtime"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

const maxTrials = 10_000_000

// SheetRequest is the part of a body that gives a sheet.
type SheetRequest struct {
	Sheet   *tree.Node `json:"sheet" doc:"An object, or YAML text. It reads no file."`
	Variant string     `json:"variant,omitempty" doc:"One of the sheet's variants."`
	Set     []string   `json:"set,omitempty" doc:"Changes, as PATH=VALUE."`
}

// parse returns the document of a sheet that was sent as an object or as text.
func parse(sent *tree.Node) (*tree.Node, error) {
	if !sent.Is(tree.Text) {
		return sent, nil
	}
	text, err := spelling.Decode([]byte(sent.Text))
	if err != nil {
		return nil, fault.New("%v", err)
	}
	return tree.Parse(spelling.Unfence(text), "")
}

func (s *Service) readSheet(sent *tree.Node, fallback *combat.System) (*sheet.Sheet, error) {
	root, err := parse(sent)
	if err != nil {
		return nil, err
	}
	return sheet.FromTree(root, sheet.Source{Library: s.Library, Rules: fallback})
}

// written returns the sheet of a request, with its variant and its changes.
func (s *Service) written(in SheetRequest) (*sheet.Sheet, error) {
	written, err := s.readSheet(in.Sheet, nil)
	if err != nil {
		return nil, err
	}
	return written.Apply(in.Variant, in.Set)
}

// onSheet runs an analysis on the sheet of a request.
func onSheet[Options, Out any](
	ctx context.Context, s *Service, in SheetRequest, o Options,
	analyze func(context.Context, *sheet.Checked, Options) (*Out, error),
) (*Out, error) {
	written, err := s.written(in)
	if err != nil {
		return nil, err
	}
	c, err := written.Check()
	if err != nil {
		return nil, err
	}
	return analyze(ctx, c, o)
}

// limitWork holds heavy work to the server's limits, and leaves a core for the rest.
func limitWork(o *analysis.FightOptions, c Call) error {
	if o.Trials > maxTrials {
		return fault.Option("trials").Refuse(
			"%d is over the server's limit of %d; ask for fewer, or use the command line", o.Trials, maxTrials)
	}
	o.Seed = cmp.Or(o.Seed, c.Seed)
	cores := max(runtime.GOMAXPROCS(0)-1, 1)
	o.Workers, o.Progress = min(cmp.Or(o.Workers, cores), cores), c.Progress
	return nil
}

type (
	rollRequest struct {
		Expr  string  `json:"expr"`
		Odds  bool    `json:"odds,omitempty" doc:"The distribution, in place of a roll."`
		Exact bool    `json:"exact,omitempty" doc:"As fractions."`
		Seed  *uint64 `json:"seed,omitempty"`
	}
	attackRequest struct {
		SheetRequest
		analysis.AttackOptions
	}
	oddsRequest struct {
		SheetRequest
		analysis.OddsOptions
	}
	duelRequest struct {
		SheetRequest
		analysis.DuelOptions
	}
	simulateRequest struct {
		SheetRequest
		analysis.SimulateOptions
	}
)

// Rolled is a roll or its odds.
type Rolled struct {
	roll *report.Roll
	odds *report.RollOdds
}

func (r Rolled) MarshalJSON() ([]byte, error) {
	if r.odds != nil {
		return json.Marshal(r.odds)
	}
	return json.Marshal(r.roll)
}

func (s *Service) routeQuestions(all *routes) {
	route(all, "POST /roll", "Roll dice, or give their distribution", Light, roll)
	route(all, "POST /attack", "Resolve one attack", Light, s.attack)
	route(all, "POST /odds", "The exact odds of an attack under every defense", Light, s.odds)
	route(all, "POST /duel", "Who wins a duel, and how", Heavy, s.duel)
	route(all, "POST /simulate", "Play a fight of any size many times", Heavy, s.simulate)
	s.routeSearches(all)
}

func roll(_ context.Context, _ Call, in *rollRequest) (r Rolled, err error) {
	if in.Odds || in.Exact {
		r.odds, err = analysis.RollOdds(in.Expr, in.Exact)
	} else {
		r.roll, err = analysis.Roll(in.Expr, in.Seed)
	}
	return r, err
}

func (s *Service) attack(ctx context.Context, _ Call, in *attackRequest) (*report.Attack, error) {
	return onSheet(ctx, s, in.SheetRequest, in.AttackOptions, analysis.Attack)
}

func (s *Service) odds(ctx context.Context, _ Call, in *oddsRequest) (*report.Odds, error) {
	return onSheet(ctx, s, in.SheetRequest, in.OddsOptions, analysis.Odds)
}

func (s *Service) duel(ctx context.Context, c Call, in *duelRequest) (*report.Outcome, error) {
	if err := limitWork(&in.FightOptions, c); err != nil {
		return nil, err
	}
	return onSheet(ctx, s, in.SheetRequest, in.DuelOptions, analysis.Duel)
}

func (s *Service) simulate(ctx context.Context, c Call, in *simulateRequest) (*report.Outcome, error) {
	if err := limitWork(&in.FightOptions, c); err != nil {
		return nil, err
	}
	in.Recalls = true // the page asks again with more trials, and for each trial that is watched
	return onSheet(ctx, s, in.SheetRequest, in.SimulateOptions, analysis.Simulate)
}
