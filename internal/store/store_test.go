package store

import (
	"bufio"
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/riposte/internal/fault"
)

// With STORE_WRITER set, the test binary is another process that appends so many changes, and confirms each.
func TestMain(m *testing.M) {
	path, count, isWriter := strings.Cut(os.Getenv("STORE_WRITER"), "|")
	if !isWriter {
		os.Exit(m.Run())
	}
	s := must(Open(context.Background(), path))
	s.Create(context.Background(), counter, false) // another writer may have been first
	for range must(strconv.Atoi(count)) {
		fmt.Println(must(s.Append(context.Background(), Ref{}, increment)).Number)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// The state of the fight in these tests is a count, and its log is large enough to span pages.
var counter = History{Name: "counter", Revision: 1, Changes: []Change{{"start", []byte("[]"), []byte("0")}}}

func increment(h Head) (Change, error) {
	n, err := strconv.Atoi(string(h.State))
	return Change{"increment", must(json.Marshal(strings.Repeat("x", 20_000))), fmt.Append(nil, n+1)}, err
}

func writer(path string, count int) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env, cmd.Stderr = append(os.Environ(), fmt.Sprintf("STORE_WRITER=%s|%d", path, count)), os.Stderr
	return cmd
}

// count returns the number of increments, after checking that each is whole.
func count(t *testing.T, path string) int {
	s := must(Open(t.Context(), path))
	defer s.Close()
	history := must(s.History(t.Context(), Ref{}))
	for i, c := range history.Changes {
		if string(c.State) != strconv.Itoa(i) {
			t.Fatalf("change %d holds %s", i, c.State)
		}
	}
	if history.Head != len(history.Changes)-1 || history.Revision != history.Head+1 {
		t.Fatalf("%d changes, with head %d and revision %d", len(history.Changes), history.Head, history.Revision)
	}
	return history.Head
}

func TestRacingWritersWaitTheirTurn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "fights.db")
	var writers []*exec.Cmd
	for i := range 4 {
		writers = append(writers, writer(path, 15))
		if err := writers[i].Start(); err != nil {
			t.Fatal(err)
		}
	}
	for _, w := range writers {
		if err := w.Wait(); err != nil {
			t.Error(err)
		}
	}
	if got := count(t, path); got != 60 {
		t.Errorf("%d of 60 changes are there", got)
	}
	if mode := must(os.Stat(path)).Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file's mode is %v", mode)
	}
}

func TestAKillLosesNothingConfirmed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fights.db")
	for round := range 15 {
		w := writer(path, 1_000_000)
		confirmations := bufio.NewScanner(must(w.StdoutPipe()))
		if err := w.Start(); err != nil {
			t.Fatal(err)
		}
		confirmed := 0
		for first := true; confirmations.Scan(); first = false {
			if confirmed = must(strconv.Atoi(confirmations.Text())); first {
				time.AfterFunc(time.Duration(round)*313*time.Microsecond, func() { w.Process.Kill() })
			}
		}
		w.Wait()
		if got := count(t, path); got != confirmed && got != confirmed+1 {
			t.Fatalf("%d changes were confirmed, and %d are there", confirmed, got)
		}
	}
}

func fresh(t *testing.T) (*Store, string) {
	path := filepath.Join(t.TempDir(), "a ?#% name.db")
	s := must(Open(t.Context(), path))
	t.Cleanup(func() { s.Close() })
	must(s.Create(t.Context(), counter, false))
	must(s.Append(t.Context(), Ref{}, increment))
	return s, path
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	s, path := fresh(t)
	must(s.db.Exec("PRAGMA max_page_count = 1")) // as on a full disk
	if _, err := s.Append(t.Context(), Ref{}, increment); err == nil || fault.Is(err) || !strings.Contains(err.Error(), "nothing was changed") {
		t.Errorf("got %v", err)
	}
	if _, err := s.Append(t.Context(), Ref{Revision: new(1)}, increment); !errors.Is(err, ErrConflict) {
		t.Errorf("a stale revision gave %v", err)
	}
	if got := count(t, path); got != 1 {
		t.Errorf("%d changes are there", got)
	}
}

func TestOtherFilesAreRefusedAndLeftUntouched(t *testing.T) {
	execute := func(statement string) func(string) {
		return func(path string) {
			db := must(sql.Open("sqlite", path))
			defer db.Close()
			must(db.Exec(statement))
		}
	}
	for want, spoil := range map[string]func(path string){
		"format version 2": execute("PRAGMA user_version = 2"),
		"not a Riposte":    execute("PRAGMA application_id = 0"),
		"checksum":         execute("UPDATE changes SET state = '7'"),
		"or is damaged":    func(path string) { os.WriteFile(path, []byte("rules: dsa3"), 0o600) },
		"is damaged (":     func(path string) { os.Truncate(path, 6000) },
	} {
		_, good := fresh(t)
		path := filepath.Join(t.TempDir(), "other.db")
		os.WriteFile(path, must(os.ReadFile(good)), 0o600)
		spoil(path)
		before := must(os.ReadFile(path))
		s, err := Open(t.Context(), path)
		if err == nil {
			_, err = s.Append(t.Context(), Ref{}, increment)
			s.Close()
		}
		if !fault.Is(err) || !strings.Contains(err.Error(), want) || !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("got %v, want a refusal with %q and the same file", err, want)
		}
	}
}
