package web

import (
	"context"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"strings"
	"time"

	"example.com/riposte/internal/api"
)

const ndjson = "application/x-ndjson"

// accepts reports whether a request names a media type as one that it takes.
func accepts(r *http.Request, mediaType string) bool {
	for entry := range strings.SplitSeq(r.Header.Get("Accept"), ",") {
		if named, _, err := mime.ParseMediaType(entry); err == nil && named == mediaType {
			return true
		}
	}
	return false
}

// A reply is one answer. To a client that accepts NDJSON, long work first sends lines of progress.
// Errors in writing are dropped: they mean that the client has left, which also ends the work.
type reply struct {
	w        http.ResponseWriter
	streams  bool
	stall    time.Duration // how long a write may take
	reported time.Time
	begun    bool // part of the answer itself has been sent
}

// A line is one line of NDJSON, other than the result.
type line struct {
	Progress *float64     `json:"progress,omitempty"`
	Draft    any          `json:"draft,omitempty"`
	Failure  *api.Failure `json:"failure,omitempty"`
}

func (r *reply) Write(p []byte) (int, error) {
	_ = http.NewResponseController(r.w).SetWriteDeadline(time.Now().Add(r.stall))
	return r.w.Write(p)
}

func (r *reply) send(l line) {
	r.w.Header().Set("Content-Type", ndjson)
	_ = json.NewEncoder(r).Encode(l)
	_ = http.NewResponseController(r.w).Flush()
}

func (r *reply) progress(done float64) {
	if r.streams && time.Since(r.reported) > 100*time.Millisecond {
		r.reported = time.Now()
		r.send(line{Progress: &done})
	}
}

func (r *reply) draft(answer any) {
	if r.streams {
		r.send(line{Draft: answer})
	}
}

func (r *reply) succeed(ctx context.Context, op *api.Operation, answer any) error {
	r.begun = true
	if document, ok := answer.(api.Document); ok && !r.streams {
		if text, wanted := document.Document(); wanted {
			r.w.Header().Set("Content-Type", op.Document+"; charset=utf-8")
			_, err := io.WriteString(r, text)
			return err
		}
	}
	mediaType, before, after := "application/json", "", "\n"
	if r.streams {
		mediaType, before, after = ndjson, `{"result":`, "}\n"
	}
	r.w.Header().Set("Content-Type", mediaType)
	_, _ = io.WriteString(r, before)
	if err := api.Write(ctx, r, answer); err != nil {
		return err
	}
	_, err := io.WriteString(r, after)
	return err
}

func (r *reply) fail(err error) {
	switch {
	case r.begun:
		panic(http.ErrAbortHandler) // the only way left to say that the answer is not whole
	case r.streams:
		r.send(line{Failure: failureWithTitle(err)})
	default:
		writeProblem(r.w, err)
	}
}

func failureWithTitle(err error) *api.Failure {
	f := *api.FailureOf(err)
	f.Title = http.StatusText(f.Status)
	return &f
}

func writeProblem(w http.ResponseWriter, err error) {
	f := failureWithTitle(err)
	if f.Allowed != nil {
		w.Header().Set("Allow", strings.Join(f.Allowed, ", "))
	}
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(f.Status)
	_ = json.NewEncoder(w).Encode(f)
}
