package web

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/riposte/examples"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/store"
)

type client struct {
	t *testing.T
	*server
	url string
}

func newClient(t *testing.T, token string) client {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "fights.db"))
	if err != nil {
		t.Fatal(err)
	}
	s := newServer(Config{Fights: fight.Service{Store: db}, Token: token})
	running := httptest.NewServer(s.handler())
	t.Cleanup(func() { running.Close(); db.Close() })
	return client{t, s, running.URL}
}

func (c client) send(ctx context.Context, route, body string, headers ...string) (*http.Response, error) {
	method, path, _ := strings.Cut(route, " ")
	r, _ := http.NewRequestWithContext(ctx, method, c.url+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		if r.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			r.Host = headers[i+1]
		}
	}
	return http.DefaultClient.Do(r)
}

// expect checks a request's status and a text in its answer.
func (c client) expect(status int, text, route, body string, headers ...string) (http.Header, []byte) {
	c.t.Helper()
	response, err := c.send(c.t.Context(), route, body, headers...)
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	isProblem := response.Header.Get("Content-Type") == "application/problem+json"
	if response.StatusCode != status || !bytes.Contains(answer, []byte(text)) || isProblem != (status >= 400) {
		c.t.Errorf("%s %.80s %v: got %d %.300s, want %d with %q", route, body, headers, response.StatusCode, answer, status, text)
	}
	return response.Header, answer
}

func withSheet(name, keys string) string {
	for _, e := range examples.All() {
		if e.Name == name {
			text, _ := json.Marshal(e.Sheet)
			return fmt.Sprintf(`{"sheet": %s%s}`, text, keys)
		}
	}
	panic(name)
}

func TestOtherSitesAreKeptOut(t *testing.T) {
	c := newClient(t, "")
	header, _ := c.expect(200, "<title>Riposte", "GET /", "", "Host", "localhost:8377")
	if csp := header.Get("Content-Security-Policy"); !strings.HasPrefix(csp, "default-src 'none'") || strings.Contains(csp, "unsafe") {
		t.Errorf("the policy is %q", csp)
	}
	c.expect(403, "Host", "GET /", "", "Host", "other.example")
	c.expect(403, "Host", "GET /api/v1/fights", "", "Host", "127.0.0.1.other.example")
	c.expect(403, "Origin", "POST /api/v1/roll", `{"expr": "d6"}`, "Origin", "http://other.example")
	c.expect(403, "Origin", "POST /api/v1/roll", `{"expr": "d6"}`, "Origin", "null")
	c.expect(403, "Origin", "GET /api/v1/fights", "", "Sec-Fetch-Site", "cross-site")
	c.expect(200, "total", "POST /api/v1/roll", `{"expr": "d6"}`, "Origin", c.url)
}

func TestATokenIsNeededWhereThereIsOne(t *testing.T) {
	c := newClient(t, "secret")
	c.expect(401, "token", "GET /", "")
	c.expect(401, "token", "GET /api/v1/fights?token=guess", "")
	c.expect(200, "fights", "GET /api/v1/fights", "", "Authorization", "Bearer secret")
	c.expect(403, "Host", "GET /?token=secret", "", "Host", "other.example")
	header, _ := c.expect(200, "Riposte", "GET /?token=secret", "")
	c.expect(200, "fights", "GET /api/v1/fights", "", "Cookie", strings.Split(header.Get("Set-Cookie"), ";")[0])
}

func TestListening(t *testing.T) {
	local, err := Listen("127.0.0.1:0")
	if err != nil || local.Token != "" {
		t.Fatalf("got %+v, %v", local, err)
	}
	if _, err := Listen(local.Addr().String()); !fault.Is(err) || !strings.Contains(err.Error(), "in use") {
		t.Errorf("a port in use gave %v", err)
	}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if err := local.Serve(ctx, http.NotFoundHandler()); err != nil {
		t.Errorf("shutting down gave %v", err)
	}
	open, err := Listen(":0")
	if err != nil {
		t.Fatal(err)
	}
	if open.Close(); len(open.Token) < 20 || !strings.HasSuffix(open.URL(), "?token="+open.Token) {
		t.Errorf("on all addresses, the link is %s", open.URL())
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	c := newClient(t, "")
	c.expect(422, "may read no file", "POST /api/v1/odds", `{"sheet": {"rules": "dsa3", "fighters": [{"include": "api_test.go"}]}}`)
	c.expect(422, "may read no file", "POST /api/v1/odds", `{"sheet": "use: api_test.go\nrules: dsa3"}`)
	c.expect(422, `unknown key \"svg\"`, "POST /api/v1/compare", withSheet("conan", `, "svg": "chart.svg"`))
	c.expect(413, "1 MB", "POST /api/v1/odds", `{"sheet": "`+strings.Repeat("x", maxBody)+`"}`)
	c.expect(422, "limit of 10000000", "POST /api/v1/simulate", withSheet("conan", `, "trials": 10000001`))
	c.expect(422, "--trials", "POST /api/v1/simulate", withSheet("conan", `, "trials": 0`))
	c.expect(422, "a whole number", "POST /api/v1/simulate", withSheet("conan", `, "trials": "many"`))
	c.expect(422, "empty", "POST /api/v1/odds", "")
	c.expect(400, "JSON object", "POST /api/v1/odds", "rules: dsa3")
	c.expect(404, "openapi.json", "POST /api/v1/odd", "")
}

func TestHeavyWorkIsBoundedAndLeavesTheTableFree(t *testing.T) {
	c := newClient(t, "")
	long := withSheet("heroes", `, "trials": 10000000`)
	ctx, leave := context.WithCancel(t.Context())
	for range cap(c.heavy.admitted) {
		go c.send(ctx, "POST /api/v1/simulate", long)
	}
	waitFor := func(n int) {
		for len(c.heavy.admitted) != n {
			time.Sleep(time.Millisecond)
		}
	}
	waitFor(cap(c.heavy.admitted))
	c.expect(429, "limit of 8", "POST /api/v1/simulate", long)
	c.expect(200, `"revision":1`, "POST /api/v1/fights", withSheet("dsa3", ""))
	leave()
	waitFor(0)
}

func TestHeavyWorkIsBoundedInTime(t *testing.T) {
	c := newClient(t, "")
	c.heavy.limit = time.Millisecond
	c.expect(422, "limit of 1ms", "POST /api/v1/compare", withSheet("conan", `, "vary": "Soldier.hp=1..300"`))
}

func TestFights(t *testing.T) {
	c := newClient(t, "")
	const fight = "/api/v1/fights/a%2Fb"
	c.expect(200, `"turn":"Knight"`, "POST /api/v1/fights", withSheet("dsa3", `, "name": "a/b", "order": "Knight,Raider"`))
	c.expect(409, "already", "POST /api/v1/fights", withSheet("dsa3", `, "name": "A/B"`))
	c.expect(200, `"best"`, "POST "+fight+"/odds", `{"name": "Raider"}`)
	c.expect(200, `"damage":9`, "POST "+fight+"/attack", `{"name": "Raider", "dice": [5, 19, 6], "revision": 1}`)
	c.expect(409, "revision 2", "POST "+fight+"/next", `{"revision": 1}`)
	c.expect(200, "Wolf", "POST "+fight+"/add", `{"sheet": {"fighters": [{"name": "Wolf", "hp": 9, "at": 9, "pa": 4}]}}`)
	c.expect(200, `"can_redo":true`, "POST "+fight+"/undo", "")
	c.expect(200, "wounds: 9", "GET "+fight+"/survivors", "")
	_, export := c.expect(200, "riposte-fight", "GET "+fight+"/export", "")
	c.expect(200, "deleted", "DELETE "+fight+"?revision=4", "")
	c.expect(404, "no saved fight", "GET "+fight, "")
	c.expect(200, `"hp":31`, "POST /api/v1/fights/import", string(export))
}

func TestLongWorkStreamsItsProgress(t *testing.T) {
	_, answer := newClient(t, "").expect(200, `{"result":{"method":"simulated"`, "POST /api/v1/simulate", withSheet("heroes", `, "trials": 200, "max-rounds": 50`), "Accept", ndjson)
	if !bytes.HasPrefix(answer, []byte(`{"progress":`)) {
		t.Errorf("got %.100s", answer)
	}
}

func TestTheDescriptionIsWhole(t *testing.T) {
	_, answer := newClient(t, "").expect(200, `"/api/v1/fights/{fight}/attack"`, "GET /api/v1/openapi.json", "")
	var spec struct {
		Components struct {
			Schemas map[string]struct{ Properties map[string]json.RawMessage }
		}
	}
	if err := json.Unmarshal(answer, &spec); err != nil {
		t.Fatal(err)
	}
	for _, ref := range regexp.MustCompile(`#/components/schemas/(\w+)`).FindAllSubmatch(answer, -1) {
		if _, found := spec.Components.Schemas[string(ref[1])]; !found {
			t.Errorf("%s is not described", ref[1])
		}
	}
	for schema, key := range map[string]string{"SimulateRequest": "trials", "OddsRequest": "sheet", "Compared": "rows", "View": "revision"} {
		if spec.Components.Schemas[schema].Properties[key] == nil {
			t.Errorf("%s lacks %s", schema, key)
		}
	}
}
