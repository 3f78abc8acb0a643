package web

import (
	"cmp"
	"context"
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const tokenCookie = "riposte_token"

// guard keeps other sites, and anybody without the token, away from the server.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
		switch {
		case !s.isOwnHost(r):
			writeProblem(w, status(http.StatusForbidden, "the Host %.100q is not this server's; open the link that serve printed", r.Host))
		case origin != "" && origin != "http://"+r.Host, strings.HasPrefix(r.URL.Path, "/api/") && strings.HasSuffix(site, "-site"):
			writeProblem(w, status(http.StatusForbidden, "the request comes from another Origin; only Riposte's own page may use the API from a browser"))
		case !s.admit(w, r):
			w.Header().Set("WWW-Authenticate", "Bearer")
			writeProblem(w, status(http.StatusUnauthorized, "this server needs its token; open the link that serve printed, or send Authorization: Bearer TOKEN"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOwnHost refuses the names that another site could point at this machine.
func (s *server) isOwnHost(r *http.Request) bool {
	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	ip := net.ParseIP(host)
	if host == "localhost" || ip.IsLoopback() {
		return true
	}
	if s.Token == "" {
		return false
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	name, _ := os.Hostname() // "" matches no host
	return local != nil && local.IP.Equal(ip) || name != "" && strings.EqualFold(strings.TrimSuffix(host, ".local"), strings.TrimSuffix(name, ".local"))
}

// admit takes the token from the link, a header or the cookie that the link leaves.
func (s *server) admit(w http.ResponseWriter, r *http.Request) bool {
	if s.Token == "" {
		return true
	}
	linked, bearer := r.URL.Query().Get("token"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	given := cmp.Or(linked, bearer)
	if cookie, err := r.Cookie(tokenCookie); err == nil {
		given = cmp.Or(given, cookie.Value)
	}
	if subtle.ConstantTimeCompare([]byte(given), []byte(s.Token)) != 1 {
		return false
	}
	if linked != "" {
		http.SetCookie(w, &http.Cookie{Name: tokenCookie, Value: s.Token, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
	}
	return true
}

// A lane bounds one kind of work in number and in time. Heavy work has its own, so it cannot starve the table.
type lane struct {
	running, admitted chan struct{}
	limit             time.Duration
}

func newLane(running, waiting int, limit time.Duration) *lane {
	return &lane{make(chan struct{}, running), make(chan struct{}, running+waiting), limit}
}

func (l *lane) run(ctx context.Context, work func(context.Context) error) error {
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		return status(http.StatusTooManyRequests, "the server is at its limit of %d such requests at once; try again in a moment", cap(l.admitted))
	}
	late := status(http.StatusUnprocessableEntity, "this takes longer than the server's limit of %v; ask for less, or use the command line", l.limit)
	ctx, cancel := context.WithTimeoutCause(ctx, l.limit, late)
	defer cancel()
	select {
	case l.running <- struct{}{}:
		defer func() { <-l.running }()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	if err := work(ctx); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}
