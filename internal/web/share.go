package web

import (
	"context"
	"net"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"rsc.io/qr"

	"example.com/riposte/internal/api"
)

// An invitation tells another device how to open the page.
type invitation struct {
	Links []link `json:"links" doc:"One for each address. None if the server listens on loopback."`
}

type link struct {
	URL string   `json:"url" doc:"With the token."`
	QR  []string `json:"qr" doc:"The rows of its QR code, with # for a dark module. Empty if it is too long for one."`
}

// sharing returns the operation that gives the links with their token, which a page cannot read from its cookie.
func (s *server) sharing() *api.Operation {
	return &api.Operation{
		Method: "GET", Path: "/share", Summary: "Links for other devices", Out: reflect.TypeFor[invitation](),
		Query: []api.Parameter{
			{Name: "place", Type: "string", Doc: "What follows the # in each link."},
			{Name: "host", Type: "string", Doc: "A host and port that is known to work, to come first."},
		},
		Prepare: func(c api.Call) (api.Work, error) {
			invited := s.invite(c.Values.Get("place"), c.Values.Get("host"))
			return func(context.Context) (any, error) { return invited, nil }, nil
		},
	}
}

func (s *server) invite(place, host string) invitation {
	invited := invitation{Links: []link{}}
	if s.Token == "" {
		return invited
	}
	addresses := s.Links
	if name := (&url.URL{Host: host}).Hostname(); len(addresses) == 0 || name != "" && !isLoopback(name) {
		first := (&url.URL{Scheme: "http", Host: host, Path: "/", RawQuery: "token=" + s.Token}).String()
		others := slices.DeleteFunc(slices.Clone(addresses), func(address string) bool { return address == first })
		addresses = append([]string{first}, others...)
	}
	for _, address := range addresses {
		if place != "" {
			address += "#" + place
		}
		invited.Links = append(invited.Links, link{address, qrRows(address)})
	}
	return invited
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// qrRows returns the QR code of a text, or no rows if the text is too long for one.
func qrRows(text string) []string {
	rows := []string{}
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return rows
	}
	for y := range code.Size {
		var row strings.Builder
		for x := range code.Size {
			if code.Black(x, y) {
				row.WriteByte('#')
			} else {
				row.WriteByte('.')
			}
		}
		rows = append(rows, row.String())
	}
	return rows
}
