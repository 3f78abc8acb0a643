// Package web serves the page and the HTTP API under it, through the same code as the commands.
package web

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/sheet"
)

//go:embed page
var page embed.FS

// Config is what a server works with.
type Config struct {
	Fights  fight.Service
	Library *sheet.Library // or nil
	Token   string         // if not "", each request needs it
	Version string
}

type server struct {
	Config
	mux          *http.ServeMux
	spec         *huma.OpenAPI
	light, heavy *lane
}

// New returns the handler of the page and the API.
func New(c Config) http.Handler { return newServer(c).handler() }

func newServer(c Config) *server {
	s := &server{Config: c, mux: http.NewServeMux(), spec: newSpec(c.Version), light: newLane(8, 64, 20*time.Second), heavy: newLane(2, 6, time.Minute)}
	s.questions()
	s.reference()
	s.table()
	return s
}

func (s *server) handler() http.Handler {
	files, _ := fs.Sub(page, "page") // the folder is embedded
	s.mux.Handle("GET /", http.FileServerFS(files))
	unknown := func(w http.ResponseWriter, r *http.Request) {
		writeProblem(w, status(http.StatusNotFound, "there is no %s %.100s; /api/v1/openapi.json lists the routes", r.Method, r.URL.Path))
	}
	s.mux.HandleFunc("GET /api/", unknown)
	s.mux.HandleFunc("POST /api/", unknown)
	return s.guard(s.mux)
}

// A Listener is an address that has been claimed.
type Listener struct {
	net.Listener
	Token string // "" on loopback
}

// Listen claims an address. Any but a loopback one gets a token.
func Listen(address string) (*Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fault.New("--listen: %.60q is no address; give a host and a port, as in 127.0.0.1:8377", address)
	}
	l, err := net.Listen("tcp", address)
	if opErr, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fault.New("cannot listen on %s (%v); if the port is in use, stop what has it, or take a free one with --listen 127.0.0.1:0", address, opErr.Err)
	} else if err != nil {
		return nil, err
	}
	if l.Addr().(*net.TCPAddr).IP.IsLoopback() {
		return &Listener{Listener: l}, nil
	}
	return &Listener{l, rand.Text()}, nil
}

// URL returns the link that opens the page.
func (l *Listener) URL() string {
	link := url.URL{Scheme: "http", Host: l.Addr().String(), Path: "/"}
	if l.Addr().(*net.TCPAddr).IP.IsUnspecified() {
		_, port, _ := net.SplitHostPort(link.Host)
		link.Host = net.JoinHostPort(ownAddress(), port)
	}
	if l.Token != "" {
		link.RawQuery = "token=" + l.Token
	}
	return link.String()
}

// ownAddress returns an address by which others on the network can reach this machine.
func ownAddress() string {
	addresses, _ := net.InterfaceAddrs() // without them, the name will do
	for _, a := range addresses {
		if n, ok := a.(*net.IPNet); ok && n.IP.IsGlobalUnicast() && n.IP.To4() != nil {
			return n.IP.String()
		}
	}
	if name, err := os.Hostname(); err == nil {
		return name
	}
	return "localhost"
}

// Serve answers requests until ctx ends. That stops the heavy work, and lets a change to a fight finish.
func (l *Listener) Serve(ctx context.Context, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: 5 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(l) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
