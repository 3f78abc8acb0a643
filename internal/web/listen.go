package web

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"time"

	"example.com/riposte/internal/fault"
)

const listenOption fault.Option = "listen"

// A Listener is an address that has been claimed.
type Listener struct {
	net.Listener
	Token string // "" on loopback
}

// Listen claims an address. Any but a loopback one gets a token.
func Listen(address string) (*Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, listenOption.Refuse("%.60q is no address; give a host and a port, as in 127.0.0.1:8377", address)
	}
	l, err := net.Listen("tcp", address)
	if opErr, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fault.New("cannot listen on %s (%v); if the port is in use, stop what has it, or take a free one with %s",
			address, opErr.Err, listenOption.With("127.0.0.1:0"))
	}
	if err != nil {
		return nil, err
	}
	if l.Addr().(*net.TCPAddr).IP.IsLoopback() {
		return &Listener{Listener: l}, nil
	}
	return &Listener{l, rand.Text()}, nil
}

// URLs returns the links that open the page: one for each address at which it listens.
func (l *Listener) URLs() []string {
	host, port, _ := net.SplitHostPort(l.Addr().String())
	hosts := []string{host}
	if l.Addr().(*net.TCPAddr).IP.IsUnspecified() {
		addresses, _ := net.InterfaceAddrs() // without them, the name will do
		hosts = reachable(addresses)
	}
	var links []string
	for _, host := range hosts {
		link := url.URL{Scheme: "http", Host: net.JoinHostPort(host, port), Path: "/"}
		if l.Token != "" {
			link.RawQuery = "token=" + l.Token
		}
		links = append(links, link.String())
	}
	return links
}

// reachable returns the hosts by which others can reach this machine, a home network's first.
func reachable(addresses []net.Addr) []string {
	var home, others []string
	for _, a := range addresses {
		switch n, ok := a.(*net.IPNet); {
		case !ok || !n.IP.IsGlobalUnicast() || n.IP.To4() == nil:
		case n.IP.IsPrivate() && n.IP.To4()[0] == 192:
			home = append(home, n.IP.String())
		default:
			others = append(others, n.IP.String())
		}
	}
	if hosts := slices.Concat(home, others); len(hosts) > 0 {
		return hosts
	}
	if name, err := os.Hostname(); err == nil {
		return []string{name}
	}
	return []string{"localhost"}
}

// Serve answers requests until ctx ends. That stops the heavy work, and lets a change to a fight finish.
func (l *Listener) Serve(ctx context.Context, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: 5 * time.Minute,
		IdleTimeout: 2 * time.Minute,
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
