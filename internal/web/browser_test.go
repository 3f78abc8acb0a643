package web_test

import (
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/site"
)

// A visit is one thing that somebody does with the page. It starts in the Matchup, on the conan example.
type visit func(*tab)

func (v visit) name() string {
	name := runtime.FuncForPC(reflect.ValueOf(v).Pointer()).Name()
	return name[strings.LastIndex(name, ".")+1:]
}

// TestBrowser makes its visits in parallel. To make one: go test -run TestBrowser/server/comparisons ./internal/web
func TestBrowser(t *testing.T) {
	browsers := newBrowsers(t)
	run := func(t *testing.T, visits []visit, newHost func(*testing.T) *host) {
		for _, visit := range visits {
			t.Run(visit.name(), func(t *testing.T) {
				t.Parallel()
				h := newHost(t)
				b := browsers.borrow(t, h).openTab(t, h, h.url+"#matchup")
				b.see("#odds .defenses", "mean damage")
				visit(b)
			})
		}
	}
	t.Run("server", func(t *testing.T) {
		t.Parallel()
		visits := slices.Concat(thingVisits, sheetVisits, traitVisits, keepingVisits, answerVisits, studyVisits, tableVisits, changeVisits, serverVisits)
		run(t, visits, func(t *testing.T) *host { return newServerHost(t, "") })
	})
	t.Run("site", func(t *testing.T) {
		t.Parallel()
		dir := t.TempDir()
		if err := site.Write(t.Context(), dir); err != nil {
			t.Fatal(err)
		}
		t.Run("size", func(t *testing.T) { checkSize(t, dir) })
		run(t, slices.Concat(siteVisits, thingSiteVisits), func(t *testing.T) *host { return newSiteHost(t, dir) })
		for _, visit := range poorHostVisits {
			t.Run(visit.name(), func(t *testing.T) {
				t.Parallel()
				h := newSiteHost(t, dir)
				visit(browsers.borrow(t, h).openTab(t, h, "about:blank"))
			})
		}
	})
}
