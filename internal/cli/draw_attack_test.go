package cli

import (
	"testing"

	"example.com/riposte/report"
)

func TestABinAddsUpAlikeInEveryRun(t *testing.T) {
	chances := report.Chances{1: {Float: 0.1}, 2: {Float: 0.2}, 3: {Float: 0.3}, 4: {Float: 0.4}}
	for range 50 {
		if got := (bin{1, 3}).chance(chances); got != 0.6000000000000001 { // from 3 down it is 0.6
			t.Fatalf("got %v", got)
		}
	}
}
