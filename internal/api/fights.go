package api

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"unicode/utf8"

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

func (s *Service) routeFights(all *routes) {
	route(all, "GET /fights", "The saved fights", Reading, s.list)
	s.allowRepeats(route(all, "POST /fights", "Start a fight", Changing, s.start))
	upload := route(all, "POST /fights/import", "Save an exported fight", Transfer, s.importFight)
	upload.In = reflect.TypeFor[fight.Export]()
	upload.Query = []Parameter{{"name", "string", "What to save it as. By default, its own name."}}
	s.allowRepeats(upload)
	onFight(all, "", "A fight as it is now", s.Fights.Show)
	scene := route(all, "GET /fights/{fight}/scene", "A fight with what a screen needs to draw it", Reading, s.scene)
	scene.Query = []Parameter{
		{"fighter", "string", "Whose walk and reach to give. By default, whose turn it is."},
		{"charge", "boolean", "Give as the walk the cells where a charge can end, if there is a foe to charge."},
		{"suggest", "boolean", "With false it has no suggestion, which takes most of its time."},
	}
	onFight(all, "/suggestion", "What auto would do next, and why", s.Fights.Suggest).Load = Forecast
	onFight(all, "/actions", "The actions of the fighter whose turn it is", s.Fights.Actions)
	onFight(all, "/log", "Every roll so far", s.Fights.Log)
	onFight(all, "/export", "The whole fight", s.Fights.Export).Load = Transfer
	onFight(all, "/markdown", "The log as Markdown", s.markdown)
	onFight(all, "/survivors", "The survivors as a sheet", s.survivors)
	deletion := route(all, "DELETE /fights/{fight}", "Delete a fight", Changing, s.delete)
	deletion.Query = []Parameter{{"revision", "integer", "Refuse it if the fight is at another revision."}}
	s.allowRepeats(deletion)
	route(all, "POST /fights/{fight}/odds", "The odds of the next attack", Reading, s.nextOdds)
	route(all, "POST /fights/{fight}/area", "The cells of an action's area, and who is in it", Reading, s.area)
	route(all, "POST /fights/{fight}/forecast", "Each side's chance from here on", Forecast, s.forecast)
	for _, verb := range fight.Verbs {
		change := func(ctx context.Context, c Call, in *changeRequest) (*fight.View, error) {
			in.Verb = verb
			return s.change(ctx, c, in)
		}
		s.allowRepeats(route(all, "POST /fights/{fight}/"+verb, "As the command fight "+verb, Changing, change))
	}
}

const maxChangeID = 100

// allowRepeats lets a change carry an id, so that sending it twice is safe.
func (s *Service) allowRepeats(op *Operation) {
	op.Query = append(op.Query, Parameter{"change_id", "string", "Any text of up to 100 bytes that no other change has, " +
		"such as a UUID. For a day, the same request with the same id changes nothing, and gets the first answer."})
	prepare := op.Prepare
	op.Prepare = func(c Call) (Work, error) {
		id := c.Values.Get("change_id")
		if len(id) > maxChangeID || !utf8.ValidString(id) {
			return nil, fault.New("change_id: give text of up to %d bytes, such as a UUID", maxChangeID)
		}
		request := sha256.New()
		fmt.Fprintln(request, op.Path, c.Values.Encode())
		c.Body = io.TeeReader(c.Body, request)
		c.fights.Store = s.Fights.Once(id, request)
		return prepare(c)
	}
}

// onFight adds a route that needs only the fight's name.
func onFight[Out any](all *routes, path, summary string, read func(context.Context, string) (Out, error)) *Operation {
	handle := func(ctx context.Context, c Call, _ *nothing) (Out, error) { return read(ctx, c.Values.Get("fight")) }
	return route(all, "GET /fights/{fight}"+path, summary, Reading, handle)
}

func (s *Service) list(ctx context.Context, _ Call, _ *nothing) (*fight.List, error) {
	return s.Fights.List(ctx)
}

func (s *Service) start(ctx context.Context, call Call, in *startRequest) (*fight.View, error) {
	start := func(ctx context.Context, c *sheet.Checked, o fight.StartOptions) (*fight.View, error) {
		return call.fights.Start(ctx, c, o, "fight")
	}
	return onSheet(ctx, s, in.SheetRequest, in.StartOptions, start)
}

func (s *Service) importFight(ctx context.Context, c Call, _ *nothing) (*fight.View, error) {
	return c.fights.Import(ctx, c.Body, c.Values.Get("name"))
}

func (s *Service) markdown(ctx context.Context, name string) (text, error) {
	log, err := s.Fights.Log(ctx, name)
	if err != nil {
		return text{}, err
	}
	return text{log.Markdown()}, nil
}

func (s *Service) survivors(ctx context.Context, name string) (text, error) {
	survivors, err := s.Fights.Survivors(ctx, name)
	if err != nil {
		return text{}, err
	}
	return text{survivors.YAML()}, nil
}

func (s *Service) nextOdds(ctx context.Context, c Call, in *fightOddsRequest) (*report.Odds, error) {
	return s.Fights.Odds(ctx, c.Values.Get("fight"), in.Command, in.Turn, in.Exact)
}

func (s *Service) area(ctx context.Context, c Call, in *fight.Command) (*fight.Area, error) {
	return s.Fights.Area(ctx, c.Values.Get("fight"), *in)
}

func (s *Service) forecast(ctx context.Context, c Call, in *analysis.FightOptions) (*report.Outcome, error) {
	if err := limitWork(in, c); err != nil {
		return nil, err
	}
	return s.Fights.Forecast(ctx, c.Values.Get("fight"), *in)
}

func (s *Service) scene(ctx context.Context, c Call, _ *nothing) (*fight.Scene, error) {
	return s.Fights.Scene(ctx, c.Values.Get("fight"), fight.SceneOptions{
		Fighter:  c.Values.Get("fighter"),
		Charging: c.Values.Get("charge") == "true",
		Suggests: c.Values.Get("suggest") != "false",
	})
}

func (s *Service) change(ctx context.Context, c Call, in *changeRequest) (*fight.View, error) {
	name := c.Values.Get("fight")
	if in.Verb == "add" {
		system, err := s.Fights.System(ctx, name)
		if err == nil {
			in.Joining, err = s.readSheet(in.Sheet, system)
		}
		if err != nil {
			return nil, err
		}
	}
	return c.fights.Do(ctx, name, in.Command)
}

func (s *Service) delete(ctx context.Context, c Call, _ *nothing) (d fight.Deleted, err error) {
	ref := store.Ref{Name: c.Values.Get("fight")}
	if given := c.Values.Get("revision"); given != "" {
		revision, err := strconv.Atoi(given)
		if err != nil {
			return d, fault.New("revision: %.20q is not a whole number", given)
		}
		ref.Revision = &revision
	}
	d.Deleted, err = c.fights.Delete(ctx, ref)
	return d, err
}
