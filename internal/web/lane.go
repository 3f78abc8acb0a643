package web

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"example.com/riposte/internal/api"
)

// A lane bounds one kind of work in number and in time. Each kind has its own, so none can starve another.
type lane struct {
	running   chan struct{} // has an element for each request that runs
	admitted  chan struct{} // and this for each that runs or waits
	limit     time.Duration // 0 for none
	watchable bool          // the limit is lifted for a client that sees the progress, and so can leave
}

func newLane(running, waiting int, limit time.Duration) *lane {
	return &lane{running: make(chan struct{}, running), admitted: make(chan struct{}, running+waiting), limit: limit}
}

func newLanes() map[api.Load]*lane {
	lanes := map[api.Load]*lane{
		api.Reading:  newLane(256, 0, 20*time.Second),
		api.Changing: newLane(64, 0, 20*time.Second),
		api.Light:    newLane(32, 40, 20*time.Second),
		api.Heavy:    newLane(2, 6, time.Minute),
		api.Forecast: newLane(2, 30, time.Minute),
		api.Transfer: newLane(16, 0, 0),
	}
	lanes[api.Heavy].watchable = true
	return lanes
}

func (l *lane) run(ctx context.Context, watched bool, work func(context.Context) error) error {
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		return api.Fail(http.StatusTooManyRequests,
			"the server is at its limit of %d such requests at once; try again in a moment", cap(l.admitted))
	}
	if l.limit > 0 && !(watched && l.watchable) {
		late := api.Fail(http.StatusUnprocessableEntity,
			"this takes longer than the server's limit of %v; ask for less, or use the command line", l.limit)
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, l.limit, late)
		defer cancel()
	}
	select {
	case l.running <- struct{}{}:
		defer func() { <-l.running }()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	if err := work(ctx); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}
