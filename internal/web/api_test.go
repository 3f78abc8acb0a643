package web

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/riposte/examples"
	"example.com/riposte/internal/api"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/store/sqlite"
)

func init() { seeds.Fix() }

type client struct {
	t *testing.T
	*server
	url string
}

func newClient(t *testing.T, token string) client {
	c, stop := startServer(t, filepath.Join(t.TempDir(), "fights.db"), token)
	t.Cleanup(stop)
	return c
}

// startServer starts a server on a file of fights, and returns what stops it.
func startServer(t *testing.T, path, token string) (c client, stop func()) {
	db, err := sqlite.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	s := newServer(Config{Fights: fight.Service{Store: db}, Token: token})
	running := httptest.NewServer(s.handler())
	return client{t, s, running.URL}, func() {
		running.Close()
		db.Close()
	}
}

// awaitCount waits until a lane's channel counts so many requests.
func awaitCount(requests chan struct{}, n int) {
	for len(requests) != n {
		time.Sleep(time.Millisecond)
	}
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

func TestScriptsGetTheirTypeWhateverTheSystemSays(t *testing.T) {
	for _, extension := range []string{".js", ".css"} {
		right := mime.TypeByExtension(extension)
		t.Cleanup(func() { _ = mime.AddExtensionType(extension, right) })
		_ = mime.AddExtensionType(extension, "text/plain") // as in the registry of some Windows machines
	}
	c := newClient(t, "")
	for file, want := range map[string]string{"js/app.js": "text/javascript", "css/base.css": "text/css"} {
		if header, _ := c.expect(200, "", "GET /"+file, ""); !strings.HasPrefix(header.Get("Content-Type"), want) {
			t.Errorf("%s is sent as %s", file, header.Get("Content-Type"))
		}
	}
}

func TestATokenIsNeededWhereThereIsOne(t *testing.T) {
	c := newClient(t, "secret")
	c.expect(401, "token", "GET /", "")
	c.expect(401, "token", "GET /api/v1/fights?token=guess", "")
	c.expect(200, "fights", "GET /api/v1/fights", "", "Authorization", "Bearer secret")
	c.expect(200, "fights", "GET /api/v1/fights", "", "Authorization", "bearer  secret")
	c.expect(403, "Host", "GET /?token=secret", "", "Host", "other.example")
	header, _ := c.expect(200, "Riposte", "GET /?token=secret", "")
	c.expect(200, "fights", "GET /api/v1/fights", "", "Cookie", strings.Split(header.Get("Set-Cookie"), ";")[0])
	other, _ := newClient(t, "other").expect(200, "Riposte", "GET /?token=other", "")
	if name, _, _ := strings.Cut(other.Get("Set-Cookie"), "="); strings.HasPrefix(header.Get("Set-Cookie"), name+"=") {
		t.Errorf("two servers share the cookie %s", name)
	}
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
	if open.Close(); len(open.Token) < 20 || !strings.HasSuffix(open.URLs()[0], "?token="+open.Token) {
		t.Errorf("on all addresses, the link is %s", open.URLs()[0])
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	c := newClient(t, "")
	c.expect(422, "may read no file", "POST /api/v1/odds", `{"sheet": {"rules": "dsa3", "fighters": [{"include": "api_test.go"}]}}`)
	c.expect(422, "may read no file", "POST /api/v1/odds", `{"sheet": "use: api_test.go\nrules: dsa3"}`)
	c.expect(422, `unknown key \"svg\"`, "POST /api/v1/compare", withSheet("conan", `, "svg": "chart.svg"`))
	c.expect(413, "1 MB", "POST /api/v1/odds", `{"sheet": "`+strings.Repeat("x", api.MaxBody)+`"}`)
	c.expect(422, "limit of 10000000", "POST /api/v1/simulate", withSheet("conan", `, "trials": 10000001`))
	c.expect(422, "--trials", "POST /api/v1/simulate", withSheet("conan", `, "trials": 0`))
	c.expect(422, "a whole number", "POST /api/v1/simulate", withSheet("conan", `, "trials": "many"`))
	c.expect(422, "empty", "POST /api/v1/odds", "")
	c.expect(400, "JSON object", "POST /api/v1/odds", "rules: dsa3")
	c.expect(404, "openapi.json", "POST /api/v1/odd", "")
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	c := newClient(t, "")
	c.expect(200, `{"text":"Jörg\n"}`, "POST /api/v1/text", `{"bytes": "SppyZw0="}`) // Mac Roman
	c.expect(422, "not a text file", "POST /api/v1/text", `{"bytes": "UEsDBAA="}`)
}

func TestHeavyWorkIsBoundedAndLeavesTheTableFree(t *testing.T) {
	c := newClient(t, "")
	long := withSheet("heroes", `, "trials": 10000000`)
	ctx, leave := context.WithCancel(t.Context())
	admitted := c.lanes[api.Heavy].admitted
	for range cap(admitted) {
		go c.send(ctx, "POST /api/v1/simulate", long)
	}
	awaitCount(admitted, cap(admitted))
	c.expect(429, "limit of 8", "POST /api/v1/simulate", long)
	c.expect(200, `"revision":1`, "POST /api/v1/fights", withSheet("dsa3", ""))
	leave()
	awaitCount(admitted, 0)
}

func TestHeavyWorkIsBoundedInTime(t *testing.T) {
	c := newClient(t, "")
	c.lanes[api.Heavy].limit = time.Millisecond
	c.expect(422, "limit of 1ms", "POST /api/v1/compare", withSheet("conan", `, "vary": "Soldier.hp=1..300"`))
	c.expect(200, `{"result":`, "POST /api/v1/compare", withSheet("conan", `, "vary": "Soldier.hp=40..42"`), "Accept", ndjson)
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

func TestARoughRankingSolvesNoDuel(t *testing.T) {
	body := withSheet("conan", `, "vary": "Soldier.hp=5,90", "rough": true`)
	_, answer := newClient(t, "").expect(200, `"rows":[{"values":["90"]`, "POST /api/v1/best", body)
	if bytes.Contains(answer, []byte(`"exact"`)) || !bytes.Contains(answer, []byte(`"interrupted":true`)) {
		t.Errorf("got %s", answer)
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

func TestTheDescriptionTellsAClientEverything(t *testing.T) {
	_, answer := newClient(t, "").expect(200, `"scheme":"bearer"`, "GET /api/v1/openapi.json", "")
	var spec struct {
		Paths map[string]map[string]json.RawMessage
	}
	if err := json.Unmarshal(answer, &spec); err != nil {
		t.Fatal(err)
	}
	for _, want := range []struct{ method, path, text string }{
		{"post", "/fights/import", `"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/Export"`},
		{"post", "/fights/import", `"in":"query","name":"name"`},
		{"delete", "/fights/{fight}", `"in":"query","name":"revision"`},
		{"post", "/odds", `/OddsRequest"}}},"required":true}`},
		{"post", "/compare", "text/csv"},
		{"post", "/simulate", ndjson},
	} {
		if got := spec.Paths[prefix+want.path][want.method]; !bytes.Contains(got, []byte(want.text)) {
			t.Errorf("%s %s lacks %s", want.method, want.path, want.text)
		}
	}
}

func TestAWrongMethodIsToldTheRightOnes(t *testing.T) {
	c := newClient(t, "")
	for route, want := range map[string]string{"GET /api/v1/odds": "POST", "PUT /api/v1/fights/a": "GET, DELETE", "POST /": "GET"} {
		if header, _ := c.expect(405, "does not take", route, ""); header.Get("Allow") != want {
			t.Errorf("%s allows %q", route, header.Get("Allow"))
		}
	}
}

// stall sends the start of a request, and no more.
func (c client) stall(path string) net.Conn {
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.url, "http://"))
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { conn.Close() })
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{", prefix+path)
	return conn
}

func TestAStalledUploadGets408(t *testing.T) {
	c := newClient(t, "")
	c.server.stall = time.Millisecond
	for _, path := range []string{"/odds", "/fights/import"} {
		if answer, _ := io.ReadAll(c.stall(path)); !bytes.HasPrefix(answer, []byte("HTTP/1.1 408")) {
			t.Errorf("%s: got %.200s", path, answer)
		}
	}
}

func TestNoOtherWorkHoldsUpTheTable(t *testing.T) {
	c := newClient(t, "")
	uploads := []net.Conn{c.stall("/fights/import"), c.stall("/fights/import")}
	for _, load := range []api.Load{api.Light, api.Heavy} {
		for range cap(c.lanes[load].running) {
			c.lanes[load].running <- struct{}{}
		}
	}
	c.expect(200, `"revision":1`, "POST /api/v1/fights", withSheet("dsa3", `, "order": "Knight,Raider"`))
	c.expect(200, `"best"`, "POST /api/v1/fights/fight/odds", `{"name": "Raider"}`)
	c.expect(200, `"sides"`, "POST /api/v1/fights/fight/forecast", "")
	c.expect(200, `"changes"`, "GET /api/v1/fights/fight/export", "")
	for _, conn := range uploads {
		conn.Close()
	}
	awaitCount(c.lanes[api.Transfer].admitted, 0) // a client who leaves ends its work
}

func TestEachAddressGetsALink(t *testing.T) {
	var addresses []net.Addr
	for _, ip := range []string{"127.0.0.1", "10.8.0.2", "fe80::1", "192.168.1.7"} {
		addresses = append(addresses, &net.IPNet{IP: net.ParseIP(ip)})
	}
	if got := strings.Join(reachable(addresses), " "); got != "192.168.1.7 10.8.0.2" {
		t.Errorf("got %s", got)
	}
}
