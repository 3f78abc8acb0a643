package cli_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestServePrintsItsLinkOffersItsLibraryAndStopsCleanly(t *testing.T) {
	t.Parallel()
	env := ownFolder(t)
	if err := os.WriteFile(filepath.Join(env.Dir, "campaign.yaml"), []byte("rules: conan\nroster: [{name: Pict, hp: 8}]"), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- env.Run(ctx, []string{"serve", "--listen", "127.0.0.1:0", "--library", "campaign.yaml", "--db", filepath.Join("new", "fights.db")}, nil, out, out)
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	link := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
	response, err := http.Post(link+"api/v1/odds", "application/json", strings.NewReader(`{"sheet": "rules: conan\nfighters: [Pict, {name: B, hp: 9}]"}`))
	if err != nil {
		t.Fatalf("after %q: %v", line, err)
	}
	defer response.Body.Close()
	if answer, _ := io.ReadAll(response.Body); !strings.Contains(string(answer), `"attacker":"Pict"`) {
		t.Errorf("got %s", answer)
	}
	interrupt()
	if got := <-status; got != 0 {
		t.Errorf("exit status %d", got)
	}
}
