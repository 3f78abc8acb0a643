package draft

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
)

// Many makes so many drafts, on all cores, and returns them in order. It tells progress the share that is done.
func Many(ctx context.Context, progress func(float64), count int, read func(n int) *Draft) ([]*Draft, error) {
	drafts := make([]*Draft, count)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for n := 0; n < count && ctx.Err() == nil; n++ {
		progress(float64(n) / float64(count))
		workers.Go(func() (err error) {
			defer fault.Catch(&err)
			drafts[n] = read(n)
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	return drafts, ctx.Err()
}

// TooMany refuses a file with more fighters than a sheet, or a roster, can hold.
func TooMany(at fault.Place, limit int) error {
	if limit < sheet.MaxRoster {
		return fault.At(at, "more than the limit of %d fighters; import fewer at a time, or make a roster of them with %s",
			limit, fault.Option("roster"))
	}
	return fault.At(at, "more than the limit of %d fighters; import fewer at a time", limit)
}
