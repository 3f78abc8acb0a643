package web_test

import (
	"bytes"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/store/sqlite"
	"example.com/riposte/internal/web"
)

const anyPort = "127.0.0.1:0"

// slowRoutes are asked by the page in passing, and take long. Only the visits that are about them get an answer.
var slowRoutes = []string{"duel", "forecast", "suggestion"}

const campaign = `rules: conan
catalog:
  weapons:
    atlantean sword: {damage: 2d8, ap: 4}
roster:
  - {name: Valeria, class: soldier, level: 5, hp: 40, weapon: atlantean sword}
`

// A host serves the page to one test, over a network that the test can slow down or cut.
type host struct {
	address string
	url     string
	fights  fight.Service // a server's
	site    fs.FS         // a file host's

	// On a server, each of the slowRoutes waits until its channel is closed.
	slowQuestions map[string]chan struct{}
	waiting       atomic.Int32 // how many do so now
	findsPlans    atomic.Bool  // otherwise a fight starts quickly, as on the static site

	down           atomic.Bool
	failsOnPurpose atomic.Bool // the browser may log requests that failed
	gate           sync.RWMutex
	interceptor    atomic.Pointer[interceptor]
}

// An interceptor sees each request before the host does, and reports whether it has answered it.
type interceptor func(http.ResponseWriter, *http.Request) bool

func (h *host) intercept(i interceptor) {
	h.failsOnPurpose.Store(true)
	h.interceptor.Store(&i)
}

// serve listens at an address, or at any other if that is taken.
func (h *host) serve(t *testing.T, address string, handler http.Handler) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			h.passGate()
		}
		if h.down.Load() {
			panic(http.ErrAbortHandler)
		}
		if intercept := h.interceptor.Load(); intercept == nil || !(*intercept)(w, r) {
			handler.ServeHTTP(w, r)
		}
	}))
	if listener, err := net.Listen("tcp", address); err == nil {
		server.Listener.Close()
		server.Listener = listener
	}
	server.Start()
	t.Cleanup(server.Close)
	h.address = server.Listener.Addr().String()
	h.url = server.URL + "/"
}

// cut cuts the network, and returns what mends it.
func (h *host) cut() (mend func()) {
	h.failsOnPurpose.Store(true)
	h.down.Store(true)
	return func() { h.down.Store(false) }
}

func (h *host) passGate() {
	h.gate.RLock()
	defer h.gate.RUnlock()
}

// holdUp lets each POST wait until it is released.
func (h *host) holdUp(t *testing.T) (release func()) {
	h.gate.Lock()
	release = sync.OnceFunc(h.gate.Unlock)
	t.Cleanup(release)
	return release
}

// answer lets the server answer some of the slow questions, for a visit that is about them.
func (h *host) answer(questions ...string) {
	for _, name := range questions {
		if allowed, isSlow := h.slowQuestions[name]; isSlow {
			close(allowed)
		}
	}
}

// waitIfSlow holds a slow question up until it is allowed, and reports whether the page still wants the answer.
func (h *host) waitIfSlow(r *http.Request) bool {
	allowed, isSlow := h.slowQuestions[path.Base(r.URL.Path)]
	if !isSlow {
		return true
	}
	h.waiting.Add(1)
	defer h.waiting.Add(-1)
	select {
	case <-allowed:
		return true
	case <-r.Context().Done():
		return false
	}
}

// newServerHost is riposte serve, with a campaign file.
// With no token it lets the browser cache the page's scripts, so that a visit to the same address need not load them.
func newServerHost(t *testing.T, address, token string) *host {
	saved, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "fights.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { saved.Close() })
	library, err := sheet.OpenLibrary(fstest.MapFS{"campaign.yaml": {Data: []byte(campaign)}}, "campaign.yaml", rules.All())
	if err != nil {
		t.Fatal(err)
	}
	h := &host{fights: fight.Service{Store: saved}, slowQuestions: map[string]chan struct{}{}}
	for _, name := range slowRoutes {
		h.slowQuestions[name] = make(chan struct{})
	}
	server := web.New(web.Config{Fights: h.fights, Library: library, Token: token})
	h.serve(t, address, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // only after that does a server notice that its client leaves
		if !h.findsPlans.Load() {
			body = bytes.Replace(body, []byte(`"quick":false`), []byte(`"quick":true`), 1)
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		switch {
		case token == "" && slices.Contains([]string{".js", ".css", ".svg"}, path.Ext(r.URL.Path)):
			w.Header().Set("Cache-Control", "max-age=3600")
			web.Files(web.Page).ServeHTTP(w, r)
		case h.waitIfSlow(r):
			server.ServeHTTP(w, r)
		}
	}))
	return h
}

// newSiteHost is a plain file server with the static site in a folder, and another copy in ../other/.
func newSiteHost(t *testing.T, dir string) *host {
	h := &host{site: os.DirFS(dir)}
	folders := http.NewServeMux()
	for _, folder := range []string{"/some/folder/", "/some/other/"} {
		folders.Handle(folder, http.StripPrefix(folder, web.Files(h.site)))
	}
	h.serve(t, anyPort, folders)
	h.url += "some/folder/"
	return h
}
