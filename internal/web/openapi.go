package web

import (
	"context"
	"encoding/json"
	"reflect"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"example.com/riposte/internal/api"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// These types stand in the description for those that write their own JSON.
type (
	anyValue         struct{}
	numberOrFraction struct{}
	rowResult        struct{}
	rolled           struct{}
)

func (anyValue) Schema(huma.Registry) *huma.Schema { return &huma.Schema{} }

func (numberOrFraction) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{
		{Type: huma.TypeNumber},
		{Type: huma.TypeString, Description: "A reduced fraction, under exact."},
	}}
}

func (rowResult) Schema(r huma.Registry) *huma.Schema { return oneOf[report.Outcome, report.Odds](r) }

func (rolled) Schema(r huma.Registry) *huma.Schema { return oneOf[report.Roll, report.RollOdds](r) }

func oneOf[A, B any](r huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{
		r.Schema(reflect.TypeFor[A](), true, ""),
		r.Schema(reflect.TypeFor[B](), true, ""),
	}}
}

func newSpec(version string) *huma.OpenAPI {
	// Types of one name in two packages get the package's name in front.
	names := map[string]reflect.Type{}
	schemas := huma.NewMapRegistry("#/components/schemas/", func(t reflect.Type, hint string) string {
		for t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		name := huma.DefaultSchemaNamer(t, hint)
		if taken, ok := names[name]; ok && taken != t {
			return t.PkgPath()[strings.LastIndex(t.PkgPath(), "/")+1:] + name
		}
		names[name] = t
		return name
	})
	schemas.RegisterTypeAlias(reflect.TypeFor[tree.Node](), reflect.TypeFor[anyValue]())
	schemas.RegisterTypeAlias(reflect.TypeFor[json.RawMessage](), reflect.TypeFor[anyValue]())
	schemas.RegisterTypeAlias(reflect.TypeFor[report.Number](), reflect.TypeFor[numberOrFraction]())
	schemas.RegisterTypeAlias(reflect.TypeFor[report.Result](), reflect.TypeFor[rowResult]())
	schemas.RegisterTypeAlias(reflect.TypeFor[api.Rolled](), reflect.TypeFor[rolled]())
	schemes := map[string]*huma.SecurityScheme{
		"token": {Type: "http", Scheme: "bearer", Description: "The token in the link that serve prints."},
	}
	return &huma.OpenAPI{
		OpenAPI:    "3.1.0",
		Components: &huma.Components{Schemas: schemas, SecuritySchemes: schemes},
		Security:   []map[string][]string{{"token": {}}, {}}, // on loopback there is none
		Info: &huma.Info{
			Title: "Riposte", Version: version,
			Description: "Each route answers with the JSON of the command of its name. With Accept: " + ndjson +
				", the answer is lines of {progress}, and then one of {result} or {failure}.",
		},
	}
}

var pathParameter = regexp.MustCompile(`\{(\w+)\}`)

// spec describes all of the server's operations.
func (s *server) spec() *huma.OpenAPI {
	spec := newSpec(s.Version)
	for _, op := range s.operations {
		spec.AddOperation(describe(spec.Components.Schemas, op))
	}
	return spec
}

// description returns the operation that answers with the spec.
func (s *server) description() *api.Operation {
	work := func(context.Context) (any, error) { return s.spec(), nil }
	return &api.Operation{
		Method: "GET", Path: "/openapi.json", Summary: "This description", Out: reflect.TypeFor[json.RawMessage](),
		Prepare: func(api.Call) (api.Work, error) { return work, nil },
	}
}

func describe(schemas huma.Registry, op *api.Operation) *huma.Operation {
	type content = map[string]*huma.MediaType
	schemaOf := func(t reflect.Type) *huma.Schema { return schemas.Schema(t, true, "") }
	described := &huma.Operation{
		Method: op.Method, Path: prefix + op.Path, Summary: op.Summary,
		OperationID: huma.GenerateOperationID(op.Method, op.Path, struct{}{}),
	}
	result, failure := schemaOf(op.Out), schemaOf(reflect.TypeFor[api.Failure]())
	eachLine := &huma.Schema{
		Type: huma.TypeObject,
		Description: "Each line: any number with progress, or with a draft if a study asks for those, " +
			"and then one with result or failure.",
		Properties: map[string]*huma.Schema{
			"progress": {Type: huma.TypeNumber}, "draft": result, "result": result, "failure": failure,
		},
	}
	answers := content{"application/json": {Schema: result}, ndjson: {Schema: eachLine}}
	if op.Document != "" {
		answers[op.Document] = &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString}}
	}
	described.Responses = map[string]*huma.Response{
		"200":     {Description: "The answer.", Content: answers},
		"default": {Description: "A refusal.", Content: content{"application/problem+json": {Schema: failure}}},
	}
	if op.In != nil {
		body := content{"application/json": {Schema: schemaOf(op.In)}}
		described.RequestBody = &huma.RequestBody{Content: body, Required: true}
	}
	for _, name := range pathParameter.FindAllStringSubmatch(op.Path, -1) {
		param := &huma.Param{Name: name[1], In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}
		described.Parameters = append(described.Parameters, param)
	}
	for _, p := range op.Query {
		param := &huma.Param{Name: p.Name, In: "query", Description: p.Doc, Schema: &huma.Schema{Type: p.Type}}
		described.Parameters = append(described.Parameters, param)
	}
	return described
}
