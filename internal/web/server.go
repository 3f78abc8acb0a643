// Package web serves the page, and package api over HTTP.
package web

import (
	"embed"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"example.com/riposte/internal/api"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/sheet"
)

//go:embed page
var embedded embed.FS

// locked is what a browser without the token sees.
//
//go:embed locked.html
var locked []byte

// Page holds the files of the page.
var Page, _ = fs.Sub(embedded, "page")

// Config is what a server works with.
type Config struct {
	Fights  fight.Service
	Library *sheet.Library // or nil
	Token   string         // if not "", each request needs it
	Links   []string       // by which other devices open the page
	Version string
}

type server struct {
	Config
	operations []*api.Operation
	lanes      map[api.Load]*lane
	stall      time.Duration // how long a client may send or take nothing
}

// New returns the handler of the page and the API.
func New(c Config) http.Handler { return newServer(c).handler() }

func newServer(c Config) *server {
	s := &server{Config: c, lanes: newLanes(), stall: 30 * time.Second}
	service := &api.Service{Fights: c.Fights, Library: c.Library}
	s.operations = append(service.Operations(), s.sharing(), s.description())
	return s
}

func (s *server) handler() http.Handler {
	files := Files(Page)
	return s.guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/api/"):
			s.operate(w, r)
		case r.Method == http.MethodGet || r.Method == http.MethodHead:
			files.ServeHTTP(w, r)
		default:
			writeProblem(w, api.WrongMethod(r.Method, r.URL.Path, http.MethodGet))
		}
	}))
}
