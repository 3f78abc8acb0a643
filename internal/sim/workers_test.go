package sim

import (
	"strings"
	"sync/atomic"
	"testing"

	"example.com/riposte/internal/fault"
)

func TestAWorkersPanicReachesTheCaller(t *testing.T) {
	run := func() (err error) {
		defer fault.Catch(&err)
		playTrials(&Options{Trials: 10, Workers: 2}, 2, new(atomic.Bool), func() (func(int) bool, func()) {
			return func(int) bool { panic("a broken rule") }, func() {}
		})
		return nil
	}
	if err := run(); err == nil || !strings.Contains(err.Error(), "a broken rule") {
		t.Errorf("got %v", err)
	}
}
