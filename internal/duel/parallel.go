package duel

import (
	"golang.org/x/sync/errgroup"

	"example.com/riposte/internal/fault"
)

// goCatching runs a job on a goroutine of a group. A panic in it becomes the group's error.
func goCatching(group *errgroup.Group, job func() error) {
	group.Go(func() (err error) {
		defer fault.Catch(&err)
		return job()
	})
}

// inParallel runs two jobs at once. If either panics, so does the calling goroutine, where it can be caught.
func inParallel(first, second func()) {
	var group errgroup.Group
	goCatching(&group, func() error { second(); return nil })
	first()
	if err := group.Wait(); err != nil {
		panic(err)
	}
}
