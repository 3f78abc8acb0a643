package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// MaxBody limits a request's body, but for an imported fight.
const MaxBody = 1 << 20

func decode[In any](r io.Reader, in *In) error {
	data, err := io.ReadAll(io.LimitReader(r, MaxBody+1))
	if len(data) > MaxBody {
		return Fail(statusTooLarge, "the body is over the limit of 1 MB (%d bytes)", MaxBody)
	}
	if len(bytes.TrimSpace(data)) == 0 && err == nil {
		return nil
	}
	var body tree.Node
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &body)
	}
	if err != nil || !body.Is(tree.Map) {
		return Fail(statusMalformed, "the body must be one JSON object, such as {\"sheet\": ...}: %v", err)
	}
	if err := asFlags(&body, reflect.TypeFor[In]()); err != nil {
		return err
	}
	decoder := json.NewDecoder(strings.NewReader(body.JSON()))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(in)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		takes := map[reflect.Kind]string{
			reflect.Slice: "a list of strings", reflect.String: "a string", reflect.Bool: "true or false",
			reflect.Struct: "an object", reflect.Float64: "a number",
		}
		wanted := cmp.Or(takes[mismatch.Type.Kind()], "a whole number")
		return fault.New("%s takes %s, and not this %s", key, wanted, mismatch.Value)
	} else if err != nil {
		return fault.New("%v", err)
	}
	return nil
}

// asFlags lets a body's keys be written as their flags are: max-rounds, one value for a list, a list of dice.
func asFlags(body *tree.Node, in reflect.Type) error {
	var names []string
	var fields []reflect.StructField
	for _, f := range reflect.VisibleFields(in) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" && name != "-" {
			names, fields = append(names, name), append(fields, f)
		}
	}
	for i, item := range body.Set("json", nil).Items {
		at := spelling.Find(item.Key, names)
		if at < 0 {
			return fault.New("unknown key %.60q; %s", item.Key, spelling.Suggest(item.Key, names))
		}
		switch name, f := names[at], fields[at]; {
		case f.Tag.Get("minimum") == "1" && item.Text == "0":
			return fault.Option(strings.ReplaceAll(name, "_", "-")).Refuse("0 is outside the limits; give 1 or more")
		case f.Type == reflect.TypeFor[[]string]() && item.IsScalar() && slices.Contains([]string{"set", "vary", "versus"}, name):
			body.Items[i] = tree.NewList(item)
		case f.Type == reflect.TypeFor[[]string]() && item.IsScalar():
			body.Items[i] = tree.NewList(schema.Items(item)...)
		case f.Type.Kind() == reflect.String && (item.Is(tree.List) || item.Is(tree.Number)):
			var parts []string
			for _, part := range item.Each() {
				parts = append(parts, part.Text)
			}
			body.Items[i] = tree.NewText(strings.Join(parts, ","))
		}
		body.Items[i].Key = names[at]
	}
	return nil
}
