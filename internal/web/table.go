package web

import (
	"context"
	"strconv"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/store"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

type (
	startRequest struct {
		SheetRequest
		fight.StartOptions
	}
	changeRequest struct {
		fight.Command
		Sheet *tree.Node `json:"sheet,omitempty" doc:"add: the fighters who join, as an object or YAML text."`
	}
	fightOddsRequest struct {
		fight.Command
		Turn  bool `json:"turn,omitempty"`
		Exact bool `json:"exact,omitempty"`
	}
)

// A text is a file's content.
type text struct {
	Text string `json:"text"`
}

func (s *server) table() {
	route(s, "GET /fights", "The saved fights", s.light, func(ctx context.Context, _ call, _ *nothing) (*fight.List, error) { return s.Fights.List(ctx) })
	route(s, "POST /fights", "Start a fight", s.light, func(ctx context.Context, _ call, in *startRequest) (*fight.View, error) {
		return onSheet(ctx, s, in.SheetRequest, in.StartOptions, func(ctx context.Context, c *sheet.Checked, o fight.StartOptions) (*fight.View, error) {
			return s.Fights.Start(ctx, c, o, "fight")
		})
	})
	route(s, "POST /fights/import", "Save the export that is the body, under any ?name", s.heavy, func(ctx context.Context, c call, _ *nothing) (*fight.View, error) {
		export, err := fight.ReadExport(c.Body)
		if err != nil {
			return nil, err
		}
		return s.Fights.Import(ctx, export, c.URL.Query().Get("name"))
	})
	onFight(s, "", "A fight as it is now", s.Fights.Show)
	onFight(s, "/log", "Every roll so far", s.Fights.Log)
	onFight(s, "/export", "The whole fight", s.Fights.Export)
	onFight(s, "/markdown", "The log as Markdown", func(ctx context.Context, name string) (text, error) {
		log, err := s.Fights.Log(ctx, name)
		if err != nil {
			return text{}, err
		}
		return text{log.Markdown()}, nil
	})
	onFight(s, "/survivors", "The survivors as a sheet", func(ctx context.Context, name string) (text, error) {
		survivors, err := s.Fights.Survivors(ctx, name)
		if err != nil {
			return text{}, err
		}
		return text{survivors.YAML()}, nil
	})
	route(s, "DELETE /fights/{fight}", "Delete a fight, if it is at any ?revision", s.light, s.delete)
	route(s, "POST /fights/{fight}/odds", "The odds of the next attack", s.light, func(ctx context.Context, c call, in *fightOddsRequest) (*report.Odds, error) {
		return s.Fights.Odds(ctx, c.PathValue("fight"), in.Command, in.Turn, in.Exact)
	})
	route(s, "POST /fights/{fight}/forecast", "Each side's chance from here on", s.heavy, func(ctx context.Context, c call, in *analysis.FightOptions) (*report.Outcome, error) {
		if err := bound(in, c); err != nil {
			return nil, err
		}
		return s.Fights.Forecast(ctx, c.PathValue("fight"), *in)
	})
	for _, verb := range fight.Verbs {
		route(s, "POST /fights/{fight}/"+verb, "As riposte fight "+verb, s.light, func(ctx context.Context, c call, in *changeRequest) (*fight.View, error) {
			in.Verb = verb
			return s.change(ctx, c.PathValue("fight"), in)
		})
	}
}

// onFight adds a route that needs only the fight's name.
func onFight[Out any](s *server, path, summary string, handle func(ctx context.Context, name string) (Out, error)) {
	route(s, "GET /fights/{fight}"+path, summary, s.light, func(ctx context.Context, c call, _ *nothing) (Out, error) {
		return handle(ctx, c.PathValue("fight"))
	})
}

func (s *server) change(ctx context.Context, name string, in *changeRequest) (*fight.View, error) {
	if in.Verb == "add" {
		system, err := s.Fights.System(ctx, name)
		if err == nil {
			in.Joining, err = s.readSheet(in.Sheet, system)
		}
		if err != nil {
			return nil, err
		}
	}
	return s.Fights.Do(ctx, name, in.Command)
}

func (s *server) delete(ctx context.Context, c call, _ *nothing) (d fight.Deleted, err error) {
	ref := store.Ref{Name: c.PathValue("fight")}
	if given := c.URL.Query().Get("revision"); given != "" {
		revision, err := strconv.Atoi(given)
		if ref.Revision = &revision; err != nil {
			return d, fault.New("revision: %.20q is not a whole number", given)
		}
	}
	d.Deleted, err = s.Fights.Delete(ctx, ref)
	return d, err
}
