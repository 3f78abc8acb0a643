package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"example.com/riposte/internal/store"
	"example.com/riposte/report"
)

// A Failure is a problem document (RFC 9457).
type Failure struct {
	Title    string           `json:"title"`
	Status   int              `json:"status"`
	Detail   string           `json:"detail" doc:"The command line's message."`
	Problems []report.Problem `json:"problems,omitempty" doc:"Each mistake, with its place."`
}

func (f *Failure) Error() string { return f.Detail }

func status(code int, format string, args ...any) *Failure {
	return &Failure{Title: http.StatusText(code), Status: code, Detail: fmt.Sprintf(format, args...)}
}

func failure(err error) *Failure {
	if f, ok := errors.AsType[*Failure](err); ok {
		return f
	}
	refusal, refused := errors.AsType[*report.Refusal](err)
	code := http.StatusInternalServerError
	switch {
	case errors.Is(err, store.ErrNotFound):
		code = http.StatusNotFound
	case errors.Is(err, store.ErrConflict):
		code = http.StatusConflict
	case errors.Is(err, context.Canceled):
		code = http.StatusServiceUnavailable
	case refused:
		code = http.StatusUnprocessableEntity
	}
	f := status(code, "%v", err)
	if refused {
		f.Problems = refusal.Problems
	}
	return f
}

func writeProblem(w http.ResponseWriter, err error) {
	f := failure(err)
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(f.Status)
	_ = json.NewEncoder(w).Encode(f) // if the client has left, there is nobody to tell
}
