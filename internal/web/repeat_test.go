package web

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// sendAndLose sends a request through a proxy that cuts the line, before it passes the request on or after.
// It returns the reply that was lost.
func (c client) sendAndLose(reaches bool, route, body string) []byte {
	server, _ := url.Parse(c.url)
	lost := httptest.NewRecorder()
	proxy := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if reaches {
			httputil.NewSingleHostReverseProxy(server).ServeHTTP(lost, r)
		}
		panic(http.ErrAbortHandler)
	}))
	c.url = proxy.URL
	if _, err := c.send(c.t.Context(), route, body); err == nil {
		c.t.Errorf("%s: an answer came through", route)
	}
	proxy.Close()
	return lost.Body.Bytes()
}

func TestARepeatedChangeGetsTheFirstAnswer(t *testing.T) {
	v1 := func(name string) []byte {
		content, err := os.ReadFile("../fight/testdata/v1/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return content
	}
	path := filepath.Join(t.TempDir(), "fights.db")
	if err := os.WriteFile(path, v1("fights.db"), 0o600); err != nil {
		t.Fatal(err)
	}
	changes := []struct{ route, body string }{
		{"POST /fights?", withSheet("conan", `, "first": "Barbarian"`)},
		{"POST /fights/fight/attack?", `{"name": "Soldier", "revision": 1}`},
		{"POST /fights/fight/next?", ""},
		{"POST /fights/fight/undo?", ""},
		{"POST /fights/fight/redo?", ""},
		{"POST /fights/fight/undo?", ""},
		{"POST /fights/fight/damage?", `{"name": "Barbarian", "dice": "1d4"}`}, // which replaces the next
		{"POST /fights/import?name=copy&", string(v1("dsa3.json"))},
		{"DELETE /fights/rq3?", ""},
	}
	routeOf := func(i int) string {
		return fmt.Sprintf("%schange_id=c%d", strings.Replace(changes[i].route, " ", " "+prefix, 1), i)
	}

	c, stop := startServer(t, path, "")
	var answers [][]byte
	for i, change := range changes {
		c.sendAndLose(false, routeOf(i), change.body)
		answers = append(answers, c.sendAndLose(true, routeOf(i), change.body))
		c.expect(200, string(answers[i]), routeOf(i), change.body)
	}
	_, before := c.expect(200, `"fight":"fight","rules":"conan","revision":7`, "GET /api/v1/fights", "")
	stop()

	c, stop = startServer(t, path, "")
	defer stop()
	for i, change := range changes {
		if _, again := c.expect(200, "", routeOf(i), change.body); !bytes.Equal(again, answers[i]) {
			t.Errorf("%s after a restart: got %.300s, and first %.300s", routeOf(i), again, answers[i])
		}
	}
	c.expect(409, "id of its own", routeOf(1), `{"name": "Soldier"}`)
	c.expect(409, "id of its own", "POST /api/v1/fights/fight/end?change_id=c2", "")
	c.expect(422, "100 bytes", "POST /api/v1/fights/fight/end?change_id="+strings.Repeat("x", 101), "")
	c.expect(200, string(before), "GET /api/v1/fights", "")
	if fights := bytes.Count(before, []byte(`"revision"`)); fights != 5 {
		t.Errorf("there are %d fights, want 4 + 2 - 1", fights)
	}
}
