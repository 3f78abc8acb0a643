package web

import (
	"encoding/json"
	"reflect"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// These types stand in the description for those that write their own JSON.
type (
	anyValue         struct{}
	numberOrFraction struct{}
	rowResult        struct{}
)

func (anyValue) Schema(huma.Registry) *huma.Schema { return &huma.Schema{} }

func (numberOrFraction) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeNumber}, {Type: huma.TypeString, Description: "A reduced fraction, under exact."}}}
}

func (rowResult) Schema(r huma.Registry) *huma.Schema { return oneOf[report.Outcome, report.Odds](r) }

func oneOf[A, B any](r huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{r.Schema(reflect.TypeFor[A](), true, ""), r.Schema(reflect.TypeFor[B](), true, "")}}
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
	return &huma.OpenAPI{
		OpenAPI: "3.1.0", Components: &huma.Components{Schemas: schemas},
		Info: &huma.Info{
			Title: "Riposte", Version: version,
			Description: "Each route answers with the JSON of the command of its name. With Accept: " + ndjson +
				", the answer is lines of {progress}, and then one of {result} or {failure}.",
		},
	}
}

var pathParameter = regexp.MustCompile(`\{(\w+)\}`)

func describe(spec *huma.OpenAPI, method, path, summary string, in, out reflect.Type) {
	content := func(mediaType string, t reflect.Type) map[string]*huma.MediaType {
		return map[string]*huma.MediaType{mediaType: {Schema: spec.Components.Schemas.Schema(t, true, "")}}
	}
	op := &huma.Operation{
		Method: method, Path: path, Summary: summary, OperationID: huma.GenerateOperationID(method, strings.TrimPrefix(path, prefix), nothing{}),
		Responses: map[string]*huma.Response{
			"200":     {Description: "The answer.", Content: content("application/json", out)},
			"default": {Description: "A refusal.", Content: content("application/problem+json", reflect.TypeFor[Failure]())},
		},
	}
	if in != reflect.TypeFor[nothing]() {
		op.RequestBody = &huma.RequestBody{Content: content("application/json", in)}
	}
	for _, name := range pathParameter.FindAllStringSubmatch(path, -1) {
		op.Parameters = append(op.Parameters, &huma.Param{Name: name[1], In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}})
	}
	spec.AddOperation(op)
}
