package web_test

import (
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/riposte/internal/site"
)

// A visit is one thing that somebody does with the page. It starts on the conan example.
type visit func(*tab)

func (v visit) name() string {
	name := runtime.FuncForPC(reflect.ValueOf(v).Pointer()).Name()
	return name[strings.LastIndex(name, ".")+1:]
}

// A start takes a blank tab to where a visit begins.
type start func(*tab)

func inMatchup(b *tab) {
	b.do(chromedp.Navigate(b.url + "#matchup"))
	b.see("#odds .defenses", "mean damage")
}

// atTable is the cheapest start, as that view asks nothing about the sheet.
func atTable(b *tab) {
	b.do(chromedp.Navigate(b.url + "#table"))
	b.see("#ground", "The ground")
}

func inBlankTab(*tab) {}

// TestBrowser makes its visits in parallel. To make one: go test -run TestBrowser/server/comparisons ./internal/web
func TestBrowser(t *testing.T) {
	browsers := newBrowsers(t)
	run := func(t *testing.T, newHost func(*testing.T, *chromium) *host, begin start, visits ...[]visit) {
		for _, visit := range slices.Concat(visits...) {
			t.Run(visit.name(), func(t *testing.T) {
				t.Parallel()
				c := browsers.borrow(t)
				h := newHost(t, c)
				c.forget(t, h)
				b := c.openTab(t, h)
				begin(b)
				visit(b)
			})
		}
	}
	t.Run("server", func(t *testing.T) {
		t.Parallel()
		server := func(t *testing.T, c *chromium) *host {
			h := newServerHost(t, c.address, "")
			c.address = h.address
			return h
		}
		run(t, server, inMatchup, sheetVisits, traitVisits, keepingVisits, answerVisits, serverVisits)
		run(t, server, atTable, thingVisits, studyVisits, tableVisits, changeVisits, serverTableVisits)
	})
	t.Run("site", func(t *testing.T) {
		t.Parallel()
		dir := t.TempDir()
		if err := site.Write(t.Context(), dir); err != nil {
			t.Fatal(err)
		}
		t.Run("size", func(t *testing.T) { checkSize(t, dir) })
		fileHost := func(t *testing.T, _ *chromium) *host { return newSiteHost(t, dir) }
		run(t, fileHost, atSitesTable, siteVisits)
		run(t, fileHost, inBlankTab, loadingVisits)
	})
}
