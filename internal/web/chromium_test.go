package web_test

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// A chromium is a running browser. It makes one visit at a time, as all its tabs download to one folder.
type chromium struct {
	ctx     context.Context
	axe     string // axe-core's source
	address string // of the last server that it visited, whose scripts it has cached
}

// browsers lends each visit a chromium, and starts another if all are in use.
type browsers struct {
	suite   *testing.T
	program string
	axe     string

	mu   sync.Mutex
	idle []*chromium
}

// newBrowsers finds Chromium and axe-core. Without them it skips the test, but fails in CI.
func newBrowsers(t *testing.T) *browsers {
	missing := t.Skipf
	if os.Getenv("CI") != "" {
		missing = t.Fatalf
	}
	// The headless shell comes first, as it has no windows to draw and so needs a third less work.
	names := []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(names, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
	if found < 0 {
		missing("the browser tests did not run: Chromium is missing (none of %s is on PATH)", strings.Join(names, ", "))
	}
	axe, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
	if err != nil {
		missing("the browser tests did not run: axe-core is missing; run npm ci in the repository's root (%v)", err)
	}
	return &browsers{suite: t, program: names[found], axe: string(axe)}
}

// borrow returns a browser that is the test's until it ends.
func (all *browsers) borrow(t *testing.T) *chromium {
	c := all.takeIdle()
	if c == nil {
		c = all.start(t)
	}
	t.Cleanup(func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		all.idle = append(all.idle, c)
	})
	return c
}

// forget clears what earlier visits to a host's address have stored.
func (c *chromium) forget(t *testing.T, h *host) {
	everything := storage.ClearDataForOriginParams{Origin: "http://" + h.address, StorageTypes: "all"}
	if _, err := chromedp.Call(c.ctx, storage.ClearDataForOrigin, everything); err != nil {
		t.Fatal(err)
	}
}

func (all *browsers) takeIdle() *chromium {
	all.mu.Lock()
	defer all.mu.Unlock()
	if len(all.idle) == 0 {
		return nil
	}
	c := all.idle[0]
	all.idle = all.idle[1:]
	return c
}

// unusedFeatures would load the browser's own controls, and pages that nobody opens, for each tab.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,SpareRendererForSitePerProcess," +
	"InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton"

func (all *browsers) start(t *testing.T) *chromium {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(all.program),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-features", unusedFeatures),
		chromedp.Flag("js-flags", "--max-opt=1"),     // a visit is over before the optimizing compilers would pay
		chromedp.Flag("renderer-process-limit", "1"), // a new process for each tab would compile the scripts again
		chromedp.Flag("in-process-gpu", true),
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	all.suite.Cleanup(release)
	ctx, quit := chromedp.NewContext(allocator)
	all.suite.Cleanup(quit)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting %s: %v", all.program, err)
	}
	return &chromium{ctx: ctx, axe: all.axe, address: anyPort}
}
