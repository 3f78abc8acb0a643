// Package api holds the operations that the page and other programs ask for, through the same code as the commands.
// It knows no transport: package web carries them over HTTP, and the site's worker within a browser.
package api

import (
	"context"
	"encoding/json"
	"io"
	"net/url"
	"reflect"
	"strings"

	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/sheet"
)

// A Service is what the operations work with.
type Service struct {
	Fights  fight.Service
	Library *sheet.Library // or nil
}

// A Load is a kind of work. A transport keeps the kinds apart, so that none waits for another.
type Load int

// The kinds of work.
const (
	Reading  Load = iota // looks something up
	Changing             // changes a fight or a sheet
	Light                // answers a question about one attack
	Heavy                // solves or plays whole fights
	Forecast             // the same, for the table
	Transfer             // moves a whole fight in or out, at its client's pace
)

// An Operation is one thing that can be asked.
type Operation struct {
	Method, Path string // such as POST and /fights/{fight}/odds
	Summary      string
	Load         Load
	In, Out      reflect.Type // In is nil if there is no body
	Query        []Parameter
	Document     string // the media type of the answer, where it may be no JSON

	// Prepare reads a request, and returns the work that answers it.
	Prepare func(Call) (Work, error)
}

// Work returns an answer for [Write].
type Work func(context.Context) (any, error)

// A Parameter is a key of an operation's query.
type Parameter struct{ Name, Type, Doc string }

// A Call is one request.
type Call struct {
	Values   url.Values // of the path and the query
	Body     io.Reader
	Progress func(done float64)
	Draft    func(answer any) // if not nil, it may be given answers from a part of the work
	Seed     *uint64          // for a body that has none, as the members of a team need the same; or nil

	fights fight.Service // for a change to a saved fight: see Service.allowRepeats
}

// Operations returns all that can be asked.
func (s *Service) Operations() []*Operation {
	var all routes
	s.routeQuestions(&all)
	s.routeReference(&all)
	s.routeFighters(&all)
	s.routeFights(&all)
	return all
}

type routes []*Operation

// nothing is the body of a request that has none to decode.
type nothing struct{}

type handler[In, Out any] func(context.Context, Call, *In) (Out, error)

// route adds an operation such as "POST /odds".
func route[In, Out any](all *routes, pattern, summary string, load Load, handle handler[In, Out]) *Operation {
	op := &Operation{Summary: summary, Load: load, Out: reflect.TypeFor[Out]()}
	op.Method, op.Path, _ = strings.Cut(pattern, " ")
	hasBody := reflect.TypeFor[In]() != reflect.TypeFor[nothing]()
	if hasBody {
		op.In = reflect.TypeFor[In]()
	}
	op.Prepare = func(c Call) (Work, error) {
		in := new(In)
		if hasBody {
			if err := decode(c.Body, in); err != nil {
				return nil, err
			}
		}
		return func(ctx context.Context) (any, error) { return handle(ctx, c, in) }, nil
	}
	*all = append(*all, op)
	return op
}

// Match reports whether a path, as a URL spells it, is the operation's, and returns the values in it.
func (op *Operation) Match(path string) (url.Values, bool) {
	pattern, steps := strings.Split(op.Path, "/"), strings.Split(path, "/")
	if len(pattern) != len(steps) {
		return nil, false
	}
	values := url.Values{}
	for i, want := range pattern {
		step, err := url.PathUnescape(steps[i])
		name, open := strings.CutPrefix(want, "{")
		switch {
		case err != nil, open && step == "", !open && step != want:
			return nil, false
		case open:
			values.Set(strings.TrimSuffix(name, "}"), step)
		}
	}
	return values, true
}

// Find returns the operation that a request is for, with the values of its path and its query.
// If only the method is wrong, the failure lists the right ones.
func Find(all []*Operation, method, path string, query url.Values) (*Operation, url.Values, error) {
	var allowed []string
	for _, op := range all {
		values, matches := op.Match(path)
		switch {
		case !matches:
		case op.Method != method:
			allowed = append(allowed, op.Method)
		default:
			for _, p := range op.Query {
				values.Set(p.Name, query.Get(p.Name))
			}
			return op, values, nil
		}
	}
	if allowed != nil {
		return nil, nil, WrongMethod(method, path, allowed...)
	}
	return nil, nil, Fail(statusNotFound,
		"there is no %.20s %.100s; /api/v1/openapi.json lists the routes", method, path)
}

// A Document is an answer that may be text of its operation's media type, in place of JSON.
type Document interface {
	Document() (text string, is bool)
}

// Write writes an answer as one line of JSON, with no line end.
func Write(ctx context.Context, w io.Writer, answer any) error {
	if export, ok := answer.(*fight.Export); ok {
		return export.Stream(ctx, w)
	}
	data, err := json.Marshal(answer)
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}
