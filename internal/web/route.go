package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strings"
	"time"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

const (
	prefix  = "/api/v1"
	maxBody = 1 << 20
	ndjson  = "application/x-ndjson"
)

// A call is one request.
type call struct {
	*http.Request
	progress func(done float64)
}

// nothing is the body of a request that has none to decode.
type nothing struct{}

// A document is an answer that is not JSON.
type document struct{ mediaType, text string }

// An answerer may turn out to be a document.
type answerer interface{ document() *document }

// route adds an operation such as "POST /odds" to the server and to its description.
func route[In, Out any](s *server, pattern, summary string, l *lane, handle func(context.Context, call, *In) (Out, error)) {
	method, path, _ := strings.Cut(pattern, " ")
	describe(s.spec, method, prefix+path, summary, reflect.TypeFor[In](), reflect.TypeFor[Out]())
	s.mux.HandleFunc(method+" "+prefix+path, func(w http.ResponseWriter, r *http.Request) {
		in, reply := new(In), &reply{w: w, streams: r.Header.Get("Accept") == ndjson}
		var out Out
		err := decode(w, r, in)
		if err == nil {
			err = l.run(r.Context(), func(ctx context.Context) (err error) {
				out, err = handle(ctx, call{r, reply.progress}, in)
				return err
			})
		}
		finish(reply, out, err)
	})
}

// A reply is one answer. To a client that accepts NDJSON, long work first sends lines of progress.
type reply struct {
	w       http.ResponseWriter
	streams bool
	last    time.Time
}

type line[Out any] struct {
	Progress *float64 `json:"progress,omitempty"`
	Result   *Out     `json:"result,omitempty"`
	Failure  *Failure `json:"failure,omitempty"`
}

// Errors in writing are dropped: they mean that the client has left, which also ends the work.
func (r *reply) progress(done float64) {
	if r.streams && time.Since(r.last) > 100*time.Millisecond {
		r.last = time.Now()
		r.w.Header().Set("Content-Type", ndjson)
		_ = json.NewEncoder(r.w).Encode(line[nothing]{Progress: &done})
		_ = http.NewResponseController(r.w).Flush()
	}
}

func finish[Out any](r *reply, out Out, err error) {
	var doc *document
	if a, ok := any(out).(answerer); ok && err == nil {
		doc = a.document()
	}
	switch encoder := json.NewEncoder(r.w); {
	case r.streams && err != nil:
		r.w.Header().Set("Content-Type", ndjson)
		_ = encoder.Encode(line[Out]{Failure: failure(err)})
	case r.streams:
		r.w.Header().Set("Content-Type", ndjson)
		_ = encoder.Encode(line[Out]{Result: &out})
	case err != nil:
		writeProblem(r.w, err)
	case doc != nil:
		r.w.Header().Set("Content-Type", doc.mediaType+"; charset=utf-8")
		_, _ = io.WriteString(r.w, doc.text)
	default:
		r.w.Header().Set("Content-Type", "application/json")
		_ = encoder.Encode(out)
	}
}

func decode[In any](w http.ResponseWriter, r *http.Request, in *In) error {
	if reflect.TypeFor[In]() == reflect.TypeFor[nothing]() {
		return nil
	}
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return status(http.StatusRequestEntityTooLarge, "the body is over the limit of 1 MB (%d bytes)", maxBody)
	}
	if len(bytes.TrimSpace(data)) == 0 && err == nil {
		return nil
	}
	var body tree.Node
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &body)
	}
	if err != nil || !body.Is(tree.Map) {
		return status(http.StatusBadRequest, "the body must be one JSON object, such as {\"sheet\": ...}: %v", err)
	}
	if err := asFlags(&body, reflect.TypeFor[In]()); err != nil {
		return err
	}
	data, _ = body.MarshalJSON() // it cannot fail
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(in)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		takes := map[reflect.Kind]string{reflect.Slice: "a list of strings", reflect.String: "a string", reflect.Bool: "true or false", reflect.Struct: "an object"}
		return fault.New("%s takes %s, and not this %s", key, cmp.Or(takes[mismatch.Type.Kind()], "a whole number"), mismatch.Value)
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
			return fault.New("--%s: 0 is outside the limits; give 1 or more", strings.ReplaceAll(name, "_", "-"))
		case f.Type == reflect.TypeFor[[]string]() && item.IsScalar() && (name == "set" || name == "vary"):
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
