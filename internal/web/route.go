package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"example.com/riposte/internal/api"
)

const prefix = "/api/v1"

// operate answers a request to the API.
func (s *server) operate(w http.ResponseWriter, r *http.Request) {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	op, values, err := api.Find(s.operations, method, strings.TrimPrefix(r.URL.EscapedPath(), prefix), r.URL.Query())
	if err != nil {
		writeProblem(w, err)
		return
	}
	body := &upload{body: r.Body, control: http.NewResponseController(w), stall: s.stall}
	reply := &reply{w: w, streams: accepts(r, ndjson), stall: s.stall}
	work, err := op.Prepare(api.Call{Values: values, Body: body, Progress: reply.progress, Draft: reply.draft})
	if err == nil {
		err = s.lanes[op.Load].run(r.Context(), reply.streams, func(ctx context.Context) error {
			answer, err := work(ctx)
			if err != nil {
				return err
			}
			return reply.succeed(r.Context(), op, answer)
		})
	}
	if body.stalled {
		err = api.Fail(http.StatusRequestTimeout, "nothing more of the request came for %v; send it again", s.stall)
	}
	if err != nil {
		reply.fail(err)
	}
}

// An upload is a request's body, which may take any time as long as it keeps coming.
type upload struct {
	body    io.Reader
	control *http.ResponseController
	stall   time.Duration
	stalled bool
}

func (u *upload) Read(p []byte) (int, error) {
	if u.stalled {
		return 0, os.ErrDeadlineExceeded
	}
	_ = u.control.SetReadDeadline(time.Now().Add(u.stall)) // a test's recorder has none
	n, err := u.body.Read(p)
	u.stalled = errors.Is(err, os.ErrDeadlineExceeded)
	if err == io.EOF {
		_ = u.control.SetReadDeadline(time.Time{})
	}
	return n, err
}
