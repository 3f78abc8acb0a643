package web

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"example.com/riposte/internal/golden"
)

const typesHeader = `// The shapes of the API's JSON. Generated from the OpenAPI description; do not edit.
// To write it anew: UPDATE=1 go test -run TestTypes ./internal/web

/** @import { Ground, Keys, Outline, Value } from "./values.js" */

`

// openShapes names the page's types for what the description leaves open.
var openShapes = map[string]string{
	"Card.tactics":        "Keys",
	"Edit.value":          "Value",
	"Given.included":      "Keys",
	"SidePlan.tactics":    "Record<string, Keys>",
	"Alternative.tactics": "Record<string, Keys>",
	"Inspection.map":      "Ground",
	"Inspection.outline":  "Outline",
	"View.map":            "Ground",
}

// The page's scripts are checked against types.js, so a key that the API drops or renames fails npm run check.
func TestTypesAreCurrent(t *testing.T) {
	schemas := newServer(Config{}).spec().Components.Schemas.Map()
	var types strings.Builder
	for _, name := range slices.Sorted(maps.Keys(schemas)) {
		if !strings.HasSuffix(name, "Request") {
			types.WriteString(typedef(name, schemas[name]))
		}
	}
	golden.Check(t, "page/js/types.js", typesHeader+types.String()+"\nexport {};\n")
}

// typedef writes an object's schema as JSDoc, in lines that ESLint allows.
func typedef(name string, object *huma.Schema) string {
	var fields []string
	for _, key := range slices.Sorted(maps.Keys(object.Properties)) {
		colon := "?: "
		if slices.Contains(object.Required, key) {
			colon = ": "
		}
		fields = append(fields, key+colon+cmp.Or(openShapes[name+"."+key], jsType(object.Properties[key])))
	}
	whole := fmt.Sprintf("@typedef {{%s}} %s", strings.Join(fields, ", "), name)
	if len(whole) <= 110 {
		return "/** " + whole + " */\n"
	}
	text, line := "/**\n", " * "
	for _, piece := range strings.SplitAfter(whole, ", ") {
		if len(line+piece) > 120 {
			text += strings.TrimRight(line, " ") + "\n"
			line = " *   "
		}
		line += piece
	}
	return text + line + "\n */\n"
}

func jsType(s *huma.Schema) string {
	var null string
	if s.Nullable {
		null = " | null"
	}
	switch {
	case s.Ref != "":
		return path.Base(s.Ref)
	case len(s.OneOf) > 0 && s.OneOf[0].Type == huma.TypeNumber:
		return "number" // or a fraction, for which the page never asks
	case len(s.OneOf) > 0:
		var choices []string
		for _, choice := range s.OneOf {
			choices = append(choices, jsType(choice))
		}
		return "(" + strings.Join(choices, " | ") + ")"
	case s.Type == huma.TypeArray:
		return jsType(s.Items) + "[]" // huma calls every list nullable, which tells nothing
	case s.Type == huma.TypeObject:
		return "Record<string, " + jsType(s.AdditionalProperties.(*huma.Schema)) + ">"
	case s.Type == huma.TypeInteger:
		return "number" + null
	}
	return cmp.Or(s.Type, "unknown") + null
}
