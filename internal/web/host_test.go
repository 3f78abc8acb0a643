package web_test

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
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

const campaign = `rules: conan
catalog:
  weapons:
    atlantean sword: {damage: 2d8, ap: 4}
roster:
  - {name: Valeria, class: soldier, level: 5, hp: 40, weapon: atlantean sword}
`

// A host serves the page to one test, over a network that the test can slow down or cut.
type host struct {
	url    string
	fights fight.Service // a server's
	site   fs.FS         // a file host's

	down           atomic.Bool
	failsOnPurpose atomic.Bool // the browser may log requests that failed
	gate           sync.RWMutex
	meddler        atomic.Pointer[meddler]
}

// A meddler sees each request before the host does, and reports whether it has answered it.
type meddler func(http.ResponseWriter, *http.Request) bool

func (h *host) meddle(m meddler) {
	h.failsOnPurpose.Store(true)
	h.meddler.Store(&m)
}

func (h *host) serve(t *testing.T, handler http.Handler) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			h.gate.RLock()
			defer h.gate.RUnlock()
		}
		if h.down.Load() {
			panic(http.ErrAbortHandler)
		}
		if meddle := h.meddler.Load(); meddle == nil || !(*meddle)(w, r) {
			handler.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	h.url = server.URL + "/"
}

// cut cuts the network, and returns what mends it.
func (h *host) cut() (mend func()) {
	h.failsOnPurpose.Store(true)
	h.down.Store(true)
	return func() { h.down.Store(false) }
}

// holdUp lets each POST wait until it is released.
func (h *host) holdUp(t *testing.T) (release func()) {
	h.gate.Lock()
	release = sync.OnceFunc(h.gate.Unlock)
	t.Cleanup(release)
	return release
}

// newServerHost is riposte serve, with a campaign file.
func newServerHost(t *testing.T, token string) *host {
	saved, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "fights.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { saved.Close() })
	library, err := sheet.OpenLibrary(fstest.MapFS{"campaign.yaml": {Data: []byte(campaign)}}, "campaign.yaml", rules.All())
	if err != nil {
		t.Fatal(err)
	}
	h := &host{fights: fight.Service{Store: saved}}
	h.serve(t, web.New(web.Config{Fights: h.fights, Library: library, Token: token}))
	return h
}

// newSiteHost is a plain file server with the static site in a folder, and another copy in ../other/.
func newSiteHost(t *testing.T, dir string) *host {
	h := &host{site: os.DirFS(dir)}
	folders := http.NewServeMux()
	for _, folder := range []string{"/some/folder/", "/some/other/"} {
		folders.Handle(folder, http.StripPrefix(folder, web.Files(h.site)))
	}
	h.serve(t, folders)
	h.url += "some/folder/"
	return h
}
